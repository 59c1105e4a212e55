package web

import (
	"container/list"
	"crypto/rand"
	"sync"
)

const (
	pigVaultBytes = 16 << 20
	pigEntryBytes = 256 // what an entry takes beside its token
)

// A pigVault keeps the games whose seed is still secret. Sealing them into their
// links would not do: a browser could roll, look, and go back to the older link.
// When the vault is full, the games left alone for longest make room.
type pigVault struct {
	mu     sync.Mutex
	room   int // bytes
	byID   map[string]*list.Element
	recent list.List // of *pigEntry, the latest first
}

type pigEntry struct{ id, token string }

func newPigVault(room int) *pigVault {
	return &pigVault{room: room, byID: map[string]*list.Element{}}
}

// add keeps a game's token, and returns an id that says nothing about it.
func (v *pigVault) add(token string) string {
	v.mu.Lock()
	defer v.mu.Unlock()
	id := rand.Text()
	v.byID[id] = v.recent.PushFront(&pigEntry{id, token})
	v.take(len(token) + pigEntryBytes)
	return id
}

func (v *pigVault) get(id string) (token string, ok bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	element, ok := v.byID[id]
	if !ok {
		return "", false
	}
	v.recent.MoveToFront(element)
	return element.Value.(*pigEntry).token, true
}

// replace changes a game only if it is still as it was read, so of two requests
// that race from one position only one has an outcome. An empty token drops it.
func (v *pigVault) replace(id, old, token string) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	element, ok := v.byID[id]
	switch {
	case !ok || element.Value.(*pigEntry).token != old:
		return false
	case token == "":
		v.drop(element)
	default:
		element.Value.(*pigEntry).token = token
		v.take(len(token) - len(old))
	}
	return true
}

func (v *pigVault) take(bytes int) {
	for v.room -= bytes; v.room < 0; {
		v.drop(v.recent.Back())
	}
}

func (v *pigVault) drop(element *list.Element) {
	entry := v.recent.Remove(element).(*pigEntry)
	delete(v.byID, entry.id)
	v.room += len(entry.token) + pigEntryBytes
}
