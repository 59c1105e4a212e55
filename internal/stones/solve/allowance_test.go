package solve

import (
	"errors"
	"testing"

	"github.com/strateg/strateg/internal/stones/rules"
)

func TestACallPastItsBudgetIsFined(t *testing.T) {
	task := rules.Parse("start a = S, b = 1\nS in 1..99\nmove +1\nmove +5\nend a + b >= 9000\nask count S where first wins by 900")[0]
	const plenty, budget = 100_000_000, 200_000
	a, q := &Allowance{left: plenty}, &task.Questions[0]
	_, err := New(WithAllowance(t.Context(), a), task.Game(q), Budget{Memory: 1 << 20, Steps: budget}).Answer(q)
	if paid := plenty - a.left; !errors.Is(err, ErrTooManySteps) || paid < 5*budget {
		t.Errorf("got %v, and paid %d steps", err, paid)
	}
}

func TestRenewalsShrinkOnlyAsTasksRunOut(t *testing.T) {
	total := func(runOut bool) (sum int64) {
		var a Allowance
		for range 5000 {
			a.Renew()
			sum += a.left
			if a.pay(a.left); runOut {
				a.admits(1000)
			}
		}
		return sum
	}
	if ordinary, heavy := total(false), total(true); ordinary != 5000*400_000 || heavy > DefaultBudget().Steps/2 {
		t.Errorf("ordinary tasks get %d steps, and heavy ones %d", ordinary, heavy)
	}
}
