package web

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/param"
)

// A request is one exchange with a client. Its body has been read before a
// handler sees it.
type request struct {
	ctx    context.Context // ends when the client leaves or the time is up
	meter  *meter.Meter    // bounds the work; pass it to each use case
	http   *http.Request
	w      http.ResponseWriter
	server *Server

	lang       locale.Lang // to answer in
	chosenLang locale.Lang // by the user or the host, not by the browser; may be empty

	form  url.Values     // the query, and the fields of a posted form
	files []examapp.File // of a form; for the API, a body that is no form is one file

	fileFields []string // the field of each file of a form

	clock     *time.Timer // runs out when the request has taken too long
	lane      *lane
	uploading bool   // it holds one of the places for large bodies
	status    int    // of the response, once it is sent
	code      string // of the error, for the log
}

// A handler answers a request. If it returns an error, that is the answer.
type handler func(*request) error

// handle adds a route, given as a pattern of http.ServeMux.
func (s *Server) handle(pattern string, h handler) { s.route(pattern, maxForm, h) }

// handleUpload adds a route that takes files.
func (s *Server) handleUpload(pattern string, h handler) { s.route(pattern, maxUpload, h) }

func (s *Server) route(pattern string, maxBody int64, h handler) {
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, hr *http.Request) {
		began := time.Now()
		r := &request{ctx: hr.Context(), http: hr, w: w, server: s, form: hr.URL.Query()}
		if err := r.run(maxBody, h); err != nil && r.status == 0 {
			r.fail(err)
		}
		// The pattern stands for the path, since a link holds the user's text.
		s.log.LogAttrs(r.ctx, slog.LevelInfo, "request", slog.String("route", pattern), slog.Int("status", r.status),
			slog.String("code", r.code), slog.Int64("ms", time.Since(began).Milliseconds()))
	})
}

func (r *request) run(maxBody int64, h handler) (err error) {
	defer func() {
		_ = r.move(nil) // leaving cannot fail
		if r.uploading {
			r.server.uploads.leave()
		}
		if cause := recover(); cause != nil {
			// The cause may quote the input, so only its type is logged.
			r.server.log.Error("panic", "type", fmt.Sprintf("%T", cause), "stack", string(debug.Stack()))
			err = app.Crashed(cause)
		}
	}()
	if err := r.chooseLang(); err != nil {
		return err
	}
	if r.server.origins.Check(r.http) != nil {
		return fault.New("cross-origin", "This form was sent from another site.", "Эта форма отправлена с другого сайта.")
	}
	if err := r.readBody(maxBody); err != nil {
		return err
	}
	stopClock := r.startClock()
	defer stopClock()
	if err := r.move(r.server.light); err != nil {
		return err
	}
	stop := r.startMeter()
	defer stop()
	err = h(r)
	if err != nil && r.ctx.Err() != nil {
		err = context.Cause(r.ctx)
	}
	return err
}

func (r *request) isAPI() bool { return strings.HasPrefix(r.http.URL.Path, "/api/") }

// chooseLang takes the language from the parameter lang, which a browser
// remembers, else from the host's choice, else from the browser's.
func (r *request) chooseLang() error {
	tag := r.form.Get("lang")
	asked, known := locale.Parse(tag)
	if !r.isAPI() && known {
		http.SetCookie(r.w, &http.Cookie{
			Name:     "lang",
			Value:    string(asked),
			Path:     "/",
			MaxAge:   365 * 24 * 3600,
			SameSite: http.SameSiteLaxMode,
		})
	} else if !r.isAPI() {
		asked, _ = locale.Parse(r.cookie("lang"))
	}
	r.chosenLang = asked.Or(r.server.options.Lang)
	r.lang = r.chosenLang
	for accepted := range strings.SplitSeq(r.http.Header.Get("Accept-Language"), ",") {
		accepted, _, _ = strings.Cut(accepted, ";")
		lang, _ := locale.Parse(strings.TrimSpace(accepted))
		r.lang = r.lang.Or(lang)
	}
	r.lang = r.lang.Or(locale.EN)
	if r.isAPI() && tag != "" && !known {
		return badParameter("There is no language “%s”. Choose ru or en.", "Языка «%s» нет. Выберите ru или en.", fault.Quote(tag))
	}
	return nil
}

func (r *request) cookie(name string) string {
	if cookie, err := r.http.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

func badParameter(en, ru string, args ...any) *fault.Error {
	return param.Usage(en, ru, args...)
}

// text returns a field of the form or the query, or the fallback if it is empty.
func (r *request) text(name, fallback string) string {
	if value := strings.TrimSpace(r.form.Get(name)); value != "" {
		return value
	}
	return fallback
}

// flag reports whether a field is switched on.
func (r *request) flag(name string) bool {
	value := r.text(name, "false")
	on, _ := strconv.ParseBool(value)
	return on || value == "on"
}

// number reads a field as a whole number, or gives the fallback if it is empty.
func (r *request) number(name string, fallback int) (int, error) {
	value := r.text(name, strconv.Itoa(fallback))
	n, err := strconv.Atoi(value)
	if errors.Is(err, strconv.ErrRange) {
		return 0, badParameter("The number “%[2]s” is too large for “%[1]s”.", "Число «%[2]s» слишком велико для поля «%[1]s».", name, fault.Quote(value))
	} else if err != nil {
		return 0, badParameter("“%s” takes a whole number, not “%s”.", "В поле «%s» нужно целое число, а не «%s».", name, fault.Quote(value))
	}
	return n, nil
}
