package examapp

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/locale"
)

func TestNewerKindsOfAnswer(t *testing.T) {
	const taking = "start a = 13\nmove -1\nmove -3\nmove -4\nend a == 0\n"
	for _, c := range []struct{ rules, inJSON, shown string }{
		{
			taking + "ask amount",
			`"answer":[4],"moves":[[{"move":"−4","amount":4,"to":[9]}]],"starts":[{"position":[13],"winner":"first","moves":4}]`,
			"The winning first move: −4 → 9.",
		},
		{
			taking + "ask winner from 2, 1",
			`"replies":[{"after":[1],"moves":[{"move":"−1","amount":1,"to":[0]}]}]`,
			"Answer: 2 1 (1 is Petya, 2 is Vanya)",
		},
		{taking + "ask amount from 3", `"more-answers"`, "several amounts win: 1, 3."},
		{taking + "ask amount from 14", `"answer":[]`, "no first move wins"},
		{taking + "ask winner from 0", `"bad-start"`, "see the error"},
		{"start a = 1\nmove -1\nend a > 5\nstuck draws\nask winner", `"answer":[0]`, "0 is a draw"},
		{"start a = 18\nmove +1\nmove +2\nmove +3\nend a == 20\nask winner", `"truncated":true`, "endless"},
		{
			smallGame + "ask all S where first wins by 2 and not first wins by 1; joined",
			`"answer":[7,13],"values":[7,13],"joined":true`,
			"Answer: 713 (that is, 7, 13)",
		},
		{smallGame + "ask min then count S where first wins by 0", `"no-answer"`, "no value fits"},
	} {
		result, err := Solve(t.Context(), TaskRequest{Files: []File{{Data: []byte(c.rules)}}, Lang: locale.EN})
		if err != nil {
			t.Fatal(err)
		}
		encoded, _ := json.Marshal(result)
		shown := strings.Join(strings.Fields(result.Document().String()), " ")
		if !strings.Contains(string(encoded), c.inJSON) || !strings.Contains(shown, c.shown) {
			t.Errorf("%s\ngot %s\nshown as: %s", c.rules, encoded, shown)
		}
	}
}
