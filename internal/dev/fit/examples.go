package main

import (
	"context"
	"fmt"
	"slices"

	"minesweeper/game/solver"
	"minesweeper/game/solver/prospect"
)

// example is a choice, as the solver now describes it.
type example struct {
	reach  float32
	rivals []rival
}

type rival struct {
	cell     [prospect.CellFeatures]prospect.Feature
	outcomes []prospect.Outcome
	// shown is the outcome that came about, or -1 if that was too rare to be listed.
	shown int
	score float32
}

func readExamples(ctx context.Context, folder string) (examples []example, err error) {
	h, err := load[header](headerPath(folder))
	if err != nil {
		return nil, err
	}
	if h.Kind != ofChoices {
		return nil, fmt.Errorf("%s is not a run of collect", folder)
	}
	size := h.Boards.Deal.Size
	err = eachBatch(folder, func(choices []choice) error {
		for _, c := range choices {
			e, err := describe(ctx, solver.Position{Width: size.Width, Height: size.Height, Mines: size.Mines, Cells: c.Cells}, c)
			if err != nil {
				return err
			}
			if len(e.rivals) > 1 {
				examples = append(examples, e)
			}
		}
		return nil
	})
	return examples, err
}

func describe(ctx context.Context, position solver.Position, c choice) (example, error) {
	a, err := solver.Analyze(ctx, position, solver.DefaultLimit)
	if err != nil {
		return example{}, err
	}
	e := example{reach: float32(c.Reach)}
	study := prospect.Study{EndgameLayouts: 1}
	for _, b := range c.Branches {
		study.Cells = append(study.Cells, b.Cell)
	}
	study.Saw = func(seen prospect.Candidate) {
		b := c.Branches[slices.Index(study.Cells, seen.Cell)]
		shown := slices.IndexFunc(seen.Outcomes, func(o prospect.Outcome) bool { return o.Number == b.Number })
		e.rivals = append(e.rivals, rival{seen.Features, seen.Outcomes, shown, float32(b.Score)})
	}
	a.StudyGuess(ctx, study)
	return e, ctx.Err()
}
