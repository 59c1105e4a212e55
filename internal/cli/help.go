package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// localizeHelp replaces cobra's English help.
func (c *console) localizeHelp(root *cobra.Command) {
	cobra.EnableCommandSorting = false
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) {
		if err := c.printText("help", c.help(cmd)); err != nil {
			c.status = c.fail(err)
		}
	})
	root.SetHelpCommand(&cobra.Command{
		Use:               "help [COMMAND]",
		Short:             c.lang.T("Show the help of a command", "Показать справку по команде"),
		GroupID:           "general",
		ValidArgsFunction: completeCommand,
		RunE: func(_ *cobra.Command, args []string) error {
			cmd, rest, _ := root.Find(args)
			if len(rest) > 0 {
				return unknownCommand(cmd, rest[0])
			}
			return cmd.Help()
		},
	})
}

// printText prints text, which with --json is the one field of an object.
func (c *console) printText(field, text string) error {
	if c.json {
		return c.printJSON(map[string]string{field: text})
	}
	return c.print(text)
}

func useLine(cmd *cobra.Command) string {
	return cmd.CommandPath() + strings.TrimPrefix(cmd.Use, cmd.Name())
}

func (c *console) help(cmd *cobra.Command) string {
	var out strings.Builder
	section := func(title string, rows [][2]string) {
		if len(rows) == 0 {
			return
		}
		width := 0
		for _, row := range rows {
			width = max(width, len([]rune(row[0])))
		}
		fmt.Fprintf(&out, "\n%s:\n", title)
		for _, row := range rows {
			fmt.Fprintln(&out, strings.TrimRight(fmt.Sprintf("  %-*s  %s", width, row[0], row[1]), " "))
		}
	}
	fmt.Fprintln(&out, strings.TrimSpace(cmp.Or(cmd.Long, cmd.Short+".")))
	use := useLine(cmd)
	if cmd.HasSubCommands() && !strings.Contains(cmd.Use, " ") {
		use += " COMMAND"
	}
	section(c.lang.T("Usage", "Вызов"), [][2]string{{use}})

	var examples [][2]string
	for line := range strings.Lines(cmd.Example) {
		examples = append(examples, [2]string{strings.TrimSpace(line)})
	}
	section(c.lang.T("Examples", "Примеры"), examples)

	for _, group := range append(slices.Clone(cmd.Groups()), &cobra.Group{Title: c.lang.T("Commands", "Команды")}) {
		var rows [][2]string
		for _, sub := range cmd.Commands() {
			if sub.GroupID == group.ID && !sub.Hidden {
				rows = append(rows, [2]string{sub.Name(), sub.Short})
			}
		}
		section(group.Title, rows)
	}
	section(c.lang.T("Flags", "Флаги"), append(c.flagRows(cmd.LocalFlags()), c.flagRows(cmd.InheritedFlags())...))
	return out.String()
}

func (c *console) flagRows(flags *pflag.FlagSet) (rows [][2]string) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		name := "--" + flag.Name
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		value, about := pflag.UnquoteUsage(flag)
		if !slices.Contains([]string{"", "0", "0s", "false", "[]"}, flag.DefValue) {
			about += c.lang.T(" (default %s)", " (по умолчанию %s)", flag.DefValue)
		}
		rows = append(rows, [2]string{strings.TrimSpace(name + " " + value), about})
	})
	return rows
}
