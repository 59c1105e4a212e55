package grammar

import (
	"cmp"
	"slices"

	"github.com/strateg/strateg/internal/stones/statement/words"
)

// A Parser matches rules against one sentence at a time.
//
// It follows every way in which a pattern can match, but keeps one for each place
// where the match can end, and remembers what each rule gave at each word. So the work stays
// small, and no wording is lost to an earlier one that looked promising. Of two ways to
// match the same words it prefers the earlier alternative, and the one whose earlier
// parts take more words. If the other has different labels, it is kept as the rival.
type Parser struct {
	grammar  *Grammar
	sentence words.Sentence
	work     int // patterns that may still be tried on this sentence
	reached  int
	ranked   bool     // of the rule being matched
	bits     []uint64 // of the terms of each word, as in pattern.begins

	stack   []match // the results of the patterns being matched
	links   []link
	memos   []memo
	lastAt  [][memoLists]int32 // the last memo of each list at each word
	results []match            // of the memos
}

// workPerWord keeps the time linear on any text: a sentence that takes more matches
// nothing. Real ones take a small part of it.
const workPerWord = 1500

// memoLists is how many lists the memos of a word are spread over, by their rules.
const memoLists = 32

// A memo is what one rule gave at one word.
type memo struct {
	rule     uint16
	from, to int32 // its matches, in Parser.results
	previous int32 // the memo before it in its list, or 0
}

// NewParser returns a parser, which is for one goroutine.
func (g *Grammar) NewParser() *Parser {
	const usual = 512 // enough for most sentences
	return &Parser{
		grammar: g,
		links:   make([]link, 0, usual),
		memos:   make([]memo, 0, usual),
		results: make([]match, 0, usual),
	}
}

// Begin turns the parser to a sentence. It must be called again if the terms of
// the sentence change.
func (p *Parser) Begin(s words.Sentence) {
	p.sentence = s
	p.reached = 0
	p.work = workPerWord * (len(s) + 10)
	p.links = append(p.links[:0], link{})
	p.memos = append(p.memos[:0], memo{})
	p.results = p.results[:0]
	p.lastAt = slices.Grow(p.lastAt[:0], len(s)+1)[:len(s)+1]
	clear(p.lastAt)
	p.bits = p.bits[:0]
	for i := range s {
		bits := uint64(0)
		for _, term := range s[i].All() {
			bits |= 1 << (term % 64)
		}
		p.bits = append(p.bits, cmp.Or(bits, 1))
	}
	p.bits = append(p.bits, 1)
}

// Reached returns the index of the first word that no rule has matched so far.
func (p *Parser) Reached() int { return p.reached }

// Longest returns the longest match of a rule that begins at a word, or nil.
func (p *Parser) Longest(rule *Rule, at int) *Node {
	best := p.longest(rule, at)
	if int(best.end) <= at {
		return nil
	}
	tree := p.tree(best.link, int32(at), best.end)
	if best.rival != best.link {
		tree.Rival = &Node{Tokens: tree.Tokens, Parts: p.nodes(nil, best.rival, tree.Tokens, int32(at))}
	}
	return tree
}

// Length returns the number of words in the longest match of a rule at a word.
func (p *Parser) Length(rule *Rule, at int) int { return max(0, int(p.longest(rule, at).end)-at) }

func (p *Parser) longest(rule *Rule, at int) (best match) {
	p.stack = p.stack[:0]
	if rule.empty || p.canBegin(rule, int32(at)) {
		p.rule(rule, int32(at))
	}
	for _, m := range p.stack {
		if m.end > best.end && p.work > 0 {
			best = m
		}
	}
	return best
}

// match pushes the matches of a pattern at a word.
func (p *Parser) match(pat *pattern, at int32) {
	if pat.begins&p.bits[at] != 0 && p.work > 0 {
		p.work--
		p.try(pat, at)
	}
}

func (p *Parser) try(pat *pattern, at int32) {
	if pat.hasLeader && !p.canBegin(p.grammar.rules[pat.leader], at) {
		return
	}
	base := len(p.stack)
	parts := p.grammar.parts(*pat)
	switch pat.kind {
	case terminal:
		if int(at) < len(p.sentence) && p.sentence[at].Has(words.Term(pat.index)) {
			p.stack = append(p.stack, match{end: at + 1})
			p.reached = max(p.reached, int(at)+1)
		}
	case reference:
		p.rule(p.grammar.rules[pat.index], at)
	case punctuation:
		if p.marksBefore(at)&pat.marks != 0 {
			p.stack = append(p.stack, match{end: at})
		}
	case negation:
		reached := p.reached
		p.match(&parts[0], at)
		found := len(p.stack) > base
		p.stack = p.stack[:base]
		p.reached = reached
		if !found {
			p.stack = append(p.stack, match{end: at})
		}
	case labelled:
		p.match(&parts[0], at)
		for i := base; i < len(p.stack); i++ {
			p.stack[i] = p.label(pat.index, p.stack[i], at)
		}
	case choice, optional:
		for i := range parts {
			p.match(&parts[i], at)
		}
		if pat.kind == optional {
			p.stack = append(p.stack, match{end: at})
		}
		if len(p.stack) > base+1 {
			p.keep(base, base)
		}
	case sequence:
		p.sequence(parts, at)
	case repeated:
		p.repeat(&parts[0], at)
	case anyOrder:
		p.anyOrder(parts, 0, match{end: at}, at)
		p.keep(base, base)
	}
}

