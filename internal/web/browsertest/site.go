package browsertest

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/strateg/strateg/internal/need"
)

// SiteFolder is where on its host the static site stands in tests.
const SiteFolder = "/school/strateg/"

// BuiltSite returns the folder of a static site that was built for the tests.
func BuiltSite(t *testing.T) string {
	t.Helper()
	folder := os.Getenv("STRATEG_TEST_SITE")
	if folder == "" {
		need.Missing(t, "STRATEG_TEST_SITE, a folder built by ./internal/cmd/site")
	}
	return folder
}

// FileServer serves a site as the plainest host would. It fails the test if the
// host is asked for anything but a file, since it would then learn what users do.
func FileServer(t *testing.T, folder string) http.Handler {
	files := http.StripPrefix(SiteFolder, http.FileServer(http.Dir(folder)))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, isInside := strings.CutPrefix(r.URL.Path, SiteFolder)
		_, err := os.Stat(filepath.Join(folder, name))
		isPlain := r.Method == http.MethodGet && r.URL.RawQuery == ""
		if !isInside || !isPlain || err != nil {
			t.Errorf("the host is asked: %s %s", r.Method, r.URL)
		}
		files.ServeHTTP(w, r)
	})
}

// OpenSite is Open for a host that serves the static site in SiteFolder.
func OpenSite(t *testing.T, host http.Handler, path string) *Tab {
	t.Helper()
	b := NewSiteTab(t, host)
	b.Go(path)
	return b
}

// NewSiteTab is OpenSite that has not yet opened a page.
func NewSiteTab(t *testing.T, host http.Handler) *Tab {
	t.Helper()
	b := newTab(t, host)
	b.URL += SiteFolder + "#"
	return b
}

// BeforeEachPage runs a script ahead of the scripts of every page that is opened.
func (b *Tab) BeforeEachPage(script string) {
	b.t.Helper()
	source := page.AddScriptToEvaluateOnNewDocumentParams{Source: script}
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, source)
	b.must("adding a script", err)
}
