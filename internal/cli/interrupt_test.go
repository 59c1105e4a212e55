package cli

import (
	"context"
	"errors"
	"testing"

	"github.com/strateg/strateg/internal/fault"
)

func TestWorkThatIsDeafToCtrlCIsLeftBehind(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	deaf := func(context.Context, int) (int, error) {
		interrupt()
		<-t.Context().Done()
		return 1, nil
	}
	result, err := promptly(ctx, deaf, 0)
	if result != 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", result, err)
	}
}

func TestACrashOfAUseCaseIsReported(t *testing.T) {
	crash := func(_ context.Context, cause string) (int, error) { panic(cause) }
	_, err := promptly(t.Context(), crash, "no such cell")
	if err == nil || fault.From(err).Code != "internal" {
		t.Errorf("got %v", err)
	}
}
