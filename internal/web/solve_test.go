package web

import (
	"bytes"
	"fmt"
	"image"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake"
	"github.com/strateg/strateg/internal/intake/layout"
)

// uploadWith sends a file from the first page with a ticket.
func uploadWith(s *Server, content, ticket string) *httptest.ResponseRecorder {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	form.WriteField("ticket", ticket)
	file, _ := form.CreateFormFile("file", "task")
	file.Write([]byte(content))
	form.Close()
	return askWith(s, httptest.NewRequest("POST", "/", &body), "Content-Type", form.FormDataContentType())
}

func asWebPage(text string) string { return "<p>" + strings.ReplaceAll(text, "\n", "<p>") }

func TestAClassWaitsInOrder(t *testing.T) {
	const students = 30
	s := New(Options{Workers: 1})
	if err := s.heavy.enter(t.Context()); err != nil {
		t.Fatal(err)
	}
	large := asWebPage(statement) + strings.Repeat(" ", maxForm)
	statuses := make(chan int)
	for i := range students {
		ticket := fmt.Sprint("student", i)
		go func() { statuses <- uploadWith(s, large, ticket).Code }()
		eventually(t, "the student waits", func() bool { return s.heavy.waiting.place(ticket) == i+1 })
	}
	expect(t, get(s, "/queue/student29"), 200, `"place":30`)
	s.heavy.leave()
	for range students {
		if status := <-statuses; status != http.StatusSeeOther {
			t.Errorf("the status is %d", status)
		}
	}
	expect(t, get(s, "/queue/student29"), 200, `"place":0`)
}

func TestOnlyTheTaskOfAPaperIsShown(t *testing.T) {
	s := New(Options{})
	other := strings.Repeat("Задание 18. Робот идёт по клеткам поля и собирает всё, что на них лежит. Найдите длину его пути.\n", 8)
	page := get(s, uploadWith(s, asWebPage(other+statement), "").Header().Get("Location"))
	expect(t, page, 200, `class="answer"`, "Петя")
	if strings.Contains(page.Body.String(), "Робот") {
		t.Error("another task is shown")
	}
}

func TestCardsTellTasksApart(t *testing.T) {
	larger := strings.NewReplacer("30", "45", "29", "44").Replace(statement)
	otherQuestion := strings.Replace(statement, "минимальное", "максимальное", 1)
	text := "Вариант 1\n" + statement + "\nВариант 2\n" + larger + "\nВариант 3\n" + otherQuestion
	page, _ := submit(New(Options{}), "/", "text", text)
	cards := strings.Split(page.Body.String(), `class="card choice"`)[1:]
	if len(cards) != 3 {
		t.Fatalf("got %d cards", len(cards))
	}
	for i, own := range []string{"минимальное", "45", "максимальное"} {
		card := cards[i][strings.Index(cards[i], ">"):]
		if !strings.Contains(card, own) || !strings.Contains(card, fmt.Sprint("Вариант ", i+1)) || strings.Contains(card, "добавить") {
			t.Errorf("card %d is %s", i+1, card)
		}
	}
}

func TestDoubtfulWordsAreConfirmedInTheirText(t *testing.T) {
	s := New(Options{})
	at := strings.Index(statement, "30.")
	doubt := layout.Doubt{
		Span:   fault.Span{Start: at, End: at + len("30.")},
		Rivals: []string{"80."},
		CutOut: image.NewGray(image.Rect(0, 0, 9, 9)),
	}
	warning := fault.New("picture-cut", "A line is cut.", "Строка обрезана.")
	task := &examapp.Task{Text: intake.Text{Content: statement, Warnings: []*fault.Error{warning}}}
	task.Warnings = task.Text.Warnings
	s.handle("GET /doubts", func(r *request) error { return showDoubts(r, task, []layout.Doubt{doubt}) })
	expect(t, get(s, "/doubts"), 200, `value="30"`, "<b>80</b>", "data:image/png", "A line is cut.")

	confirmed, _ := submit(s, "/", "before0", statement[:at], "word0", "30", "rest", statement[at+2:], "photo", "1")
	expect(t, confirmed, 200, `class="answer"`, `id="picture"`)
}
