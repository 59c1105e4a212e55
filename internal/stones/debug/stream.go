package debug

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/strateg/strateg/internal/python"
	"github.com/strateg/strateg/internal/python/syntax"
)

// A stream is a run of numbers that a program prints as one result: a list, the
// values that a loop prints one by one, or the starts of a table that have one label.
type stream struct {
	id      string // stays the same when the program is edited
	site    *printSite
	numbers []int64
	label   *key   // the question that is named in the output, or nil
	mark    string // what is printed beside each start, such as "W1"
	group   string // shared by the streams of one table
	isRow   bool   // its numbers were printed one start at a time
	inTable bool   // other starts were printed with other marks
}

// A printSite is a call of print in the text.
type printSite struct {
	*node
	ordinal  int
	literals []string // the words and numbers that it prints from its own text
	isFixed  bool     // it prints nothing else
	label    *key     // the question that it, or a heading before it, names
	hint     *key     // the question that a comment or a name nearby suggests
	isLive   bool     // it stands in the module, or in a function that something mentions
	hasRun   bool
	callers  []*syntax.Expr // the calls of the function that holds it
}

// A reader cuts a program's output into streams, as it is printed.
type reader struct {
	*session
	sites []*printSite
	all   []*stream
	byID  map[string]*stream
}

var patterns = sync.OnceValue(func() (p struct{ token, digits, entry *regexp.Regexp }) {
	p.token = regexp.MustCompile(`\pL[\pL\d_]*|-?\d+(?:\.\d+)?|[\[\]{}]`)
	p.digits = regexp.MustCompile(`\d+`)
	p.entry = regexp.MustCompile(`\(\d+, [^()]*\)|\d+: [^,{}\[\]]+`)
	return p
})

// newReader finds the prints of a program, and the question that each names or is hinted to answer.
func (s *session) newReader(p *program) *reader {
	r := &reader{session: s, byID: map[string]*stream{}}
	var heading *key
	since := 0 // where the code for the next result begins
	for _, n := range p.nodes {
		if !isPrint(n.Expr) || p.isSearch(n.in.def) {
			continue
		}
		site := &printSite{node: n, ordinal: len(r.sites), isFixed: true}
		for _, arg := range n.Args[1:] {
			if arg.Kind != syntax.Keyword {
				site.literals = append(site.literals, literalTokens(arg)...)
				site.isFixed = site.isFixed && isFixed(arg)
			}
		}
		mentionsIt := func(use *node) bool { return use.IsName(n.in.def.Name) }
		site.isLive = n.in.def == nil || slices.ContainsFunc(p.nodes, mentionsIt)
		r.sites = append(r.sites, site)
		site.label = s.named(site.literals)
		if site.isFixed && site.label != nil {
			heading = site.label
		}
		if site.isFixed {
			continue
		}
		if site.label == nil {
			site.label = heading
		}
		lineEnd := n.Span.End + strings.IndexByte(p.Text[n.Span.End:], '\n')
		site.hint = s.hinted(p, n, syntax.Span{Start: since, End: lineEnd})
		heading, since = nil, lineEnd
	}
	return r
}

// literalTokens returns the tokens that an argument of print takes from the text itself.
func literalTokens(e *syntax.Expr) []string {
	var parts []*syntax.Expr
	switch {
	case e.Kind == syntax.Int:
		return []string{strconv.FormatInt(e.Int, 10)}
	case e.Kind == syntax.String:
		return tokens(e.Text)
	case e.Kind == syntax.Template || e.Kind == syntax.Tuple:
		parts = e.Args
	case e.Kind == syntax.Binary && (e.Text == "+" || e.Text == "%"):
		parts = slices.DeleteFunc(slices.Clone(e.Args), func(part *syntax.Expr) bool { return part.Kind == syntax.Int })
	case isMethodCall(e):
		parts = e.Args[0].Args
	}
	var all []string
	for _, part := range parts {
		all = append(all, literalTokens(part)...)
	}
	return all
}

// tokens cuts text into words, numbers and brackets. A minus after a number is a dash.
func tokens(text string) []string {
	var all []string
	for _, at := range patterns().token.FindAllStringIndex(text, -1) {
		if text[at[0]] == '-' && at[0] > 0 && !strings.ContainsRune(" \n\t[({=", rune(text[at[0]-1])) {
			at[0]++
		}
		all = append(all, text[at[0]:at[1]])
	}
	return all
}

// numberOf returns the whole number that a token spells.
func numberOf(token string) (n int64, ok bool) {
	n, err := strconv.ParseInt(strings.TrimSuffix(token, ".0"), 10, 64)
	return n, err == nil
}

