package examapp

import (
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/wording"
)

// Document shows each mark, with the refutation and the likely mistakes or the hints.
func (r *CheckResult) Document() doc.Document {
	lang := r.Task.Lang
	d := doc.Document{Lang: lang}
	for _, q := range r.Questions {
		d.Add(doc.Heading{Level: 1, Text: lang.T("Question %s", "Вопрос %s", q.Label)})
		d.Add(q.Blocks(lang)...)
	}
	if r.Marked > 1 {
		d.Add(doc.T(lang, "**Right answers: %d of %d.**", "**Верных ответов: %d из %d.**", r.Score, r.Marked))
	}
	return d
}

// Blocks shows the mark of one answer, without a heading.
func (q CheckedQuestion) Blocks(lang locale.Lang) []doc.Block {
	var blocks []doc.Block
	if q.asked != "" {
		blocks = append(blocks, doc.Styled(doc.Muted, q.asked))
	}
	switch {
	case q.Error != nil:
		return append(blocks, doc.T(lang, "Not marked; see the error.", "Не проверен; см. сообщение об ошибке."))
	case q.Correct != nil:
		blocks = append(blocks, q.verdict(lang))
	case q.Hints == nil:
		return append(blocks, doc.T(lang, "Skipped.", "Пропущен."))
	}
	for _, passage := range q.passages {
		if blocks = append(blocks, doc.P(passage.Text)); passage.Lines != nil {
			blocks = append(blocks, doc.List{Items: plainParagraphs(passage.Lines)})
		}
	}
	method := q.Hints
	if q.Correct != nil && method != nil {
		blocks, method = append(blocks, doc.T(lang, "**Hint.** %s", "**Подсказка.** %s", method[0])), method[1:]
	}
	for i, code := range q.Mistakes {
		lead := lang.T("Likely mistake", "Вероятная ошибка")
		if *q.Correct {
			lead = lang.T("Accepted here, but not in the exam", "Здесь засчитано, но на экзамене это ошибка")
		} else if i > 0 {
			lead = lang.T("Also possible", "Возможно также")
		}
		blocks = append(blocks, doc.T(lang, "**%s: %s.** %s", "**%s: %s.** %s", lead, code.Title(), q.Feedback[i]))
	}
	if method != nil && len(q.Mistakes) == 0 {
		blocks = append(blocks, doc.T(lang, "How to go about it:", "Как искать ответ:"), doc.List{Numbered: true, Items: plainParagraphs(method)})
	}
	if q.Refutation != nil {
		blocks = append(blocks, doc.T(lang, "The right answer: **%s**.", "Верный ответ: **%s**.", answerText(q.Answer)))
	}
	for _, warning := range q.warnings {
		blocks = append(blocks, doc.Note{Kind: doc.Warning, Text: doc.P(warning.Message)})
	}
	return blocks
}

func (q CheckedQuestion) verdict(lang locale.Lang) doc.Note {
	given := answerText(q.Given)
	switch {
	case *q.Correct:
		return doc.Note{Kind: doc.Success, Text: doc.T(lang, "Your answer, **%s**, is right.", "Ваш ответ **%s** — верный.", given)}
	case q.OtherReading != "":
		return doc.Note{Text: doc.T(lang,
			"Your answer, **%s**, is right if the words mean that %s. Some authors do mean that, but the usual reading, which is marked here, gives another answer.",
			"Ваш ответ **%s** верен, если имеется в виду, что %s. Некоторые авторы так и считают, но при обычном прочтении, по которому идёт проверка, ответ другой.",
			given, q.OtherReading)}
	}
	return doc.Note{Kind: doc.Failure, Text: doc.T(lang, "Your answer, **%s**, is wrong.", "Ваш ответ **%s** — неверный.", given)}
}

func answerText(numbers []int64) locale.Text {
	if len(numbers) == 0 {
		return locale.T("“no value fits”", "«подходящих значений нет»")
	}
	return locale.T("%s", "%s", wording.Numbers(numbers, " "))
}

func plainParagraphs(texts []string) []doc.Paragraph {
	paragraphs := make([]doc.Paragraph, len(texts))
	for i, text := range texts {
		paragraphs[i] = doc.P(text)
	}
	return paragraphs
}
