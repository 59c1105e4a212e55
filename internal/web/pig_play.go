package web

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/strateg/strateg/internal/app/pigapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/match"
	"github.com/strateg/strateg/internal/pig"
	"github.com/strateg/strateg/internal/web/link"
)

// A game whose seed is secret stays in the vault, under an id. Any other game
// is wholly in its link.
const (
	pigLivePath = "/pig/live/"
	pigGamePath = "/pig/game/"
)

// lostGame is the code of a game that the vault no longer has.
const lostGame = "lost-game"

// A pigLink is the content of a game's link.
type pigLink struct {
	match.Record
	Original *match.Record `json:"original,omitempty"` // the game that this one left
}

// A pigSession is the game that a request names.
type pigSession struct {
	*pigapp.Game
	id       string // in the vault; empty if the browser holds the token
	token    string
	original *match.Record
}

func (g *pigSession) secret() bool { return g.id != "" }

func (g *pigSession) path() string {
	if g.secret() {
		return pigLivePath + g.id
	}
	return pigGamePath + g.token
}

func (g *pigSession) pack() (err error) {
	record := g.Record()
	if err := checkPigLength(record); err != nil {
		return err
	}
	g.token, err = link.Pack(pigLink{record, g.original})
	return err
}

func checkPigLength(record match.Record) error {
	if len(record.Moves) > mostPigMoves {
		return fault.Limit("record-too-large", "A game here has at most %d moves. The command line takes longer ones.",
			"Здесь в партии может быть не больше %d ходов. В командной строке можно и больше.", mostPigMoves)
	}
	return nil
}

func startPig(r *request) error {
	players := [2]string{r.text("player", pig.Human), r.text("strategy", r.text("opponent", pig.Optimal))}
	if r.flag("second") {
		slices.Reverse(players[:])
	}
	req, err := r.pigRequest(true)
	if err != nil {
		return err
	}
	return r.startPig(pigapp.PlayRequest{Request: req, Players: players, Seed: r.text("seed", ""), Generator: r.text("generator", "")})
}

func (r *request) startPig(req pigapp.PlayRequest) error {
	// Two strategies, or a weak generator, may play for long before they are stopped.
	if err := r.heavyIf(req.Generator != "" || !slices.Contains(req.Players[:], pig.Human)); err != nil {
		return err
	}
	game, err := pigapp.Play(r.ctx, req)
	if err != nil {
		return err
	}
	g := &pigSession{Game: game}
	if err := g.pack(); err != nil {
		return err
	}
	if game.Seed() == "" {
		g.id = r.server.pigGames.add(g.token)
	}
	return r.redirect(r.keepingSwitches(g.path()))
}

// keepingSwitches carries the switches of a game's page over to the next.
func (r *request) keepingSwitches(path string) string {
	separator := "?"
	for _, name := range []string{"hints", "whole"} {
		if r.flag(name) {
			path, separator = path+separator+name+"=1", "&"
		}
	}
	return path
}

func (r *request) openPig() (*pigSession, error) {
	g := &pigSession{id: r.http.PathValue("id"), token: r.http.PathValue("link")}
	if g.secret() {
		var kept bool
		if g.token, kept = r.server.pigGames.get(g.id); !kept {
			return nil, fault.New(lostGame, "The server was restarted, or the game was left for too long. To keep the dice secret, an unfinished game stays only in the server's memory. Start a new one.",
				"Сервер перезапустили, или партию надолго оставили. Чтобы броски нельзя было подсмотреть, недоигранная партия хранится только в памяти сервера. Начните новую.")
		}
	}
	content, err := link.Unpack[pigLink](g.token)
	if err != nil {
		return nil, err
	}
	if g.Game, err = r.loadPig(content.Record); err != nil {
		return nil, err
	}
	if g.Over() {
		g.id = ""
	}
	if g.original = content.Original; g.original != nil {
		if g.original.Seed != content.Seed {
			return nil, link.Damaged()
		}
		original, err := r.loadPig(*g.original)
		if err != nil {
			return nil, err
		}
		g.Beside(original)
	}
	return g, nil
}

func (r *request) loadPig(record match.Record) (*pigapp.Game, error) {
	const fewChanges = 20 // each names strategies to be read
	setup, err := pig.ReadSetup(record)
	if err := cmp.Or(err, checkPigLength(record)); err != nil {
		return nil, err
	}
	if err := r.heavyIf(!quickPig(setup.Params) || setup.Generator != "" || len(setup.Changes) > fewChanges); err != nil {
		return nil, err
	}
	return pigapp.Load(r.ctx, pigapp.LoadRequest{Record: record, Lang: r.lang, Limits: pigLimits()})
}

func changePigGame(r *request) error {
	g, err := r.openPig()
	if err != nil {
		return err
	}
	switch action := r.text("do", ""); {
	case action == "again":
		setup := g.Setup()
		return r.startPig(pigapp.PlayRequest{Request: pigapp.Request{Params: setup.Params, Lang: r.lang, Limits: pigLimits()}, Players: setup.Players})
	case action == string(pig.Roll) || action == string(pig.Hold):
		// A form from an earlier position, as in another tab, only brings up the present one.
		if moves := strconv.Itoa(len(g.Moves())); r.text("after", moves) != moves {
			return r.redirect(r.keepingSwitches(g.path()))
		}
		if g.secret() {
			return r.playSecretPig(g, action)
		}
		err = g.Play(r.ctx, action)
	case action != "undo" && action != "branch":
		err = badParameter("Choose to roll or to hold.", "Выберите бросок или стоп.")
	case g.secret():
		err = fault.New("secret-dice", "Going back would show the dice to come. Finish the game first.", "Возврат раскрыл бы будущие броски. Сначала доиграйте партию.")
	case action == "undo":
		err = g.Undo(r.ctx)
	default:
		err = r.branchPig(g)
	}
	if err == nil {
		err = g.pack()
	}
	if err != nil {
		return err
	}
	return r.redirect(r.keepingSwitches(g.path()))
}

// playSecretPig shows an outcome only once the vault has it. A move that fails,
// as when a typed strategy divides by zero, ends the game: the failure depends
// on the dice, so it tells of them.
func (r *request) playSecretPig(g *pigSession, choice string) error {
	before := g.token
	err := g.Play(r.ctx, choice)
	if err == nil {
		err = g.pack()
	}
	if r.ctx.Err() != nil {
		return r.ctx.Err()
	} else if err != nil {
		g.token = ""
	}
	if r.server.pigGames.replace(g.id, before, g.token) && err != nil {
		cause := fault.From(err)
		return fault.New(cause.Code, "%s The game cannot go on. Start a new one.", "%s Партию нельзя продолжить. Начните новую.", cause.Text)
	}
	return r.redirect(r.keepingSwitches(g.path()))
}

func (r *request) branchPig(g *pigSession) error {
	from, err := r.number("from", 1)
	if err := cmp.Or(err, r.heavyIf(r.text("strategy", "") != "")); err != nil {
		return err
	}
	branch, err := g.Branch(r.ctx, from, r.text("choice", ""), r.text("strategy", ""))
	if err == nil {
		g.Game, g.original = branch, new(g.Record())
	}
	return err
}

func downloadPigRecord(r *request) error {
	g, err := r.openPig()
	if err != nil {
		return err
	}
	return r.saveRecord("pig.json", g.Record())
}
