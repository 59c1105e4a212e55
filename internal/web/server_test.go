package web

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"
)

// expect checks the status of a response, and that its body has all the words.
func expect(t *testing.T, got *httptest.ResponseRecorder, status int, words ...string) {
	t.Helper()
	body := strings.ReplaceAll(got.Body.String(), "\u00a0", " ")
	if got.Code != status || slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(body, w) }) {
		_, main, isPage := strings.Cut(body, "<main")
		if isPage {
			body = main
		}
		t.Errorf("want status %d and %q, got %d:\n%.3000s", status, words, got.Code, body)
	}
}

func askWith(s *Server, request *http.Request, headers ...string) *httptest.ResponseRecorder {
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	response := httptest.NewRecorder()
	s.ServeHTTP(response, request)
	return response
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("still waiting until", what)
		}
	}
}

func TestUnknownRoutes(t *testing.T) {
	s := New(Options{})
	expect(t, get(s, "/healthz"), 200, "ok")
	expect(t, get(s, "/nowhere"), 404, "No such page")
	expect(t, get(s, "/static/nothing.js"), 404)
	expect(t, get(s, "/api/v1/nothing"), 404, `{"error":{"code":"not-found"`)
	expect(t, get(s, "/api/v1/solve"), 405, `"wrong-method"`, "POST")
}

func TestLanguageIsChosen(t *testing.T) {
	for _, c := range []struct {
		options Options
		path    string
		headers []string
		want    string
	}{
		{Options{}, "/", nil, "en"},
		{Options{}, "/", []string{"Accept-Language", "de, ru-RU;q=0.9, en;q=0.8"}, "ru"},
		{Options{Lang: "ru"}, "/", []string{"Accept-Language", "en"}, "ru"},
		{Options{Lang: "ru"}, "/", []string{"Cookie", "lang=en"}, "en"},
		{Options{}, "/?lang=ru", []string{"Cookie", "lang=en"}, "ru"},
	} {
		expect(t, askWith(New(c.options), httptest.NewRequest("GET", c.path, nil), c.headers...), 200, `<html lang="`+c.want)
	}
}

func TestPagesAreCompressedAndConfined(t *testing.T) {
	got := askWith(New(Options{}), httptest.NewRequest("GET", "/", nil), "Accept-Encoding", "gzip")
	if policy := got.Header().Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
	reader, err := gzip.NewReader(got.Body)
	if err != nil {
		t.Fatal(err)
	}
	if page, _ := io.ReadAll(reader); !bytes.Contains(page, []byte("</html>")) || bytes.Contains(page, []byte("//")) {
		t.Errorf("the page is cut, or names another host:\n%s", page)
	}
}

func TestBodiesAreBounded(t *testing.T) {
	s := New(Options{})
	declared := httptest.NewRequest("POST", "/api/v1/solve", strings.NewReader(""))
	declared.ContentLength = maxUpload + 1
	expect(t, askWith(s, declared), 413, `"tasks":[{"error":{"code":"request-too-large"`, "25 MB")
	streamed := io.MultiReader(strings.NewReader(strings.Repeat("a", maxForm+1)))
	expect(t, ask(s, "POST", "/play", streamed), 413, "256 KB")
	expect(t, askWith(s, httptest.NewRequest("POST", "/", strings.NewReader("--x\r\nbroken")), "Content-Type", "multipart/form-data; boundary=x"), 400, "garbled")
	expect(t, askWith(s, httptest.NewRequest("POST", "/", strings.NewReader("text=a")), "Sec-Fetch-Site", "cross-site"), 403, "another site")
}

