package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
)

// usage returns the error of a wrong command line. Cobra's own checks (ExactArgs,
// required and exclusive flags) speak only English, so commands use these.
func usage(en, ru string, args ...any) *fault.Error { return param.Usage(en, ru, args...) }

// many is the greatest number of arguments of a command that has none.
const many = 1 << 30

// arguments checks that a command has from least to most arguments.
func arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return usage("An argument is missing. Usage: %s", "Не хватает аргумента. Вызов: %s", useLine(cmd))
		case len(args) > most:
			return usage("The argument “%s” is one too many. Usage: %s", "Лишний аргумент «%s». Вызов: %s", fault.Quote(args[most]), useLine(cmd))
		}
		return nil
	}
}

// group returns a command that only holds others.
func (c *console) group(name, short string, commands ...*cobra.Command) *cobra.Command {
	group := &cobra.Command{
		Use:   name,
		Short: short,
		Args:  cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) > 0:
				return unknownCommand(cmd, args[0])
			case c.json:
				return usage("A command is missing. See: %s --help", "Не указана команда. Справка: %s --help", cmd.CommandPath())
			}
			return cmd.Help()
		},
	}
	group.AddCommand(commands...)
	return group
}

func unknownCommand(parent *cobra.Command, name string) error {
	var names []string
	for _, command := range parent.Commands() {
		names = append(names, command.Name())
	}
	return usage("There is no command “%s”.%s See: %s --help", "Команды «%s» нет.%s Справка: %s --help",
		fault.Quote(name), fault.Suggest(name, names), parent.CommandPath())
}

// formatFlag gives a command --format, which emit and show obey. The first
// format is the default.
func (c *console) formatFlag(cmd *cobra.Command, formats ...string) {
	help := locale.T("format of the output: `%s`", "формат вывода: `%s`", strings.Join(formats, "|"))
	c.addFlags(cmd, param.List{param.Choice(&c.format, "format", "", formats, help)})
}

// flagError translates the flag parser's errors.
func (c *console) flagError(cmd *cobra.Command, err error) error {
	var (
		unknown *pflag.NotExistError
		missing *pflag.ValueRequiredError
		invalid *pflag.InvalidValueError
	)
	switch {
	case errors.As(err, &unknown):
		name := "--" + unknown.GetSpecifiedName()
		if short := unknown.GetSpecifiedShortnames(); short != "" {
			name = "-" + short
		}
		if len(name) > 1 && '0' <= name[1] && name[1] <= '9' {
			return usage("%s is taken for a flag. Put -- before the arguments if one is a negative number.",
				"%s принято за флаг. Если среди аргументов есть отрицательное число, поставьте перед ними --.", fault.Quote(name))
		}
		var names []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		return usage("There is no flag %s.%s See: %s --help", "Флага %s нет.%s Справка: %s --help",
			fault.Quote(name), fault.Suggest(name, names), cmd.CommandPath())
	case errors.As(err, &missing):
		return usage("The flag --%s needs a value.", "Флагу --%s нужно значение.", missing.GetFlag().Name)
	case errors.As(err, &invalid):
		isPastLimit := fault.From(invalid).Status == fault.Limited
		return usage("The flag --%s cannot be “%s”. %s", "Флаг --%s не может быть «%s». %s",
			invalid.GetFlag().Name, fault.Quote(invalid.GetValue()), wantedValue(invalid)).LimitIf(isPastLimit)
	}
	return usage("A flag is written wrongly. See: %s --help", "Флаг записан неверно. Справка: %s --help", cmd.CommandPath())
}

func wantedValue(invalid *pflag.InvalidValueError) locale.Text {
	var known *fault.Error
	switch kind := invalid.GetFlag().Value.Type(); {
	case errors.As(invalid, &known):
		return known.Text
	case strings.Contains(kind, "int"):
		return locale.T("It takes a whole number of a sensible size.", "Нужно целое число разумной величины.")
	case kind == "bool":
		return locale.T("It takes no value.", "Значение ему не нужно.")
	case kind == "duration":
		return locale.T("It takes a time, such as 2s or 150ms.", "Нужно время, например 2s или 150ms.")
	}
	return locale.T("See --help.", "См. --help.")
}
