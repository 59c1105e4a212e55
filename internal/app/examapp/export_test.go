package examapp

import "github.com/strateg/strateg/internal/stones/solve"

// AllowLittleWork leaves a task the work that an ordinary one needs.
func (t *Task) AllowLittleWork() {
	t.allowance = &solve.Allowance{}
	t.allowance.Renew()
}