// keyNamed returns the question that a token such as "20" or "task20" names, or nil.
// The exam's numbers name the three questions of a task that labels them otherwise.
func (s *session) keyNamed(token string) *key {
	number := strings.TrimLeftFunc(token, func(r rune) bool { return unicode.IsLetter(r) || r == '_' })
	if len(number) < 2 {
		return nil
	}
	for _, k := range s.keys {
		if k.Label == number {
			return k
		}
	}
	at := slices.Index([]string{"19", "20", "21"}, number)
	if at < 0 || len(s.Task.Questions) != 3 {
		return nil
	}
	for _, k := range s.keys {
		if k.Question.Question == &s.Task.Questions[at] && len(k.Label) < 2 {
			return k
		}
	}
	return nil
}

// named returns the one question that some tokens name, or nil.
func (s *session) named(tokens []string) *key {
	var found *key
	for _, token := range tokens {
		k := s.keyNamed(token)
		if k != nil && found != nil && k != found {
			return nil
		}
		if k != nil {
			found = k
		}
	}
	return found
}

// hinted returns the question that the names in a print's statement suggest, or
// else the last of the comments before it.
func (s *session) hinted(p *program, call *node, code syntax.Span) *key {
	var names []string
	call.in.top.WalkExprs(func(e *syntax.Expr) {
		if e.Kind == syntax.Name {
			names = append(names, e.Text)
		}
	})
	hint := s.named(names)
	for _, comment := range slices.Backward(p.Comments) {
		inFunction := slices.ContainsFunc(p.searches, func(def *syntax.Stmt) bool {
			return p.Line(def.Span.Start) <= p.Line(comment.Start) && p.Line(comment.Start) <= p.Line(def.Span.End)
		})
		isOldCode := strings.Contains(p.Source(comment), "print")
		isHeading := code.Contains(comment) && !inFunction && !isOldCode
		if hint == nil && isHeading {
			hint = s.named(tokens(p.Source(comment)))
		}
	}
	return hint
}

// shortLoop is the most items of a loop that goes over questions or depths, not over starts.
const shortLoop = 6

// read takes one call of print.
func (r *reader) read(printed python.Print) {
	at := slices.IndexFunc(r.sites, func(site *printSite) bool { return site.Expr == printed.Site })
	if at < 0 || r.sites[at].isFixed {
		return
	}
	site := r.sites[at]
	site.hasRun = true
	_ = r.spend(100 + 20*int64(len(printed.Text)))
	all := tokens(printed.Text)
	starts, short := splitLoops(printed.Loops, all)
	model := stream{site: site, label: site.label, group: strconv.Itoa(site.ordinal)}
	if printed.Caller != nil {
		model.group += "@" + r.callOrdinal(site, printed.Caller)
	}
	if model.label == nil {
		model.label = r.named(short)
	}
	if starts != nil {
		r.addRow(model, starts, without(without(all, site.literals), starts))
		return
	}
	model.group += fmt.Sprint(short)
	entries := patterns().entry.FindAllString(printed.Text, -1)
	if len(entries) > shortLoop && !r.asksForPairs() {
		for _, entry := range entries {
			row := tokens(entry)
			r.addRow(model, row[:1], row[1:])
		}
		return
	}
	labels := slices.Concat(site.literals, short)
	if site.in.parent != nil && r.isPosition(without(all, labels)) {
		labels = append(labels, without(all, labels)[0])
	}
	r.addLists(model, all, labels)
}

// isPosition reports whether some tokens are the task's fixed heap and one more number.
func (r *reader) isPosition(tokens []string) bool {
	if len(tokens) != 2 || r.asksForPairs() {
		return false
	}
	first, isNumber := numberOf(tokens[0])
	isAnswer := slices.ContainsFunc(r.keys, func(k *key) bool { return k.fits.has(first) && len(k.Answer.Form) == 2 })
	return isNumber && slices.Contains(r.facts.heaps, first) && !isAnswer
}

// callOrdinal numbers the calls of a function that prints, in the order in which they come.
func (r *reader) callOrdinal(site *printSite, caller *syntax.Expr) string {
	if !slices.Contains(site.callers, caller) {
		site.callers = append(site.callers, caller)
	}
	return strconv.Itoa(slices.Index(site.callers, caller))
}

