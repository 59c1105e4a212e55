package figures

import (
	"strings"
	"testing"
)

func TestAMissedTargetIsMarkedAndFails(t *testing.T) {
	var out strings.Builder
	table := NewTable(&out)
	table.Add(Row{Work: "quick", Ours: Seconds(0.01234), Target: "1 s", Met: true})
	if table.Err() != nil {
		t.Errorf("with all met, got %v", table.Err())
	}
	table.Add(Row{Work: "slow", Ours: Seconds(2.5), Baseline: Seconds(5), Ratio: Times(2), Target: "1 s"})
	const want = "| quick | 12.3 ms |  |  | 1 s | yes |\n| slow | 2.5 s | 5 s | 2.00× | 1 s | **no** |\n"
	if !strings.HasSuffix(out.String(), want) {
		t.Errorf("got\n%s", &out)
	}
	err := table.Err()
	if err == nil || !strings.HasSuffix(err.Error(), ":\n  slow") {
		t.Errorf("got %v", err)
	}
}
