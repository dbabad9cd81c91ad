package cli

import (
	"context"

	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/formats"
	"minesweeper/internal/text"
)

type puzzleJSON struct {
	sizeJSON
	Code          string     `json:"code"`
	Rating        int        `json:"rating"`
	Ideas         int        `json:"ideas"`
	Position      []string   `json:"position"`
	MinePositions []cellJSON `json:"mine_positions"`
}

func (g *generation) runPuzzles(board *boardFlags) error {
	if err := g.preparePositions(board, "rating", "seed"); err != nil {
		return err
	}
	if g.rating < puzzles.LowestRating || g.rating > puzzles.HighestRating {
		return usageError{text.Error("generate.bad_rating", "Least", puzzles.LowestRating, "Most", puzzles.HighestRating, "Value", g.rating)}
	}
	return g.writeEach(board.seedOrRandom(), func(seed uint64, _ func(float64)) (generated, error) {
		return generatedPuzzle(puzzles.New(context.Background(), puzzles.Wish{Rating: g.rating}, seed))
	})
}

func (g *generation) runPuzzleCode(board *boardFlags) error {
	if err := g.preparePositions(board, "puzzle"); err != nil {
		return err
	}
	if g.count != 1 {
		return usageError{text.Error("generate.has_its_own", "Flag", "count", "Own", "puzzle")}
	}
	return g.writeEach(0, func(uint64, func(float64)) (generated, error) {
		return generatedPuzzle(puzzles.Parse(context.Background(), g.code))
	})
}

func generatedPuzzle(p *puzzles.Puzzle, err error) (generated, error) {
	if err != nil {
		return generated{}, err
	}
	size := p.Layout.Size()
	return generated{
		contents: formats.Contents{Position: &p.Position}, format: "mine",
		title: text.Get("generate.puzzle_title", "Code", p.Code(), "Rating", p.Rating),
		json:  puzzleJSON{sizeJSON(size), p.Code(), p.Rating, len(p.Ideas), p.Rows(), toCellsJSON(size, p.Layout.Mines())},
	}, nil
}
