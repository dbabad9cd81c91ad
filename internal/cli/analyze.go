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
	"minesweeper/internal/coach/partial"
	"minesweeper/internal/formats"
	"minesweeper/internal/text"
)

func (p *Program) analyzeCommand() *cobra.Command {
	command := &cobra.Command{Use: "analyze FILE", Short: text.Get("analyze.short"), Long: text.Get("analyze.long"), Args: takes("FILE")}
	asJSON := addJSONFlag(command)
	known := addKnownFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		if err := known.check(); err != nil {
			return usageError{err}
		}
		input, name, reading := p.Stdin, standardInput(), new(progress) // Standard input may be waiting for a person.
		if args[0] != "-" {
			file, err := formats.OpenFile(args[0])
			if err != nil {
				return p.reportFailure(err, *asJSON)
			}
			defer file.Close()
			input, name, reading = file, args[0], p.newProgress(text.Get("program.progress.reading"))
			defer reading.erase()
		}
		var failure error
		for doc, err := range formats.Documents(input, name) {
			reading.erase()
			var answer *answer
			var position *partial.Position
			if err == nil {
				position, err = known.positionOf(doc, name)
			}
			if err == nil {
				for _, note := range notesOf(doc) {
					fmt.Fprintln(p.Stderr, note)
				}
				solving := p.newProgress(text.Get("program.progress.solving"))
				answer, err = analyze(context.Background(), position, name)
				solving.erase()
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
			if answer.lacking != nil {
				failure = p.reportFailure(answer.lacking, false)
			}
		}
		return failure
	}
	return command
}

func notesOf(doc *formats.Document) []string {
	notes := slices.Clone(doc.Notes)
	if doc.Cut != 0 {
		notes = append(notes, text.Get("partial.cut", "Edges", partial.EdgeList(doc.Cut)))
	}
	return append(notes, partial.DoubtNotes(doc)...)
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
	position *partial.Position
	*partial.Analysis
	// A hint comes with its steps, and the clues that prove the same cell with no flag.
	hint      *partial.Proof
	steps     []explain.WordedStep
	clues     []int
	usesTotal bool
	guess     *solver.Guess
	// lacking asks for the total of a whole board, without which there are no odds and no guess.
	lacking error
}

func analyze(ctx context.Context, p *partial.Position, name string) (*answer, error) {
	a := &answer{size: p.Shape.Wide(), position: p}
	var err error
	if a.Analysis, err = p.Analyze(ctx); err != nil {
		return nil, withCutAdvice(text.Error("analyze.failed", "File", name, "Cause", err), a.size)
	}
	if a.Probability == nil && p.Shape.Cut == 0 {
		a.lacking = text.Error("analyze.no_total", "File", name, "Width", p.Width, "Height", p.Height)
	}
	if len(a.Safe) > 0 || p.Mines == solver.UnknownMines {
		a.hint, err = p.Hint(ctx, a.size.Centre())
	}
	switch {
	case a.hint != nil:
		a.steps = a.hint.Steps(ctx)
		return a, a.findClues(ctx)
	case err != nil && !errors.Is(err, solver.ErrNoSafeCell) && !errors.Is(err, solver.ErrGaveUp):
		return nil, err
	}
	if guess, ok := a.BestGuess(ctx); ok {
		a.guess = &guess
	}
	return a, nil
}

func (a *answer) findClues(ctx context.Context) error {
	if a.hint.Position.Mines != solver.UnknownMines && a.hint.Assumes == a.Assumes {
		proof, err := a.Weighed.ProofOf(ctx, a.hint.Cell)
		if err == nil {
			a.clues, a.usesTotal = proof.Clues, proof.UsesTotal
		}
		return err
	}
	flagless, err := solver.FindReason(ctx, a.hint.Position, nil, a.hint.Cell, solver.DefaultLimit)
	if err != nil {
		return err
	}
	for _, step := range flagless.Steps {
		a.clues, a.usesTotal = append(a.clues, step.Clues...), a.usesTotal || step.UsesTotal
	}
	slices.Sort(a.clues)
	a.clues = slices.Compact(a.clues)
	return nil
}

// withCutAdvice adds to an error about numbers that clash, if one of them is at an edge.
func withCutAdvice(err error, size game.Size) error {
	isAtEdge := func(cell int) bool { return len(size.Neighbours(cell, new([8]int))) < 8 }
	if impossible, ok := errors.AsType[*solver.ImpossibleError](err); ok && impossible.Conflict == solver.NumbersClash && slices.ContainsFunc(impossible.Clues, isAtEdge) {
		return text.Error("analyze.maybe_cut", "Cause", err)
	}
	return err
}

func (a *answer) conclusion() string {
	place := text.Place(a.size, a.hint.Cell)
	conclusion := text.Get("analyze.conclusion", "Place", place)
	if a.hint.Assumes.IsMade() {
		conclusion = text.Sentences(text.Get("analyze.would_be_safe", "Place", place), a.hint.Assumes.Condition())
	}
	if a.hint.RestsOnDoubt {
		return text.Sentences(conclusion, text.Get("study.rests_on_doubt"))
	}
	return conclusion
}
