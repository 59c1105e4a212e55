package program

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// reserved lists Python's keywords, and every name that the programs use.
const reserved = `False None True and as assert async await break class continue def del elif else
	except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield
	abs all any inf int len list lru_cache max min print prod range set sorted sum sys isqrt prime
	EXTRA fit length lose losing moves over overshot p q r result solve win winning`

// reservedInShort lists the further names of the short style.
const reservedInShort = "f m h bad"

// names says what things are called in Python, and how a position is laid out.
type names struct {
	python map[string]*expr.Expr // for each name of the rules
	taken  []string
	steps  []string // the positions after the first ply, the second and so on, within a condition

	// A position is a tuple of these, or the one number if there is only one.
	carried      []string // in the rules' names: the variables, and the unknowns that play depends on
	last, before string   // the opponent's last move and the mover's own, if repeats are banned
	flags        []flag
	player       string // 1 or 2: who is to move, if the rules ask
}

// A flag remembers whether a move with "once" has been made.
type flag struct {
	move         int
	mine, theirs string // only mine if the players share the move
}

// nameEverything gives each name of the rules, and each part of a position's memory, a name in Python.
func (w *writer) nameEverything(style Style) {
	w.python = map[string]*expr.Expr{}
	w.taken = strings.Fields(reserved)
	if style == Short {
		w.taken = append(w.taken, strings.Fields(reservedInShort)...)
	}
	w.steps = []string{"q", "r"}
	setup := w.Game.Setup
	for i, name := range w.Game.Names {
		if i < len(setup.Start) || slices.Contains(setup.UnknownNames(), name) {
			w.carried = append(w.carried, name)
		}
	}
	all := slices.Clone(w.carried)
	for _, s := range w.answerable() {
		all = append(all, s.game.Setup.UnknownNames()...)
	}
	for _, m := range w.task.Moves {
		if m.For != nil {
			all = append(all, m.For.Name)
		}
	}
	if w.usesPlayer() {
		all = append(all, rules.PlayerName)
	}
	for _, name := range all {
		if w.python[name] == nil {
			w.python[name] = expr.Var(w.fresh(strings.TrimSuffix(name, "'")))
		}
	}
	if w.usesPlayer() {
		w.player = w.python[rules.PlayerName].Name
	}
	w.nameMemory()
}

func (w *writer) nameMemory() {
	if len(w.task.NoRepeat) > 0 {
		w.last = w.fresh("last")
	}
	if w.bansRepeat(true) {
		w.before = w.fresh("before")
	}
	for i, m := range w.task.Moves {
		switch m.Once {
		case rules.OnceInGame:
			w.flags = append(w.flags, flag{move: i, mine: w.fresh("used")})
		case rules.OnceEach:
			w.flags = append(w.flags, flag{i, w.fresh("mine"), w.fresh("theirs")})
		}
	}
}

// bansRepeat reports whether a player may not repeat their own move, or else the opponent's.
func (w *writer) bansRepeat(own bool) bool {
	return slices.ContainsFunc(w.task.NoRepeat, func(rule rules.NoRepeat) bool { return rule.Own == own })
}

func (w *writer) usesPlayer() bool {
	all := rules.Conditions(slices.Concat(w.task.Keep, w.task.End, w.task.Lose))
	for _, m := range w.task.Moves {
		all = append(all, m.By, m.If)
		for _, set := range m.Sets {
			all = append(all, set.Value)
		}
		if m.For != nil {
			all = append(all, m.For.From, m.For.To)
		}
	}
	return slices.ContainsFunc(all, func(e *expr.Expr) bool { return e.Uses(rules.PlayerName) })
}

// fresh returns a free Python name, as near to the wanted one as is safe. Letters
// of other alphabets may be no letters to Python, or the same as another name's.
func (n *names) fresh(wanted string) string {
	const safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_" +
		"абвгдеёжзийклмнопрстуфхцчшщъыьэюяАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
	if strings.Trim(wanted, safe) != "" || strings.HasPrefix(wanted, "_") {
		wanted = "v"
	}
	name := wanted
	for number := 2; slices.Contains(n.taken, name); number++ {
		name = fmt.Sprint(wanted, number)
	}
	n.taken = append(n.taken, name)
	return name
}

// code returns an expression of the rules as Python.
func (n *names) code(e *expr.Expr) string { return e.Substitute(n.python).String() }

// operand is code that may stand beside "and".
func (n *names) operand(e *expr.Expr) string {
	if e.Op == expr.Or || e.Op == expr.If {
		return "(" + n.code(e) + ")"
	}
	return n.code(e)
}

// fields returns the names of the parts of a position.
func (n *names) fields() []string {
	var fields []string
	for _, name := range n.carried {
		fields = append(fields, n.python[name].Name)
	}
	fields = append(fields, n.last, n.before)
	for _, f := range n.flags {
		fields = append(fields, f.mine, f.theirs)
	}
	return slices.DeleteFunc(append(fields, n.player), func(name string) bool { return name == "" })
}

// values returns the code of each field of a position. Those that are not given stay as they are.
func (n *names) values(changed map[string]string) []string {
	parts := n.fields()
	for i, field := range parts {
		code, isChanged := changed[field]
		if isChanged {
			parts[i] = code
		}
	}
	return parts
}

// tuple returns a position of the given parts: a tuple, or the one number.
func tuple(parts []string) string {
	if len(parts) == 1 {
		return parts[0]
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

// noMemory returns what the fields of memory hold before the first move.
func (n *names) noMemory() map[string]string {
	values := map[string]string{n.last: "None", n.before: "None", n.player: "1"}
	for _, f := range n.flags {
		values[f.mine] = "False"
		values[f.theirs] = "False"
	}
	return values
}

// start returns the fields at the start of a game, over the unknowns.
func (n *names) start(s *search) []string {
	values := n.noMemory()
	for _, name := range n.carried {
		values[n.python[name].Name] = n.code(expr.Var(name).Substitute(s.atStart))
	}
	return n.values(values)
}
