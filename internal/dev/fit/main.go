// Fit measures the solver's guesses, and fits the weights that choose them.
// It is for developers, and is not shipped. See docs/dev/solver.md.
package main

import (
	"context"
	"os"
	"os/signal"

	"github.com/spf13/cobra"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := rootCommand().ExecuteContext(ctx)
	stop()
	if err != nil {
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{Use: "fit", Short: "Measure the solver's guesses, and fit their weights", SilenceUsage: true}
	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(playCommand(), compareCommand(), collectCommand(), trainCommand())
	return root
}
