// Package browsertest drives real Chromium through the pages of a server on
// loopback. Every step waits for what it needs, and none sleeps.
package browsertest

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/strateg/strateg/internal/need"
)

// patience is how long one step may take on a busy machine.
const patience = 90 * time.Second

// The widths at which pages are tried.
const (
	phone   = 360
	desktop = 1200
)

// The tests of a package share one browser.
var shared struct {
	once sync.Once
	ctx  context.Context
	stop func()
	err  error
}

func start(program string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("hide-scrollbars", true),
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stopBrowser := chromedp.NewContext(allocator)
	shared.ctx = ctx
	shared.stop = func() {
		stopBrowser()
		stopAllocator()
	}
	shared.err = chromedp.Do(ctx)
}

// Stop closes the browser, if a test started it. Call it from TestMain.
func Stop() {
	if shared.stop != nil {
		shared.stop()
	}
}

// A Tab is a page of the browser, 360 pixels wide, with no cookies or storage
// from other tests. A step that fails ends the test, and so does an error of a
// script or a breach of the content security policy.
type Tab struct {
	URL string // what goes before a path of the app to make a link

	t   *testing.T
	ctx context.Context
}

// Open serves the handler on loopback, and opens one of its paths in Chromium.
func Open(t *testing.T, handler http.Handler, path string) *Tab {
	t.Helper()
	b := newTab(t, handler)
	b.Go(path)
	return b
}

func newTab(t *testing.T, handler http.Handler) *Tab {
	t.Helper()
	if testing.Short() {
		t.Skip("a browser is too slow for -short")
	}
	program := need.Program(t, "chromium", "chromium-browser", "google-chrome")
	shared.once.Do(func() { start(program) })
	if shared.err != nil {
		t.Fatal("starting Chromium:", shared.err)
	}
	server := httptest.NewServer(handler)
	ctx, closeTab := chromedp.NewContext(shared.ctx)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal("opening a tab:", err)
	}
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err != nil {
				return
			}
			// A refusal is a failed load too, but only files that are missing are faults.
			isFault := message.Source != "network" || strings.Contains(message.URL, "/static/")
			if message.IsException() || message.Type == "error" && isFault {
				t.Errorf("the browser says: %s (%s)", message.Text, message.URL)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-heard
		server.CloseClientConnections()
		server.Close()
	})
	tab := &Tab{URL: server.URL, t: t, ctx: ctx}
	_, err := chromedp.Call(ctx, network.ClearBrowserCookies, struct{}{})
	tab.must("clearing cookies", err)
	_, err = chromedp.Call(ctx, page.BringToFront, struct{}{})
	tab.must("raising the tab", err)
	tab.resize(phone)
	return tab
}

func (b *Tab) must(step string, err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatalf("%s: %v", step, err)
	}
}

func run[T any](b *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (b *Tab) do(step string, actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	_, err := run(b, chromedp.Steps(actions...))
	b.must(step, err)
}

func (b *Tab) resize(width int64) {
	b.t.Helper()
	b.do("resizing", chromedp.EmulateViewport(width, 760))
}

// Go opens a path of the app in a new document.
func (b *Tab) Go(path string) {
	b.t.Helper()
	site, isSite := strings.CutSuffix(b.URL, "#")
	if isSite && strings.HasPrefix(b.Eval("location.href"), site) {
		// A change of the fragment alone would keep the document.
		b.Eval(fmt.Sprintf(`history.pushState(null, "", %q)`, b.URL+path))
		b.Reload()
		return
	}
	b.do("opening "+path, chromedp.Navigate(b.URL+path))
	b.settle()
}

// Reload loads the page again.
func (b *Tab) Reload() {
	b.t.Helper()
	b.do("reloading", chromedp.Reload())
	b.settle()
}

// Path returns the app's path and query of the page.
func (b *Tab) Path() string {
	b.t.Helper()
	path, hasPath := strings.CutPrefix(b.Eval("location.href"), b.URL)
	if !hasPath {
		return "/" // the site's first page has no fragment
	}
	return path
}

// Fetch returns the text that a link of the page leads to.
func (b *Tab) Fetch(selector string) string {
	b.t.Helper()
	return b.Eval(fmt.Sprintf(`import(new URL("host.js", document.querySelector("script[src*='site.js']").src))
		.then((host) => host.request(%s.href.replace(%q, ""))).then((response) => response.text())`, element(selector), b.URL))
}

// Eval returns the value of a JavaScript expression as a string.
func (b *Tab) Eval(expression string) string {
	b.t.Helper()
	value, err := run(b, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise))
	b.must(expression, err)
	return value
}

// Until waits for a JavaScript expression to be true, across changes of page.
func (b *Tab) Until(expression string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(15 * time.Millisecond) {
		if holds, err := run(b, chromedp.Evaluate[bool]("Boolean("+expression+")")); err == nil && holds {
			return
		}
	}
	b.t.Fatalf("still false: %s\nthe page says:\n%s", expression, b.Eval("document.body.innerText"))
}

