package pigapp

import (
	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
	"github.com/strateg/strateg/internal/pig"
)

// Declare declares the parameters that choose the game. They are all that Solve has.
func (req *Request) Declare() param.List {
	sides := locale.T("dice with `N` sides, from 2 to 20 (default 6)", "кубики с `N` гранями, от 2 до 20 (по умолчанию 6)")
	variant := locale.T("the variant `NAME`; see pig variants", "вариант игры `NAME`; см. pig variants")
	weights := locale.T("a loaded die: a `LIST` of the weights of its faces, such as 1,1,1,1,1,2",
		"кубик с перекосом: `LIST` — веса граней, например 1,1,1,1,1,2")
	return param.List{
		param.Int(&req.Goal, "goal", pig.DefaultGoal, locale.T("play to `N` points", "играть до `N` очков")),
		param.Int(&req.Sides, "sides", 0, sides).Check(req.checkSides),
		param.Text(&req.Variant, "variant", "pig", variant).Suggest(pig.VariantNames()...),
		param.Parsed(&req.Weights, "weights", pig.ParseWeights, weights),
	}
}

// checkSides refuses a typed 0, which in a request stands for the usual die.
func (req *Request) checkSides() error {
	if req.Sides == 0 {
		return param.Usage("A die has from 2 to %d sides, not 0.", "У кубика бывает от 2 до %d граней, а не 0.", pig.MaxSides)
	}
	return nil
}

// Declare declares the parameters of Advise.
func (req *AdviseRequest) Declare() param.List {
	points := func(field *int, name string, help locale.Text) *param.Param {
		return param.Int(field, name, 0, help).Required().NoFlag()
	}
	return append(req.Request.Declare(),
		points(&req.Mine, "mine", locale.T("the banked score of the player to move", "счёт того, кто ходит")),
		points(&req.Theirs, "theirs", locale.T("the opponent's score", "счёт соперника")),
		points(&req.Turn, "turn", locale.T("the total of this turn", "сумма за этот ход")))
}

// Declare declares the parameters of Map.
func (req *MapRequest) Declare() param.List {
	theirs := new(int)
	help := locale.T("show every choice when the opponent has `N`", "показать все решения, когда у соперника `N`")
	return append(req.Request.Declare(), param.Int(theirs, "theirs", 0, help).Check(func() error {
		req.Theirs = theirs // only if it was given
		return nil
	}))
}

// Declare declares the parameters of Duel.
func (req *DuelRequest) Declare() param.List {
	return append(req.Request.Declare(),
		strategyParam(&req.A, "a", locale.T("the strategy whose chances are given", "стратегия, чьи шансы нужны")),
		strategyParam(&req.B, "b", locale.T("its opponent", "её соперник")),
		param.Int(&req.Games, "games", 0, locale.T("also simulate `N` games", "ещё и смоделировать `N` партий")),
		param.Text(&req.Seed, "seed", "1", locale.T("the `SEED` of the simulation", "зерно моделирования `SEED`")))
}

// Declare declares the parameters of Counter.
func (req *CounterRequest) Declare() param.List {
	return append(req.Request.Declare(), strategyParam(&req.Opponent, "b", locale.T("the opponent", "соперник")))
}

// Declare declares the parameters of Rank.
func (req *RankRequest) Declare() param.List {
	help := locale.T("a strategy, or a range such as hold-15..30; by default the named strategies",
		"стратегия или диапазон, например hold-15..30; по умолчанию — именные стратегии")
	return append(req.Request.Declare(), param.Texts(&req.Strategies, "strategy", help).NoFlag())
}

// Declare declares the parameters of Play. Each front has its own way to name the players.
func (req *PlayRequest) Declare() param.List {
	seed := locale.T("take the dice from `SEED`, any text, and not from a secret one",
		"получить броски из зерна `SEED` (любой текст), а не из тайного")
	generator := locale.T("take all throws from one sequence of `GENERATOR`: a name such as ale, or a formula in X",
		"брать все броски из одной последовательности: `GENERATOR` — название, например ale, или формула от X")
	return append(req.Request.Declare(),
		param.Text(&req.Seed, "seed", "", seed),
		param.Text(&req.Generator, "generator", "", generator).Suggest(dice.GeneratorNames()...))
}

func strategyParam(field *string, name string, role locale.Text) *param.Param {
	help := locale.T("%s: optimal, hold-N, rolls-N, roll-once, keep-pace, four-turns, or a condition for holding over mine, theirs, turn, rolls and goal",
		"%s: optimal, hold-N, rolls-N, roll-once, keep-pace, four-turns или условие остановки с именами mine, theirs, turn, rolls и goal", role)
	return param.Text(field, name, "", help).Required().NoFlag()
}
