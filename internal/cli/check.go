package cli

import "github.com/spf13/cobra"

func (c *console) checkCommands() []*cobra.Command { return nil }
