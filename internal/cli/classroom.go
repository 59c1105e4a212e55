package cli

import "github.com/spf13/cobra"

func (c *console) classroomCommands() []*cobra.Command { return nil }
