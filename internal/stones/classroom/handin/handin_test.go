package handin

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

var sample = Line{
	Variant: 3,
	Name:    "Анна Д'Арк-Белова",
	Answers: []string{"20", "-19 33", Blank, None},
	Stamp:   Stamp(3, [][]int64{{20}, {19, 33}, {32}, {1}}),
}

// Lines are kept in chats: this one must be written and read so in every release.
const stored = "Strateg-3 Анна Д'Арк-Белова: 20; -19 33; ?; none [GJTDQ3SY]"

func TestTheFormNeverChanges(t *testing.T) {
	if got := sample.String(); got != stored {
		t.Errorf("got %s", got)
	}
}

func TestLinesSurviveMessengers(t *testing.T) {
	for _, chat := range []string{
		stored,
		"[01.12.2026, 19:05] Аня: вот\n" + stored + " спасибо :)",
		strings.NewReplacer(" ", "\u00a0", "-", "–", "'", "’").Replace(stored),
		"> " + strings.Replace(stored, "; ", ";\r\n> ", 2),
		"\u200e" + strings.ToLower(stored),
		`<div class="text">` + strings.ReplaceAll(stored, "'", "&apos;") + "</div>",
	} {
		found := Find(chat)
		if len(found) != 1 || !found[0].IsIntact || !slices.Equal(found[0].Answers, sample.Answers) {
			t.Errorf("%q gives %+v", chat, found)
		}
	}
}

func TestNoCutOrAlteredLinePasses(t *testing.T) {
	letters := []rune(stored)
	var damaged []string
	for i := len("Strateg-3"); i < len(letters); i++ {
		damaged = append(damaged, string(letters[:i]))
		if '0' <= letters[i] && letters[i] < '9' {
			damaged = append(damaged, string(letters[:i])+"9"+string(letters[i+1:]))
		}
	}
	damaged = append(damaged, stored[5:], strings.Replace(stored, "Анна", "Аня", 1), strings.Replace(stored, "-3", "-4", 1))
	for _, line := range damaged {
		found := Find("привет\n" + line + "\n" + stored)
		if len(found) != 2 || found[0].IsIntact || found[0].LineNumber != 2 || !found[1].IsIntact {
			t.Errorf("%q gives %+v", line, found)
		}
	}
}

func TestNoiseIsNoLine(t *testing.T) {
	if found := Find("Strateg не открывается\nhttps://example.org/strateg-2026/#/homework/1AB [12:30]"); found != nil {
		t.Errorf("%+v", found)
	}
}

func FuzzFind(f *testing.F) {
	f.Add("шум Strateg-1 А: 2", "Анна [Б]: *_", "\n"+stored)
	f.Fuzz(func(t *testing.T, before, name, after string) {
		line := sample
		line.Name = strings.ToValidUTF8(name[:min(len(name), 200)], "")
		written := Find(line.String())
		if len(written) != 1 || !written[0].IsIntact {
			t.Fatalf("%q gives %+v", line, written)
		}
		isIt := func(f Found) bool { return reflect.DeepEqual(f.Line, written[0].Line) }
		if found := Find(before + "\n" + line.String() + "\n" + after); !slices.ContainsFunc(found, isIt) {
			t.Errorf("got %+v", found)
		}
	})
}
