// Package pigapp holds the use cases of Pig: solving, advice, duels and play.
package pigapp

import (
	"errors"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/pig"
	"github.com/strateg/strateg/internal/pig/tutor"
)

// A Request is the part that all requests about Pig share.
type Request struct {
	pig.Params
	Lang    locale.Lang
	Limits  Limits
	Meter   *meter.Meter          // may be nil; with one, there is no crew
	Crew    pig.Crew              // for simulations and round robins
	Solving func(done, total int) // the progress of the search for the optimal policy; may be nil
	MapSide int                   // the most scores along a side of a map; 100 if it is 0
}

// Limits tighten the program's own limits. A field that is 0 leaves its limit as it is.
type Limits struct {
	Goal   int   // memory grows with its square: up to 60 bytes × goal² in a duel or a best reply
	Throws int64 // expected in a whole simulation
	Pairs  int64 // of scores in a whole round robin: duels × goal²
}

// The program's own limits.
const (
	MaxGames  = 1_000_000_000
	maxThrows = 100_000_000_000
	maxPairs  = 5_000_000_000
)

func (req Request) rules() (*pig.Rules, error) {
	if err := req.Limits.checkGoal(req.Goal); err != nil {
		return nil, err
	}
	r, err := pig.NewRules(req.Params)
	if err == nil {
		r.Solving = req.Solving
		r.Meter = req.Meter
	}
	return r, err
}

func (req Request) duelRules() (*pig.Rules, error) {
	r, err := req.rules()
	if err == nil && r.Goal > pig.MaxDuelGoal {
		return nil, fault.Limit("goal-limit", "The goal %d is past the limit of %d for duels, best replies and round robins.",
			"Цель %d больше предела %d для поединков, лучших ответов и турниров.", r.Goal, pig.MaxDuelGoal)
	}
	return r, err
}

func (req Request) mapSide() int { return app.Tightened(100, req.MapSide) }

// wordError words the solver's error, if that is what a use case returns.
func wordError(err *error) {
	if errors.Is(*err, pig.ErrEndless) {
		*err = fault.New("endless-game", "This game would practically never end, so it has no chances to compute. Choose a lower goal, other dice or other strategies.",
			"Такая игра практически никогда не закончится, и шансов у неё нет. Выберите цель поменьше, другие кубики или другие стратегии.")
	}
}

// shared is the part that all results about Pig share.
type shared struct {
	pig.Params
	lang  locale.Lang
	rules *pig.Rules
}

func newShared(lang locale.Lang, r *pig.Rules) shared { return shared{r.Params, lang, r} }

func (r shared) document(blocks []doc.Block) doc.Document {
	return doc.Document{Title: tutor.Title(r.lang, r.rules), Lang: r.lang, Blocks: blocks}
}

// A VariantsResult lists the variants.
type VariantsResult struct {
	Variants []Variant `json:"variants"`
	lang     locale.Lang
}

// A Variant describes one variant.
type Variant struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Rule    string `json:"rule"`
	Dice    int    `json:"dice"`
	MaxGoal int    `json:"max_goal"`
}

// Variants lists the variants of Pig.
func Variants(lang locale.Lang) *VariantsResult {
	result := &VariantsResult{lang: lang}
	for _, v := range pig.Variants() {
		result.Variants = append(result.Variants, Variant{v.Name, v.Title.In(lang), v.Rule.In(lang), v.Dice, v.MaxGoal})
	}
	return result
}

// Document returns the list as a table.
func (r *VariantsResult) Document() doc.Document {
	return doc.Document{Lang: r.lang, Blocks: []doc.Block{tutor.Variants(r.lang)}}
}

func (l Limits) checkGoal(goal int) error {
	if l.Goal > 0 && goal > l.Goal {
		return fault.Limit("goal-limit", "The goal %d is past the limit of %d that is set here.", "Цель %d больше установленного здесь предела %d.", goal, l.Goal)
	}
	return nil
}