// splitLoops returns the items of the loops over starts that are among the tokens
// printed, and the items of the short loops.
func splitLoops(loops []python.Loop, printed []string) (starts, short []string) {
	for _, loop := range loops {
		items, isTuple := loop.Item.Items()
		if !isTuple {
			items = []python.Value{loop.Item}
		}
		if len(items) == 0 {
			continue
		}
		item := strings.Trim(items[0].String(), `'"`)
		isWritten := isDisplay(loop.Stmt.Value) || loop.Stmt.Value.Calls("range", "enumerate", "zip")
		_, isNumber := numberOf(item)
		isShort := loop.Length <= shortLoop && (loop.Length > 0 || !slices.Contains(printed, item))
		switch {
		case isWritten && isShort:
			short = append(short, tokens(item)...)
		case isNumber && slices.Contains(printed, item):
			starts = append(starts, item)
		case !isNumber:
			short = append(short, tokens(item)...)
		}
	}
	return starts, short
}

// without returns tokens with the first occurrence of each of some others removed.
func without(tokens, others []string) []string {
	tokens = slices.Clone(tokens)
	for _, other := range others {
		at := slices.Index(tokens, other)
		if at >= 0 {
			tokens = slices.Delete(tokens, at, at+1)
		}
	}
	return tokens
}

func (s *session) asksForPairs() bool {
	return slices.ContainsFunc(s.keys, func(k *key) bool { return k.width == 2 })
}

// addRow takes a start that is printed with a mark, which may be empty.
func (r *reader) addRow(model stream, start, mark []string) {
	if model.label == nil && len(mark) > 0 {
		model.label = r.named(mark[:1])
	}
	model.isRow = true
	model.mark = strings.Join(mark, " ")
	isPair := len(start) == 1 && len(mark) == 1 && r.asksForPairs()
	_, isNumber := numberOf(model.mark)
	if isPair && isNumber {
		start, model.mark = append(start, model.mark), ""
	}
	r.add(model, model.mark, start)
}

// addLists takes a line of results. Each list in it is a stream, and so is each
// run of numbers between lists and labels.
func (r *reader) addLists(model stream, all, literals []string) {
	var numbers []string
	part, depth := 0, 0
	flush := func() {
		r.add(model, strconv.Itoa(part), numbers)
		numbers = nil
		part++
	}
	for i, token := range all {
		isLiteral := slices.Contains(literals, token) && depth == 0
		isLeading := i == 0 && len(all) > 1
		isLeadingLabel := isLeading && model.site.isLabelPassedIn() && r.keyNamed(token) != nil
		switch {
		case token == "[" || token == "{":
			if depth == 0 && numbers != nil {
				flush()
			}
			depth++
		case token == "]" || token == "}":
			depth--
			if depth == 0 {
				flush()
			}
		case isLiteral || isLeadingLabel:
			literals = without(literals, []string{token})
			k := r.keyNamed(token)
			if k != nil && numbers != nil && r.named(model.site.literals) == nil {
				flush()
			}
			if k != nil {
				model.label = k
			}
		default:
			_, isNumber := numberOf(token)
			if isNumber {
				numbers = append(numbers, token)
			}
		}
	}
	if numbers != nil || part == 0 {
		flush()
	}
}

// isLabelPassedIn reports whether the first thing printed is a parameter or a loop's
// variable with more after it, as in print(number, values).
func (site *printSite) isLabelPassedIn() bool {
	if len(site.Args) < 2 || site.in.parent == nil {
		return false
	}
	first := site.Args[1]
	if first.Kind == syntax.Template {
		return len(first.Args) > 3
	}
	return first.Kind == syntax.Name && len(site.Args) > 2
}

func (r *reader) add(model stream, part string, numbers []string) {
	model.id = model.group + "/" + part
	st := r.byID[model.id]
	if st == nil {
		st = &model
		r.byID[model.id] = st
		r.all = append(r.all, st)
	}
	for _, token := range numbers {
		n, _ := numberOf(token)
		st.numbers = append(st.numbers, n)
	}
}

// streams returns all that was printed, in the order of the text. In a run that
// came to its end, a print that was never reached is a stream with no numbers.
func (r *reader) streams(hasEnded bool) []*stream {
	for _, site := range r.sites {
		isSilent := !site.isFixed && !site.hasRun
		if hasEnded && isSilent && site.isLive {
			r.addRow(stream{site: site, label: site.label, group: strconv.Itoa(site.ordinal)}, nil, nil)
		}
	}
	sizes := map[string]int{}
	for _, st := range r.all {
		sizes[st.group]++
	}
	for _, st := range r.all {
		st.inTable = st.isRow && sizes[st.group] > 1
	}
	slices.SortStableFunc(r.all, func(a, b *stream) int { return a.site.ordinal - b.site.ordinal })
	return r.all
}
