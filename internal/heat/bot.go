package heat

import "github.com/strateg/strateg/internal/meter"

// A strategy chooses jumps. Strategies are values, so that a game can branch.
type strategy interface {
	next(Search) Point
	// after returns the strategy once its jump was answered by a possible hint.
	after(Hint) strategy
	// planned does the thinking that must precede next and after.
	planned() strategy
	// promises reports whether a number of further jumps is known to be enough.
	promises(s Search, jumps int) bool
}

// halving is the strategy of episode 1: the middle of the bounds.
type halving struct{}

func (halving) next(s Search) Point               { return s.Region.Box().Middle() }
func (halving) after(Hint) strategy               { return halving{} }
func (halving) planned() strategy                 { return halving{} }
func (halving) promises(s Search, jumps int) bool { return s.LowerBound() <= jumps }

// perfect follows a win that the exact search has found.
type perfect struct{ *exact }

func (p perfect) after(Hint) strategy { return p }
func (p perfect) planned() strategy   { return p }

func (p perfect) next(s Search) Point {
	to, _ := p.exact.next(p.position(s))
	return to
}

func (p perfect) promises(s Search, jumps int) bool {
	_, enough := p.exact.next(p.position(s))
	return enough <= jumps
}

// The bot's share of the exact search, which must fit in its first turn.
const (
	botWindows   = 128
	botPositions = 15_000
)

// A Bot is our searcher at one moment of a game. It is a value, and plays the
// same on every machine. Hear and Jump alternate, as they do for a Search.
type Bot struct {
	Search   Search
	strategy strategy
}

// NewBot returns the bot before the first hint.
func NewBot(setup Setup) Bot {
	bot := Bot{setup.Begin(), halving{}}
	if setup.Episode == Directions {
		return bot
	}
	bot.strategy = newSweep(setup)
	if setup.Size.Windows() <= botWindows {
		worst, _, _ := bot.Worst(botMeter())
		e := newExact(botMeter(), setup.Size, botPositions)
		for jumps := worst - 1; jumps > 0 && e.wins(e.position(bot.Search), jumps); jumps-- {
			bot.strategy = perfect{e}
		}
	}
	return bot
}

// Hear takes one of the search's Hints. It reports false, and the bot is of no
// further use, if the hint leaves no window for the bomb.
func (b Bot) Hear(hint Hint) (Bot, bool) {
	b.Search = b.Search.Hear(hint)
	if b.Search.Region.Count() == 0 {
		return b, false
	}
	if hint != Unknown {
		b.strategy = b.strategy.after(hint)
	}
	return b, true
}

// Jump makes the bot's jump; Search.At of the result is where it landed.
func (b Bot) Jump() Bot {
	b.strategy = b.strategy.planned()
	if b.Search.Region.Count() == 1 {
		b.Search = b.Search.Jump(b.Search.Region.First())
	} else {
		b.Search = b.Search.Jump(b.strategy.next(b.Search))
	}
	return b
}

// Find plays a whole game against a bomb that is in the bot's region.
func (b Bot) Find(bomb Point) []Turn {
	var turns []Turn
	for b.Search.At != bomb {
		hint := b.Search.HintFor(bomb)
		b, _ = b.Hear(hint)
		b = b.Jump()
		turns = append(turns, Turn{hint, b.Search.At})
	}
	return turns
}

// Evade returns the bomb that an adversary ends up with; see Search.Hardest.
func (b Bot) Evade() Point {
	for {
		hint, hidden := b.Search.Hardest()
		if !hidden {
			return b.Search.At
		}
		b, _ = b.Hear(hint)
		b = b.Jump()
	}
}

// Worst returns the most jumps that the bot makes for any bomb, and such a bomb.
func (b Bot) Worst(m *meter.Meter) (jumps int, bomb Point, err error) {
	return b.worstAbove(m, 0)
}

// worstAbove is Worst if that exceeds floor, and otherwise returns floor. It
// walks the tree of all games, but for branches whose plan promises no more
// than a game already seen.
func (b Bot) worstAbove(m *meter.Meter, floor int) (jumps int, bomb Point, err error) {
	jumps = floor
	var walk func(Bot)
	walk = func(b Bot) {
		for _, hint := range b.Search.Hints() {
			heard, possible := b.Hear(hint)
			if !possible || m.Spend(positionSteps) != nil {
				continue
			}
			if heard.strategy.promises(heard.Search, jumps-b.Search.Jumps) {
				continue
			}
			landed := heard.Jump()
			if landed.Search.Jumps > jumps && heard.Search.Region.Has(landed.Search.At) {
				jumps, bomb = landed.Search.Jumps, landed.Search.At
			}
			walk(landed)
		}
	}
	walk(b)
	return jumps, bomb, stopped(m)
}
