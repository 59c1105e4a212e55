package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/strateg/strateg/internal/intake/phototest"
	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/web"
	"github.com/strateg/strateg/internal/web/browsertest"
)

// These tests are about what only the site has. The walks through the app's pages
// are in package web, and run on the site too; see docs/site.md.

func TestMain(m *testing.M) {
	status := m.Run()
	browsertest.Stop()
	os.Exit(status)
}

// task's answer is 14.
const task = `Петя и Ваня ходят по очереди, первый ход делает Петя. Перед игроками лежит куча камней. ` +
	`За один ход игрок может добавить в кучу один камень или увеличить количество камней в куче в два раза. ` +
	`Игра завершается, когда количество камней в куче становится не менее 29. Побеждает игрок, сделавший последний ход. ` +
	`В начальный момент в куче было S камней; 1 ≤ S ≤ 28.

Задание 19. Укажите значение S, при котором Петя не может выиграть за один ход, ` +
	`но при любом ходе Пети Ваня может выиграть своим первым ходом.`

func solve(b *browsertest.Tab, text string) {
	b.Fill("#text", text)
	b.Click("#solve")
}

func host(t *testing.T) http.Handler { return browsertest.FileServer(t, browsertest.BuiltSite(t)) }

// A counter counts the bytes of a response.
type counter struct {
	http.ResponseWriter
	bytes *atomic.Int64
}

func (c counter) Write(data []byte) (int, error) {
	c.bytes.Add(int64(len(data)))
	return c.ResponseWriter.Write(data)
}

func TestTheFirstPageTakesATaskWhileTheEngineLoads(t *testing.T) {
	var sent atomic.Int64
	files := host(t)
	engineMayGo := make(chan struct{})
	b := browsertest.NewSiteTab(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, engineFile) {
			files.ServeHTTP(counter{w, &sent}, r)
			return
		}
		select {
		case <-engineMayGo:
			files.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	}))
	b.Go("/?lang=ru")
	b.Wait("#loading progress")
	b.Look("site-loading")
	t.Logf("the first page takes %d KB", sent.Load()/1000)
	if sent.Load() > 200_000 {
		t.Error("that is over 200")
	}
	b.Fill("#text", task)
	b.Eval(`document.getElementById("solve").click()`)
	b.Wait("#cancel")
	close(engineMayGo)
	b.Want(".answer", "14")
}

func TestTheEngineIsSmallEnough(t *testing.T) {
	engines, _ := filepath.Glob(filepath.Join(browsertest.BuiltSite(t), "app-*", engineFile))
	if len(engines) != 1 {
		t.Fatalf("the site has %d engines", len(engines))
	}
	if info, err := os.Stat(engines[0]); err != nil || info.Size() > 8_000_000 {
		t.Errorf("the engine is over 8 MB, or missing: %v", err)
	}
}

func TestTextAndPicturesAreReadOffline(t *testing.T) {
	var isOffline atomic.Bool
	files := host(t)
	b := browsertest.OpenSite(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isOffline.Load() {
			panic(http.ErrAbortHandler) // drops the connection
		}
		w.Header().Set("Cache-Control", "no-store") // so that only the site's own caches help
		files.ServeHTTP(w, r)
	}), "/?lang=ru")
	picture := filepath.Join(t.TempDir(), "task.png")
	screenshot := phototest.Screenshot(t, phototest.Page(t, task, phototest.GoFont(t), 28), false)
	if err := os.WriteFile(picture, screenshot, 0o600); err != nil {
		t.Fatal(err)
	}
	b.Upload("#file", picture)
	b.Want(".answer", "14")
	b.Until("navigator.serviceWorker.controller")

	isOffline.Store(true)
	b.Go("/")
	solve(b, task)
	b.Click("#view-solution")
	b.Want("#result", "14")
	b.Go("/")
	b.Upload("#file", picture)
	b.Want(".answer", "14")
}

func TestItWorksWithoutServiceWorkersOrStorage(t *testing.T) {
	b := browsertest.NewSiteTab(t, host(t))
	b.BeforeEachPage(`delete Navigator.prototype.serviceWorker;
		for (const name of ["caches", "localStorage"]) Object.defineProperty(window, name, { value: undefined })`)
	b.Go("/?lang=ru")
	solve(b, task)
	b.Want(".answer", "14")
}

// nextRelease copies a site, with another version in place of its own.
func nextRelease(t *testing.T, folder string) (copied, version string) {
	apps, _ := filepath.Glob(filepath.Join(folder, "app-*"))
	old := strings.TrimPrefix(filepath.Base(apps[0]), "app-")
	version = strings.Repeat("f", len(old))
	files := site{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(filepath.Join(folder, name))
		files[strings.ReplaceAll(name, old, version)] = bytes.ReplaceAll(content, []byte(old), []byte(version))
		return err
	})
	copied = t.TempDir()
	if err == nil {
		err = files.write(copied)
	}
	if err != nil {
		t.Fatal(err)
	}
	return copied, version
}

