package export

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"sync"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/stones/classroom/office"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A Quiz is a category of variants for Moodle.
type Quiz struct {
	Category string
	Variants []QuizVariant
}

// A QuizVariant is one student's tasks.
type QuizVariant struct {
	Name    string // only the teacher sees it
	Opening string // "Variant 3"; it opens each question's text, and so gets into Moodle's reports
	Tasks   []QuizTask
}

// A QuizTask is one game and its questions.
type QuizTask struct {
	Game      []doc.Block
	Questions []QuizQuestion
}

// A QuizQuestion has a right answer, and wrong ones that get feedback.
type QuizQuestion struct {
	Label    string
	Text     doc.Paragraph
	Answer   []int64
	IsJoined bool // its numbers are to be written with nothing between them
	Wrong    []WrongAnswer
}

// A WrongAnswer is a likely wrong answer and what to tell whoever gives it.
type WrongAnswer struct {
	Answer   []int64
	Feedback string
}

// A choice is an answer as a student may type it.
type choice struct {
	text, feedback string
	isRight        bool
}

// isNumerical reports whether each answer of a question is one number. Moodle would
// read "7 13" as the number 713, so any other question is matched as text.
func (q QuizQuestion) isNumerical() bool {
	hasList := slices.ContainsFunc(q.Wrong, func(w WrongAnswer) bool { return len(w.Answer) != 1 })
	return len(q.Answer) == 1 && !hasList
}

// choices lists the spellings of all a question's answers.
func (q QuizQuestion) choices() []choice {
	var choices []choice
	for _, text := range q.rightSpellings() {
		choices = append(choices, choice{text: text, isRight: true})
	}
	for _, wrong := range q.Wrong {
		for _, text := range q.usualSpellings(wrong.Answer) {
			choices = append(choices, choice{text: text, feedback: wrong.Feedback})
		}
	}
	return choices
}

func (q QuizQuestion) usualSpellings(answer []int64) []string {
	separators := []string{" ", ", ", ",", ";", "; "}
	if q.IsJoined {
		separators = append(separators, "")
	}
	return spellings(answer, separators)
}

// rightSpellings lists each spelling in full. Moodle's only pattern is a star for any
// text, and "19*33" would take 19 133 and 190 33 as well.
func (q QuizQuestion) rightSpellings() []string {
	usual := q.usualSpellings(q.Answer)
	if q.isNumerical() {
		return usual
	}
	if len(q.Answer) == 1 {
		return []string{usual[0], usual[0] + ".", usual[0] + ","}
	}
	rare := []string{"  ", "   ", "\u00a0", ",\u00a0", ",  ", " , ", " ,", " ; ", " ;", " и ", " and "}
	all := slices.Concat(usual, spellings(q.Answer, rare))
	for _, text := range usual {
		all = append(all, text+".", "("+text+")")
	}
	return all
}

func spellings(answer []int64, separators []string) []string {
	var texts []string
	for _, separator := range separators {
		texts = append(texts, wording.Numbers(answer, separator))
	}
	return slices.Compact(texts) // one number has one spelling
}

// Moodle returns a quiz as Moodle XML, with one cloze question for each variant.
// Each of its questions has one field, worth one point.
func Moodle(quiz Quiz) []byte {
	const category = `  <question type="category">
    <category><text>%s</text></category>
  </question>
`
	const cloze = `  <question type="cloze">
    <name><text>%s</text></name>
    <questiontext format="html"><text>%s</text></questiontext>
  </question>
`
	var out strings.Builder
	out.WriteString(`<?xml version="1.0" encoding="UTF-8"?>` + "\n<quiz>\n")
	fmt.Fprintf(&out, category, office.Escape(categoryPath(quiz.Category)))
	for _, variant := range quiz.Variants {
		text := blocksHTML(doc.P(variant.Opening))
		for _, task := range variant.Tasks {
			text += blocksHTML(task.Game...)
			for _, q := range task.Questions {
				text += blocksHTML(q.Text) + "<p>" + clozeField(q) + "</p>"
			}
		}
		fmt.Fprintf(&out, cloze, office.Escape(variant.Name), office.Escape(text))
	}
	return []byte(out.String() + "</quiz>\n")
}

