package meter

import (
	"context"
	"errors"
	"testing"
)

func TestAPartIsBoundByItsOwnLimitAndByTheWhole(t *testing.T) {
	whole := New(t.Context(), Limits{Steps: 100, Memory: 50})
	first := whole.Part(Limits{Steps: 60, Memory: 80})
	if first.Spend(60) != nil || first.Spend(1) != ErrSteps {
		t.Error("the part did not stop just past its own limit")
	}
	if first.Hold(50) != nil || first.Hold(51) != ErrMemory {
		t.Error("the part did not keep within the memory of the whole")
	}
	second := whole.Part(Limits{Steps: 60})
	if second.Left() != 39 || second.Spend(40) != ErrSteps {
		t.Error("the second part was not left only the rest of the whole")
	}
	whole.Allow(5)
	if second.Left() != 5 || second.Spend(5) != nil {
		t.Error("the whole was not renewed")
	}
}

func TestGivingUpLeavesOnlyLightWork(t *testing.T) {
	request := Default(t.Context())
	file := request.Part(Limits{Steps: 3 * DefaultSearch})
	file.Part(Limits{Search: 1000}).GiveUp()
	if file.Left() != 3*DefaultSearch {
		t.Error("a side search cut the steps of the file")
	}
	file.GiveUp()
	if file.Left() != stepsAfterGivingUp || request.Left() < 3*DefaultSearch {
		t.Errorf("the file has %d steps left, and the request %d", file.Left(), request.Left())
	}
}

func TestAnEndedContextStopsEveryLaterStep(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	part := Default(ctx).Part(Limits{})
	cancel()
	for range 3 {
		if err := part.Spend(1); !errors.Is(err, context.Canceled) {
			t.Fatalf("got %v", err)
		}
	}
	if err := For(t.Context(), part).Spend(1); err != nil {
		t.Errorf("under a new context, got %v", err)
	}
}

func TestHeavyWorkWaitsOnce(t *testing.T) {
	for name, work := range map[string]func(m *Meter, share int64) error{
		"steps":  func(m *Meter, share int64) error { return m.Spend(share * LightSteps) },
		"memory": func(m *Meter, share int64) error { return m.Hold(share * LightMemory) },
	} {
		ctx, turnAway := context.WithCancel(t.Context())
		m := Default(ctx)
		waits := 0
		m.OnHeavy(func() {
			waits++
			turnAway()
		})
		if err := work(m, 1); err != nil || waits != 0 {
			t.Errorf("%s: light work waited", name)
		}
		err := work(m.Part(Limits{}), 2)
		_ = work(m, 2)
		if !errors.Is(err, context.Canceled) || waits != 1 {
			t.Errorf("%s: got %v after %d waits", name, err, waits)
		}
	}
}
