package examapp

// AllowLittleWork leaves a task the work that an ordinary one needs.
func (t *Task) AllowLittleWork() {
	t.Meter.Allow(stepsPerTask)
}
