package web

import (
	"net/http"
	"reflect"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
)

const apiRoot = "/api/v1"

// An operation is a route of the API, with all that its description needs.
type operation struct {
	Path    string // below apiRoot, such as "/pig/solve"
	Summary string
	Body    string // what the body holds; an operation with one is a POST, and any other a GET

	params param.List
	result reflect.Type
}

func (o operation) method() string {
	if o.Body != "" {
		return http.MethodPost
	}
	return http.MethodGet
}

// addUseCase adds a route to the API and to its description. The query fills a
// request of type Q through the parameters that declare binds to it, and the
// schema of the answer is taken from R.
func addUseCase[Q, R any](s *Server, o operation, declare func(*Q) param.List, answer func(*request, Q) (R, error)) {
	o.result = reflect.TypeFor[R]()
	o.params = append(declare(new(Q)).InQuery(), langParam())
	s.operations = append(s.operations, o)
	s.handleUpload(o.method()+" "+apiRoot+o.Path, func(r *request) error {
		if err := o.params.Vet(r.form); err != nil {
			return err
		}
		result, err := fromQuery(declare, answer)(r)
		if err != nil {
			return err
		}
		return r.sendJSON(statusOf(result), result)
	})
}

// fromQuery returns a function that fills a use case's request from the query or
// the form, and answers it. A page and the API can share one.
func fromQuery[Q, R any](declare func(*Q) param.List, answer func(*request, Q) (R, error)) func(*request) (R, error) {
	return func(r *request) (none R, err error) {
		var asked Q
		if err := declare(&asked).Read(r.form); err != nil {
			return none, err
		}
		return answer(r, asked)
	}
}

// noParams declares the parameters of a use case that has none.
func noParams(*struct{}) param.List { return nil }

// langParam describes the parameter that every operation takes; chooseLang reads it.
func langParam() *param.Param {
	return param.Text(new(string), "lang", "", locale.T("the language of messages: ru or en", "язык сообщений: ru или en"))
}

// statusOf returns 422 for a result with which the command would exit with 2 or 3.
func statusOf(result any) int {
	graded, ok := result.(interface{ Status() fault.Status })
	if ok && graded.Status() >= fault.Refused {
		return http.StatusUnprocessableEntity
	}
	return http.StatusOK
}
