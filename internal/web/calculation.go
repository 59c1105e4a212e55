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
		c.status = httpStatus(c.Problem.Code)
		r.code = c.Problem.Code
		return c
	}
	d := result.Document()
	c.Result, c.Title, c.Blocks = result, d.Title, d.Blocks
	return c
}

// tabField is the field in which a link names the tab that it leaves.
const tabField = "via"

// cameFromTab returns the path of the tab whose link the user followed, or "".
func (r *request) cameFromTab() string { return r.text(tabField, "") }

// Tab returns the link to another tab of the same form. It carries every field,
// so that the question stays the same.
func (c calculation[R]) Tab(path string) string {
	query := url.Values{}
	for name := range c.Form {
		if c.Form.Get(name) != "" && name != "lang" {
			query.Set(name, c.Form.Get(name))
		}
	}
	query.Set(tabField, c.Path)
	return path + "?" + query.Encode()
}

// Kept returns those of the named fields that have a value. A tab that does not
// show them keeps them as hidden fields, for the way back.
func (c calculation[R]) Kept(names ...string) map[string]string {
	kept := map[string]string{}
	for _, name := range names {
		if c.Form.Get(name) != "" {
			kept[name] = c.Form.Get(name)
		}
	}
	return kept
}

// heavyIf waits for a turn in the queue of heavy work, if the work is heavy.
func (r *request) heavyIf(heavy bool) error {
	if !heavy {
		return nil
	}
	return r.heavy()
}
