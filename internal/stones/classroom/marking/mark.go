// Package marking marks a class's answers by a key. The answers come as a table,
// however a school or an online form saves it, or as a chat with the students' lines.
//
// Marking has two passes. The first finds each paper's variant. The second takes the
// variants one by one, solves each again and marks all its papers, so that the tables
// of only one game are in memory at a time. No row is dropped in silence: it is
// marked, or absent, or listed with the reason why it could not be marked.
package marking

import (
	"fmt"
	"slices"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/classroom/roster"
)

// Marks are the outcome for a whole class.
type Marks struct {
	Papers    []*MarkedPaper
	Unmatched []UnmatchedPaper
	Absent    []string
	Warnings  []*fault.Error // about the whole class

	// WrongKey says that so few answers are right, or wrong for a known cause,
	// that the students most likely had other sheets.
	WrongKey bool
}

// A MarkedPaper is a paper with its marks.
type MarkedPaper struct {
	Paper
	Key        *KeyVariant
	Marks      []MarkedAnswer
	Score      int
	Warnings   []*fault.Error // what the teacher should look at
	Suggestion string         // the name on the roster that the paper's seems to misspell

	isGuessed bool // only a name like the roster's tells its variant
}

// A MarkedAnswer is a student's answer to one question.
type MarkedAnswer struct {
	Written string
	Given   []int64 // nil if it is blank or cannot be read
	Right   []int64
	Correct bool
	Kinds   []Kind // of a wrong answer, the likeliest first; never empty for one
}

// An UnmatchedPaper is a paper that could not be marked.
type UnmatchedPaper struct {
	Paper
	Why        *fault.Error
	Suggestion string // as in MarkedPaper
}

// An Alias says that a name in the answers is a student's on the roster.
type Alias struct{ Written, Name string }

// Rename gives papers the names that the teacher has accepted for them.
func (p *Pile) Rename(aliases []Alias, key *Key) error {
	m := newMatcher(key)
	names := map[string]string{}
	for _, alias := range aliases {
		named := m.named(alias.Name)
		if len(named) != 1 {
			return fault.New(unknownName, "“%s” is not the name of one student on the roster.",
				"«%s» — не имя ровно одного ученика из списка.", fault.Quote(alias.Name))
		}
		names[roster.Key(alias.Written)] = named[0].Name
	}
	for i, paper := range p.Papers {
		if name, isAlias := names[roster.Key(paper.Name)]; isAlias {
			p.Papers[i].Name = name
		}
	}
	return nil
}

// Mark marks papers. An error means that the key is damaged, or that the work was stopped.
func Mark(work *meter.Meter, key *Key, papers []Paper) (*Marks, error) {
	marks := sortPapers(key, papers)
	byVariant := map[int][]*MarkedPaper{}
	for _, paper := range marks.Papers {
		byVariant[paper.Key.Number] = append(byVariant[paper.Key.Number], paper)
	}
	g := newGrader(work, key)
	done := 0
	for _, v := range key.Variants {
		if err := g.grade(v, byVariant[v.Number]); err != nil {
			return nil, err
		}
		done += len(byVariant[v.Number])
		work.Progress(done, len(marks.Papers))
	}
	if g.unexplored > 0 {
		marks.Warnings = append(marks.Warnings, fault.New("causes-skipped",
			"All the scores are complete, but there are too many different wrong answers to find the cause of each: "+
				"%d were not looked into. Mark one class at a time to get them all.",
			"Баллы выставлены полностью, но разных неверных ответов слишком много, и причины искались не для всех: "+
				"пропущено %d. Чтобы получить все, проверяйте по одному классу.", g.unexplored))
	}
	marks.WrongKey = seemsWrongKey(marks.Papers, key)
	return marks, nil
}

// sortPapers tells the papers that can be marked from those that cannot, and finds who is absent.
func sortPapers(key *Key, papers []Paper) *Marks {
	marks := &Marks{}
	m := newMatcher(key)
	var emptyRows []Paper
	for _, paper := range papers {
		if paper.IsAbsent {
			emptyRows = append(emptyRows, paper)
			continue
		}
		marked, why := m.match(paper)
		if why != nil {
			marks.Unmatched = append(marks.Unmatched, UnmatchedPaper{Paper: paper, Why: why.At(paper.Place)})
		} else {
			marks.Papers = append(marks.Papers, marked)
		}
	}
	for i := range marks.Unmatched {
		m.claim(&marks.Unmatched[i])
	}
	marks.Absent = m.absent(emptyRows)
	return marks
}

func (p *MarkedPaper) warn(code, en, ru string, args ...any) {
	p.Warnings = append(p.Warnings, fault.New(code, en, ru, args...).At(p.Place))
}

// seemsWrongKey reports whether a class's answers look like those to other sheets.
// Even a weak class gets some answers right, and most of its wrong ones have a known
// cause. Under another key, both happen only by chance.
func seemsWrongKey(papers []*MarkedPaper, key *Key) bool {
	const fewestAnswers = 6
	var answers, right, explained int
	for question := range key.Labels {
		if isOftenAlike(key, question) {
			continue
		}
		for _, paper := range papers {
			mark := paper.Marks[question]
			if paper.isTyped || len(mark.Given) == 0 { // a line's stamp has shown the key to be right
				continue
			}
			answers++
			if mark.Correct {
				right++
			} else if mark.Kinds[0].isTelling {
				explained++
			}
		}
	}
	return answers >= fewestAnswers && 100*right <= 15*answers && 100*(right+explained) <= 40*answers
}

// isOftenAlike reports whether a question has few different answers, as a count may.
// Then it is often right under any key.
func isOftenAlike(key *Key, question int) bool {
	const enough = 12
	variants := key.Variants[:min(len(key.Variants), enough)]
	var answers []string
	for _, v := range variants {
		answers = append(answers, fmt.Sprint(v.Answers[question]))
	}
	slices.Sort(answers)
	return 2*len(slices.Compact(answers)) <= len(variants)
}
