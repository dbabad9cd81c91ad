package main

import (
	"context"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"minesweeper/game/solver/prospect"
)

// ofScores is the kind of run that holds a score for each game.
const ofScores = "odds"

func playCommand() *cobra.Command {
	var flags runFlags
	command := &cobra.Command{Use: "play FOLDER", Short: "Play games, and keep the score of each", Args: cobra.ExactArgs(1)}
	flags.add(command.Flags())
	endgame := command.Flags().Int("endgame", 0, "the most layouts to search to the end (default: the solver's own)")
	command.RunE = func(command *cobra.Command, args []string) error {
		b, network, err := flags.read()
		if err != nil {
			return err
		}
		h := header{Boards: b, Kind: ofScores, Network: *network, Endgame: *endgame}
		study := prospect.Study{Network: network, EndgameLayouts: *endgame}
		if err := fill(command.Context(), args[0], h, flags.games, flags.jobs, func() playFunc[float64] { return b.oddsPlayer(study) }); err != nil {
			return err
		}
		_, scores, err := readScores(args[0])
		if err != nil {
			return err
		}
		mean, margin := meanAndMargin(scores)
		fmt.Fprintf(command.OutOrStdout(), "%d games: %.4f%% ± %.4f\n", len(scores), 100*mean, 100*margin)
		return nil
	}
	return command
}

func (b boards) oddsPlayer(study prospect.Study) playFunc[float64] {
	p := playout{study: study}
	return func(ctx context.Context, seed uint64) ([]float64, error) {
		if err := p.begin(ctx, b, seed); err != nil {
			return nil, err
		}
		score, err := p.finish(ctx, nil)
		return []float64{score}, err
	}
}

func compareCommand() *cobra.Command {
	command := &cobra.Command{Use: "compare OLD NEW", Short: "Compare two runs of play, game by game", Args: cobra.ExactArgs(2)}
	command.RunE = func(command *cobra.Command, args []string) error {
		oldHeader, before, err := readScores(args[0])
		if err != nil {
			return err
		}
		newHeader, after, err := readScores(args[1])
		if err != nil {
			return err
		}
		if oldHeader.Boards.Deal != newHeader.Boards.Deal || oldHeader.Boards.Seed != newHeader.Boards.Seed {
			return fmt.Errorf("%s and %s are not of the same boards", args[0], args[1])
		}
		gains, changed := make([]float64, min(len(before), len(after))), 0
		for i := range gains {
			gains[i] = after[i] - before[i]
			if math.Abs(gains[i]) > 1e-9 {
				changed++
			}
		}
		mean, margin := meanAndMargin(gains)
		fmt.Fprintf(command.OutOrStdout(), "%d games, %d differ: %+.4f ± %.4f points\n", len(gains), changed, 100*mean, 100*margin)
		return nil
	}
	return command
}

func readScores(folder string) (h header, scores []float64, err error) {
	h, err = load[header](headerPath(folder))
	if err != nil {
		return h, nil, err
	}
	if h.Kind != ofScores {
		return h, nil, fmt.Errorf("%s is not a run of play", folder)
	}
	err = eachBatch(folder, func(batch []float64) error {
		scores = append(scores, batch...)
		return nil
	})
	return h, scores, err
}

// meanAndMargin gives half the width of the mean's 95% interval.
func meanAndMargin(values []float64) (mean, margin float64) {
	n, squares := float64(len(values)), 0.0
	for _, value := range values {
		mean += value / n
	}
	for _, value := range values {
		squares += (value - mean) * (value - mean)
	}
	return mean, 1.96 * math.Sqrt(squares/(n-1)/n)
}
