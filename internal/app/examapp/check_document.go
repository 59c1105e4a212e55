package examapp

import (
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/tutor/check"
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

// Blocks shows a question with its mark, without a heading.
func (q CheckedQuestion) Blocks(lang locale.Lang) []doc.Block {
	isSkipped := q.Correct == nil && q.hints == nil && q.Answer == nil
	if isSkipped && q.Error == nil {
		return []doc.Block{doc.T(lang, "Skipped.", "Пропущен.")}
	}
	var blocks []doc.Block
	if q.Asked != "" {
		blocks = append(blocks, doc.Styled(doc.Muted, q.Asked))
	}
	if q.Error != nil {
		return append(blocks, doc.T(lang, "Not marked; see the error.", "Не проверен; см. сообщение об ошибке."))
	}
	if q.Correct != nil && q.OtherReading == "" {
		blocks = append(blocks, q.verdict(lang))
	}
	return append(blocks, q.Comments(lang)...)
}

// Comments shows all that is said of an answer besides "right" or "wrong".
func (q CheckedQuestion) Comments(lang locale.Lang) []doc.Block {
	var blocks []doc.Block
	if q.OtherReading != "" {
		blocks = append(blocks, doc.Note{Text: doc.T(lang,
			"Your answer, **%s**, is right if the words mean that %s. Some authors do mean that, but the usual reading, which is marked here, gives another answer.",
			"Ваш ответ **%s** верен, если имеется в виду, что %s. Некоторые авторы так и считают, но при обычном прочтении, по которому идёт проверка, ответ другой.",
			q.answerText(q.Given), q.OtherReading)})
	}
	for _, passage := range q.passages {
		blocks = append(blocks, passageBlocks(doc.P(passage.Text), passage)...)
	}
	for i, mistake := range q.mistakes {
		blocks = append(blocks, doc.T(lang, "**%s: %s.** %s", "**%s: %s.** %s",
			q.mistakeLead(i), mistake.Code.Title(), mistake.Feedback))
	}
	for i, hint := range q.hints {
		lead := doc.T(lang, "**Hint %d.** %s", "**Подсказка %d.** %s", i+1, hint.Text)
		blocks = append(blocks, passageBlocks(lead, hint)...)
	}
	isRight := q.Correct != nil && *q.Correct
	if q.Answer != nil && !isRight {
		blocks = append(blocks, doc.T(lang, "The right answer: **%s**.", "Верный ответ: **%s**.", q.answerText(q.Answer)))
	}
	for _, warning := range q.warnings {
		blocks = append(blocks, doc.Note{Kind: doc.Warning, Text: doc.P(warning.Message)})
	}
	return blocks
}

// mistakeLead says how much weight a mistake has.
func (q CheckedQuestion) mistakeLead(index int) locale.Text {
	switch {
	case *q.Correct:
		return locale.T("Accepted here, but not in the exam", "Здесь засчитано, но на экзамене это ошибка")
	case index > 0:
		return locale.T("Also possible", "Возможно также")
	case q.mistakes[index].Faint:
		return locale.T("Possible mistake", "Возможная ошибка")
	}
	return locale.T("Likely mistake", "Вероятная ошибка")
}

func passageBlocks(lead doc.Paragraph, passage check.Passage) []doc.Block {
	if passage.Lines == nil {
		return []doc.Block{lead}
	}
	list := doc.List{Numbered: passage.Steps}
	for _, line := range passage.Lines {
		list.Items = append(list.Items, doc.P(line))
	}
	return []doc.Block{lead, list}
}

func (q CheckedQuestion) verdict(lang locale.Lang) doc.Note {
	given := q.answerText(q.Given)
	if *q.Correct {
		return doc.Note{Kind: doc.Success, Text: doc.T(lang, "Your answer, **%s**, is right.", "Ваш ответ **%s** — верный.", given)}
	}
	return doc.Note{Kind: doc.Failure, Text: doc.T(lang, "Your answer, **%s**, is wrong.", "Ваш ответ **%s** — неверный.", given)}
}

func (q CheckedQuestion) answerText(numbers []int64) locale.Text {
	if len(numbers) == 0 {
		return locale.T("“no value fits”", "«подходящих значений нет»")
	}
	separator := " "
	if q.joined {
		separator = ""
	}
	return locale.T("%s", "%s", wording.Numbers(numbers, separator))
}