// marksBefore returns the punctuation before a word. The end of a sentence closes brackets.
func (p *Parser) marksBefore(at int32) words.Marks {
	if int(at) == len(p.sentence) {
		return words.Close | words.End
	}
	return p.sentence[at].Before
}

// endingAt returns the index of the match that ends before a word, or -1.
func endingAt(matches []match, end int32) int {
	return slices.IndexFunc(matches, func(m match) bool { return m.end == end })
}

// rule pushes the matches of a rule at a word, which it finds only once.
func (p *Parser) rule(rule *Rule, at int32) {
	last := &p.lastAt[at][rule.index%memoLists]
	for i := *last; i != 0; i = p.memos[i].previous {
		if m := &p.memos[i]; m.rule == rule.index {
			p.stack = append(p.stack, p.results[m.from:m.to]...)
			return
		}
	}
	base := len(p.stack)
	outer := p.ranked
	p.ranked = rule.ranked
	p.match(&rule.body, at)
	p.ranked = outer
	from := len(p.results)
	p.results = append(p.results, p.stack[base:]...)
	p.memos = append(p.memos, memo{rule.index, int32(from), int32(len(p.results)), *last})
	*last = int32(len(p.memos) - 1)
}

func (p *Parser) canBegin(rule *Rule, at int32) bool {
	if int(at) == len(p.sentence) {
		return false
	}
	for _, term := range p.sentence[at].All() {
		if int(term/64) < len(rule.first) && rule.first[term/64]&(1<<(term%64)) != 0 {
			return true
		}
	}
	return false
}

// keep moves the matches from start on down to base: the first for each end, the
// longest first.
func (p *Parser) keep(base, start int) {
	kept := p.stack[:base]
	if len(p.stack)-start == 1 {
		p.stack = append(kept, p.stack[start])
		return
	}
	for _, m := range p.stack[start:] {
		i := base
		for i < len(kept) && kept[i].end > m.end {
			i++
		}
		if i == len(kept) || kept[i].end < m.end {
			kept = slices.Insert(kept, i, m)
		} else {
			p.tie(&kept[i], m)
		}
	}
	p.stack = kept
}

// extend pushes the matches that are m followed by a pattern.
func (p *Parser) extend(m match, pat *pattern) {
	base := len(p.stack)
	p.match(pat, m.end)
	for i := base; i < len(p.stack); i++ {
		p.stack[i] = p.follow(m, p.stack[i])
	}
}

func (p *Parser) sequence(parts []pattern, at int32) {
	base := len(p.stack)
	p.stack = append(p.stack, match{end: at})
	for i := 0; i < len(parts) && len(p.stack) > base; i++ {
		top := len(p.stack)
		for j := base; j < top; j++ {
			p.extend(p.stack[j], &parts[i])
		}
		p.keep(base, top)
	}
}

// repeat extends each match once, so that of two ways to reach a word the one with
// fewer repetitions is kept.
func (p *Parser) repeat(pat *pattern, at int32) {
	base := len(p.stack)
	p.stack = append(p.stack, match{end: at})
	for i := base; i < len(p.stack); i++ {
		top := len(p.stack)
		p.extend(p.stack[i], pat)
		kept := p.stack[:top]
		for _, m := range p.stack[top:] {
			same := endingAt(kept[base:], m.end)
			if same < 0 {
				kept = append(kept, m)
			} else {
				p.tie(&kept[base+same], m)
			}
		}
		p.stack = kept
	}
	p.keep(base, base)
}

// anyOrder pushes the matches that go on from m with parts that are not yet used.
func (p *Parser) anyOrder(parts []pattern, used uint32, m match, start int32) {
	base := len(p.stack)
	complete := true
	// The next item of a list ends the phrase.
	open := int(m.end) < len(p.sentence) && (m.end == start || p.sentence[m.end].Before&words.Break == 0)
	for i := range parts {
		part := &parts[i]
		if used&(1<<i) != 0 {
			continue
		}
		if part.kind == optional {
			part = &p.grammar.parts(*part)[0]
		} else {
			complete = false
		}
		if !open || part.begins&p.bits[m.end] == 0 {
			continue
		}
		from := len(p.stack)
		p.extend(m, part)
		top := len(p.stack)
		for j := from; j < top; j++ {
			if p.stack[j].end > m.end {
				p.anyOrder(parts, used|1<<i, p.stack[j], start)
			}
		}
		p.stack = append(p.stack[:from], p.stack[top:]...) // only the whole matches stay
	}
	if complete {
		p.stack = append(p.stack, m)
	}
	p.keep(base, base)
}
