package cli

import "github.com/spf13/cobra"

func (c *console) serveCommands() []*cobra.Command { return nil }
