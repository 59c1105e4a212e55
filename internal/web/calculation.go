package web

import (
	"net/url"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
)

// A calculation is the data of a page that is a form and its answer. The page
// calls the same function as the API, with the same parameters.
type calculation[R any] struct {
	Path    string
	Form    url.Values
	Result  R
	Blocks  []doc.Block
	Title   string
	Problem *fault.Report
	status  int
}

type documented interface{ Document() doc.Document }

// calculate fills the empty fields of the form with the defaults, and answers it.
// A refusal is shown under the form.
func calculate[R documented](r *request, defaults url.Values, answer func(*request) (R, error)) calculation[R] {
	for name, values := range defaults {
		if r.text(name, "") == "" {
			r.form[name] = values
		}
	}
	c := calculation[R]{Path: r.http.URL.Path, Form: r.form}
	result, err := answer(r)
	if err != nil {
		c.Problem = r.report(err)
		r.code, c.status = c.Problem.Code, httpStatus(c.Problem.Code)
		return c
	}
	d := result.Document()
	c.Result, c.Title, c.Blocks = result, d.Title, d.Blocks
	return c
}

// numbers reads whole numbers into the places that hold their defaults.
func (r *request) numbers(fields ...numberField) (err error) {
	for _, field := range fields {
		if *field.place, err = r.number(field.name, *field.place); err != nil {
			return err
		}
	}
	return nil
}

type numberField struct {
	name  string
	place *int
}

// heavyIf waits for a turn in the queue of heavy work, if the work is heavy.
func (r *request) heavyIf(heavy bool) error {
	if !heavy {
		return nil
	}
	return r.heavy()
}
