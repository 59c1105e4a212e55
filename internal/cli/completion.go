package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/param"
)

// bashWithoutPackage replaces the function that cobra's script falls back on
// where the bash-completion package is missing, since it needs that package too.
const bashWithoutPackage = `
__strateg_init_completion()
{
    COMPREPLY=()
    if declare -F _get_comp_words_by_ref >/dev/null 2>&1; then
        _get_comp_words_by_ref "$@" cur prev words cword
    else
        words=("${COMP_WORDS[@]}") cword=$COMP_CWORD
        cur=${words[cword]} prev=${words[cword-1]}
    fi
}
`

// completeWith makes a shell offer the given words for a flag.
func completeWith(cmd *cobra.Command, flag string, words ...string) {
	offer := cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc(flag, offer) // fails only for a missing flag
}

// completeCommand offers the commands beneath the one that the arguments name.
func completeCommand(cmd *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
	if parent, rest, err := cmd.Root().Find(args); err == nil && len(rest) == 0 {
		for _, command := range parent.Commands() {
			if !command.Hidden {
				names = append(names, command.Name())
			}
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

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
				script.WriteString(bashWithoutPackage)
			case "zsh":
				err = root.GenZshCompletion(&script)
			case "fish":
				err = root.GenFishCompletion(&script, true)
			case "powershell":
				err = root.GenPowerShellCompletionWithDesc(&script)
			default:
				err = param.NotOneOf(cmd.ValidArgs)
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
