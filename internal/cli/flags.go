package cli

import (
	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/param"
)

// addFlags gives a command a flag for each of a use case's parameters, and has
// their checks run before the command does. It returns the parameters.
func (c *console) addFlags(cmd *cobra.Command, params param.List) param.List {
	for _, p := range params {
		if !p.IsFlag {
			continue
		}
		flag := cmd.Flags().VarPF(flagValue{p}, p.Name, p.Letter, p.Help.In(c.lang))
		if p.Kind == param.Boolean {
			flag.NoOptDefVal = "true"
		}
		if p.Words != nil {
			completeWith(cmd, p.Name, p.Words...)
		}
	}
	checkEarlier := cmd.PreRunE
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		if checkEarlier != nil {
			if err := checkEarlier(cmd, args); err != nil {
				return err
			}
		}
		return params.Check()
	}
	return params
}

// A flagValue lets the flag parser set a parameter.
type flagValue struct{ *param.Param }

func (f flagValue) String() string { return f.Default }

func (f flagValue) Type() string {
	if f.Kind == param.Boolean {
		return "bool" // the parser's word for a flag that takes no value
	}
	return string(f.Kind)
}
