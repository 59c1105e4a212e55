package classapp

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/param"
	"github.com/strateg/strateg/internal/stones/classroom/handin"
	"github.com/strateg/strateg/internal/stones/classroom/marking"
	"github.com/strateg/strateg/internal/stones/classroom/roster"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A MarkRequest holds a key and a class's answers.
type MarkRequest struct {
	Key     examapp.File // as Export writes it, or a table made by hand
	Answers examapp.File // a table, or a chat with the students' lines
	Same    []string     // names that the teacher has accepted, each as WRITTEN=NAME

	// The links to the students' reviews begin with Site, or else with the key's, or
	// else with DefaultSite. With none of them, or no Linker, there are no links.
	Site, DefaultSite string
	Linker            Linker

	Lang  locale.Lang
	Meter *meter.Meter // may be nil; it is told of the papers marked
}

// A MarkResult is a class's marks. Each row of the answers is in Students, Unmatched, Absent or Skipped.
type MarkResult struct {
	Labels    []string         `json:"labels"`
	Students  []MarkedStudent  `json:"students"`
	Mistakes  []MistakeGroup   `json:"mistakes"` // the commonest first
	Unmatched []UnmatchedRow   `json:"unmatched"`
	Absent    []string         `json:"absent"` // handed nothing in
	Skipped   []roster.Skipped `json:"skipped"`
	Warnings  []fault.Report   `json:"warnings"`

	lang       locale.Lang
	isWrongKey bool
}

// A SheetRow says whose a row of the answers is, and where it stands.
type SheetRow struct {
	Name  string `json:"name"`
	Sheet string `json:"sheet,omitempty"`
	Line  int    `json:"-"`
}

// A MarkedStudent is a row with its marks, at one point for each question.
type MarkedStudent struct {
	SheetRow
	Variant    int            `json:"variant"`
	Score      int            `json:"score"`
	Answers    []MarkedAnswer `json:"answers"`
	Suggestion string         `json:"suggestion,omitempty"` // the name on the roster that Name seems to misspell
	Review     string         `json:"review,omitempty"`     // the link to send to the student

	warnings []string
}

// A MarkedAnswer is a student's answer to one question.
type MarkedAnswer struct {
	Label    string   `json:"label"`
	Given    []int64  `json:"given"` // null if it is blank or cannot be read
	Answer   []int64  `json:"answer"`
	Correct  bool     `json:"correct"`
	Mistakes []string `json:"mistakes"` // codes, the likeliest first

	written string
	cause   string // the first mistake in words
}

// A MistakeGroup is the wrong answers whose likeliest cause is the same.
type MistakeGroup struct {
	Code    string        `json:"code"`
	Title   string        `json:"title"`
	Count   int           `json:"count"`
	Answers []WrongAnswer `json:"answers"`
}

// A WrongAnswer says who answered which question wrongly.
type WrongAnswer struct {
	SheetRow
	Label string `json:"label"`
}

// An UnmatchedRow is a row that could not be marked, and why.
type UnmatchedRow struct {
	SheetRow
	Error      fault.Report `json:"error"`
	Suggestion string       `json:"suggestion,omitempty"` // as in MarkedStudent
}

// Mark marks a class's answers by a key.
func Mark(ctx context.Context, r MarkRequest) (*MarkResult, error) {
	key, pile, err := r.read()
	if err != nil {
		return nil, err
	}
	marks, err := marking.Mark(meter.For(ctx, r.Meter), key, pile.Papers)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, inFile(r.Key, err)
	}
	result := &MarkResult{
		Labels:     key.Labels,
		Students:   []MarkedStudent{},
		Mistakes:   []MistakeGroup{},
		Unmatched:  []UnmatchedRow{},
		Absent:     append([]string{}, marks.Absent...),
		Skipped:    append([]roster.Skipped{}, pile.Skipped...),
		Warnings:   []fault.Report{},
		lang:       r.Lang,
		isWrongKey: marks.WrongKey,
	}
	if marks.WrongKey {
		result.warn("", wrongKey())
	}
	result.warn("", slices.Concat(pile.Warnings, marks.Warnings)...)
	for _, paper := range marks.Unmatched {
		report := onSheet(paper.Sheet, paper.Why).Report(r.Lang)
		result.Unmatched = append(result.Unmatched, UnmatchedRow{rowOf(paper.Paper), *report, paper.Suggestion})
	}
	for _, paper := range marks.Papers {
		result.add(paper)
	}
	slices.SortStableFunc(result.Mistakes, func(a, b MistakeGroup) int {
		return cmp.Or(b.Count-a.Count, cmp.Compare(a.Code, b.Code))
	})
	return result, result.addReviews(ctx, r, key, marks)
}

func (r MarkRequest) read() (*marking.Key, *marking.Pile, error) {
	if err := cmp.Or(r.Key.Err, r.Answers.Err); err != nil {
		return nil, nil, err
	}
	var aliases []marking.Alias
	for _, same := range r.Same {
		written, name, isPair := strings.Cut(same, "=")
		if !isPair {
			return nil, nil, param.Usage("Give the two names with = between them, as in --same \"Belowa=Belova\".",
				"Укажите два имени через знак =, например --same \"Белава=Белова\".")
		}
		aliases = append(aliases, marking.Alias{Written: written, Name: name})
	}
	key, err := marking.ReadKey(r.Key.Data)
	if err != nil {
		return nil, nil, inFile(r.Key, err)
	}
	pile, err := marking.ReadPile(r.Answers.Data, key)
	if err != nil {
		return nil, nil, inFile(r.Answers, err)
	}
	return key, pile, pile.Rename(aliases, key)
}

