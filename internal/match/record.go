// Package match keeps the history of a game: its moves, undo, and the record
// from which it is replayed. It knows no game; each supplies its own rules.
package match

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// Version is the version of the records that this program writes. It reads
// every version up to this one.
const Version = 1

// Limits on a record.
const (
	MaxBytes = 4 << 20
	MaxMoves = 100_000
)

// A Record names a game completely: the same record replays the same way on
// every platform and in every later release.
type Record struct {
	Version  int             `json:"version"`
	Game     string          `json:"game"`   // "stones", "pig" or "heat"
	Params   json.RawMessage `json:"params"` // an object that the game defines
	Seed     string          `json:"seed"`   // empty in a game without chance
	Moves    []string        `json:"moves"`  // of all players, in the game's notation
	Practice bool            `json:"practice,omitempty"`
}

// NewRecord returns the record of a game with no moves yet. The params are a
// struct that encoding/json can write.
func NewRecord[P any](game string, params P, seed string) (Record, error) {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(params)
	object := bytes.TrimSpace(encoded.Bytes())
	return Record{Version: Version, Game: game, Params: object, Seed: seed, Moves: []string{}}, err
}

// Params returns the parameters of a record of the given game. The game must
// still check that their values make sense, and report Damaged if not.
func Params[P any](r Record, game string) (params P, err error) {
	if r.Game != game {
		return params, fault.New("wrong-game", "This is a record of the game “%s”, not “%s”.",
			"Это запись игры «%s», а не «%s».", fault.Quote(r.Game), game)
	}
	if err := json.Unmarshal(r.Params, &params); err != nil {
		return params, wrongType("params.", err)
	}
	return params, nil
}

// Damaged returns the error of a record that cannot be replayed, for a cause
// that is a sentence.
func Damaged(cause locale.Text) *fault.Error {
	return fault.New("damaged-record", "The record is damaged. %s", "Запись партии повреждена. %s", cause)
}

// wrongType words an error of encoding/json. The prefix goes before the field's name.
func wrongType(prefix string, err error) *fault.Error {
	var mismatch *json.UnmarshalTypeError
	if errors.As(err, &mismatch) && mismatch.Field != "" {
		return Damaged(locale.T("The field “%s” has a value of the wrong kind.", "В поле «%s» значение не того вида.", prefix+mismatch.Field))
	}
	return Damaged(locale.T("A field has a value of the wrong kind.", "В одном из полей значение не того вида."))
}

func tooLarge() *fault.Error {
	return fault.Limit("record-too-large", "A record may have at most %d MB and %d moves.",
		"В записи партии может быть не больше %d МБ и %d ходов.", MaxBytes>>20, MaxMoves)
}

// Encode returns the record as a file.
func (r Record) Encode() ([]byte, error) {
	r.Moves = append([]string{}, r.Moves...) // never null
	var file bytes.Buffer
	encoder := json.NewEncoder(&file)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(r); err != nil {
		return nil, err
	}
	if file.Len() > MaxBytes {
		return nil, tooLarge()
	}
	return file.Bytes(), nil
}

// Decode reads a file that Encode wrote. It checks the form of the record;
// Replay checks the moves.
func Decode(file []byte) (Record, error) {
	if len(file) > MaxBytes {
		return Record{}, tooLarge()
	}
	file = bytes.TrimPrefix(file, []byte("\ufeff"))
	if !bytes.HasPrefix(bytes.TrimSpace(file), []byte("{")) {
		return Record{}, notRecord()
	}
	// The version is read alone, since a newer record may have another shape.
	var head struct {
		Version *int `json:"version"`
	}
	var syntax *json.SyntaxError
	switch err := json.Unmarshal(file, &head); {
	case errors.As(err, &syntax):
		at := int(syntax.Offset) - 1
		place := fault.NewSource(string(file)).Place(fault.Span{Start: at, End: at})
		return Record{}, Damaged(locale.T("It is cut short or garbled here.", "Здесь она оборвана или испорчена.")).At(place)
	case err != nil:
		return Record{}, wrongType("", err)
	case head.Version == nil || *head.Version < 1:
		return Record{}, notRecord()
	case *head.Version > Version:
		return Record{}, fault.New("newer-record", "The record has version %d, and this program reads up to version %d. Update Strateg.",
			"У записи версия %d, а эта программа читает версии до %d включительно. Обновите Strateg.", *head.Version, Version)
	}
	var r Record
	if err := json.Unmarshal(file, &r); err != nil {
		return Record{}, wrongType("", err)
	}
	missing := ""
	switch {
	case r.Game == "":
		missing = "game"
	case !bytes.HasPrefix(r.Params, []byte("{")):
		missing = "params"
	case r.Moves == nil:
		missing = "moves"
	case len(r.Moves) > MaxMoves:
		return Record{}, tooLarge()
	default:
		return r, nil
	}
	return Record{}, Damaged(locale.T("The field “%s” is missing.", "Нет поля «%s».", missing))
}

func notRecord() *fault.Error {
	return fault.New("not-a-record", "This is not a record of a game. Records are written by play with --save.",
		"Это не запись партии. Запись создаёт команда play с флагом --save.",
	).OnPage(locale.T("This is not a record of a game. Check that the link was copied whole.",
		"Это не запись партии. Проверьте, что ссылка скопирована целиком."))
}

// Before returns the record as it stood before move n, counted from 1, so that
// play can go on from there; 0 also means the start. Going back makes the game
// practice, as an undo does.
func (r Record) Before(n int) (Record, error) {
	if n < 0 || n > len(r.Moves)+1 {
		return Record{}, fault.New("no-such-move", "The record has %s, so play can go on from moves 1 to %d, not %d.",
			"В записи %s, поэтому продолжить можно с хода от 1 до %d, а не %d.",
			locale.Count(len(r.Moves), "move|moves", "ход|хода|ходов"), len(r.Moves)+1, n)
	}
	kept := max(n-1, 0)
	r.Practice = r.Practice || kept < len(r.Moves)
	r.Moves = slices.Clone(r.Moves[:kept])
	return r, nil
}
