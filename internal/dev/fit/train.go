package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"

	"github.com/spf13/cobra"

	"minesweeper/game/solver/prospect"
)

// trainer fits a model by Adam, with a rate that falls to 0 and a decay of the weights.
type trainer struct {
	epochs      int
	rate, decay float64
	refit       bool

	scaling           scaling
	model             model
	momentum, squares model
	steps             int
	passes            [mostBranches]pass
}

func trainCommand() *cobra.Command {
	t := new(trainer)
	command := &cobra.Command{Use: "train WEIGHTS FOLDER...", Short: "Fit new weights to runs of collect", Args: cobra.MinimumNArgs(2)}
	command.Flags().IntVar(&t.epochs, "epochs", 5, "how often to go through the choices")
	command.Flags().Float64Var(&t.rate, "rate", 0.004, "the first steps' size")
	command.Flags().Float64Var(&t.decay, "decay", 0.1, "how hard the weights are pulled towards 0")
	command.Flags().BoolVar(&t.refit, "refit", false, "start from the shipped weights, in place of random ones")
	command.RunE = func(command *cobra.Command, args []string) error {
		// The last choices of each run are held out, as those of one game are alike.
		const heldOutShare = 12
		var examples, heldOut []example
		for _, folder := range args[1:] {
			run, err := readExamples(command.Context(), folder)
			if err != nil {
				return err
			}
			cut := len(run) - len(run)/heldOutShare
			examples, heldOut = append(examples, run[:cut]...), append(heldOut, run[cut:]...)
		}
		if err := t.train(command.Context(), examples, heldOut, command.OutOrStdout()); err != nil {
			return err
		}
		return writeWeights(args[0], t.model.network(&t.scaling))
	}
	return command
}

func (t *trainer) train(ctx context.Context, examples, heldOut []example, log io.Writer) error {
	const batchSize = 128
	if len(heldOut) == 0 || t.epochs < 1 {
		return fmt.Errorf("%d choices and %d epochs are too few", len(examples), t.epochs)
	}
	random := rand.New(rand.NewPCG(1, 1))
	t.scaling = measureScaling(examples)
	fmt.Fprintf(log, "%d choices; error on %d more, with no weights: %.6f\n", len(examples), len(heldOut), t.meanError(heldOut))
	t.model = randomModel(random)
	if t.refit {
		t.model = modelOf(prospect.Shipped(), &t.scaling)
	}
	batches := (len(examples) + batchSize - 1) / batchSize
	for epoch := range t.epochs {
		order, loss := random.Perm(len(examples)), 0.0
		for batch := range batches {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			var gradient model
			for _, i := range order[batch*batchSize : min((batch+1)*batchSize, len(order))] {
				loss += t.model.learn(&examples[i], &t.scaling, &t.passes, &gradient)
			}
			t.step(&gradient, t.rate*(1-float64(t.steps)/float64(t.epochs*batches)))
		}
		fmt.Fprintf(log, "epoch %d: error %.6f, held out %.6f\n", epoch+1, loss/float64(len(examples)), t.meanError(heldOut))
	}
	return nil
}

func (t *trainer) meanError(examples []example) (mean float64) {
	for i := range examples {
		mean += t.model.learn(&examples[i], &t.scaling, &t.passes, nil) / float64(len(examples))
	}
	return mean
}

func (t *trainer) step(gradient *model, rate float64) {
	const keepMomentum, keepSquares = 0.9, 0.999
	t.steps++
	warmUp := math.Sqrt(1-math.Pow(keepSquares, float64(t.steps))) / (1 - math.Pow(keepMomentum, float64(t.steps)))
	for u := range gradient {
		for i, slope := range gradient[u] {
			momentum, square, weight := &t.momentum[u][i], &t.squares[u][i], &t.model[u][i]
			*momentum = keepMomentum**momentum + (1-keepMomentum)*slope
			*square = keepSquares**square + (1-keepSquares)*slope*slope
			direction := warmUp * float64(*momentum) / (math.Sqrt(float64(*square)) + 1e-8)
			*weight -= float32(rate * (direction + t.decay*float64(*weight)))
		}
	}
}

// writeWeights puts each unit on a line.
func writeWeights(path string, network *prospect.Network) error {
	data, err := json.Marshal(network)
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(bytes.ReplaceAll(data, []byte("},"), []byte("},\n")), '\n'), 0o644)
}
