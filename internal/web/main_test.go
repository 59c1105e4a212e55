package web

import (
	"io"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/intake/native"
	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/web/browsertest"
)

func TestMain(m *testing.M) {
	status := m.Run()
	browsertest.Stop()
	os.Exit(status)
}

// browse opens a path of a new server in Chromium.
func browse(t *testing.T, path string) *browsertest.Tab {
	t.Helper()
	if testing.Short() {
		t.Skip("a browser is too slow for -short")
	}
	return browsertest.Open(t, need.Program(t, "chromium", "chromium-browser", "google-chrome"), New(Options{Tools: native.Tools()}), path)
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
