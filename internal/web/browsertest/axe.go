package browsertest

import (
	"os"

	"github.com/chromedp/chromedp"
)

// checkAccess fails the test if axe-core finds a serious fault in the page. It
// does nothing unless STRATEG_TEST_AXE names the file axe.min.js.
func (b *Tab) checkAccess(name string) {
	b.t.Helper()
	file := os.Getenv("STRATEG_TEST_AXE")
	if file == "" {
		return
	}
	if b.Eval("typeof axe") == "undefined" {
		script, err := os.ReadFile(file)
		b.must("reading axe-core", err)
		_, err = run(b, chromedp.Evaluate[bool](string(script)+";true"))
		b.must("loading axe-core", err)
	}
	faults := b.Eval(`(async () => {
		for (const animation of document.getAnimations()) animation.cancel(); // colours count as they come to rest
		const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
		const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
		return serious.map(({ id, nodes }) => id + ": " + nodes[0].html.slice(0, 200) + " " + nodes[0].failureSummary).join("\n");
	})()`)
	if faults != "" {
		b.t.Errorf("axe-core finds in %s:\n%s", name, faults)
	}
}
