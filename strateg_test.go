package strateg_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/strateg/strateg"
)

func mustRead(t *testing.T, text string) *strateg.Task {
	t.Helper()
	task, err := strateg.Read(text, strateg.English)
	if err != nil {
		t.Fatal(err)
	}
	return task
}

func codeOf(err error) string {
	var known *strateg.Error
	if errors.As(err, &known) {
		return known.Code()
	}
	return ""
}

func TestRefusalsSpeakTheChosenLanguage(t *testing.T) {
	const game = "start a = 5\nmove -1\n"
	for _, text := range []string{"", "Просто текст.", "start a = 5\n", game + "---\n" + game} {
		task, err := strateg.Read(text, strateg.Russian)
		if task != nil || codeOf(err) == "" || !strings.ContainsAny(err.Error(), "аеио") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestARefusedQuestionDoesNotStopTheRest(t *testing.T) {
	task := mustRead(t, "start a = 6\nmove -1..2\nask nonsense\nask winner\nask amount")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := task.Solve(stopped); !errors.Is(err, context.Canceled) {
		t.Errorf("under an ended context, got %v", err)
	}
	answers, err := task.Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := answers[0].Numbers(); codeOf(err) != "syntax" {
		t.Errorf("got %v", err)
	}
	if numbers, _ := answers[1].Numbers(); len(numbers) != 1 || numbers[0] != 2 {
		t.Errorf("got %v; the second player wins", numbers)
	}
	if warnings := answers[2].Warnings(); len(warnings) != 1 || warnings[0].Code() != "no-answer" {
		t.Errorf("got %v; no amount wins", warnings)
	}
}

func TestPositionsAreChecked(t *testing.T) {
	task := mustRead(t, "start a = S, b = 1\nS in 1..9\nmove +1\nend a + b >= 20")
	for _, sizes := range [][]int64{nil, {1}, {1, 2, 3}, {1, -2}} {
		if _, err := task.Position(sizes...); codeOf(err) != "bad-rules" {
			t.Errorf("%v: got %v", sizes, err)
		}
	}
}

func TestAPositionRemembersEarlierMoves(t *testing.T) {
	start, _ := mustRead(t, "start a = 1\nmove +1\nmove +2\nnever repeat opponent\nend a > 9").Position(1)
	first, _ := start.Moves()
	replies, _ := first[0].To().Moves()
	if len(replies) != 1 || replies[0].String() != "+2" || replies[0].To().Sizes()[0] != 4 {
		t.Errorf("got %v", replies)
	}
}

func TestANearWinIsFoundInAnEndlessGame(t *testing.T) {
	task := mustRead(t, "start a = 1\nmove +1\nmove +2\nmove +50 if a == 15\nend a == 20 or a == 19")
	near, _ := task.Position(15)
	value, err := near.Value(t.Context())
	if err != nil || value.Outcome() != strateg.Win || value.Moves() != 2 {
		t.Errorf("got %v in %d, %v", value.Outcome(), value.Moves(), err)
	}
	past, _ := task.Position(21)
	if _, err := past.Value(t.Context()); codeOf(err) != "endless-game" {
		t.Errorf("got %v", err)
	}
}
