// Package fault is the error or warning that a user sees: a code for scripts, a
// message in both languages, the place in the input, and the exit status.
package fault

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/strateg/strateg/internal/locale"
)

// A Status is the exit status that a fault leads to.
type Status int

// The exit statuses.
const (
	Done        Status = 0
	Wrong       Status = 1   // the user's answer or bot is wrong
	Refused     Status = 2   // bad usage, or input refused in whole or in part
	Limited     Status = 3   // a limit was reached
	Interrupted Status = 130 // Ctrl-C, as shells report it
)

// An Error is a refusal, a limit or a warning.
type Error struct {
	Code   string // stable, in lower case with hyphens
	Text   locale.Text
	Status Status
	Place  Place // zero if there is none

	pageText locale.Text // see OnPage
}

// New returns a refusal or a warning. The message is formatted by locale.T.
func New(code, en, ru string, args ...any) *Error {
	return &Error{Code: code, Text: locale.T(en, ru, args...), Status: Refused}
}

// Limit returns the error of a limit that was reached.
func Limit(code, en, ru string, args ...any) *Error {
	return &Error{Code: code, Text: locale.T(en, ru, args...), Status: Limited}
}

// LimitIf makes e the error of a limit if a number is past its greatest value.
// One below its least value makes no sense, and stays a refusal.
func (e *Error) LimitIf(past bool) *Error {
	if past {
		e.Status = Limited
	}
	return e
}

// OnPage gives e other words for a web page. They are needed where its own advise
// a flag or a command, which a browser does not have.
func (e *Error) OnPage(text locale.Text) *Error {
	e.pageText = text
	return e
}

// At returns a copy of e that points at a place.
func (e *Error) At(place Place) *Error {
	placed := *e
	placed.Place = place
	return &placed
}

func (e *Error) Error() string { return e.Report(locale.EN).Describe(locale.EN) }

// From returns err as a user should see it.
func From(err error) *Error {
	var known *Error
	switch {
	case errors.As(err, &known):
		return known
	case errors.Is(err, context.DeadlineExceeded):
		return Limit("time-limit", "The work takes longer than the time allowed.", "Работа занимает больше отведённого времени.")
	case errors.Is(err, context.Canceled):
		return &Error{Code: "interrupted", Text: locale.T("Interrupted.", "Прервано."), Status: Interrupted}
	}
	return New("failed", "Failed: %s.", "Не получилось: %s.", cause(err))
}

// A Report is a fault in one language, as JSON shows it.
type Report struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	Quote   string `json:"quote,omitempty"`

	Status Status `json:"-"`
	Span   Span   `json:"-"`

	// InProse makes a page name the place by its words alone. Prose is folded to
	// the screen, so its lines and columns would tell nothing.
	InProse bool `json:"-"`

	pageMessage string
}

// Report puts e in the given language; nil stays nil.
func (e *Error) Report(lang locale.Lang) *Report {
	if e == nil {
		return nil
	}
	return &Report{
		Code:        e.Code,
		Message:     e.Text.In(lang),
		Line:        e.Place.Line,
		Column:      e.Place.Column,
		Quote:       e.Place.Quote,
		Status:      e.Status,
		Span:        e.Place.Span,
		pageMessage: e.pageText.In(lang),
	}
}

// DescribeOnPage is Describe for a web page.
func (r Report) DescribeOnPage(lang locale.Lang) string {
	r.Message = cmp.Or(r.pageMessage, r.Message)
	if r.InProse && r.Line > 0 && r.Quote != "" {
		return lang.T("“%s”. %s", "«%s». %s", r.Quote, r.Message)
	}
	return r.Describe(lang)
}

// Describe returns the message with its place, on one line.
func (r Report) Describe(lang locale.Lang) string {
	where := ""
	switch {
	case r.Column > 0:
		where = lang.T("Line %d, column %d", "Строка %d, столбец %d", r.Line, r.Column)
	case r.Line > 0:
		where = lang.T("Line %d", "Строка %d", r.Line)
	default:
		return r.Message
	}
	if r.Quote != "" {
		where += lang.T(": “%s”", ": «%s»", r.Quote)
	}
	return fmt.Sprintf("%s. %s", where, r.Message)
}