func (b *Tab) settle() {
	b.t.Helper()
	b.Until(`document.readyState == "complete" && !window.leaving && !document.documentElement.hasAttribute("aria-busy") && document.fonts.status == "loaded"`)
	b.Eval(`navigation.onnavigate = (e) => { window.leaving = !e.destination.sameDocument && e.downloadRequest === null }`)
}

func element(selector string) string {
	return "document.querySelector(" + strconv.Quote(selector) + ")"
}

// Wait waits until the first element that a CSS selector picks is visible.
func (b *Tab) Wait(selector string) { b.t.Helper(); b.Until(element(selector) + "?.checkVisibility()") }

// Has reports whether the page has such an element now.
func (b *Tab) Has(selector string) bool {
	b.t.Helper()
	return b.Eval(element(selector)+" != null") == "true"
}

// Text returns what an element says.
func (b *Tab) Text(selector string) string {
	b.t.Helper()
	b.Wait(selector)
	return b.Eval(element(selector) + ".innerText")
}

// Want waits until an element says the words.
func (b *Tab) Want(selector, words string) {
	b.t.Helper()
	b.Until(element(selector) + `?.innerText.replace(/\s+/g, " ").includes(` + strconv.Quote(words) + ")")
}

// Click clicks an element with the mouse, and waits for the page that follows.
func (b *Tab) Click(selector string) {
	b.t.Helper()
	b.Wait(selector)
	at, err := run(b, chromedp.Evaluate[[2]float64](fmt.Sprintf(`(e => {
		delete document.documentElement.dataset.moved; // a click of its own, not half of a double tap
		e.scrollIntoView({block: "center", inline: "center"});
		const box = e.getClientRects()[0];
		return [box.x + box.width/2, box.y + box.height/2];
	})(%s)`, element(selector))))
	b.must("finding "+selector, err)
	b.do("clicking "+selector, chromedp.MouseClickXY(at[0], at[1]))
	b.settle()
}

// Fill sets the value of a field or a list.
func (b *Tab) Fill(selector, value string) {
	b.t.Helper()
	b.Wait(selector)
	b.Eval(fmt.Sprintf(`(e => {
		e.focus();
		e.value = %q;
		for (const name of ["input", "change"]) e.dispatchEvent(new Event(name, {bubbles: true}));
	})(%s)`, value, element(selector)))
	b.settle()
}

// Press types keys, such as kb.Tab, into whatever has the focus.
func (b *Tab) Press(keys string) {
	b.t.Helper()
	b.do("typing", chromedp.KeyEvent(keys))
	b.settle()
}

// Upload chooses files in a field.
func (b *Tab) Upload(selector string, files ...string) {
	b.t.Helper()
	b.do("uploading", chromedp.SetUploadFiles(chromedp.CSS(selector), files))
	b.settle()
}

// Look checks that the page fits a phone, and that all its controls have names.
// If STRATEG_TEST_PICTURES names a folder, it also saves screenshots there: at
// both widths, in both themes.
func (b *Tab) Look(name string) {
	b.t.Helper()
	b.settle()
	if width := b.Eval("document.documentElement.scrollWidth"); width != strconv.Itoa(phone) {
		b.t.Errorf("%s is %s pixels wide on a screen of %d", name, width, phone)
	}
	if nameless := b.Eval(`[...document.querySelectorAll("a, button, select, textarea, input:not([type=hidden])")]
		.filter(e => !(e.labels?.length || e.getAttribute("aria-label") || e.matches("a, button") && e.textContent.trim())).map(e => e.outerHTML)`); nameless != "" {
		b.t.Errorf("%s has controls with no name: %s", name, nameless)
	}
	b.checkAccess(name)
	folder := os.Getenv("STRATEG_TEST_PICTURES")
	if folder == "" {
		return
	}
	for _, width := range []int64{desktop, phone} {
		for _, theme := range []string{"dark", "light"} {
			_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
				Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}, {Name: "prefers-reduced-motion", Value: "reduce"}}})
			b.must("choosing a theme", err)
			b.resize(width)
			height, _ := strconv.ParseInt(b.Eval("document.documentElement.scrollHeight"), 10, 64)
			b.do("resizing", chromedp.EmulateViewport(width, min(height, 6000)))
			picture, err := run(b, chromedp.CaptureScreenshot())
			b.must("taking a screenshot", err)
			file := filepath.Join(folder, fmt.Sprintf("%s-%d-%s.png", name, width, theme))
			b.must("saving it", os.WriteFile(file, picture, 0o644))
		}
	}
	b.resize(phone)
}

// Print returns the page as a PDF file, as the browser prints it.
func (b *Tab) Print() []byte {
	b.t.Helper()
	file, err := run(b, chromedp.PrintToPDF())
	b.must("printing", err)
	return file
}
