package cli

import "github.com/spf13/cobra"

func (c *console) heatCommands() []*cobra.Command { return nil }
