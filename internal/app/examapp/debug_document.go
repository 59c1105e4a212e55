package examapp

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/stones/debug"
	"github.com/strateg/strateg/internal/stones/wording"
)

// Document shows the verdict, each finding with its change, and what the program prints.
func (r *DebugResult) Document() doc.Document {
	lang := r.Lang
	d := doc.Document{Lang: lang}
	d.Add(r.verdict())
	if len(r.Questions) > 0 {
		d.Add(r.answerList())
	}
	for _, finding := range r.Findings {
		d.Add(doc.Heading{Level: 2, Text: lang.T("Line %d", "Строка %d", finding.Line)})
		d.Add(doc.P(finding.Message))
		d.Add(r.change(finding)...)
	}
	if r.Fixed != "" {
		d.Add(doc.Styled(doc.Muted, lang.T("The changed program has been run, and compared with the solver.",
			"Исправленная программа запущена и сверена с решением.")))
	}
	if r.Output != nil && strings.TrimSpace(*r.Output) != "" {
		d.Add(doc.Details{
			Summary: lang.T("What the program prints", "Что печатает программа"),
			Blocks:  []doc.Block{doc.Code{Text: firstLines(*r.Output)}},
		})
	}
	return d
}

func (r *DebugResult) verdict() doc.Note {
	lang := r.Lang
	switch {
	case r.Verdict == debug.Unsupported:
		return doc.Note{Kind: doc.Warning, Text: doc.T(lang,
			"**The program could not be checked.** Run it yourself, and have its answers marked.",
			"**Проверить программу не удалось.** Запустите её сами и проверьте полученные ответы.")}
	case r.Verdict == debug.Fail:
		return doc.Note{Kind: doc.Failure, Text: doc.T(lang, "**The program is wrong.**", "**В программе ошибка.**")}
	case len(r.Findings) > 0:
		return doc.Note{Kind: doc.Warning, Text: doc.T(lang,
			"**The answer is right, but the program has a slip.** In another task it may give a wrong one.",
			"**Ответ верный, но в программе есть недочёт.** В другой задаче он может привести к ошибке.")}
	}
	return doc.Note{Kind: doc.Success, Text: doc.T(lang, "**The program is right.**", "**Программа верна.**")}
}

func (r *DebugResult) answerList() doc.List {
	const maxShown = 8
	var list doc.List
	for _, a := range r.Questions {
		printed := wording.Numbers(a.Printed[:min(len(a.Printed), maxShown)], ", ")
		switch {
		case len(a.Printed) > maxShown:
			printed += ", …, " + wording.Numbers(a.Printed[len(a.Printed)-1:], "")
		case len(a.Printed) == 0:
			printed = r.Lang.T("no value", "ни одного значения")
		}
		mark := r.Lang.T("wrong", "неверно")
		if a.Correct {
			mark = r.Lang.T("right", "верно")
		}
		if len(a.Expected) > 0 && !slices.Equal(a.Expected, a.Printed) {
			mark += r.Lang.T("; the answer is %s", "; ответ: %s", wording.Numbers(a.Expected, ", "))
		}
		list.Items = append(list.Items, doc.T(r.Lang, "Question %s: %s — %s.", "Вопрос %s: %s — %s.", a.Label, printed, mark))
	}
	return list
}

// change shows a finding's line, and what to make of it.
func (r *DebugResult) change(finding debug.Finding) []doc.Block {
	blocks := []doc.Block{doc.Code{Language: "python", Text: finding.Code}}
	switch {
	case finding.Mistake == debug.NoAnswer || strings.TrimSpace(finding.Code) == "":
		return nil
	case finding.Fix == nil:
		return blocks
	case *finding.Fix == "":
		return append(blocks, doc.T(r.Lang, "Delete this line.", "Удалите эту строку."))
	}
	return append(blocks, doc.T(r.Lang, "Change it to:", "Замените на:"), doc.Code{Language: "python", Text: *finding.Fix})
}

// firstLines cuts long output short.
func firstLines(text string) string {
	const maxLines, maxLetters = 20, 1500
	lines := slices.Collect(strings.Lines(text))
	shown := []rune(strings.Join(lines[:min(len(lines), maxLines)], ""))
	if len(lines) <= maxLines && len(shown) <= maxLetters {
		return text
	}
	return string(shown[:min(len(shown), maxLetters)]) + "…"
}
