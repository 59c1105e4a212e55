package match

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/fault"
)

// In the game of these tests a move adds 1 or 2 until the goal is reached.
type countParams struct {
	Goal int `json:"goal"`
}

func replay(ctx context.Context, file []byte) (*Match[int], error) {
	r, err := Decode(file)
	if err != nil {
		return nil, err
	}
	params, err := Params[countParams](r, "count")
	if err != nil {
		return nil, err
	}
	return Replay(ctx, r, 0, func(sum int, move string) (int, error) {
		if sum >= params.Goal || move != "1" && move != "2" {
			return 0, fault.New("illegal-move", "Not allowed.", "Нельзя.")
		}
		return sum + int(move[0]-'0'), nil
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sample() []byte { return must(os.ReadFile("testdata/version1.json")) }

func TestVersion1IsWrittenAndRead(t *testing.T) {
	m := must(replay(t.Context(), must(must(NewRecord("count", countParams{5}, "ab")).Encode())))
	for _, move := range []string{"2", "1", "2"} {
		if err := m.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	if err := m.Undo(func(int) bool { return true }); err != nil {
		t.Fatal(err)
	}
	if got := must(m.Record().Encode()); string(got) != string(sample()) {
		t.Errorf("wrote %s", got)
	}
	fromNotepad := "\ufeff" + strings.ReplaceAll(string(sample()), ",", ",\r\n")
	if got := must(replay(t.Context(), []byte(fromNotepad))).State(); got != 3 {
		t.Errorf("replayed to %d, want 3", got)
	}
}

func TestUndoTakesBackReplies(t *testing.T) {
	m := must(replay(t.Context(), sample()))
	before := m.Record()
	atStart := func(sum int) bool { return sum == 0 }
	if err := m.Undo(atStart); err != nil || m.Len() != 0 {
		t.Fatalf("after undo: %d moves, %v", m.Len(), err)
	}
	if m.Undo(atStart) == nil {
		t.Error("undid a move that was never made")
	}
	if m.Play("7") == nil || m.Play("1") != nil || m.Len() != 1 || m.State() != 1 {
		t.Errorf("a refused move left a trace: %v", m.Record().Moves)
	}
	if !slices.Equal(before.Moves, []string{"2", "1"}) {
		t.Errorf("an earlier record changed to %v", before.Moves)
	}
}

func TestBefore(t *testing.T) {
	r := Record{Moves: []string{"a", "b"}}
	for n, want := range []string{"", "", "a", "ab"} {
		got := must(r.Before(n))
		if strings.Join(got.Moves, "") != want || got.Practice != (want != "ab") {
			t.Errorf("Before(%d) = %+v", n, got)
		}
	}
	for _, n := range []int{-1, 4} {
		if _, err := r.Before(n); err == nil {
			t.Errorf("Before(%d) is accepted", n)
		}
	}
}

func TestBadRecords(t *testing.T) {
	good := string(sample())
	edit := func(old, new string) string { return strings.Replace(good, old, new, 1) }
	for _, test := range []struct{ file, code, says string }{
		{"", "not-a-record", "--save"},
		{"start a = S", "not-a-record", "--save"},
		{`{"name": "x"}`, "not-a-record", "--save"},
		{good[:30], "damaged-record", "Line 1, column 30"},
		{good + good, "damaged-record", "Line 2, column 1"},
		{`{"version": 2, "moves": 5}`, "newer-record", "version 2"},
		{edit(`:1,`, `:"1",`), "damaged-record", "“version”"},
		{edit(`"moves"`, `"m"`), "damaged-record", "“moves” is missing"},
		{edit(`{"goal":5}`, `null`), "damaged-record", "“params” is missing"},
		{edit(`5`, `"5"`), "damaged-record", "“params.goal”"},
		{edit(`"1"`, `"9"`), "damaged-record", "Move 2, “9”: Not allowed."},
		{edit(`"1"`, `"2","2","1"`), "damaged-record", "Move 4"},
		{edit(`count`, `chess`), "wrong-game", "“chess”"},
		{edit(`"2",`, strings.Repeat(`"2",`, MaxMoves)), "record-too-large", "100000 moves"},
		{good + strings.Repeat(" ", MaxBytes), "record-too-large", "4 MB"},
	} {
		_, err := replay(t.Context(), []byte(test.file))
		if err == nil || fault.From(err).Code != test.code || !strings.Contains(err.Error(), test.says) {
			t.Errorf("%.80q: got %v, want %s with %q", test.file, err, test.code, test.says)
		}
	}
}

func TestReplayStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := replay(ctx, sample()); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sample())
	f.Add([]byte(`{"version":1,"game":"count","params":{},"moves":[]}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		m, err := replay(t.Context(), file)
		if err != nil {
			if fault.From(err).Code == "failed" {
				t.Fatalf("an error not meant for users: %v", err)
			}
			return
		}
		again, err := replay(t.Context(), must(m.Record().Encode()))
		if err != nil || again.State() != m.State() || again.Len() != m.Len() {
			t.Fatalf("the record does not survive saving: %v", err)
		}
	})
}
