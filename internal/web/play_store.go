package web

import "crypto/rand"

// A keeper keeps the tokens of the games whose dice are still secret.
type keeper interface {
	add(token string) (id string)
	get(id string) (token string, ok bool)
	// replace changes a game only if it is still as it was read. An empty token drops it.
	replace(id, old, token string) bool
}

// A GameStore keeps games for an app that has no memory of its own between visits,
// as in a browser. It has one user, so its calls never race.
type GameStore interface {
	// Load returns what was saved under an id, or "".
	Load(id string) string
	// Save keeps a game under an id. An empty one is dropped.
	Save(id, game string)
}

func newKeeper(store GameStore) keeper {
	if store == nil {
		return newVault(vaultBytes)
	}
	return storedGames{store}
}

type storedGames struct{ GameStore }

func (g storedGames) add(token string) string {
	id := rand.Text()
	g.Save(id, token)
	return id
}

func (g storedGames) get(id string) (string, bool) {
	token := g.Load(id)
	return token, token != ""
}

func (g storedGames) replace(id, old, token string) bool {
	if g.Load(id) != old {
		return false
	}
	g.Save(id, token)
	return true
}
