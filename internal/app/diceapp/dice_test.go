package diceapp

import (
	"testing"

	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/fault"
)

func TestTheLaboratoryObeysTighterLimits(t *testing.T) {
	request := Request{Start: "1", Below: 6, Method: dice.KeepReal, Count: 5000, Steps: 5000, Limit: 4999}
	_, test := Test(t.Context(), request)
	_, period := Period(t.Context(), request)
	_, compare := Compare(t.Context(), request)
	for i, err := range []error{test, period, compare} {
		if err == nil || fault.From(err).Status != fault.Limited {
			t.Errorf("request %d: %v", i, err)
		}
	}
}
