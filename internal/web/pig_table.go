package web

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/strateg/strateg/internal/app/pigapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/pig"
	"github.com/strateg/strateg/internal/pig/tutor"
)

// A die is one face as it is drawn.
type die struct {
	Face     int
	Busts    bool
	Numbered bool // has a number for want of pips
	Coin     bool
}

// Pips returns the path of the dots on a square of 24.
func (d die) Pips() string {
	const middle, two, more = "M12 12h.01", "M7 17h.01M17 7h.01", "M7 7h.01M17 17h.01"
	return [...]string{middle, two, two + middle, two + more, two + more + middle, two + more + "M7 12h.01M17 12h.01"}[d.Face-1]
}

// A pigScene is the table just after a move.
type pigScene struct {
	Number  int
	Seats   [2]pigSeat
	Mover   int
	Throw   []die // the last
	Earlier []die // of this turn
	Mood    string
	Cheered bool // a person has won
	Figure  string
	Caption string
}

type pigSeat struct {
	Name          string
	Score, InHand int
	Goal          int
	Active        bool
}

// A pigTurn is a row of the game's history.
type pigTurn struct {
	Player int
	Name   string
	Steps  []pigStep
	Gain   string
	Scores [2]int
	Chosen *pigStep
}

// A pigStep is a move in the history, with the choice that led to it.
type pigStep struct {
	Number  int
	Name    string
	Dice    []die // none for a hold
	Forced  bool
	Holds   bool
	At      pig.Position
	Cost    float64 // positive for a mistake
	Verdict []doc.Block
}

// A pigTable is the page of a game. It is made of the moves so far, and holds
// the record and the seed only if they are no secret.
type pigTable struct {
	Path, Title, Rule      string
	Secret, Over, Practice bool
	Hints, CanUndo         bool
	Now                    pigScene
	Playback               []pigScene // what led to Now since a person last chose
	InHand, Chosen         int
	Chance                 string
	Turns                  []pigTurn
	Mistakes               []pigStep // the costliest of the people's
	Accounts               []pigAccount

	News, Hint, Chart, Comparison, LuckAndSkill, About []doc.Block
}

type pigAccount struct {
	Name, Luck, Cost  string
	Mistakes, Choices int
}

func showPigGame(r *request, s sitting[*pigapp.Game]) error {
	game := s.game
	chosen, err := r.number("move", 0)
	if err != nil {
		return err
	}
	review, err := game.Analyse(r.ctx)
	if err != nil {
		return err
	}
	moves := review.Priced()
	if len(moves) == 0 {
		return notFound() // every game opens with a throw
	}
	teller := pigTeller{lang: r.lang, rules: game.Rules(), labels: game.Labels(), players: review.Players}
	seed := ""
	if !s.isSecret() {
		seed = game.Record().Seed
	}
	lastChoice := teller.lastChoice(moves)
	table := pigTable{
		Path:     s.path,
		Title:    tutor.Title(r.lang, teller.rules),
		Rule:     teller.rules.Kind.Rule.In(r.lang),
		Secret:   s.isSecret(),
		Over:     game.Over(),
		Practice: review.Practice,
		Hints:    r.flag("hints"),
		CanUndo:  !s.isSecret() && lastChoice >= 0,
		Now:      teller.scene(moves),
		InHand:   game.State().Turn,
		Chosen:   chosen,
		Chance:   tutor.Percent(r.lang, teller.chance(moves[len(moves)-1])),
		Turns:    teller.turns(moves, chosen),
		Chart:    []doc.Block{review.Chart()},
		About:    []doc.Block{tutor.Lineup(r.lang, game.Setup()), tutor.Dice(r.lang, game.Setup(), seed)},
	}

	const maxPlayedBack = 150
	since := max(lastChoice, len(moves)-maxPlayedBack, 0)
	for n := since + 1; n < len(moves); n++ {
		table.Playback = append(table.Playback, teller.scene(moves[:n]))
	}
	table.News = []doc.Block{tutor.News(r.lang, teller.labels, game.Moves()[since:])}

	if table.Over {
		table.Mistakes = teller.mistakes(moves)
		table.Accounts = teller.accounts(review)
		table.Comparison = review.Comparison()
		table.LuckAndSkill = review.LuckAndSkill()
	} else {
		slices.Reverse(table.Turns) // the latest first
	}
	if table.Hints && !table.Over {
		table.Hint, err = game.Hint(r.ctx)
		if err != nil {
			return err
		}
	}
	return r.render(pigPage("pig_game", table.Title, 0, table))
}

// A pigTeller turns the moves of one game into what the page shows.
type pigTeller struct {
	lang            locale.Lang
	rules           *pig.Rules
	labels, players [2]string
}

func (t pigTeller) byPerson(m pig.PricedMove) bool {
	return !m.Forced() && t.players[m.Before.Mover] == pig.Human
}

// lastChoice returns the index of a person's last choice, or -1.
func (t pigTeller) lastChoice(moves []pig.PricedMove) int {
	i := len(moves) - 1
	for i >= 0 && !t.byPerson(moves[i]) {
		i--
	}
	return i
}

