package web

import (
	"flag"
	"io"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/intake/native"
	"github.com/strateg/strateg/internal/web/browsertest"
)

var onSite = flag.Bool("on-site", false, "walk through the static site in STRATEG_TEST_SITE, not a server")

func TestMain(m *testing.M) {
	status := m.Run()
	browsertest.Stop()
	os.Exit(status)
}

// browse opens a path in Chromium, on a new server or on the static site.
func browse(t *testing.T, path string) *browsertest.Tab {
	t.Helper()
	if *onSite {
		return browsertest.OpenSite(t, browsertest.FileServer(t, browsertest.BuiltSite(t)), path)
	}
	return browsertest.Open(t, New(Options{Tools: native.Tools()}), path)
}

// get and post ask a server with no browser and no socket.
func get(s *Server, path string) *httptest.ResponseRecorder { return ask(s, "GET", path, nil) }

func post(s *Server, path, body string) *httptest.ResponseRecorder {
	return ask(s, "POST", path, strings.NewReader(body))
}

func ask(s *Server, method, path string, body io.Reader) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	s.ServeHTTP(response, httptest.NewRequest(method, path, body))
	return response
}