func wrongKey() *fault.Error {
	return fault.New("wrong-key",
		"This seems to be the wrong key: almost no answer is right, and the wrong ones have no usual cause. "+
			"Check that the students had these variants, made with this seed and this class list.",
		"Похоже, это не тот ключ: верных ответов почти нет, а неверные не объясняются обычными ошибками. "+
			"Проверьте, что у учеников были именно эти варианты: с тем же зерном и по тому же списку.")
}

func rowOf(paper marking.Paper) SheetRow { return SheetRow{paper.Name, paper.Sheet, paper.Place.Line} }

func onSheet(sheet string, err *fault.Error) *fault.Error {
	named := *err
	if sheet != "" {
		named.Text = locale.T("Sheet “%s”. %s", "Лист «%s». %s", fault.Quote(sheet), named.Text)
	}
	return &named
}

func (r *MarkResult) warn(sheet string, warnings ...*fault.Error) {
	for _, warning := range warnings {
		r.Warnings = append(r.Warnings, *onSheet(sheet, warning).Report(r.lang))
	}
}

func (r *MarkResult) add(paper *marking.MarkedPaper) {
	student := MarkedStudent{
		SheetRow:   rowOf(paper.Paper),
		Variant:    paper.Key.Number,
		Score:      paper.Score,
		Suggestion: paper.Suggestion,
	}
	for i, mark := range paper.Marks {
		answer := MarkedAnswer{
			Label:    r.Labels[i],
			Given:    mark.Given,
			Answer:   mark.Right,
			Correct:  mark.Correct,
			Mistakes: []string{},
			written:  mark.Written,
		}
		for _, kind := range mark.Kinds {
			answer.Mistakes = append(answer.Mistakes, kind.Code)
		}
		if !mark.Correct {
			group := r.group(mark.Kinds[0])
			group.Count++
			group.Answers = append(group.Answers, WrongAnswer{student.SheetRow, answer.Label})
			answer.cause = group.Title
		}
		student.Answers = append(student.Answers, answer)
	}
	for _, warning := range paper.Warnings {
		student.warnings = append(student.warnings, warning.Text.In(r.lang))
	}
	r.Students = append(r.Students, student)
	r.warn(paper.Sheet, paper.Warnings...)
}

func (r *MarkResult) group(kind marking.Kind) *MistakeGroup {
	i := slices.IndexFunc(r.Mistakes, func(g MistakeGroup) bool { return g.Code == kind.Code })
	if i < 0 {
		i = len(r.Mistakes)
		r.Mistakes = append(r.Mistakes, MistakeGroup{Code: kind.Code, Title: kind.Title.In(r.lang)})
	}
	return &r.Mistakes[i]
}

// addReviews gives each student the link to their review. Under the wrong key, a
// review would be of a sheet that the student never saw.
func (r *MarkResult) addReviews(ctx context.Context, asked MarkRequest, key *marking.Key, marks *marking.Marks) error {
	site := asked.Site
	if site == "" && isWebAddress(key.Site) {
		site = key.Site
	}
	site = cmp.Or(site, asked.DefaultSite)
	if site == "" || asked.Linker == nil || r.isWrongKey {
		return nil
	}
	lang, _ := locale.Parse(key.Lang)
	for i, paper := range marks.Papers {
		if paper.Key.Rules == "" {
			continue
		}
		h := Homework{
			Name:    paper.Name,
			Variant: paper.Key.Number,
			Rules:   paper.Key.Rules,
			Lang:    lang.Or(r.lang),
			Wording: Wording(key.Wording),
		}
		for _, mark := range paper.Marks {
			h.Answers = append(h.Answers, answerInReview(mark.Given))
		}
		path, err := asked.Linker(h)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		r.Students[i].Review = site + path
	}
	return nil
}

func answerInReview(given []int64) string {
	if given != nil && len(given) == 0 {
		return handin.None
	}
	return wording.Numbers(given, " ")
}

// Status returns the exit status: a row that could not be marked is input refused in part.
func (r *MarkResult) Status() fault.Status {
	if len(r.Unmatched) > 0 {
		return fault.Refused
	}
	return fault.Done
}

// A NameSuggestion is a name in the answers, and the roster's name that it seems to misspell.
type NameSuggestion struct{ Written, Name string }

// Same returns the value of MarkRequest.Same that accepts the suggestion.
func (s NameSuggestion) Same() string { return strings.ReplaceAll(s.Written, "=", " ") + "=" + s.Name }

// Suggestions returns the names that the teacher may accept, each once.
func (r *MarkResult) Suggestions() []NameSuggestion {
	var all []NameSuggestion
	add := func(s NameSuggestion) {
		if s.Name != "" && !slices.Contains(all, s) {
			all = append(all, s)
		}
	}
	for _, row := range r.Unmatched {
		add(NameSuggestion{row.Name, row.Suggestion})
	}
	for _, student := range r.Students {
		add(NameSuggestion{student.Name, student.Suggestion})
	}
	return all
}