// chance returns that of the player to move after m.
func (t pigTeller) chance(m pig.PricedMove) float64 {
	if m.After.Mover == 1 {
		return 1 - m.Chance
	}
	return m.Chance
}

func (t pigTeller) dice(m pig.PricedMove) (dice []die) {
	for _, face := range m.Faces {
		dice = append(dice, die{
			Face:     face,
			Busts:    m.Outcome.Effect != pig.Add,
			Numbered: t.rules.Sides > 6,
			Coin:     t.rules.Kind.Sides == 2,
		})
	}
	return dice
}

// scene shows the last of the moves.
func (t pigTeller) scene(moves []pig.PricedMove) pigScene {
	const maxEarlier = 8
	m := moves[len(moves)-1]
	mover := m.Before.Mover
	name := t.labels[mover]
	s := pigScene{Number: m.Number, Mover: mover, Figure: strconv.Itoa(m.After.Turn), Caption: t.lang.T("at stake · %s", "на кону · %s", name)}
	for i := range s.Seats {
		s.Seats[i] = pigSeat{Name: t.labels[i], Score: m.After.Scores[i], Goal: t.rules.Goal, Active: i == mover}
	}
	s.Seats[mover].InHand = m.After.Turn
	s.Cheered = m.After.Over && t.players[mover] == pig.Human
	for i := len(moves) - 1; i >= 0 && len(s.Earlier) < maxEarlier; i-- {
		if s.Throw == nil {
			s.Throw = t.dice(moves[i])
		} else {
			s.Earlier = append(t.dice(moves[i]), s.Earlier...)
		}
		if moves[i].Forced() {
			break
		}
	}
	switch {
	case m.After.Over && name == t.lang.T("You", "Вы"):
		s.Mood, s.Figure = "won", ""
		s.Caption = t.lang.T("You win!", "Вы выиграли!")
	case m.After.Over:
		s.Mood, s.Figure = "won", ""
		s.Caption = t.lang.T("%s wins", "Побеждает %s", name)
	case m.Choice == pig.Hold:
		s.Mood, s.Figure = "banked", t.gain(m)
		s.Caption = t.lang.T("banked · %s", "в копилку · %s", name)
	case m.Outcome.Effect == pig.Wipe:
		s.Mood, s.Figure = "bust", t.gain(m)
		s.Caption = t.lang.T("The whole score is lost! · %s", "Сгорел весь счёт! · %s", name)
	case m.Outcome.Effect == pig.Bust:
		s.Mood, s.Figure = "bust", t.gain(m)
		s.Caption = t.lang.T("Bust! · %s", "Очки сгорели! · %s", name)
	}
	return s
}

// gain says what the turn that m ends did to the score.
func (t pigTeller) gain(m pig.PricedMove) string {
	gain := m.After.Scores[m.Before.Mover] - m.Before.Scores[m.Before.Mover]
	switch {
	case gain > 0:
		return "+" + strconv.Itoa(gain)
	case gain < 0:
		return "−" + strconv.Itoa(-gain)
	case m.After.Turn > 0:
		return "…"
	}
	return "0"
}

func (t pigTeller) step(m pig.PricedMove) pigStep {
	step := pigStep{
		Number: m.Number,
		Name:   t.labels[m.Before.Mover],
		Dice:   t.dice(m),
		Forced: m.Forced(),
		Holds:  m.Choice == pig.Hold,
		At:     m.Before.View().Position,
		Cost:   m.Cost,
	}
	if !m.Forced() {
		step.Verdict = []doc.Block{tutor.Hint(t.lang, m.Advice)}
	}
	return step
}

func (t pigTeller) turns(moves []pig.PricedMove, chosen int) (turns []pigTurn) {
	for _, m := range moves {
		if m.Forced() {
			turns = append(turns, pigTurn{Player: m.Before.Mover, Name: t.labels[m.Before.Mover]})
		}
		turn, step := &turns[len(turns)-1], t.step(m)
		turn.Steps = append(turn.Steps, step)
		turn.Gain, turn.Scores = t.gain(m), m.After.Scores
		if m.Number == chosen && !m.Forced() {
			turn.Chosen = &step
		}
	}
	return turns
}

func (t pigTeller) mistakes(moves []pig.PricedMove) (steps []pigStep) {
	const maxListed = 3
	for _, m := range moves {
		if m.Cost > 0 && t.byPerson(m) {
			steps = append(steps, t.step(m))
		}
	}
	slices.SortStableFunc(steps, func(a, b pigStep) int { return cmp.Compare(b.Cost, a.Cost) })
	return steps[:min(len(steps), maxListed)]
}

// accounts sums up the games of the people who played.
func (t pigTeller) accounts(review *pigapp.Review) (accounts []pigAccount) {
	for i, a := range review.Accounts {
		if t.players[i] != pig.Human {
			continue
		}
		accounts = append(accounts, pigAccount{
			Name:     t.labels[i],
			Luck:     tutor.Signed(t.lang, a.Luck),
			Cost:     tutor.Points(t.lang, a.Cost),
			Mistakes: a.Mistakes,
			Choices:  a.Choices,
		})
	}
	return accounts
}
