// Package web is the web app and the HTTP API: a thin front over package app.
// docs/web.md is the manual.
//
// Pages are rendered on the server, and what a page shows is named by its link,
// so the server needs no database. Each area has files of its own, with one
// function that adds its routes.
package web

import (
	"log/slog"
	"net/http"
	"runtime"
	"time"

	"github.com/strateg/strateg/internal/intake"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
)

// The limits of one request. Those of its work are in package meter.
const (
	maxForm     = 256 << 10 // bytes of a body that is not an upload
	maxUpload   = 25 << 20  // bytes of all the files of a request
	maxHeader   = 64 << 10  // bytes, the link included
	requestTime = 90 * time.Second
	readTime    = 2 * time.Minute // a photo may come over a slow network
	graceTime   = 10 * time.Second
)

// Options adjust a Server. The zero value is ready to use.
type Options struct {
	Lang    locale.Lang  // if set, it comes before the browser's language
	Log     *slog.Logger // nil logs nothing
	Limits  meter.Limits // of the work of one request; zero fields take the defaults
	Workers int          // heavy requests that run at once; by default, half of the processors
	Tools   intake.Tools // for pictures and unusual PDF files; without them such files are refused
	Queue   int          // heavy requests that may wait; by default 64, and none if negative

	// Games, if set, keeps unfinished Pig games in place of the server's memory.
	Games GameStore
}

// A Server answers the requests of browsers and scripts.
type Server struct {
	options    Options
	log        *slog.Logger
	mux        *http.ServeMux
	origins    *http.CrossOriginProtection
	operations []operation

	light, heavy, uploads *lane

	secretGames keeper
}

// New returns a server with all its routes.
func New(o Options) *Server {
	processors := runtime.GOMAXPROCS(0)
	if o.Workers <= 0 {
		o.Workers = max(processors/2, 1)
	}
	if o.Queue == 0 {
		o.Queue = 64
	}
	o.Queue = max(o.Queue, 0)
	s := &Server{
		options: o, log: o.Log, mux: http.NewServeMux(), origins: http.NewCrossOriginProtection(),
		light: newLane(16*processors, 1000), heavy: newLane(o.Workers, o.Queue), uploads: newLane(o.Workers+o.Queue, 0),
	}
	if s.log == nil {
		s.log = slog.New(slog.DiscardHandler)
	}
	s.frameRoutes()
	s.solveRoutes()
	s.playRoutes()
	s.practiseRoutes()
	s.teachRoutes()
	s.pigRoutes()
	s.heatRoutes()
	return s
}

func (s *Server) frameRoutes() {
	s.mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", jsonType)
		_, _ = w.Write([]byte(`{"status":"ok"}` + "\n"))
	})
	s.handle("GET "+otherGames, showOtherGames)
	s.handle("GET /static/{name}", serveAsset)
	s.handle("GET /favicon.ico", func(r *request) error { return r.redirect(assetPath("icon.svg")) })
	s.handle("GET "+apiRoot+"/openapi.json", func(r *request) error { return r.sendJSON(http.StatusOK, s.describe()) })
	s.handle("/", s.unknownRoute)
}

// ServeHTTP answers one request.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "+
		"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	s.mux.ServeHTTP(w, r)
}
