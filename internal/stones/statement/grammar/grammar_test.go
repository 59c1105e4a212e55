package grammar

import (
	"testing"

	"github.com/strateg/strateg/internal/stones/statement/words"
)

const rules = `
# A comment.
move = {verb:добавить~, amount, [place:(в куча~)]}
amount = n:NUMBER ((или | <comma>) n:NUMBER)* [камень~]
greedy = a:(NUMBER*) b:(NUMBER+)
first = a:NUMBER | b:NUMBER
guarded = word:UNKNOWN !(не NUMBER)
    [не]
`

func TestLongest(t *testing.T) {
	v := words.NewVocabulary()
	g, err := Compile(rules, v)
	if err != nil {
		t.Fatal(err)
	}
	p := g.NewParser()
	for _, c := range []struct{ rule, text, want string }{
		{"move", "добавить в кучу 1, 2 или 3 камня", "(verb(добавить) place(в кучу) n(1) n(2) n(3))"},
		{"move", "два камня добавил", "(n(два) verb(добавил))"},
		{"move", "добавить 1 2", "(verb(добавить) n(1))"},
		{"move", "добавить 1; в кучу", "(verb(добавить) n(1))"},
		{"move", "добавить в кучу", ""},
		{"greedy", "1 2 3", "(a(1 2) b(3))"},
		{"first", "1", "(a(1))"},
		{"guarded", "слово не слово", "(word(слово))"},
		{"guarded", "слово не 1", ""},
	} {
		got := ""
		for sentence := range v.Sentences(c.text) {
			p.Begin(sentence)
			if tree := p.Longest(g.Rule(c.rule), 0); tree != nil {
				got = tree.String()
			}
		}
		if got != c.want {
			t.Errorf("%s on %q: got %s, want %s", c.rule, c.text, got, c.want)
		}
	}
}

func TestFaultyGrammars(t *testing.T) {
	for _, text := range []string{"a = b\n", "a = (да\n", "a = да\na = нет\n", "a да\n", "a = да )\n", "a = <pase>\n", `a = "`, "a = да # no line end", `a = ""`} {
		if _, err := Compile(text, words.NewVocabulary()); (err == nil) != (text == "a = да # no line end") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestRival(t *testing.T) {
	v := words.NewVocabulary()
	g, err := Compile("either = a:NUMBER | b:NUMBER\npreferred := a:NUMBER | b:NUMBER\nalike = a:NUMBER | [да] a:NUMBER\n"+
		"inner = whole:(either да)\nsplit = a:(NUMBER+) b:(NUMBER+)\n", v)
	if err != nil {
		t.Fatal(err)
	}
	p := g.NewParser()
	for _, c := range []struct{ rule, text, want string }{
		{"either", "1", "(b(1))"},
		{"preferred", "1", ""},
		{"alike", "1", ""},
		{"inner", "1 да", "(whole(b(1)))"},
		{"split", "1, 2, 3", "(a(1) b(2 3))"},
	} {
		got := ""
		for sentence := range v.Sentences(c.text) {
			p.Begin(sentence)
			if rival := p.Longest(g.Rule(c.rule), 0).Rival; rival != nil {
				got = rival.String()
			}
		}
		if got != c.want {
			t.Errorf("%s on %q: the rival is %s, want %s", c.rule, c.text, got, c.want)
		}
	}
}
