package classapp

import (
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/classroom"
	"github.com/strateg/strateg/internal/stones/wording"
)

// Title returns "Variant 3", with the student's name if there is one.
func (v Variant) Title(lang locale.Lang) string { return sheetTitle(v.Number, v.Name, lang) }

// Blocks shows the variant's statements.
func (v Variant) Blocks() []doc.Block { return statementBlocks(v.Tasks) }

// Document shows the variants, their key, and the students' links.
func (g *GenerateResult) Document() doc.Document {
	d := g.worksheets()
	d.Add(doc.Heading{Text: g.Lang.T("Key", "Ключ")})
	d.Add(g.key().Blocks...)
	if g.Site != "" {
		d.Add(doc.Heading{Text: g.Lang.T("The students' links", "Ссылки для учеников")})
		d.Add(doc.Code{Text: g.LinkList()}, doc.Note{Text: doc.P(HomeworkCaution().In(g.Lang))})
	}
	return d
}

// HomeworkCaution says what the students' links are not good for.
func HomeworkCaution() locale.Text {
	return locale.T(
		"A link shows no answers, but a student who has Strateg can look them up. Use links for homework, not for tests.",
		"По ссылке ответов не видно, но ученик может найти их в самом Strateg. "+
			"Ссылки годятся для домашней работы, а не для контрольной.")
}

// LinkList returns each student's name with the link below it, to be sent in a chat.
func (g *GenerateResult) LinkList() string {
	var entries []string
	for _, v := range g.Variants {
		entries = append(entries, v.Title(g.Lang)+"\n"+v.Link+"\n")
	}
	return strings.Join(entries, "\n")
}

func (g *GenerateResult) worksheets() doc.Document {
	d := doc.Document{Lang: g.Lang}
	for _, v := range g.Variants {
		d.Add(doc.Heading{Text: v.Title(g.Lang)})
		d.Add(v.Blocks()...)
	}
	return d
}

// KeyTable returns the answers of all the variants.
func (g *GenerateResult) KeyTable() doc.Table {
	isNamed := g.Variants[0].Name != ""
	table := doc.Table{Columns: []doc.Column{{Title: g.Lang.T("Variant", "Вариант"), Right: true}}}
	if isNamed {
		table.Columns = append(table.Columns, doc.Column{Title: g.Lang.T("Name", "Ученик")})
	}
	table.Columns = append(table.Columns, doc.Columns(g.Labels...)...)
	for _, v := range g.Variants {
		cells := []string{strconv.Itoa(v.Number)}
		if isNamed {
			cells = append(cells, v.Name)
		}
		for _, answer := range v.Answers {
			cells = append(cells, wording.Numbers(answer, ", "))
		}
		table.Rows = append(table.Rows, doc.Cells(cells...))
	}
	return table
}

func (g *GenerateResult) key() doc.Document {
	return doc.Document{
		Title:  g.Lang.T("Key", "Ключ"),
		Lang:   g.Lang,
		Blocks: []doc.Block{g.KeyTable(), doc.P(g.Origin(g.Lang))},
	}
}

// Origin says how to make the same variants again.
func (g *GenerateResult) Origin(lang locale.Lang) string {
	if g.Family == "" {
		return lang.T("Made like a model task. Seed: %s.", "Составлено по задаче-образцу. Зерно: %s.", g.Seed)
	}
	var topics []string
	for family := range strings.SplitSeq(g.Family, ",") {
		topics = append(topics, classroom.FamilyTitle(family).In(lang)+" ("+family+")")
	}
	if len(topics) == 1 {
		return lang.T("Topic: %s. Seed: %s.", "Тема: %s. Зерно: %s.", topics[0], g.Seed)
	}
	return lang.T("Topics: %s. Seed: %s.", "Темы: %s. Зерно: %s.", strings.Join(topics, "; "), g.Seed)
}
