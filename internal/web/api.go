package web

import (
	"maps"
	"net/http"
	"reflect"
	"slices"

	"github.com/strateg/strateg/internal/fault"
)

const apiRoot = "/api/v1"

// An operation is a route of the API, with all that its description needs.
type operation struct {
	Path       string // below apiRoot, such as "/pig/solve"
	Summary    string
	Body       string // what the body holds; an operation with one is a POST, and any other a GET
	Parameters []parameter

	result reflect.Type
}

// A parameter is a field of the query. Every operation also takes lang.
type parameter struct {
	Name        string
	Type        string // "string", "integer" or "boolean"
	Description string
	Required    bool
	Repeated    bool
}

func (o operation) method() string {
	if o.Body != "" {
		return http.MethodPost
	}
	return http.MethodGet
}

// addOperation adds a route to the API and to its description. The schema of
// the answer is taken from the type of the result. A result that has a Status
// method is sent with 422 where the command would exit with 2 or 3.
func addOperation[R any](s *Server, o operation, answer func(*request) (R, error)) {
	o.result = reflect.TypeFor[R]()
	o.Parameters = append(slices.Clip(o.Parameters), parameter{Name: "lang", Type: "string", Description: "The language of messages: ru or en."})
	s.operations = append(s.operations, o)
	s.handleUpload(o.method()+" "+apiRoot+o.Path, func(r *request) error {
		if err := o.vet(r); err != nil {
			return err
		}
		result, err := answer(r)
		if err != nil {
			return err
		}
		status := http.StatusOK
		if graded, ok := any(result).(interface{ Status() fault.Status }); ok && graded.Status() >= fault.Refused {
			status = http.StatusUnprocessableEntity
		}
		return r.sendJSON(status, result)
	})
}

// vet refuses a mistyped parameter, which would else give the answer to another question.
func (o operation) vet(r *request) error {
	var names []string
	for _, p := range o.Parameters {
		names = append(names, p.Name)
		switch values := r.form[p.Name]; {
		case p.Required && (len(values) == 0 || !p.Repeated && r.text(p.Name, "") == ""):
			return badParameter("The parameter “%s” is missing.", "Не указан параметр «%s».", p.Name)
		case !p.Repeated && len(values) > 1:
			return badParameter("The parameter “%s” is given more than once.", "Параметр «%s» указан несколько раз.", p.Name)
		case p.Type == "boolean" && len(values) == 1 && !slices.Contains([]string{"true", "false", "1", "0"}, values[0]):
			return badParameter("The parameter “%s” takes true or false.", "Параметр «%s» принимает true или false.", p.Name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(r.form)) {
		if !slices.Contains(names, name) {
			return badParameter("There is no parameter “%s”.%s", "Параметра «%s» нет.%s", fault.Quote(name), fault.Suggest(name, names))
		}
	}
	return nil
}
