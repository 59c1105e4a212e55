// Package param declares the parameters of a use case once: their names, defaults,
// checks and help. The command line makes flags of them, and the web app makes
// query parameters and their OpenAPI description.
//
// A use case declares its parameters in a method of its request. As in package
// flag, each is bound to a field, and declaring it puts its default there:
//
//	func (r *Request) Declare() param.List {
//		return param.List{
//			param.Int(&r.Count, "count", 10, locale.T("draw `N` numbers", "получить `N` чисел")),
//		}
//	}
//
// A word of the help in backquotes is the name of the value.
package param

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// A Kind is the type of a parameter's value, by its name in OpenAPI.
type Kind string

// The kinds.
const (
	String  Kind = "string"
	Integer Kind = "integer"
	Boolean Kind = "boolean"
)

// A Param is one named input of a use case.
type Param struct {
	Name    string
	Kind    Kind
	Help    locale.Text
	Default string   // as it would be typed; empty if there is none
	Words   []string // the values that a shell offers
	Letter  string   // the flag's short form; may be empty

	IsRepeated bool // each use adds a value
	IsRequired bool
	IsFlag     bool // the command line offers it as a flag
	IsQuery    bool // the web app offers it in the query
	IsGiven    bool // the user has set it

	store  func(text string) error
	checks []func() error
}

func declare(name string, kind Kind, initial string, help locale.Text, store func(string) error) *Param {
	return &Param{
		Name:    name,
		Kind:    kind,
		Help:    help,
		Default: initial,
		IsFlag:  true,
		IsQuery: true,
		store:   store,
	}
}

// Text declares a parameter that takes any text.
func Text(field *string, name, initial string, help locale.Text) *Param {
	*field = initial
	return declare(name, String, initial, help, func(text string) error {
		*field = text
		return nil
	})
}

// Texts declares a parameter that may be given many times.
func Texts(field *[]string, name string, help locale.Text) *Param {
	p := declare(name, String, "", help, func(text string) error {
		*field = append(*field, text)
		return nil
	})
	p.IsRepeated = true
	return p
}

// Int declares a parameter that takes a whole number.
func Int[N ~int | ~int64](field *N, name string, initial N, help locale.Text) *Param {
	*field = initial
	shown := ""
	if initial != 0 {
		shown = strconv.FormatInt(int64(initial), 10)
	}
	return declare(name, Integer, shown, help, func(text string) error {
		n, err := strconv.ParseInt(text, 10, 64)
		if errors.Is(err, strconv.ErrSyntax) {
			n, err = strconv.ParseInt(text, 0, 64) // such as 1_000_000
		}
		if err != nil || int64(N(n)) != n {
			return Usage("It takes a whole number of a sensible size.", "Нужно целое число разумной величины.")
		}
		*field = N(n)
		return nil
	})
}

// Switch declares a parameter that is off unless it is given.
func Switch(field *bool, name string, help locale.Text) *Param {
	*field = false
	return declare(name, Boolean, "", help, func(text string) error {
		on, err := strconv.ParseBool(text)
		isTicked := text == "on" // what a checkbox sends
		if err != nil && !isTicked {
			return Usage("It takes true or false, or no value.", "Нужно true или false либо ничего.")
		}
		*field = on || isTicked
		return nil
	})
}

// Choice declares a parameter that takes one of a few words.
func Choice[S ~string](field *S, name string, initial S, words []string, help locale.Text) *Param {
	*field = initial
	p := declare(name, String, string(initial), help, func(text string) error {
		if !slices.Contains(words, text) {
			return NotOneOf(words)
		}
		*field = S(text)
		return nil
	})
	return p.Suggest(words...)
}

// NotOneOf returns the error of a word that is not among those allowed.
func NotOneOf(words []string) *fault.Error {
	return Usage("Choose %s.", "Выберите %s.", locale.Text{En: locale.EN.Either(words), Ru: locale.RU.Either(words)})
}

// Parsed declares a parameter with a notation of its own. The field keeps its
// value unless the parameter is given, and an error of parse is shown as it stands.
func Parsed[T any](field *T, name string, parse func(string) (T, error), help locale.Text) *Param {
	var typed string
	return Text(&typed, name, "", help).Check(func() (err error) {
		*field, err = parse(typed)
		return err
	})
}

// Check adds a test of the field, which runs if the parameter is given, once all
// parameters have been read.
func (p *Param) Check(check func() error) *Param {
	p.checks = append(p.checks, check)
	return p
}

// Required makes the parameter one that must be given.
func (p *Param) Required() *Param {
	p.IsRequired = true
	return p
}

// NoFlag leaves the parameter out of the flags: its command takes it as an
// argument, or has no use for it.
func (p *Param) NoFlag() *Param {
	p.IsFlag = false
	return p
}

// NoQuery leaves the parameter out of the web app.
func (p *Param) NoQuery() *Param {
	p.IsQuery = false
	return p
}

// Suggest names values for a shell to offer. Others are still accepted.
func (p *Param) Suggest(words ...string) *Param {
	p.Words = words
	return p
}

// Short gives the flag a form of one letter.
func (p *Param) Short(letter string) *Param {
	p.Letter = letter
	return p
}

// Set stores a value as the user typed it. Its error says what is wanted, and
// leaves it to the front to name the parameter.
func (p *Param) Set(text string) error {
	p.IsGiven = true
	return p.store(text)
}

// Description returns the help as a sentence, with no backquotes.
func (p *Param) Description(lang locale.Lang) string {
	return locale.Capital(strings.ReplaceAll(p.Help.In(lang), "`", "")) + "."
}

// Usage returns the error of a wrong command line or query.
func Usage(en, ru string, args ...any) *fault.Error { return fault.New("usage", en, ru, args...) }
