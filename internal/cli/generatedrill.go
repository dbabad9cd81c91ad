package cli

import (
	"context"
	"slices"
	"strings"

	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/formats"
	"minesweeper/internal/text"
)

type drillJSON struct {
	sizeJSON
	Seed     uint64         `json:"seed"`
	Pattern  solver.Pattern `json:"pattern"`
	Position []string       `json:"position"`
	Safe     []cellJSON     `json:"safe"`
}

// drillNames are the patterns as --drill takes them, without a space that would need quotes.
func drillNames() []string {
	var names []string
	for _, pattern := range solver.Patterns() {
		names = append(names, drillName(string(pattern)))
	}
	return names
}

func drillName(written string) string { return strings.ReplaceAll(strings.ToLower(written), " ", "-") }

// drillPattern checks the flags of --drill, and returns the pattern that it names.
func (g *generation) drillPattern(board *boardFlags) (solver.Pattern, error) {
	if err := g.preparePositions(board, "drill", "seed"); err != nil {
		return "", err
	}
	index := slices.Index(drillNames(), drillName(g.drill))
	if index < 0 {
		return "", usageError{text.Error("drill.bad_pattern", "Names", text.Series(drillNames()...), "Value", g.drill)}
	}
	return solver.Patterns()[index], nil
}

func (g *generation) runDrills(board *boardFlags) error {
	pattern, err := g.drillPattern(board)
	if err != nil {
		return err
	}
	return g.writeEach(board.seedOrRandom(), func(seed uint64, _ func(float64)) (generated, error) {
		drill, err := coach.NewDrill(context.Background(), pattern, seed)
		if err != nil {
			return generated{}, err
		}
		return generatedDrill(drill, seed), nil
	})
}

func generatedDrill(drill *coach.Drill, seed uint64) generated {
	size := drill.Layout.Size()
	position := &drill.Position
	return generated{
		contents: formats.Contents{Position: position}, format: "mine",
		title: text.Get("drill.title", "Pattern", explain.PatternName(drill.Pattern), "Seed", seed),
		json: drillJSON{
			sizeJSON: sizeJSON(size), Seed: seed, Pattern: drill.Pattern,
			Position: position.Rows(), Safe: toCellsJSON(size, drill.Safe),
		},
	}
}
