package heatapp

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/locale"
)

// A Bot is our bot behind the protocol. The zero value awaits the first line.
type Bot struct {
	lines, header int // read so far; header leaves out blank ones
	setup         heat.Setup
	bot           *heat.Bot // from the first hint on
}

// Feed takes a line of input, and returns what to print: a line, or nothing.
// After an error the game cannot go on.
func (b *Bot) Feed(line string) (string, error) {
	b.lines++
	line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
	if line == "" {
		return "", nil
	}
	var reply string
	var problem *fault.Error
	b.header++
	if b.header <= 3 {
		problem = b.readHeader(line)
	} else {
		reply, problem = b.answer(heat.Hint(line))
	}
	if problem != nil {
		return "", problem.At(fault.Place{Line: b.lines, Quote: fault.Quote(line)})
	}
	return reply, nil
}

// readHeader takes one of the three lines that open a game.
func (b *Bot) readHeader(line string) *fault.Error {
	pair, isPair := heat.ParseJump(line)
	switch b.header {
	case 1:
		if !isPair {
			return fault.New("bad-header", "The first line is the width and height of the building, such as “4 8”.", "Первая строка — ширина и высота здания, например «4 8».")
		}
		b.setup.Size = heat.Size{W: pair.X, H: pair.Y}
		return checkSize(b.setup.Size)
	case 2:
		numbers, ok := heat.ParseLine(line, 1)
		if !ok || numbers[0] < 1 {
			return fault.New("bad-header", "The second line is the number of jumps allowed, such as “40”.", "Вторая строка — число разрешённых прыжков, например «40».")
		}
		return nil
	}
	if !isPair {
		return fault.New("bad-header", "The third line is the starting window, such as “2 3”.", "Третья строка — стартовое окно, например «2 3».")
	}
	b.setup.Start = pair
	return checkWindow("bad-start", b.setup.Size, pair)
}

// answer returns the jump for a hint. The first hint tells the episode.
func (b *Bot) answer(hint heat.Hint) (string, *fault.Error) {
	if b.bot == nil {
		var known bool
		b.setup.Episode, known = heat.EpisodeOf(hint)
		if !known {
			return "", unknownHint(append(b.setup.Begin().Hints(), heat.Unknown))
		}
		b.bot = new(heat.NewBot(b.setup))
	}
	hints := b.bot.Search.Hints()
	if !slices.Contains(hints, hint) {
		return "", unknownHint(hints)
	}
	heard, possible := b.bot.Hear(hint)
	if !possible {
		return "", contradiction(b.bot.Search)
	}
	*b.bot = heard.Jump()
	return b.bot.Search.At.Line(), nil
}

func eitherHint(hints []heat.Hint) locale.Text {
	words := make([]string, len(hints))
	for i, hint := range hints {
		words[i] = string(hint)
	}
	return locale.Text{En: locale.EN.Either(words), Ru: locale.RU.Either(words)}
}

func unknownHint(allowed []heat.Hint) *fault.Error {
	return fault.New("bad-hint", "The hint here must be %s.", "Здесь должна быть подсказка %s.", eitherHint(allowed))
}

// contradiction refuses a hint that leaves no window.
func contradiction(s heat.Search) *fault.Error {
	possible := s.Possible()
	if len(possible) == 0 {
		return fault.New("contradictory-hint", "This hint contradicts the earlier ones: by them the bomb can only be at %s, where the last jump landed.",
			"Эта подсказка противоречит прежним: по ним бомба может быть только в окне %s, куда и пришёлся последний прыжок.", s.At)
	}
	return fault.New("contradictory-hint", "This hint contradicts the earlier ones or the walls: no window fits it. At %s it can only be %s.",
		"Эта подсказка противоречит прежним или упирается в стену: под неё не подходит ни одно окно. В окне %s возможно только %s.", s.At, eitherHint(possible))
}
