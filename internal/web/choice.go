package web

import (
	"slices"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
)

// A choice is the card of one task among several.
type choice struct {
	Path    string   // empty if the task has no page
	Heading string   // what the file calls it, if anything
	Facts   []string // what sets it apart from the others
	Problem *fault.Report
}

// showChoice lists the tasks of a text that has several.
func showChoice(r *request, tasks []*examapp.Task) error {
	const maxChoices = 100
	listed := tasks[:min(len(tasks), maxChoices)]
	facts := distinctFacts(listed)
	choices := make([]choice, len(listed))
	for i, task := range listed {
		c := choice{Heading: headingOf(task), Facts: facts[i], Problem: task.Refusal().Report(r.lang)}
		path, err := linkOf(task, false).path()
		switch {
		case err != nil:
			c.Problem = r.report(err)
		case task.Statement || task.Refusal() == nil:
			c.Path = path + r.tryQuery()
		}
		choices[i] = c
	}
	return r.render(examPage("choice", r.lang.T("Choose a task", "Выберите задачу"), "/", struct {
		Choices []choice
		Found   int
		Photo   bool
	}{choices, len(tasks), slices.ContainsFunc(tasks[0].Warnings, isFromPhoto)}))
}

func isFromPhoto(warning *fault.Error) bool { return warning.Code == fromPhoto }

// distinctFacts returns, for each task, the rules that not all the tasks share.
// Tasks with the same rules are told apart by their questions.
func distinctFacts(tasks []*examapp.Task) [][]string {
	facts := make([][]string, len(tasks))
	for i, task := range tasks {
		facts[i] = rulesInWords(task)
	}
	facts = withoutCommon(facts)
	twins := map[string][]int{}
	for i := range tasks {
		key := strings.Join(facts[i], "\n")
		twins[key] = append(twins[key], i)
	}
	for _, group := range twins {
		if len(group) == 1 {
			continue
		}
		questions := make([][]string, len(group))
		for n, i := range group {
			questions[n] = questionsAsPrinted(tasks[i])
		}
		for n, own := range withoutCommon(questions) {
			facts[group[n]] = append(facts[group[n]], own...)
		}
	}
	for i, task := range tasks {
		if len(facts[i]) == 0 {
			facts[i] = []string{shortened(quoted(task.Text.Content, task.Span))}
		}
	}
	return facts
}

// withoutCommon drops the sentences that are in every list.
func withoutCommon(lists [][]string) [][]string {
	counts := map[string]int{}
	for _, list := range lists {
		for _, sentence := range list {
			counts[sentence]++
		}
	}
	own := make([][]string, len(lists))
	for i, list := range lists {
		for _, sentence := range list {
			if counts[sentence] < len(lists) {
				own[i] = append(own[i], sentence)
			}
		}
	}
	return own
}

func rulesInWords(task *examapp.Task) []string {
	if task.Refusal() != nil || task.Rules.Game(nil) == nil {
		return nil
	}
	var sentences []string
	for _, sentence := range task.Words(task.Rules.Game(nil)).Rules() {
		sentences = append(sentences, sentence.Text)
	}
	return sentences
}

func questionsAsPrinted(task *examapp.Task) []string {
	var questions []string
	for _, q := range task.Rules.Questions {
		questions = append(questions, shortened(quoted(task.Text.Content, q.Span)))
	}
	return questions
}

// shortened puts a text on one line, of a length that fits a card.
func shortened(text string) string {
	const maxWords = 40
	words := strings.Fields(text)
	if len(words) > maxWords {
		words = append(words[:maxWords], "…")
	}
	return strings.Join(words, " ")
}

// headingOf returns the short numbered line that opens a task or stands right
// above it, such as «Вариант 2», or else the number before its first sentence.
func headingOf(task *examapp.Task) string {
	const longest = 60 // bytes
	if !task.Statement {
		return ""
	}
	text := task.Text.Content
	start := strings.LastIndexByte(text[:task.Span.Start], '\n') + 1
	first, _, _ := strings.Cut(text[start:], "\n")
	above := strings.TrimSpace(text[:start])
	above = above[strings.LastIndexByte(above, '\n')+1:]
	number := first[:max(strings.IndexFunc(first, unicode.IsLetter), 0)]
	for _, line := range []string{first, above, number} {
		isAnswer := strings.Contains(strings.ToLower(line), "ответ")
		isTitle := !startsLower(line) && !isAnswer && strings.ContainsFunc(line, unicode.IsDigit)
		if isTitle && len(line) <= longest {
			return strings.TrimRight(line, " .(")
		}
	}
	return ""
}

func startsLower(text string) bool { return strings.IndexFunc(text, unicode.IsLower) == 0 }
