// Package program writes the Python program that a candidate would write for a task.
//
// The short style is the one that is taught: one function that counts the moves
// down (short.go). The full style has a function for each idea, and can express any
// game. It has only what its task needs: guards, memory, caches and the solving of
// cycles come in where the rules call for them (plan.go).
package program

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A Question is one of the task's, with what the solver found. The answer only
// shapes the search, as where an endless range may stop; Python finds it anew.
type Question struct {
	*rules.Question
	Label  string
	Answer *solve.Answer // nil if it is refused or past a limit: its line is then "?"
}

// A Style is a way to write a program.
type Style string

// The styles.
const (
	Short Style = "short"
	Full  Style = "full"
)

// A Program is Python 3.8 or later that prints a line for each question.
type Program struct {
	Text  string
	Style Style // Full where the short style was asked for, but cannot express the task
	Slow  bool  // the game is too large for it to finish quickly
}

// Write writes the program for a task that has a game, with comments in a language.
func Write(m *meter.Meter, task *rules.Task, questions []Question, style Style, lang locale.Lang) (Program, error) {
	w := &writer{Words: wording.Words{Lang: lang, Game: task.Game(nil)}, task: task}
	for _, q := range questions {
		w.searches = append(w.searches, newSearch(task, q))
	}
	w.plan = choosePlan(m.Context(), task, w.answerable())
	if w.plan.endless {
		return Program{}, solve.ErrEndless
	}
	if style == Short && !w.canBeShort(m) {
		style = Full
	}
	w.nameEverything(style)

	// The first two lines are never a user's words: Python looks there for an encoding.
	w.comment("Prints one line for each question: its answer.", "Печатает по строке на каждый вопрос: его ответ.")
	w.line("#")
	if style == Short {
		w.short()
	} else {
		w.full()
	}
	return Program{w.out.String(), style, w.plan.slow}, m.Stopped()
}

func (w *writer) full() {
	for _, sentence := range w.Rules() {
		w.remark(sentence.Text)
	}
	w.imports()
	w.prime()
	w.endings()
	w.moves()
	w.limitedWins()
	w.unlimitedWins()
	w.line("")
	for _, s := range w.searches {
		w.question(s, w.fullTests)
	}
}

// prime writes the test that the rules call prime, if they use it.
func (w *writer) prime() {
	if w.task.UsesPrime() {
		w.line("\n\ndef prime(n):\n    return n > 1 and all(n %% d for d in range(2, isqrt(n) + 1))")
	}
}

// A writer builds a program, line by line.
type writer struct {
	wording.Words
	names
	task     *rules.Task
	searches []*search
	plan     plan

	out     strings.Builder
	indent  int
	tabled  string // the call that filled the table last
	counted string // the last value of EXTRA
}

const lineWidth = 88

// answerable returns the searches of the questions that the solver has answered.
func (w *writer) answerable() []*search {
	return slices.DeleteFunc(slices.Clone(w.searches), func(s *search) bool { return s.Answer == nil })
}

// line writes code. It may be several lines.
func (w *writer) line(format string, args ...any) {
	for text := range strings.SplitSeq(fmt.Sprintf(format, args...), "\n") {
		if text != "" {
			w.out.WriteString(strings.Repeat("    ", w.indent) + text)
		}
		w.out.WriteByte('\n')
	}
}

// within writes a line that ends in a colon, and the block under it.
func (w *writer) within(head string, body func()) {
	w.line("%s:", head)
	w.indent++
	body()
	w.indent--
}

// fits reports whether code has room on one line.
func (w *writer) fits(code string) bool {
	return 4*w.indent+utf8.RuneCountInString(code) <= lineWidth
}

func (w *writer) comment(en, ru string, args ...any) { w.remark(w.T(en, ru, args...)) }

// remark writes any text as a comment. Nothing in it can end the comment.
func (w *writer) remark(text string) {
	line := "#"
	isBlank := func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) }
	for _, word := range strings.FieldsFunc(text, isBlank) {
		if line != "#" && !w.fits(line+" "+word) {
			w.line("%s", line)
			line = "#"
		}
		line += " " + word
	}
	w.line("%s", line)
}

// imports writes what the plan needs from the standard library.
func (w *writer) imports() {
	var lines []string
	need := func(needed bool, line string) {
		if needed {
			lines = append(lines, line)
		}
	}
	need(w.plan.recursionLimit > 0, "import sys")
	need(w.plan.cached || w.plan.whole == byRecursion, "from functools import lru_cache")
	need(w.plan.whole == byTable, "from math import inf")
	need(w.task.UsesPrime(), "from math import isqrt")
	need(slices.ContainsFunc(w.answerable(), (*search).multiplies), "from math import prod")
	need(w.plan.recursionLimit > 0, fmt.Sprintf("\nsys.setrecursionlimit(%d)", w.plan.recursionLimit))
	if lines != nil {
		w.line("\n%s", strings.Join(lines, "\n"))
	}
}
