package web

import (
	"net/url"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/app/pigapp"
	"github.com/strateg/strateg/internal/pig"
	"github.com/strateg/strateg/internal/pig/tutor"
)

func (s *Server) pigRoutes() {
	s.secretGames = newKeeper(s.options.Games)
	s.handle("GET /pig", showPigSetup)
	s.handle("POST /pig", startPig)
	pigLoop().addRoutes(s)
	s.handle("GET /pig/duel", showPigDuel)
	s.handle("GET /pig/counter", showPigCounter)
	s.handle("GET /pig/rank", showPigRank)
	s.handle("GET /pig/map", showPigMap)
	s.handle("GET /pig/advise", showPigAdvice)
	s.pigOperations()
	s.diceRoutes()
}

func pigPage[T any](template, title string, status int, data T) page {
	return page{
		Template: template,
		Title:    title,
		Section:  otherGames,
		Styles:   []string{"games.css", "pig.css"},
		Scripts:  []string{"taps.js", "games.js", "pig.js"},
		Status:   status,
		Data:     data,
	}
}

// A pigForm is a calculation with what the fields of Pig offer.
type pigForm[R any] struct {
	calculation[R]
	Variants   []pigapp.Variant
	Strategies []string
	Shares     []pigShare
	Dice       []die
}

// A pigShare is a chance, drawn as a bar.
type pigShare struct {
	Name, Percent string
	Chance        float64
	Best          bool
}

func newPigForm[R any](r *request, c calculation[R]) pigForm[R] {
	return pigForm[R]{calculation: c, Variants: pigapp.Variants(r.lang).Variants, Strategies: pig.StrategyNames()}
}

// compare draws two chances as bars.
func (f *pigForm[R]) compare(r *request, a string, chanceA float64, b string, chanceB float64) {
	const rounding = 1e-12
	share := func(name string, chance, other float64) pigShare {
		best := chance > other+rounding
		return pigShare{Name: name, Percent: tutor.Percent(r.lang, chance), Chance: chance, Best: best}
	}
	f.Shares = []pigShare{share(a, chanceA, chanceB), share(b, chanceB, chanceA)}
}

func showPigSetup(r *request) error {
	form := newPigForm(r, calculation[struct{}]{Path: "/pig", Form: r.form})
	form.Dice = []die{{Face: 5}, {Face: 6}, {Face: 1, Busts: true}}
	return r.render(pigPage("pig", r.lang.T("Pig", "Свинья"), 0, form))
}

func showPigDuel(r *request) error {
	defaults := url.Values{"a": {"turn >= 21 + (theirs - mine) // 8"}, "b": {"hold-20"}}
	form := newPigForm(r, calculate(r, defaults, fromQuery((*pigapp.DuelRequest).Declare, pigDuel)))
	duel := form.Result
	if duel != nil {
		form.compare(r, duel.A, duel.CoinToss, duel.B, 1-duel.CoinToss)
	}
	return r.render(pigPage("pig_duel", r.lang.T("A duel of strategies", "Поединок стратегий"), form.status, form))
}

func showPigCounter(r *request) error {
	defaults := url.Values{"b": {"hold-20"}}
	form := newPigForm(r, calculate(r, defaults, fromQuery((*pigapp.CounterRequest).Declare, pigCounter)))
	reply := form.Result
	if reply != nil {
		form.compare(r, r.lang.T("The best reply", "Лучший ответ"), reply.CoinToss, reply.Opponent, 1-reply.CoinToss)
	}
	return r.render(pigPage("pig_duel", r.lang.T("The best reply", "Лучший ответ"), form.status, form))
}

// showPigRank takes the strategies as the lines of one field. Those of a duel
// that the user comes from join them.
func showPigRank(r *request) error {
	field := r.form.Get("field")
	if strings.TrimSpace(field) == "" {
		field = "optimal\nhold-15\nhold-20\nhold-25\nrolls-5"
	}
	for _, name := range []string{"a", "b"} {
		strategy := r.text(name, "")
		listed := slices.ContainsFunc(strings.Split(field, "\n"), func(line string) bool {
			return strings.TrimSpace(line) == strategy
		})
		if r.cameFromTab() != "" && strategy != "" && !listed {
			field = strings.TrimRight(field, "\r\n") + "\n" + strategy
		}
	}
	r.form.Set("field", field)
	r.form.Set("strategy", field)
	form := newPigForm(r, calculate(r, nil, fromQuery((*pigapp.RankRequest).Declare, pigRank)))
	r.form.Del("strategy")
	return r.render(pigPage("pig_duel", r.lang.T("A tournament of strategies", "Турнир стратегий"), form.status, form))
}

func showPigMap(r *request) error {
	form := newPigForm(r, calculate(r, nil, fromQuery((*pigapp.MapRequest).Declare, pigMap)))
	title := r.lang.T("The map of the best policy", "Карта лучшей стратегии")
	return r.render(pigPage("pig_map", title, form.status, form))
}

func showPigAdvice(r *request) error {
	defaults := url.Values{"mine": {"41"}, "theirs": {"49"}, "turn": {"22"}}
	form := newPigForm(r, calculate(r, defaults, fromQuery((*pigapp.AdviseRequest).Declare, pigAdvise)))
	advice := form.Result
	if advice != nil && advice.Hold != nil {
		form.compare(r, r.lang.T("Roll", "Бросок"), advice.Roll, r.lang.T("Hold", "Стоп"), *advice.Hold)
	}
	return r.render(pigPage("pig_map", r.lang.T("Roll or hold?", "Бросать или хватит?"), form.status, form))
}
