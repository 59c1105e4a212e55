package cli

import "github.com/spf13/cobra"

func (c *console) pictureCommands() []*cobra.Command { return nil }
