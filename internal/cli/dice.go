package cli

import "github.com/spf13/cobra"

func (c *console) diceCommands() []*cobra.Command { return nil }
