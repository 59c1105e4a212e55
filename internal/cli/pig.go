package cli

import "github.com/spf13/cobra"

func (c *console) pigCommands() []*cobra.Command { return nil }
