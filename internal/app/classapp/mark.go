package classapp

import (
	"cmp"
	"context"
	"slices"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/classroom"
)

// A MarkRequest holds a key and a class's answers.
type MarkRequest struct {
	Key     examapp.File // as Export writes it, or a table made by hand
	Answers examapp.File // CSV or .xlsx
	Lang    locale.Lang
	Meter   *meter.Meter // may be nil; it is told of the papers marked
}

// A MarkResult is a class's marks. Each row of the answers is in Students or in Unmatched.
type MarkResult struct {
	Labels    []string        `json:"labels"`
	Students  []MarkedStudent `json:"students"`
	Mistakes  []MistakeGroup  `json:"mistakes"` // the commonest first
	Unmatched []UnmatchedRow  `json:"unmatched"`
	Absent    []string        `json:"absent"` // on the roster, with no row that was marked
	Warnings  []fault.Report  `json:"warnings"`

	lang locale.Lang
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
	Variant int            `json:"variant"`
	Score   int            `json:"score"`
	Answers []MarkedAnswer `json:"answers"`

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
	Error fault.Report `json:"error"`
}

// Mark marks a class's answers by a key.
func Mark(ctx context.Context, r MarkRequest) (*MarkResult, error) {
	if err := cmp.Or(r.Key.Err, r.Answers.Err); err != nil {
		return nil, err
	}
	key, err := classroom.ReadKey(r.Key.Data)
	if err != nil {
		return nil, inFile(r.Key, err)
	}
	papers, warnings, err := classroom.ReadPapers(r.Answers.Data, key.Labels)
	if err != nil {
		return nil, inFile(r.Answers, err)
	}
	result := &MarkResult{Labels: key.Labels, lang: r.Lang,
		Students: []MarkedStudent{}, Mistakes: []MistakeGroup{}, Unmatched: []UnmatchedRow{}, Absent: []string{}, Warnings: []fault.Report{}}
	result.warn("", warnings)
	work := meter.For(ctx, r.Meter)
	marker := classroom.NewMarker(key, work)
	for i, paper := range papers {
		variant, why := marker.Match(paper)
		if why != nil {
			row := SheetRow{paper.Name, paper.Sheet, paper.Place.Line}
			result.Unmatched = append(result.Unmatched, UnmatchedRow{row, *onSheet(paper.Sheet, why.At(paper.Place)).Report(r.Lang)})
			continue
		}
		marked, err := marker.Mark(ctx, paper, variant)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		} else if err != nil {
			return nil, inFile(r.Key, err)
		}
		result.add(marked)
		work.Progress(i+1, len(papers))
	}
	for _, v := range marker.Absent() {
		result.Absent = append(result.Absent, v.Name)
	}
	slices.SortStableFunc(result.Mistakes, func(a, b MistakeGroup) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Code, b.Code)) })
	return result, nil
}

// inFile says which file an error is about.
func inFile(file examapp.File, err error) error {
	named := *fault.From(err)
	if file.Name != "" {
		named.Text = locale.T("%s: %s", "%s: %s", fault.Quote(file.Name), named.Text)
	}
	return &named
}

func onSheet(sheet string, err *fault.Error) *fault.Error {
	named := *err
	if sheet != "" {
		named.Text = locale.T("Sheet “%s”. %s", "Лист «%s». %s", fault.Quote(sheet), named.Text)
	}
	return &named
}

func (r *MarkResult) warn(sheet string, warnings []*fault.Error) {
	for _, warning := range warnings {
		r.Warnings = append(r.Warnings, *onSheet(sheet, warning).Report(r.lang))
	}
}

func (r *MarkResult) add(paper classroom.MarkedPaper) {
	student := MarkedStudent{SheetRow: SheetRow{paper.Name, paper.Sheet, paper.Place.Line}, Variant: paper.Number, Score: paper.Score}
	for i, mark := range paper.Marks {
		answer := MarkedAnswer{r.Labels[i], mark.Given, mark.Right, mark.Correct, []string{}, mark.Written}
		for _, kind := range mark.Kinds {
			answer.Mistakes = append(answer.Mistakes, kind.Code)
		}
		if student.Answers = append(student.Answers, answer); !mark.Correct {
			group := r.group(mark.Kinds[0])
			group.Count, group.Answers = group.Count+1, append(group.Answers, WrongAnswer{student.SheetRow, answer.Label})
		}
	}
	for _, warning := range paper.Warnings {
		student.warnings = append(student.warnings, warning.Text.In(r.lang))
	}
	r.Students = append(r.Students, student)
	r.warn(paper.Sheet, paper.Warnings)
}

func (r *MarkResult) group(kind classroom.Kind) *MistakeGroup {
	i := slices.IndexFunc(r.Mistakes, func(g MistakeGroup) bool { return g.Code == kind.Code })
	if i < 0 {
		i, r.Mistakes = len(r.Mistakes), append(r.Mistakes, MistakeGroup{Code: kind.Code, Title: kind.Title.In(r.lang)})
	}
	return &r.Mistakes[i]
}

// Status returns the exit status: a row that could not be marked is input refused in part.
func (r *MarkResult) Status() fault.Status {
	if len(r.Unmatched) > 0 {
		return fault.Refused
	}
	return fault.Done
}
