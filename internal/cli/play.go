package cli

import "github.com/spf13/cobra"

func (c *console) playCommands() []*cobra.Command { return nil }
