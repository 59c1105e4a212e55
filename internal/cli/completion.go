package cli

import (
	"strings"

	"github.com/spf13/cobra"
)

func (c *console) completionCommands() []*cobra.Command {
	return []*cobra.Command{{
		Use:       "completion bash|zsh|fish|powershell",
		Short:     c.lang.T("Print the script of shell completion", "Вывести скрипт автодополнения для оболочки"),
		Example:   "source <(strateg completion bash)\nstrateg completion powershell | Out-String | Invoke-Expression",
		Args:      arguments(1, 1),
		ValidArgs: []string{"bash", "zsh", "fish", "powershell"},
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var script strings.Builder
			switch root := cmd.Root(); args[0] {
			case "bash":
				err = root.GenBashCompletionV2(&script, true)
			case "zsh":
				err = root.GenZshCompletion(&script)
			case "fish":
				err = root.GenFishCompletion(&script, true)
			case "powershell":
				err = root.GenPowerShellCompletionWithDesc(&script)
			default:
				err = new(choice{words: cmd.ValidArgs}).Set(args[0])
			}
			if err != nil {
				return err
			}
			return c.printText("script", script.String())
		},
	}}
}

// isCompletion reports whether a shell is asking how to complete a command line.
func isCompletion(args []string) bool {
	return len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd)
}
