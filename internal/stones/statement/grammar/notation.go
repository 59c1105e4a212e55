// Package grammar matches sentences against a grammar that is written as text.
//
// A rule is a name, "=" and a pattern; it goes on over the indented lines below it.
// "#" begins a comment.
//
//	когда           this word
//	куча~           this word in any form
//	"≤"             a sign
//	NUMBER          a class of tokens
//	heap            the rule of that name
//	a b             a, then b
//	a | b           a or b; where both fit the same words, a, with b as its rival
//	(a)  [a]        a; a or nothing
//	a*  a+          a repeated; at least once
//	{a, [b], c}     a, c and perhaps b, in any order, within one item of a list
//	label:a         a, reported as a node with that label
//	<comma>         no word, but such punctuation before the next one; <line> is a line break,
//	                and <end> the end of the sentence
//	!a              no word, and a does not follow
//
// A rule with ":=" for "=" is ranked: where it can match the same words in two ways, the
// first is meant to win, and the other is no rival. No rule may begin with itself.
package grammar

import (
	"fmt"
	"math"
	"strings"

	"github.com/strateg/strateg/internal/stones/statement/words"
)

type kind uint8

const (
	terminal kind = iota
	reference
	sequence
	choice
	optional
	repeated // any number of times
	anyOrder
	labelled
	punctuation
	negation
)

// A pattern is a node of a rule's definition. It is small and holds no pointers, so
// that a grammar is quick to build at every start of the program.
type pattern struct {
	kind     kind
	marks    words.Marks
	index    uint16 // of its term, rule or label
	from, to uint16 // its parts, in Grammar.patterns
	// A pattern has a leader if each of its matches begins with a match of that one
	// rule. That tells exactly, where begins only hints, whether a word can begin it.
	hasLeader bool
	leader    uint16
	// begins has the bit, modulo 64, of each term that can begin the pattern, and all
	// bits if it can be empty.
	begins uint64
}

// A Rule is a named pattern.
type Rule struct {
	name    string
	index   uint16
	body    pattern
	defined bool
	ranked  bool
	first   []uint64 // the set of terms that can begin it
	empty   bool     // it can match no words
	settled bool     // first and empty are known
}

// A Grammar is a set of rules. It is safe for concurrent use.
type Grammar struct {
	named    map[string]*Rule
	rules    []*Rule
	patterns []pattern
	labels   []string
}

func (g *Grammar) parts(p pattern) []pattern { return g.patterns[p.from:p.to] }

var marks = map[string]words.Marks{
	"<comma>": words.Comma, "<dash>": words.Dash, "<colon>": words.Colon, "<break>": words.Break,
	"<open>": words.Open, "<close>": words.Close, "<space>": words.Space, "<square>": words.Square,
	"<line>": words.Line, "<end>": words.End,
	"<pause>": words.Comma | words.Dash | words.Colon | words.Break | words.Open | words.Close,
}

// Compile reads a grammar, and adds its words to a vocabulary.
func Compile(text string, vocabulary *words.Vocabulary) (*Grammar, error) {
	if !strings.HasSuffix(text, "\n") {
		text += "\n" // which ends a comment
	}
	c := compiler{
		Grammar:    Grammar{named: make(map[string]*Rule, 512), patterns: make([]pattern, 0, len(text)/7)},
		labelIndex: make(map[string]uint16, 256),
		vocabulary: vocabulary,
		text:       text,
	}
	for c.advance(); c.token != "" && c.err == nil; {
		c.define()
	}
	if c.err != nil {
		return nil, c.err
	}
	for _, rule := range c.rules {
		if !rule.defined {
			return nil, fmt.Errorf("the rule %s is not defined", rule.name)
		}
	}
	c.findBeginnings(vocabulary.Size())
	return &c.Grammar, nil
}

// Rule returns the rule of a name, or nil.
func (g *Grammar) Rule(name string) *Rule { return g.named[name] }

type compiler struct {
	Grammar
	vocabulary *words.Vocabulary
	labelIndex map[string]uint16 // in Grammar.labels
	text       string
	at         int
	token      string // the next one; "" at the end
	margin     bool   // it stands at the start of a line
	defining   string
	err        error
	stack      []pattern // parts of the patterns being read
}

