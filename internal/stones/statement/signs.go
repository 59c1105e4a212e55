package statement

import (
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/stones/statement/page"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// This file describes items to package page, which sees no words.

// A phrase is a part of the sentence that the parser is on.
type phrase struct {
	analyst  *analyst
	from, to int
}

func (p phrase) begins(rule string) bool { return p.analyst.begins(rule, p.from) }

func (p phrase) has(name string) bool {
	rule := p.analyst.grammar.Rule(name)
	for at := p.from; at < p.to; at++ {
		if p.analyst.parser.Length(rule, at) > 0 {
			return true
		}
	}
	return false
}

// Beginnings of words that the grammar need not know, but that show what a sentence is about.
var (
	answerFormStems = []string{"сортир", "отсортир", "упорядоч", "убыв", "возраста", "сумм", "просумм", "слож",
		"перемнож", "произвед", "разност", "четн", "нечетн", "кратн", "обратн", "наоборот", "двоичн", "восьмеричн",
		"шестнадцатеричн", "римск", "средн", "округл", "модул", "слитн", "пробел", "запят", "исключ",
		"количеств", "перечисл", "последн", "удво", "полов", "цифр", "остат", "разниц", "крайн", "медиан",
		"задом", "справа", "квадрате", "границ"}
	comparisonStems  = []string{"наибол", "наимен", "максим", "миним", "больш", "меньш", "старш", "младш", "превыш"}
	correctionStems  = []string{"опечат", "исправл", "поправк", "upd", "апд"}
	banStems         = []string{"запре", "поддав", "мизер"}
	reversalStems    = []string{"наоборот", "обратн", "перевернут", "зеркальн"}
	pluralImperative = []string{"ите", "йте", "ьте"}
	pleas            = []string{"помогите", "подскажите", "извините", "простите", "решите", "здравствуйте",
		"проверьте", "пишите", "смотрите", "объясните", "подписывайтесь", "выполните", "прочитайте", "ответьте"}
)

func hasStem(s words.Sentence, stems []string) bool {
	return slices.ContainsFunc(s, func(t words.Token) bool {
		return slices.ContainsFunc(stems, func(stem string) bool { return strings.HasPrefix(t.Text, stem) })
	})
}

// signsOf tells what words that were not understood speak of. Most kinds of word are rules
// in wording/topics.txt.
func (a *analyst) signsOf(s words.Sentence, from, to int) page.Signs {
	p := phrase{a, from, to}
	part := s[from:to]
	signs := page.Signs{
		Number:     a.hasBareNumber(s, from, to),
		Negation:   p.has("negation-word"),
		Comparison: p.has("comparison-word") || hasStem(part, comparisonStems),
		AnswerForm: p.has("form-word") || hasStem(part, answerFormStems),
		Formula:    p.has("formula-sign"),
		Game:       p.has("game-word"),
		Action:     p.has("rule-word"),
		Ban:        p.has("ban-word") || hasStem(part, banStems),
		Story:      p.has("story-word") && p.has("player-word"),
		Sought:     p.has("sought-word") || slices.ContainsFunc(part, isUnknownS),
		Verb:       slices.ContainsFunc(part, a.isVerb),
		Asking:     p.has("ask-verb") || p.begins("asking-start") || a.endsInQuery(p, part),
		Supposing:  p.begins("known-that"),
		Essay:      p.has("essay-word"),
		Instructs:  slices.ContainsFunc(part, isInstruction) || p.has("write-verb"),
		Corrects:   hasStem(part, correctionStems) || p.has("illegible"),
		Back:       p.begins("back-start") || p.has("back-word"),
		Forward:    p.has("forward-word"),
		General:    p.has("every-word"),
	}
	if signs.Game {
		signs.Pieces = p.has("piece-word")
		signs.Play = p.has("play-word")
		wins := p.has("winning-word")
		signs.Winner = wins && p.has("player-word")
		ofPlayers := signs.Play && p.has("player-word")
		ofHeaps := p.has("pile-word") && (signs.Play || p.has("player-word"))
		ofWinning := signs.Winner || wins && signs.Sought
		signs.Telling = ofWinning || ofPlayers || ofHeaps
	}
	return signs
}

// hasBareNumber reports whether a phrase has a number that is no date, label or score.
func (a *analyst) hasBareNumber(s words.Sentence, from, to int) bool {
	for at := from; at < to; at++ {
		if n := a.length("idle-number", at); n > 0 {
			at += n - 1
			continue
		}
		t := &s[at]
		gluedToWord := at > 0 && t.Before == 0 && s[at-1].Has(words.Unknown) // «PRO100»
		isNumber := t.Has(words.Number) || t.Has(words.Ordinal) || t.Has(words.Decimal)
		if isNumber && !gluedToWord {
			return true
		}
	}
	return false
}

// endsInQuery reports whether a phrase has a word such as «кто», and a question mark after it.
func (a *analyst) endsInQuery(p phrase, part words.Sentence) bool {
	end := part.Span().End
	after := strings.TrimLeft(a.text[end:min(end+8, len(a.text))], " )*$")
	return strings.HasPrefix(after, "?") && p.has("query-word")
}

func isUnknownS(t words.Token) bool { return t.Text == "s" }

func (a *analyst) isVerb(t words.Token) bool {
	endsAsVerb := words.LooksLikeVerb(t.Text) || endsInAny(t.Text, "уй", "ай")
	return endsAsVerb && !t.Has(words.Number) && !t.Has(a.thing)
}

// isInstruction reports whether a word is an imperative, other than a learner's plea.
func isInstruction(t words.Token) bool {
	return endsInAny(t.Text, pluralImperative...) && !slices.Contains(pleas, t.Text)
}

func endsInAny(word string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
}

// kinds are the kinds of piece, by the labels of clauses. Any other clause is a rule.
var kinds = map[string]page.Kind{
	"furniture": page.Decoration, "heading": page.Heading, "number": page.BareNumber, "blank": page.Blank,
	solutionItem: page.SolutionHeading, programItem: page.SolutionHeading,
	"players": page.Players, "table": page.Table, "moves": page.Moves, "end": page.Ending, "verdict": page.Ending,
	"start": page.Start, "bound": page.Range, "reference": page.Reference,
	"given": page.Condition, "more-conditions": page.Condition, "counting": page.Remark,
	"ask": page.Ask, "who-wins": page.Ask, "form": page.Form,
	"remark": page.Remark, "essay": page.Remark, "example": page.Remark,
}

// piecesOf describes the items of a text.
func piecesOf(items []item) []page.Piece {
	pieces := make([]page.Piece, len(items))
	sentence := 0
	for i, it := range items {
		if i > 0 && it.sentence != items[i-1].sentence {
			sentence++
		}
		if it.unread != nil {
			pieces[i] = *it.unread
		} else {
			pieces[i] = pieceOf(it)
		}
		pieces[i].Sentence = sentence
		if it.Label == "who-wins" && pieces[i].Item == 0 && continuesWhoWins(it, items[:i]) {
			pieces[i].Kind = page.Form
		}
	}
	return pieces
}

// pieceOf describes a clause.
func pieceOf(it item) page.Piece {
	kind, listed := kinds[it.Label]
	if !listed {
		kind = page.Rule
	}
	p := page.Piece{Kind: kind, Words: len(it.Tokens)}
	if len(it.Tokens) > 0 {
		setItem(&p, &it.Tokens[0])
	}
	p.Telling = isTelling(it)
	p.Game = p.Telling
	p.Forward = contains(it.node, "onward")
	switch it.Label {
	case "heading", "number":
		setLabel(&p, it)
	case "blank":
		p.Answered = it.Has("answered")
	case solutionItem:
		p.Note = it.Tokens[0].Text == "пояснение"
	case programItem:
		p.Formula = true
	case "moves":
		p.Back = it.Has("also")
	case "more-moves":
		p.Action = true
		if len(it.All("move")) > 1 && isBareList(it.node) { // «+1 *2» opens a task in shorthand
			p.Kind, p.Telling = page.Moves, true
		}
	case "players":
		if !it.Has("name") && !hasStem(it.Tokens, []string{"игра", "дв"}) { // «Игроки ходят по очереди»
			p.Kind = page.Rule
		}
	case "table":
		p.Back = contains(it.node, "holding", "tuple")
	case "bound":
		p.Supposing = it.Has("told")
		p.Formula = true
	case "given":
		p.Supposing = true
	case "ask":
		p.Back = contains(it.node, "anaphor")
	case "form":
		describeForm(&p, it)
	case "example":
		if len(it.Parts) == 1 && it.Kind() == "suppose" { // «пусть в куче 5 камней» may be a question's start
			p.Kind = page.Start
		}
	}
	return p
}

func describeForm(p *page.Piece, form item) {
	if len(form.Parts) == 0 {
		p.Kind = page.Remark // «В ответе запишите только число»
	}
	p.Orders = !slices.ContainsFunc(form.Parts, func(part *node) bool {
		return !isOneOf(part.Label, "ascending", "descending", "joined", "parted", "onward", "several")
	})
	p.General = says(form.node, "ответы", "записывайте", "указывайте", "вводите")
}

func setItem(p *page.Piece, first *words.Token) {
	p.Item = int(first.Item)
	p.ItemNumber = int(first.ItemNumber)
	if first.ItemLetter != 0 {
		p.Letter = string('а' + rune(first.ItemLetter) - 1)
	}
}

// setLabel gives a piece the numbers in a heading, without their variants: 20 for «№20.4».
func setLabel(p *page.Piece, heading item) {
	for i, label := range heading.All("label") {
		whole, _, _ := strings.Cut(label.Tokens[0].Text, ".")
		n, _ := strconv.Atoi(whole)
		if i == 0 {
			p.Label = max(n, 1)
		} else if n > p.Label && n-p.Label <= 2 {
			p.Through = n
		}
	}
	p.Asking = heading.Tokens[0].Text == "вопрос"
}

// isTelling reports whether a clause could only be from a task about a game.
func isTelling(it item) bool {
	switch it.Label {
	case "ask", "given", "more-conditions":
		return contains(it.node, "claim", "slip", "chooses", "draw")
	case "start", "more-moves", "moves", "rounding":
		return slices.ContainsFunc(it.Tokens, func(t words.Token) bool {
			return t.Has(russian().thing) || strings.HasPrefix(t.Text, "ход")
		})
	}
	kind, listed := kinds[it.Label]
	return !listed || isOneOf(it.Label, "players", "table", "reference", "who-wins") || kind == page.Ending
}
