package web

// The one loop by which every game is played on pages. A link holds the whole
// game; a form posts a move to it; and the answer is a redirect to the link of
// the game as it then stands. So the server keeps nothing, Back takes a move
// back, and a reload never repeats one.
//
// The exception is a game whose seed is still secret. It stays in the vault, and
// its link holds only an id.

import (
	"strconv"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/match"
	"github.com/strateg/strateg/internal/web/link"
)

// A gameLink is the content of a game's link.
type gameLink struct {
	match.Record
	Original *match.Record `json:"original,omitempty"` // the game really played, if this one left it
}

// A playLoop is what the loop needs to know of one kind of game. Its form has
// the field do, which is undo, again or restart; or from, which is a move to go
// back to; or else a move.
type playLoop[G app.Game] struct {
	path string // of its links, up to the token
	file string // the name of a downloaded record

	open  func(*request, gameLink) (G, error)
	show  func(*request, sitting[G]) error
	typed func(*request) (string, error) // the move in the form
	again func(*request, G) (G, error)   // a new game like the given one

	// The rest may be left out.
	goBack     func(r *request, game G, move int) (G, error)
	link       func(G) (gameLink, error) // if the link is more than the record
	isSecret   func(G) bool
	secretPath string // of the ids of secret games
}

// A sitting is the game that a request names, and where it is kept.
type sitting[G app.Game] struct {
	game  G
	path  string // of its page
	id    string // in the vault; empty if the link holds the token
	token string
}

func (s sitting[G]) isSecret() bool { return s.id != "" }

// lostGame is the code of a game that the vault no longer has.
const lostGame = "lost-game"

func (l playLoop[G]) addRoutes(s *Server) {
	pages := []string{l.path + "{link}"}
	if l.secretPath != "" {
		pages = append(pages, l.secretPath+"{id}")
	}
	for _, page := range pages {
		s.handle("GET "+page, l.showPage)
		s.handle("POST "+page, l.change)
	}
	s.handle("GET "+l.path+"{link}/record", l.download)
}

// goTo redirects to the page of a game that is new or has changed.
func (l playLoop[G]) goTo(r *request, game G) error {
	token, err := l.pack(game)
	if err != nil {
		return err
	}
	path := l.path + token
	if l.isSecret != nil && l.isSecret(game) {
		path = l.secretPath + r.server.secretGames.add(token)
	}
	return r.redirectKeepingSwitches(path)
}

func (l playLoop[G]) pack(game G) (string, error) {
	if l.link == nil {
		return link.Pack(gameLink{Record: game.Record()})
	}
	content, err := l.link(game)
	if err != nil {
		return "", err
	}
	return link.Pack(content)
}

// redirectKeepingSwitches carries the switches of a game's page over to the next.
func (r *request) redirectKeepingSwitches(path string) error {
	separator := "?"
	for _, name := range []string{"hints", "whole"} {
		if r.flag(name) {
			path += separator + name + "=1"
			separator = "&"
		}
	}
	return r.redirect(path)
}

// sit opens the game that the request's path names.
func (l playLoop[G]) sit(r *request) (s sitting[G], err error) {
	s.id, s.token = r.http.PathValue("id"), r.http.PathValue("link")
	if s.isSecret() {
		var kept bool
		s.token, kept = r.server.secretGames.get(s.id)
		if !kept {
			return s, fault.New(lostGame, "The server was restarted, or the game was left for too long. To keep the dice secret, an unfinished game stays only in the server's memory. Start a new one.",
				"Сервер перезапустили, или партию надолго оставили. Чтобы броски нельзя было подсмотреть, недоигранная партия хранится только в памяти сервера. Начните новую.")
		}
	}
	content, err := unpackGame(s.token)
	if err != nil {
		return s, err
	}
	s.game, err = l.open(r, content)
	if err != nil {
		return s, err
	}
	if s.game.Over() {
		s.id = "" // it has nothing left to hide
	}
	s.path = l.path + s.token
	if s.isSecret() {
		s.path = l.secretPath + s.id
	}
	return s, nil
}

// unpackGame reads a link, with all the checks of a saved record.
func unpackGame(token string) (gameLink, error) {
	content, err := link.Unpack[gameLink](token)
	if err != nil {
		return content, err
	}
	file, err := content.Encode()
	if err != nil {
		return content, err
	}
	content.Record, err = match.Decode(file)
	return content, err
}

func (l playLoop[G]) showPage(r *request) error {
	s, err := l.sit(r)
	switch {
	case err != nil:
		return err
	case s.isSecret():
		r.w.Header().Set("Cache-Control", "no-store") // going back must show the game as it is now
	case r.http.PathValue("id") != "":
		return r.redirectKeepingSwitches(s.path) // a secret game has ended, and has a link now
	}
	return l.show(r, s)
}

func (l playLoop[G]) download(r *request) error {
	s, err := l.sit(r)
	if err != nil {
		return err
	}
	file, err := s.game.Record().Encode()
	if err != nil {
		return err
	}
	return r.download(l.file, jsonType, file)
}

// change does what the form asks, and goes to the game that comes of it.
func (l playLoop[G]) change(r *request) error {
	s, err := l.sit(r)
	if err != nil {
		return err
	}
	from, err := r.number("from", 0)
	if err != nil {
		return err
	}
	action := r.text("do", "")
	goesBack := l.goBack != nil && (action == "branch" || from != 0)

	game := s.game
	switch {
	case action == "again" || action == "restart":
		game, err = l.again(r, game)
	case !goesBack && action != "undo":
		return l.play(r, s)
	case s.isSecret():
		err = fault.New("secret-dice", "Going back would show the dice to come. Finish the game first.",
			"Возврат раскрыл бы будущие броски. Сначала доиграйте партию.")
	case goesBack:
		game, err = l.goBack(r, game, from)
	default:
		err = game.Undo(r.ctx)
	}
	if err != nil {
		return err
	}
	return l.goTo(r, game)
}

// play makes the move in the form.
func (l playLoop[G]) play(r *request, s sitting[G]) error {
	move, err := l.typed(r)
	if err != nil {
		return err
	}
	// A form from an earlier position, as in another tab, only brings up the present one.
	played := strconv.Itoa(len(s.game.Record().Moves))
	if r.text("after", played) != played {
		return r.redirectKeepingSwitches(s.path)
	}
	if s.isSecret() {
		return l.playSecretly(r, s, move)
	}
	if err := s.game.Play(r.ctx, move); err != nil {
		return err
	}
	return l.goTo(r, s.game)
}

// playSecretly shows an outcome only once the vault has it. A move that fails,
// as when a typed strategy divides by zero, ends the game: the failure depends
// on the dice, so it tells of them.
func (l playLoop[G]) playSecretly(r *request, s sitting[G], move string) error {
	token := "" // drops the game from the vault
	err := s.game.Play(r.ctx, move)
	if err == nil {
		token, err = l.pack(s.game)
	}
	if r.ctx.Err() != nil {
		return r.ctx.Err()
	}
	counts := r.server.secretGames.replace(s.id, s.token, token)
	if counts && err != nil {
		cause := fault.From(err)
		return fault.New(cause.Code, "%s The game cannot go on. Start a new one.",
			"%s Партию нельзя продолжить. Начните новую.", cause.Text)
	}
	return r.redirectKeepingSwitches(s.path)
}