func clozeField(q QuizQuestion) string {
	var parts []string
	for _, c := range q.choices() {
		if c.isRight {
			parts = append(parts, "="+c.text)
		} else {
			parts = append(parts, "%0%"+c.text+"#"+forCloze().Replace(plainHTML().Replace(c.feedback)))
		}
	}
	if q.isNumerical() {
		return "{1:NUMERICAL:" + strings.Join(parts, "~") + "}"
	}
	return "{1:SHORTANSWER:" + strings.Join(parts, "~") + "}"
}

// GIFT returns a quiz in Moodle's text format. That has no cloze, so each question
// repeats its game, and each variant is a category of its own.
func GIFT(quiz Quiz) []byte {
	escape := forGIFT().Replace
	var out strings.Builder
	for i, variant := range quiz.Variants {
		fmt.Fprintf(&out, "$CATEGORY: %s/%d\n\n", categoryPath(quiz.Category), i+1)
		for _, task := range variant.Tasks {
			game := blocksHTML(doc.P(variant.Opening)) + blocksHTML(task.Game...)
			for _, q := range task.Questions {
				fmt.Fprintf(&out, "::%s (%s)::[html]%s{%s\n}\n\n",
					escape(variant.Name), escape(q.Label), escape(game+blocksHTML(q.Text)), giftChoices(q))
			}
		}
	}
	return []byte(out.String())
}

func giftChoices(q QuizQuestion) string {
	var out strings.Builder
	tolerance := ""
	if q.isNumerical() {
		out.WriteString("#")
		tolerance = ":0"
	}
	for _, c := range q.choices() {
		if c.isRight {
			out.WriteString("\n=%100%" + c.text + tolerance)
		} else {
			out.WriteString("\n=%0%" + c.text + tolerance + "#" + forGIFT().Replace(plainHTML().Replace(c.feedback)))
		}
	}
	return out.String()
}

// categoryPath returns the path of a category, whose name loses what would break it.
func categoryPath(name string) string {
	breaks := func(r rune) bool { return r <= ' ' || strings.ContainsRune(`/\{}<>&`, r) }
	return "$course$/top/" + strings.Join(strings.FieldsFunc(name, breaks), " ")
}

func replacer(pairs ...string) func() *strings.Replacer {
	return sync.OnceValue(func() *strings.Replacer { return strings.NewReplacer(pairs...) })
}

var (
	// plainHTML escapes text with no numeric entities, whose # would end an answer.
	plainHTML = replacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

	// forQuestion keeps a brace from opening a field, and keeps the lines of a list.
	forQuestion = replacer("{", "&lbrace;", "}", "&rbrace;", "\n", "<br>")

	forCloze = replacer("#", `\#`, "}", `\}`, "~", "∼", `\`, "")
	forGIFT  = replacer(`\`, `\\`, ":", `\:`, "#", `\#`, "=", `\=`, "{", `\{`, "}", `\}`, "~", `\~`,
		"->", "→", "\n", " ", "\r", " ")
)

func blocksHTML(blocks ...doc.Block) string {
	var out strings.Builder
	paragraph := func(tag string, p doc.Paragraph) {
		out.WriteString("<" + tag + ">")
		for _, run := range p {
			text := forQuestion().Replace(html.EscapeString(run.Text))
			if run.Style == doc.Strong {
				text = "<strong>" + text + "</strong>"
			}
			out.WriteString(text)
		}
		out.WriteString("</" + tag + ">")
	}
	for _, block := range blocks {
		switch b := block.(type) {
		case doc.Heading:
			paragraph("p", doc.Styled(doc.Strong, b.Text))
		case doc.Paragraph:
			paragraph("p", b)
		case doc.List:
			out.WriteString("<ul>")
			for _, item := range b.Items {
				paragraph("li", item)
			}
			out.WriteString("</ul>")
		}
	}
	return out.String()
}
