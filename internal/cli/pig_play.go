package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/strateg/strateg/internal/app/pigapp"
	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/pig"
)

func (c *console) pigPlay() *cobra.Command {
	cmd := c.withStrategies(&cobra.Command{
		Use:   "play [[FIRST] SECOND]",
		Short: c.lang.T("Play a game, or watch one", "Сыграть партию или посмотреть чужую"),
		Args:  arguments(0, 2),
		Long: c.lang.T("Each player is a strategy or the word human. Unless you name them, you move\nfirst and the second player is optimal.",
			"Каждый игрок — это стратегия или слово human (человек). Если их не указать,\nпервым ходите вы, а второй игрок — optimal."),
		Example: "strateg pig play --hints\nstrateg pig play human human\nstrateg pig play optimal hold-20 --seed 7 --save game.json\nstrateg pig play --generator ale --start \"QS 10H AD\"",
	})
	s := c.sittingFlags(cmd)
	start := cmd.Flags().String("start", "", c.lang.T("the `START` of the generator's sequence: a three-digit number or three cards",
		"начало `START` последовательности генератора: трёхзначное число или три карты"))
	var req pigapp.PlayRequest
	params := req.Declare()
	return c.pigCommand(cmd, &req.Request, params, func(ctx context.Context, args []string) error {
		switch {
		case *start != "" && req.Seed != "":
			return usage("Choose either --seed or --start.", "Выберите что-то одно: --seed или --start.")
		case *start != "":
			req.Seed = *start
			req.Generator = cmp.Or(req.Generator, dice.Default)
		case req.Generator != "" && req.Seed == "":
			return usage("The flag --generator needs --start with a three-digit number or three cards.", "Флагу --generator нужен --start с трёхзначным числом или тремя картами.")
		case req.Seed == "" && params.Given("seed"):
			return usage("The seed cannot be empty.", "Зерно не может быть пустым.")
		}
		copy(req.Players[2-len(args):], args) // a lone name is the second player's
		game, err := pigapp.Play(ctx, req)
		if err != nil {
			return err
		}
		return c.playPig(ctx, game, *s)
	})
}

func (c *console) playPig(ctx context.Context, game *pigapp.Game, s sitting) error {
	if s.save == "" {
		game.Abandon() // a game that is left cannot be resumed, so its review may show the seed
	}
	return c.play(ctx, game, s)
}

func (c *console) pigReplayer() replayer {
	flags := pflag.NewFlagSet(pig.Name, pflag.ContinueOnError)
	choice := flags.String("choice", "", c.lang.T("Pig: make that move `roll|hold`", "«Свинья»: сделать на этом ходу выбор `roll|hold`"))
	strategy := flags.String("strategy", "", c.lang.T("Pig: from that move on, its player follows `STRATEGY`", "«Свинья»: с этого хода его игрок следует стратегии `STRATEGY`"))
	return replayer{pig.Name, flags, func(ctx context.Context, b branch) error {
		game, err := pigapp.Load(ctx, pigapp.LoadRequest{Record: b.original, Lang: c.lang})
		if err == nil {
			game, err = game.Branch(ctx, len(b.kept.Moves)+1, *choice, *strategy)
		}
		if err != nil {
			return err
		}
		return c.playPig(ctx, game, b.sitting)
	}}
}
