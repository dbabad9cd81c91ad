package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/formats"
	"minesweeper/internal/formats/replay"
	"minesweeper/internal/text"
)

func (p *Program) analyzeCommand() *cobra.Command {
	command := &cobra.Command{Use: "analyze FILE", Short: text.Get("analyze.short"), Long: text.Get("analyze.long"), Args: takes("FILE")}
	asJSON := addJSONFlag(command)
	mines := command.Flags().Int("mines", 0, text.Get("analyze.flag.mines"))
	cut := command.Flags().StringSlice("cut", nil, text.Get("analyze.flag.cut"))
	command.RunE = func(command *cobra.Command, args []string) error {
		if i := slices.IndexFunc(*cut, func(edge string) bool { return !slices.Contains(edgeNames, edge) }); i >= 0 {
			return usageError{text.Error("analyze.bad_edge", "Value", (*cut)[i])}
		}
		input, name := p.Stdin, standardInput()
		if args[0] != "-" {
			file, err := formats.OpenFile(args[0])
			if err != nil {
				return p.reportFailure(err, *asJSON)
			}
			defer file.Close()
			input, name = file, args[0]
		}
		var failure error
		for doc, err := range formats.Documents(input, name) {
			var answer *answer
			if err == nil && command.Flags().Changed("mines") {
				err = setMines(doc, name, *mines)
			}
			if err == nil {
				cutEdges(doc, *cut)
				for _, note := range doc.Notes {
					fmt.Fprintln(p.Stderr, note)
				}
				answer, err = analyze(context.Background(), doc, name)
				err = withCutAdvice(err, doc.Size)
			}
			switch {
			case err != nil:
				failure = p.reportFailure(err, *asJSON)
				continue
			case *asJSON:
				err = p.writeJSON(answer.toJSON())
			default:
				err = p.print(answer.toText())
			}
			if err != nil {
				return err
			}
			if answer.lacking != nil && len(*cut) == 0 {
				failure = p.reportFailure(answer.lacking, false)
			}
		}
		return failure
	}
	return command
}

// reportFailure answers for a position that has no answer, so that a program gets one line for each.
func (p *Program) reportFailure(err error, asJSON bool) error {
	p.complain(err)
	if asJSON {
		return errors.Join(errReported, p.writeJSON(map[string]string{"error": text.Of(err)}))
	}
	return errReported
}

type answer struct {
	size     game.Size
	position *game.Position
	// doubtful is nil unless the position is from a picture.
	doubtful []int
	*solver.Analysis
	// With a safe cell there are a hint, its steps, and a proof of the same cell that relies on no flag.
	hint  *explain.Explanation
	steps []explain.Step
	proof *solver.Proof
	guess *solver.Guess
	// lacking asks for the mine total, without which there are no odds and no guess.
	lacking error
}

func analyze(ctx context.Context, doc *formats.Document, name string) (*answer, error) {
	a := &answer{size: doc.Size, position: replay.ContentsOf(doc).Position, doubtful: doc.DoubtfulCells()}
	switch {
	case a.position == nil:
		return nil, text.Error("analyze.is_layout", "File", name)
	case doc.Size.Mines == solver.UnknownMines:
		return a, a.findWithoutTotal(ctx, name)
	}
	var err error
	a.Analysis, err = solver.Analyze(ctx, a.position.Position, solver.DefaultLimit)
	if err != nil {
		return nil, text.Error("analyze.failed", "File", name, "Cause", err)
	}
	if len(a.Safe) == 0 {
		if guess, ok := a.BestGuess(ctx); ok {
			a.guess = &guess
		}
		return a, nil
	}
	a.hint, err = explain.Hint(ctx, a.position.Position, a.position.Flags, a.size.Centre())
	if err != nil {
		return nil, err
	}
	a.steps = a.hint.Steps(ctx)
	a.proof, err = a.ProofOf(ctx, a.hint.Cell)
	return a, err
}

// findWithoutTotal gives what the numbers alone prove.
func (a *answer) findWithoutTotal(ctx context.Context, name string) error {
	p := a.position
	certain, err := solver.FindCertain(ctx, p.Position, solver.DefaultLimit)
	if err != nil {
		return text.Error("analyze.failed", "File", name, "Cause", err)
	}
	a.Analysis = &solver.Analysis{Exact: certain.Exact, Safe: certain.Safe, Mines: certain.Mines}
	a.lacking = text.Error("analyze.no_total", "File", name, "Width", p.Width, "Height", p.Height)
	if len(a.Safe) == 0 {
		return nil
	}
	a.hint, err = explain.Hint(ctx, p.Position, p.Flags, a.size.Centre())
	if err != nil {
		return err
	}
	a.steps = a.hint.Steps(ctx)
	flagless, err := solver.FindReason(ctx, p.Position, nil, a.hint.Cell, solver.DefaultLimit)
	if err != nil {
		return err
	}
	var clues []int
	for _, step := range flagless.Steps {
		clues = append(clues, step.Clues...)
	}
	slices.Sort(clues)
	a.proof = &solver.Proof{Clues: slices.Compact(clues)}
	return nil
}

func (a *answer) conclusion() string {
	conclusion := text.Get("analyze.conclusion", "Place", text.Place(a.size, a.hint.Cell))
	if slices.ContainsFunc(a.doubtful, a.hint.RestsOn) {
		return text.Sentences(conclusion, text.Get("study.rests_on_doubt"))
	}
	return conclusion
}
