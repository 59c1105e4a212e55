package cli

import (
	"cmp"
	"context"
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/app/replay"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/match"
)

// A replayer plays on from a record of one game.
type replayer struct {
	game   string
	flags  *pflag.FlagSet // its own flags of replay, if any; they need --from or --resume
	playOn func(context.Context, branch) error
}

// A branch is a recorded game, and the point from which it is to go on.
type branch struct {
	original match.Record
	kept     match.Record // the moves before that point
	sitting  sitting
}

func (c *console) replayers() []replayer {
	return []replayer{c.stonesReplayer(), c.pigReplayer(), c.heatReplayer()}
}

type replayFlags struct {
	from      int
	resume    bool
	sitting   *sitting
	replayers []replayer
}

func (c *console) replayCommands() []*cobra.Command {
	flags := replayFlags{replayers: c.replayers()}
	cmd := &cobra.Command{
		Use:     "replay RECORD",
		Short:   c.lang.T("Review a saved game, or play on from any move", "Разобрать сохранённую партию или продолжить её с любого хода"),
		Example: "strateg replay game.json\nstrateg replay game.json --from 3 --save other.json\nstrateg replay game.json --resume --save game.json",
		Args:    arguments(1, 1),
		RunE:    func(cmd *cobra.Command, args []string) error { return c.replay(cmd, args[0], flags) },
	}
	cmd.Flags().IntVar(&flags.from, "from", 0, c.lang.T("go back to move `N` and choose it anew", "вернуться к ходу `N` и выбрать его заново"))
	cmd.Flags().BoolVar(&flags.resume, "resume", false, c.lang.T("go on with an unfinished game", "продолжить незаконченную партию"))
	flags.sitting = c.sittingFlags(cmd)
	for _, game := range flags.replayers {
		cmd.Flags().AddFlagSet(game.flags)
	}
	c.formatFlag(cmd, "text", "md", "html", "svg")
	return []*cobra.Command{cmd}
}

func (c *console) replay(cmd *cobra.Command, name string, flags replayFlags) error {
	ctx, goesBack := cmd.Context(), cmd.Flags().Changed("from")
	if goesBack && flags.resume {
		return usage("Choose either --from or --resume.", "Выберите что-то одно: --from или --resume.")
	}
	file, err := c.readFile(ctx, name, match.MaxBytes)
	if err != nil {
		return err
	}
	record, err := match.Decode(file)
	if err != nil {
		return err
	}
	c.lang = cmp.Or(c.chosenLang, examapp.RecordLang(record), c.lang)
	playsOn := goesBack || flags.resume
	if err := flags.check(cmd, record.Game, playsOn); err != nil {
		return err
	}
	// The whole record is checked, also where only its beginning is needed.
	review, err := replay.Review(ctx, replay.Request{Record: record, Lang: c.lang})
	switch {
	case err != nil:
		return err
	case !playsOn:
		return c.emit(review)
	case flags.resume:
		flags.from = len(record.Moves) + 1
		flags.sitting.force = flags.sitting.force || sameFile(name, flags.sitting.save)
	case sameFile(name, flags.sitting.save):
		return usage("--from leaves the original record as it is. Save under another name.",
			"--from не меняет исходную запись. Сохраните партию под другим именем.")
	}
	kept, err := record.Before(flags.from)
	if err != nil {
		return err
	}
	for _, game := range flags.replayers {
		if game.game == record.Game {
			return game.playOn(ctx, branch{record, kept, *flags.sitting})
		}
	}
	return app.UnknownGame(record)
}

// check refuses a flag that would have no effect.
func (f replayFlags) check(cmd *cobra.Command, game string, playsOn bool) (err error) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		forPlay := flag.Name == "save" || flag.Name == "hints"
		for _, other := range f.replayers {
			if other.flags == nil || other.flags.Lookup(flag.Name) == nil {
				continue
			}
			forPlay = true
			if other.game != game {
				err = usage("The flag --%s is for records of “%s”, and this is one of “%s”.",
					"Флаг --%s — для записей игры «%s», а это запись игры «%s».", flag.Name, other.game, fault.Quote(game))
			}
		}
		if err == nil && forPlay && !playsOn {
			err = usage("The flag --%s needs --from or --resume.", "Флаг --%s работает только вместе с --from или --resume.", flag.Name)
		}
	})
	return err
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
