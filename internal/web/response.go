package web

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/strateg/strateg/internal/fault"
)

const (
	htmlType = "text/html; charset=utf-8"
	jsonType = "application/json; charset=utf-8"
	textType = "text/plain; charset=utf-8"
)

var compressors = sync.Pool{New: func() any {
	w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	return w
}}

// send writes the whole response. The request first gives up its turn, so that
// a slow reader holds up nobody.
func (r *request) send(status int, contentType string, body []byte) error {
	if err := r.cutShort(); err != nil {
		return err
	}
	header := r.w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Vary", "Accept-Encoding")
	if header.Get("Cache-Control") == "" {
		header.Set("Cache-Control", "private, no-cache")
	}
	textual := strings.HasPrefix(contentType, "text/") || contentType == jsonType
	if textual && len(body) > 4096 && strings.Contains(r.http.Header.Get("Accept-Encoding"), "gzip") {
		var packed bytes.Buffer
		compressor := compressors.Get().(*gzip.Writer)
		compressor.Reset(&packed)
		_, _ = compressor.Write(body) // a buffer takes everything
		_ = compressor.Close()
		compressor.Reset(nil)
		compressors.Put(compressor)
		body = packed.Bytes()
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Length", strconv.Itoa(len(body)))
	_ = r.move(nil)
	r.status = status
	r.w.WriteHeader(status)
	_, err := r.w.Write(body)
	return err
}

// sendJSON writes an object as the command line prints it.
func (r *request) sendJSON(status int, object any) error {
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(object); err != nil {
		return err
	}
	return r.send(status, jsonType, body.Bytes())
}

// download sends a file for the browser to save.
func (r *request) download(name, contentType string, data []byte) error {
	r.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	return r.send(http.StatusOK, contentType, data)
}

// redirect sends the browser to a page of this server.
func (r *request) redirect(path string) error {
	r.w.Header().Set("Location", path)
	return r.send(http.StatusSeeOther, textType, nil)
}

// statusClientLeft is only ever seen in the log.
const statusClientLeft = 499

func httpStatus(code string) int {
	switch code {
	case "usage", "damaged-link", "newer-link":
		return http.StatusBadRequest
	case "cross-origin":
		return http.StatusForbidden
	case "not-found", lostGame:
		return http.StatusNotFound
	case "wrong-method":
		return http.StatusMethodNotAllowed
	case "request-too-large":
		return http.StatusRequestEntityTooLarge
	case "busy":
		return http.StatusTooManyRequests
	case "internal":
		return http.StatusInternalServerError
	case "interrupted":
		return statusClientLeft
	}
	return http.StatusUnprocessableEntity
}

// A failure is the JSON object of an error.
type failure struct {
	Error *fault.Report `json:"error"`
	Tasks []failure     `json:"tasks,omitempty"`
}

// report puts an error in the request's language; nil stays nil.
func (r *request) report(err error) *fault.Report {
	if err == nil {
		return nil
	}
	return fault.From(err).Report(r.lang)
}

// fail answers with an error: as JSON for the API, and else as a page.
func (r *request) fail(err error) {
	report := r.report(err)
	status := httpStatus(report.Code)
	r.code = report.Code
	if status == http.StatusTooManyRequests {
		r.w.Header().Set("Retry-After", "5")
	}
	if r.isAPI() {
		object := failure{Error: report}
		if r.http.URL.Path == apiRoot+"/solve" {
			object.Tasks = []failure{object}
		}
		_ = r.sendJSON(status, object) // nobody is left to tell
		return
	}
	shown := struct{ Title, Message, Next, NextPath string }{
		r.lang.T("That did not work", "Не получилось"), report.DescribeOnPage(r.lang), r.lang.T("To the first page", "На главную"), "/"}
	switch {
	case report.Code == lostGame:
		shown.Title = r.lang.T("This game is gone", "Партия не сохранилась")
		shown.Next = r.lang.T("New game", "Новая игра")
		shown.NextPath = "/pig"
	case status == http.StatusNotFound:
		shown.Title = r.lang.T("No such page", "Такой страницы нет")
	}
	_ = r.render(page{Template: "error", Title: shown.Title, Status: status, Data: shown})
}

func notFound() *fault.Error {
	return fault.New("not-found", "There is nothing at this address. Check that the link was copied whole.",
		"По этому адресу ничего нет. Проверьте, что ссылка скопирована целиком.")
}

// unknownRoute tells a wrong method from a wrong path.
func (s *Server) unknownRoute(r *request) error {
	for _, method := range []string{http.MethodGet, http.MethodPost} {
		_, pattern := s.mux.Handler(&http.Request{Method: method, URL: r.http.URL, Host: r.http.Host})
		if pattern != "/" {
			r.w.Header().Set("Allow", method)
			return fault.New("wrong-method", "This address takes the method %s.", "Этот адрес принимает метод %s.", method)
		}
	}
	return notFound()
}
