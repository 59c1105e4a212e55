package export

import (
	"fmt"
	"html"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/stones/classroom/office"
)

// A Quiz is a category of variants for Moodle.
type Quiz struct {
	Category string
	Variants []QuizVariant
}

// A QuizVariant is one game and its questions.
type QuizVariant struct {
	Name      string
	Game      []doc.Block
	Questions []QuizQuestion
}

// A QuizQuestion has a right answer, and wrong ones that get feedback.
type QuizQuestion struct {
	Label  string
	Text   doc.Paragraph
	Answer []int64
	Wrong  []WrongAnswer
}

// A WrongAnswer is a likely wrong answer and what to tell whoever gives it.
type WrongAnswer struct {
	Answer   []int64
	Feedback string
}

// A choice is an answer as a student may type it.
type choice struct {
	text, feedback string
	right          bool
}

// choices lists the spellings of all a question's answers. It is numerical only if
// each answer is one number: Moodle would read "7 13" as 713, and a short answer
// must match as a whole.
func (q QuizQuestion) choices() (choices []choice, numerical bool) {
	numerical = true
	for i, answer := range append([]WrongAnswer{{Answer: q.Answer}}, q.Wrong...) {
		numbers := make([]string, len(answer.Answer))
		for j, n := range answer.Answer {
			numbers[j] = strconv.FormatInt(n, 10)
		}
		separators := []string{" ", ", ", ",", ";", "; "}
		if len(numbers) == 1 {
			separators = separators[:1]
		}
		for _, separator := range separators {
			choices = append(choices, choice{strings.Join(numbers, separator), answer.Feedback, i == 0})
		}
		numerical = numerical && len(numbers) == 1
	}
	return choices, numerical
}

// Moodle returns a quiz as Moodle XML, with one cloze question for each variant.
// Each of its questions has one field, worth one point.
func Moodle(quiz Quiz) []byte {
	var out strings.Builder
	out.WriteString(`<?xml version="1.0" encoding="UTF-8"?>` + "\n<quiz>\n")
	fmt.Fprintf(&out, "  <question type=\"category\">\n    <category><text>%s</text></category>\n  </question>\n", office.Escape(categoryPath(quiz.Category)))
	for _, variant := range quiz.Variants {
		text := blocksHTML(variant.Game)
		for _, q := range variant.Questions {
			text += blocksHTML([]doc.Block{q.Text}) + "<p>" + clozeField(q) + "</p>"
		}
		fmt.Fprintf(&out, "  <question type=\"cloze\">\n    <name><text>%s</text></name>\n"+
			"    <questiontext format=\"html\"><text>%s</text></questiontext>\n  </question>\n", office.Escape(variant.Name), office.Escape(text))
	}
	return []byte(out.String() + "</quiz>\n")
}

func clozeField(q QuizQuestion) string {
	choices, numerical := q.choices()
	var parts []string
	for _, c := range choices {
		if c.right {
			parts = append(parts, "="+c.text)
		} else {
			parts = append(parts, "%0%"+c.text+"#"+strings.NewReplacer("#", `\#`, "}", `\}`, "~", "∼", `\`, "").Replace(plainHTML(c.feedback)))
		}
	}
	if numerical {
		return "{1:NUMERICAL:" + strings.Join(parts, "~") + "}"
	}
	return "{1:SHORTANSWER:" + strings.Join(parts, "~") + "}"
}

// GIFT returns a quiz in Moodle's text format. That has no cloze, so each question
// repeats its game, and each variant is a category of its own.
func GIFT(quiz Quiz) []byte {
	escape := strings.NewReplacer(`\`, `\\`, ":", `\:`, "#", `\#`, "=", `\=`, "{", `\{`, "}", `\}`, "~", `\~`, "->", "→", "\n", " ", "\r", " ").Replace
	var out strings.Builder
	for i, variant := range quiz.Variants {
		fmt.Fprintf(&out, "$CATEGORY: %s/%d\n\n", categoryPath(quiz.Category), i+1)
		for _, q := range variant.Questions {
			fmt.Fprintf(&out, "::%s (%s)::[html]%s{", escape(variant.Name), escape(q.Label), escape(blocksHTML(variant.Game)+blocksHTML([]doc.Block{q.Text})))
			choices, numerical := q.choices()
			if numerical {
				out.WriteString("#")
			}
			for _, c := range choices {
				if numerical {
					c.text += ":0"
				}
				if c.right {
					fmt.Fprintf(&out, "\n=%%100%%%s", c.text)
				} else {
					fmt.Fprintf(&out, "\n=%%0%%%s#%s", c.text, escape(plainHTML(c.feedback)))
				}
			}
			out.WriteString("\n}\n\n")
		}
	}
	return []byte(out.String())
}

// categoryPath returns the path of a category, whose name loses what would break it.
func categoryPath(name string) string {
	return "$course$/top/" + strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`/\{}<>&`, r) }), " ")
}

// plainHTML escapes text with no numeric entities, whose # would end an answer.
func plainHTML(text string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(text)
}

func blocksHTML(blocks []doc.Block) string {
	var out strings.Builder
	paragraph := func(tag string, p doc.Paragraph) {
		out.WriteString("<" + tag + ">")
		for _, run := range p {
			// A brace would open a field.
			text := strings.NewReplacer("{", "&lbrace;", "}", "&rbrace;").Replace(html.EscapeString(run.Text))
			if run.Style == doc.Strong {
				text = "<strong>" + text + "</strong>"
			}
			out.WriteString(text)
		}
		out.WriteString("</" + tag + ">")
	}
	for _, block := range blocks {
		switch b := block.(type) {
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
