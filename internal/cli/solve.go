package cli

import "github.com/spf13/cobra"

func (c *console) solveCommands() []*cobra.Command { return nil }
