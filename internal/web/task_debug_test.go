package web

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
)

const debugTask = `start a = S
S in 1..28
move +1
move *2
end a >= 29
ask 20: all S where first wins by 2 and not first wins by 1
ask 21: min S where second wins by 2 and not second wins by 1
`

// slipProgram triples the heap, and is pasted as an indented block.
const slipProgram = `    def f(s, m):
        if s >= 29: return m % 2 == 0
        if m == 0: return 0
        h = [f(s + 1, m - 1), f(s * 3, m - 1)]
        return any(h) if m % 2 else all(h)
    print('<b>Ответ на вопрос</b>', [s for s in range(1, 29) if f(s, 3) and not f(s, 1)])
`

func TestDebugTakesTheProgramAsAFieldOrAFile(t *testing.T) {
	s := New(Options{})
	found := []string{`"verdict":"fail"`, `"line":4`, "Ответ на вопрос"}
	expect(t, post(s, "/api/v1/debug?program="+url.QueryEscape(slipProgram), debugTask), http.StatusOK, found...)

	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	program, _ := parts.CreateFormFile("program", "20.py")
	saved, _ := charmap.Windows1251.NewEncoder().String(slipProgram)
	_, _ = program.Write([]byte(saved))
	task, _ := parts.CreateFormFile("task", "task.txt")
	_, _ = task.Write([]byte(debugTask))
	_ = parts.Close()
	upload := httptest.NewRequest("POST", "/api/v1/debug", &body)
	expect(t, askWith(s, upload, "Content-Type", parts.FormDataContentType()), http.StatusOK, found...)

	expect(t, post(s, "/api/v1/debug?program=input()", debugTask), http.StatusUnprocessableEntity, `"verdict":"unsupported"`)
}

func TestTheDebugTabEscapesTheProgramAndKeepsHiddenAnswers(t *testing.T) {
	s := New(Options{})
	form := "lang=en&program=" + url.QueryEscape(slipProgram)
	shown := post(s, pathOf(t, debugTask)+"/debug", form)
	expect(t, shown, http.StatusOK, "Line 4", "f(s * 2", "7, 13", "&lt;b&gt;")
	forbid(t, shown, "<b>Ответ")

	hidden := post(s, pathOf(t, debugTask)+"/debug", form+"&try=1")
	expect(t, hidden, http.StatusOK, "Line 4")
	forbid(t, hidden, "f(s * 2", "7, 13")
}

func TestTheWorkbookDownloads(t *testing.T) {
	got := get(New(Options{}), pathOf(t, debugTask)+"/sheet.xlsx")
	expect(t, got, http.StatusOK, "xl/workbook.xml")
	if !strings.Contains(got.Header().Get("Content-Disposition"), ".xlsx") {
		t.Errorf("the headers are %v", got.Header())
	}
}
