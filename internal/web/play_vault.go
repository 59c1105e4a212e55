package web

import (
	"container/list"
	"crypto/rand"
	"sync"
)

const (
	vaultBytes      = 16 << 20
	vaultEntryBytes = 256 // what an entry takes beside its token
)

// A vault keeps the games whose seed is still secret. Sealing them into their
// links would not do: a browser could roll, look, and go back to the older link.
// When the vault is full, the games left alone for longest make room.
type vault struct {
	mu     sync.Mutex
	room   int // bytes
	byID   map[string]*list.Element
	recent list.List // of *vaultEntry, the latest first
}

type vaultEntry struct{ id, token string }

func newVault(room int) *vault {
	return &vault{room: room, byID: map[string]*list.Element{}}
}

// add keeps a game's token, and returns an id that says nothing about it.
func (v *vault) add(token string) string {
	v.mu.Lock()
	defer v.mu.Unlock()
	id := rand.Text()
	v.byID[id] = v.recent.PushFront(&vaultEntry{id, token})
	v.take(len(token) + vaultEntryBytes)
	return id
}

// get returns the token of a game, which then counts as the latest.
func (v *vault) get(id string) (token string, ok bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	element, ok := v.byID[id]
	if !ok {
		return "", false
	}
	v.recent.MoveToFront(element)
	return element.Value.(*vaultEntry).token, true
}

// replace changes a game only if it is still as it was read, so of two requests
// that race from one position only one has an outcome. An empty token drops it.
func (v *vault) replace(id, old, token string) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	element, ok := v.byID[id]
	switch {
	case !ok || element.Value.(*vaultEntry).token != old:
		return false
	case token == "":
		v.drop(element)
	default:
		element.Value.(*vaultEntry).token = token
		v.take(len(token) - len(old))
	}
	return true
}

// take uses up room, and drops the oldest games if there is too little.
func (v *vault) take(bytes int) {
	v.room -= bytes
	for v.room < 0 {
		v.drop(v.recent.Back())
	}
}

func (v *vault) drop(element *list.Element) {
	entry := v.recent.Remove(element).(*vaultEntry)
	delete(v.byID, entry.id)
	v.room += len(entry.token) + vaultEntryBytes
}