func (c *compiler) advance() {
	for ; c.at < len(c.text); c.at++ {
		if b := c.text[c.at]; b == '#' {
			c.at += strings.IndexByte(c.text[c.at:], '\n')
		} else if b > ' ' {
			break
		}
	}
	start := c.at
	c.margin = start == 0 || c.text[start-1] == '\n'
	switch {
	case start == len(c.text):
	case c.text[start] == '"' && strings.IndexByte(c.text[start+1:], '"') > 0:
		c.at += strings.IndexByte(c.text[start+1:], '"') + 2
	case !inName(c.text[start]):
		c.at++
	default:
		for c.at < len(c.text) && inName(c.text[c.at]) {
			c.at++
		}
	}
	c.token = c.text[start:c.at]
}

// inName reports whether a byte can be a part of a word or of the name of a rule, a class or a mark.
func inName(b byte) bool {
	if b >= '~' { // with every byte of a Russian letter
		return true
	}
	isLatin := b|0x20 >= 'a' && b|0x20 <= 'z'
	return isLatin || b == '-' || b == '<' || b == '>'
}

func (c *compiler) take(token string) bool {
	found := c.token == token
	if found {
		c.advance()
	}
	return found
}

func (c *compiler) expect(token string) {
	if !c.take(token) {
		c.fail("want " + token)
	}
}

func (c *compiler) fail(why string) {
	if c.err == nil {
		c.err = fmt.Errorf("in the rule %s, at %q: %s", c.defining, c.token, why)
	}
	c.at, c.token = len(c.text), ""
}

func (c *compiler) rule(name string) *Rule {
	rule := c.named[name]
	if rule == nil {
		rule = &Rule{name: name, index: uint16(len(c.rules))}
		c.named[name] = rule
		c.rules = append(c.rules, rule)
	}
	return rule
}

func (c *compiler) label(name string) uint16 {
	index, known := c.labelIndex[name]
	if !known {
		index = uint16(len(c.labels))
		c.labelIndex[name] = index
		c.labels = append(c.labels, name)
	}
	return index
}

func (c *compiler) define() {
	rule := c.rule(c.token)
	c.defining = c.token
	if rule.defined {
		c.fail("it is defined twice")
	}
	c.advance()
	rule.ranked = c.take(":")
	c.expect("=")
	rule.body = c.choice()
	rule.defined = true
}

// gather makes a pattern of the parts on the stack from base on.
func (c *compiler) gather(k kind, base int) pattern {
	parts := c.stack[base:]
	c.stack = c.stack[:base]
	if len(parts) == 1 && k != anyOrder {
		return parts[0]
	}
	return c.wrap(k, parts...)
}

func (c *compiler) wrap(k kind, parts ...pattern) pattern {
	from := len(c.patterns)
	c.patterns = append(c.patterns, parts...)
	if len(c.patterns) > math.MaxUint16 {
		c.fail("the grammar is too large")
	}
	return pattern{kind: k, from: uint16(from), to: uint16(len(c.patterns))}
}

func (c *compiler) push(p pattern) { c.stack = append(c.stack, p) }

func (c *compiler) choice() pattern {
	base := len(c.stack)
	for more := true; more; more = c.take("|") {
		c.push(c.sequence())
	}
	return c.gather(choice, base)
}

func (c *compiler) sequence() pattern {
	base := len(c.stack)
	for c.token != "" && !c.margin && strings.IndexByte("|)]},", c.token[0]) < 0 {
		item := c.item()
		if c.take("*") {
			item = c.wrap(repeated, item)
		} else if c.take("+") {
			item = c.wrap(sequence, item, c.wrap(repeated, item))
		}
		c.push(item)
	}
	return c.gather(sequence, base)
}

func (c *compiler) item() (p pattern) {
	token := c.token
	c.advance()
	switch {
	case token == "(":
		p = c.choice()
		c.expect(")")
	case token == "[":
		p = c.wrap(optional, c.choice())
		c.expect("]")
	case token == "{":
		base := len(c.stack)
		for more := true; more; more = c.take(",") {
			c.push(c.choice())
		}
		p = c.gather(anyOrder, base)
		c.expect("}")
	case token == "!":
		p = c.wrap(negation, c.item())
	case token == "" || !inName(token[0]) && len(token) == 1:
		c.fail("a stray " + token)
	case token[0] == '<' && marks[token] != 0:
		p = pattern{kind: punctuation, marks: marks[token]}
	case c.take(":"):
		p = c.wrap(labelled, c.item())
		p.index = c.label(token)
	case token[0] >= 'a' && token[0] <= 'z' || token[0] == '<':
		p = pattern{kind: reference, index: c.rule(token).index}
	default:
		p = pattern{kind: terminal, index: uint16(c.vocabulary.Add(strings.Trim(token, `"`)))}
	}
	return p
}