// busyServer has no room for heavy work. Only steps decide what that is, however
// slow the machine.
func busyServer(t *testing.T) *Server {
	s := New(Options{Workers: 1, Queue: -1})
	if err := s.heavy.enter(t.Context()); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestOnlyLargeBodiesTakeAPlace(t *testing.T) {
	s := New(Options{Workers: 1, Queue: -1})
	large := smallRules + strings.Repeat("\n", maxForm)
	expect(t, post(s, "/api/v1/solve", large), 200, `"answer":[14]`)
	if err := s.uploads.enter(t.Context()); err != nil {
		t.Fatal("the place was not given back:", err)
	}
	expect(t, post(s, "/api/v1/solve", large), 429)
	expect(t, ask(s, "POST", "/api/v1/solve", io.MultiReader(strings.NewReader(smallRules))), 200, `"answer":[14]`)
}

func TestOnlyHeavyWorkIsTurnedAway(t *testing.T) {
	s := busyServer(t)
	for _, body := range []string{mediumRules, hugeRules, "%PDF-1.4", "\x89PNG", "PK\x03\x04", "<html><img>"} {
		got := post(s, "/api/v1/solve", body)
		if expect(t, got, 429, `"busy"`); got.Header().Get("Retry-After") == "" {
			t.Error("there is no Retry-After")
		}
	}
	expect(t, get(s, pathOf(t, mediumRules)), 429, "busy")
	expect(t, post(s, "/api/v1/solve", statement), 200, `"answer":[7,13]`)
	for _, view := range taskViews("") {
		expect(t, get(s, strings.TrimSuffix(pathOf(t, statement)+"/"+view.Name, "/")), 200)
	}
	s.heavy.leave()
	expect(t, post(s, "/api/v1/solve", mediumRules), 200, `"answer":[`)
}

func TestWorkEndsWhenItsClientLeaves(t *testing.T) {
	s := New(Options{Workers: 1, Queue: 1})
	ctx, leave := context.WithCancel(t.Context())
	statuses := make(chan int)
	for range 2 {
		go func() {
			statuses <- askWith(s, httptest.NewRequestWithContext(ctx, "POST", "/api/v1/solve", strings.NewReader(hugeRules))).Code
		}()
	}
	eventually(t, "one runs and one waits", func() bool { return len(s.heavy.admitted) == 2 })
	leave()
	for range 2 {
		if status := <-statuses; status != statusClientLeft {
			t.Errorf("the status is %d", status)
		}
	}
	if held := len(s.heavy.admitted) + len(s.light.admitted); held > 0 {
		t.Errorf("%d places are still held", held)
	}
}

func TestTheLogHoldsNoTextOfAUser(t *testing.T) {
	var log bytes.Buffer
	s := New(Options{Log: slog.New(slog.NewJSONHandler(&log, nil))})
	s.handle("GET /crash/{word}", func(r *request) error { panic(r.http.PathValue("word")) })
	task := pathOf(t, "secret")
	get(s, task+"?answer=secret")
	get(s, "/secret")
	post(s, "/api/v1/solve?secret=1", "secret")
	expect(t, get(s, "/crash/secret"), 500, "This is a bug")
	if text := log.String(); strings.Contains(text, "secret") || strings.Contains(text, task) || !strings.Contains(text, `"route":"GET /task/{link}","status":200`) {
		t.Errorf("the log is:\n%s", text)
	}
	if len(s.light.admitted) > 0 {
		t.Error("a crash keeps its place")
	}
}

func TestShutdownLetsRequestsFinish(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	s, served := New(Options{}), make(chan error, 1)
	s.handle("GET /slow", func(r *request) error {
		stop()
		for {
			other, err := net.Dial("tcp", listener.Addr().String())
			if err != nil {
				break
			}
			other.Close()
			time.Sleep(time.Millisecond)
		}
		if err := r.ctx.Err(); err != nil {
			return err
		}
		return r.send(200, textType, nil)
	})
	go func() { served <- s.Serve(ctx, listener) }()
	response, err := http.Get("http://" + listener.Addr().String() + "/slow")
	if err != nil || response.StatusCode != 200 {
		t.Fatal(response, err)
	}
	if err := <-served; err != nil {
		t.Error(err)
	}
}

func TestPlaces(t *testing.T) {
	var own []net.IP
	for _, text := range []string{"127.0.0.1", "172.17.0.1", "fe80::1", "169.254.3.4", "192.168.1.5"} {
		own = append(own, net.ParseIP(text))
	}
	got := placesAmong(&net.TCPAddr{IP: net.IPv6unspecified, Port: 81}, own)
	if got.Local != "http://127.0.0.1:81/" || !slices.Equal(got.Network, []string{"http://192.168.1.5:81/", "http://172.17.0.1:81/"}) {
		t.Errorf("on all addresses: %v", got)
	}
	if got := placesAmong(&net.TCPAddr{IP: net.IPv6loopback, Port: 81}, nil); got.Local != "http://[::1]:81/" || len(got.Network) > 0 {
		t.Errorf("on loopback: %v", got)
	}
}

func TestPastedLinksOpenHere(t *testing.T) {
	s := New(Options{})
	for text, want := range map[string]string{
		"https://example.org/task/1abc/tree?start=7":         "/task/1abc/tree?start=7",
		" https://example.org/school/#/task/1abc?try=1\n":    "/task/1abc?try=1",
		"http://example.org:8080/folder/practise/one-heap/x": "/practise/one-heap/x",
		"https://example.org/#//example.net/":                "",
		"https://example.org/problem?id=7":                   "",
		"see https://example.org/task/1abc":                  "",
	} {
		if got, _ := s.pastedPath(text); got != want {
			t.Errorf("%q opens %q, want %q", text, got, want)
		}
	}
}
