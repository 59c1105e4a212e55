package examapp

import (
	"context"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A RulesResult holds tasks in the rules language.
type RulesResult struct {
	Rules    string         `json:"rules"`
	Warnings []fault.Report `json:"warnings"`
	Errors   []fault.Report `json:"errors"`          // all that was refused
	Error    *fault.Report  `json:"error,omitempty"` // the first of them

	Lang locale.Lang `json:"-"`
}

// Rules prints tasks in the rules language, as far as they were understood.
func Rules(ctx context.Context, r TaskRequest) (*RulesResult, error) {
	tasks, err := ReadTasks(ctx, r)
	if err != nil {
		return nil, err
	}
	result := &RulesResult{Lang: tasks[0].Lang, Warnings: []fault.Report{}, Errors: []fault.Report{}}
	var texts []string
	for _, t := range tasks {
		if t.HasDraft() || len(tasks) > 1 {
			texts = append(texts, t.Rules.String())
		}
		result.Warnings = append(result.Warnings, t.reports(t.Warnings)...)
		result.Errors = append(result.Errors, t.reports(t.Rules.Refusals)...)
		for _, q := range t.Rules.Questions {
			if q.Refusal != nil {
				result.Errors = append(result.Errors, *q.Refusal.Report(t.Lang))
			}
		}
	}
	result.Rules = strings.Join(texts, "\n"+rules.Separator+"\n\n")
	if len(result.Errors) > 0 {
		result.Error = &result.Errors[0]
	}
	return result, nil
}
