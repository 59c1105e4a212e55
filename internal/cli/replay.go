package cli

import "github.com/spf13/cobra"

func (c *console) replayCommands() []*cobra.Command { return nil }
