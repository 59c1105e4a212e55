package cli

import (
	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app"
)

func (c *console) generateCommand() *cobra.Command {
	var request app.GenerateRequest
	cmd := &cobra.Command{
		Use:   "generate",
		Short: c.lang.T("Make checked variants for a class", "Составить проверенные варианты для класса"),
		Args:  arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			request.Lang = c.lang
			result, err := app.Generate(cmd.Context(), request)
			if err != nil {
				return err
			}
			return c.emit(result)
		},
	}
	cmd.Flags().IntVar(&request.Count, "count", 0, "")
	cmd.Flags().StringVar(&request.Seed, "seed", "", "")
	cmd.Flags().StringVar(&request.Family, "family", "", "")
	return cmd
}
