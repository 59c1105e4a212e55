package heat

import (
	"cmp"
	"context"

	"github.com/strateg/strateg/internal/meter"
)

// positionSteps is the work of searching one position, in steps of the meter.
const positionSteps = 80

// An allowance is the part of a meter that one search may use. Running out of it
// is no error: the search only leaves its question open.
type allowance struct {
	meter  *meter.Meter
	gaveUp bool
}

func allow(m *meter.Meter, positions int) allowance {
	return allowance{meter: m.Part(meter.Limits{Steps: int64(positions) * positionSteps})}
}

// visit counts a position, and reports whether the search may go on.
func (a *allowance) visit() bool {
	a.gaveUp = a.gaveUp || a.meter.Spend(positionSteps) != nil
	return !a.gaveUp
}

// botMeter returns a meter for our bot's own thinking. It is apart from any
// request's, since the bot must play the same whoever asks.
func botMeter() *meter.Meter { return meter.Default(context.Background()) }

// stopped returns why a meter allows no more work at all, or nil.
func stopped(m *meter.Meter) error { return cmp.Or(m.Stopped(), m.Spend(0)) }