func TestANewReleaseKeepsProgressAndGames(t *testing.T) {
	newFolder, version := nextRelease(t, browsertest.BuiltSite(t))
	oldFiles, newFiles := host(t), http.StripPrefix(browsertest.SiteFolder, http.FileServer(http.Dir(newFolder)))
	var isReleased atomic.Bool
	b := browsertest.OpenSite(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isReleased.Load() {
			newFiles.ServeHTTP(w, r)
		} else {
			oldFiles.ServeHTTP(w, r)
		}
	}), "/practise/one-heap/sample?lang=en&answer=52&answer=26+51&answer=50")
	b.Want("[data-tally=solved]", "1")
	b.Go("/pig")
	b.Click("form[method=post] .primary")
	b.Wait("#roll")
	game := b.Path()
	b.Until("navigator.serviceWorker.controller")

	isReleased.Store(true)
	b.Reload()
	b.Eval(`navigator.serviceWorker.getRegistration().then((registration) => (window.registration = registration))`)
	b.Until("registration.waiting")
	b.Eval("location.reload()")
	b.Until(fmt.Sprintf(`document.querySelector("script[src*='%s']")`, version))
	b.Wait("#roll")
	if !strings.HasPrefix(game, "/pig/live/") || b.Path() != game {
		t.Errorf("the game at %s is now at %s", game, b.Path())
	}
	if kept := b.Eval("caches.keys()"); strings.Contains(kept, ",") || !strings.Contains(kept, version) {
		t.Errorf("the browser keeps %s", kept)
	}
	b.Go("/practise")
	b.Want("[data-tally=solved]", "1")
}

func TestLongWorkIsCancelledAndLargeWorkRefused(t *testing.T) {
	b := browsertest.OpenSite(t, host(t), "/dice?lang=en")
	b.Eval(`location.hash = "/dice/period?start=123&generator=ale&steps=900000000"`)
	b.Wait("#cancel")
	b.Click("#cancel")
	b.Click(".brand")
	solve(b, task)
	b.Want(".answer", "14")
	b.Click(".brand")
	solve(b, "start a = 5, b = S\nS in 1..3\nmove +1\nmove *2\nend a + b >= 22000\nask count S where first wins")
	b.Want(".notice.bad", "too")
	b.Look("site-too-large")
}

func TestFilesAreDownloadedAndLinksArePasted(t *testing.T) {
	b := browsertest.OpenSite(t, host(t), "/play?lang=en")
	b.Click("#begin")
	b.Eval(`HTMLAnchorElement.prototype.click = function () { window.saved = this.download }`)
	b.Click("a[download]")
	b.Until(`window.saved == "game.json"`)
	heaps, path := b.Text("#heaps"), b.Path()

	b.Click(".brand")
	solve(b, "http://127.0.0.1:8080"+path)
	if b.Text("#heaps") != heaps {
		t.Error("a server's link opens another game")
	}
	server := browsertest.Open(t, web.New(web.Options{}), "/#"+path)
	if server.Text("#heaps") != heaps {
		t.Error("the site's link opens another game on a server")
	}
}

func TestTheCorpusHasTheSameAnswersInTheBrowser(t *testing.T) {
	corpus := need.Corpus(t)
	b := browsertest.OpenSite(t, host(t), "/")
	b.Eval(`import(document.querySelector("script[src$='site.js']").src.replace("site.js", "host.js")).then((module) => { window.host = module })`)
	server := web.New(web.Options{})
	const route = "/api/v1/solve?lang=ru"
	for _, task := range corpus {
		want := httptest.NewRecorder()
		server.ServeHTTP(want, httptest.NewRequest(http.MethodPost, route, strings.NewReader(task.Text)))
		text, _ := json.Marshal(task.Text)
		got := b.Eval(fmt.Sprintf(`host.request(%q, { method: "POST", body: %s }).then((response) => response.text())`, route, text))
		if got != want.Body.String() {
			t.Errorf("%s in the browser:\n%s\nnatively:\n%s", task.ID, got, want.Body)
		}
	}
}

func TestABuildNamesAMissingTool(t *testing.T) {
	_, err := output(exec.Command("no-such-tool"), "to test")
	if err == nil || err.Error() != "no-such-tool is needed to test, and is not installed" {
		t.Error(err)
	}
}

func TestABuildLeavesOtherFilesAlone(t *testing.T) {
	folder := t.TempDir()
	if err := (site{"index.html": nil, "CNAME": nil}).write(folder); err != nil {
		t.Fatal(err)
	}
	if checkReplaceable(folder) == nil {
		t.Error("somebody's index.html would be replaced")
	}
	for _, release := range []string{"app-1/a.js", "app-2/a.js"} {
		if err := (site{serviceWorkerFile: nil, release: nil}).write(folder); err != nil {
			t.Fatal(err)
		}
	}
	left, _ := fs.Glob(os.DirFS(folder), "*")
	if got := strings.Join(left, " "); got != "CNAME app-2 service-worker.js" {
		t.Errorf("the folder has %s", got)
	}
}
