package cli

import "github.com/spf13/cobra"

func (c *console) explainCommands() []*cobra.Command { return nil }
