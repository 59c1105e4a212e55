package web

import (
	"net/url"
	"strings"

	"github.com/strateg/strateg/internal/app/pigapp"
	"github.com/strateg/strateg/internal/pig"
	"github.com/strateg/strateg/internal/pig/tutor"
)

func (s *Server) pigRoutes() {
	s.pigGames = newPigVault(pigVaultBytes)
	s.handle("GET /pig", showPigSetup)
	s.handle("POST /pig", startPig)
	for _, path := range []string{pigLivePath + "{id}", pigGamePath + "{link}"} {
		s.handle("GET "+path, showPigGame)
		s.handle("POST "+path, changePigGame)
	}
	s.handle("GET "+pigGamePath+"{link}/record", downloadPigRecord)
	s.handle("GET /pig/duel", showPigDuel)
	s.handle("GET /pig/counter", showPigCounter)
	s.handle("GET /pig/rank", showPigRank)
	s.handle("GET /pig/map", showPigMap)
	s.handle("GET /pig/advise", showPigAdvice)
	s.pigOperations()
	s.diceRoutes()
}

func pigPage[T any](template, title string, status int, data T) page {
	return page{Template: template, Title: title, Section: otherGames, Styles: []string{"games.css", "pig.css"}, Scripts: []string{"games.js", "pig.js"}, Status: status, Data: data}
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

func (f *pigForm[R]) compare(r *request, a string, chanceA float64, b string, chanceB float64) {
	f.Shares = []pigShare{{a, tutor.Percent(r.lang, chanceA), chanceA, chanceA > chanceB+1e-12}, {b, tutor.Percent(r.lang, chanceB), chanceB, chanceB > chanceA+1e-12}}
}

func showPigSetup(r *request) error {
	form := newPigForm(r, calculation[struct{}]{Path: "/pig", Form: r.form})
	form.Dice = []die{{Face: 5}, {Face: 6}, {Face: 1, Busts: true}}
	return r.render(pigPage("pig", r.lang.T("Pig", "Свинья"), 0, form))
}

func showPigDuel(r *request) error {
	form := newPigForm(r, calculate(r, url.Values{"a": {"turn >= 21 + (theirs - mine) // 8"}, "b": {"hold-20"}}, pigDuel))
	if duel := form.Result; duel != nil {
		form.compare(r, duel.A, duel.CoinToss, duel.B, 1-duel.CoinToss)
	}
	return r.render(pigPage("pig_duel", r.lang.T("A duel of strategies", "Поединок стратегий"), form.status, form))
}

func showPigCounter(r *request) error {
	form := newPigForm(r, calculate(r, url.Values{"b": {"hold-20"}}, pigCounter))
	if reply := form.Result; reply != nil {
		form.compare(r, r.lang.T("The best reply", "Лучший ответ"), reply.CoinToss, reply.Opponent, 1-reply.CoinToss)
	}
	return r.render(pigPage("pig_duel", r.lang.T("The best reply", "Лучший ответ"), form.status, form))
}

// showPigRank takes the strategies as the lines of one field.
func showPigRank(r *request) error {
	form := newPigForm(r, calculate(r, url.Values{"field": {"optimal\nhold-15\nhold-20\nhold-25\nrolls-5"}}, func(r *request) (*pigapp.RankResult, error) {
		r.form.Del("strategy")
		for line := range strings.Lines(r.text("field", "")) {
			if line = strings.TrimSpace(line); line != "" {
				r.form.Add("strategy", line)
			}
		}
		return pigRank(r)
	}))
	return r.render(pigPage("pig_duel", r.lang.T("A tournament of strategies", "Турнир стратегий"), form.status, form))
}

func showPigMap(r *request) error {
	form := newPigForm(r, calculate(r, nil, pigMap))
	return r.render(pigPage("pig_map", r.lang.T("The map of the best policy", "Карта лучшей стратегии"), form.status, form))
}

func showPigAdvice(r *request) error {
	form := newPigForm(r, calculate(r, url.Values{"mine": {"41"}, "theirs": {"49"}, "turn": {"22"}}, pigAdvise))
	if advice := form.Result; advice != nil && advice.Hold != nil {
		form.compare(r, r.lang.T("Roll", "Бросок"), advice.Roll, r.lang.T("Hold", "Стоп"), *advice.Hold)
	}
	return r.render(pigPage("pig_map", r.lang.T("Roll or hold?", "Бросать или хватит?"), form.status, form))
}
