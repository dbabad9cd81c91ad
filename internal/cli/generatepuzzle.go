package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"minesweeper/game/logic"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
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
	Set           string     `json:"set,omitempty"`
	*rulesJSON
}

type rulesJSON struct {
	Rules    []string         `json:"rules"`
	Silent   []cellJSON       `json:"silent"`
	Totals   []totalJSON      `json:"totals"`
	Solution []solvedStepJSON `json:"solution"`
}

type totalJSON struct {
	Rule  string     `json:"rule"`
	Cells []cellJSON `json:"cells"`
	Mines int        `json:"mines"`
}

type solvedStepJSON struct {
	Clues []wholeClueJSON `json:"clues"`
	Mines []cellJSON      `json:"mines"`
	Safe  []cellJSON      `json:"safe"`
	Text  string          `json:"text"`
}

type wholeClueJSON struct {
	Cells  []cellJSON `json:"cells"`
	Fewest int        `json:"fewest"`
	Most   int        `json:"most"`
}

func (g *generation) runPuzzles(board *boardFlags) (err error) {
	wish := puzzles.Wish{Rating: g.rating}
	if board.any("rules") {
		if wish.Rules, err = rules.Parse(g.rules); err != nil {
			return usageError{err}
		}
	}
	if !board.any("rating") {
		return usageError{text.Error("generate.needs_rating")}
	}
	if err := g.preparePositions(board, "rating", "seed", "rules"); err != nil {
		return err
	}
	if g.rating < puzzles.LowestRating || g.rating > puzzles.HighestRating {
		return usageError{text.Error("generate.bad_rating", "Least", puzzles.LowestRating, "Most", puzzles.HighestRating, "Value", g.rating)}
	}
	return g.writeEach(board.seedOrRandom(), func(seed uint64, _ func(float64)) (generated, error) {
		p, err := puzzles.New(context.Background(), wish, seed)
		if err != nil {
			return generated{}, err
		}
		return g.generatedPuzzle(p, board.any("rules"), "")
	})
}

// runKnownPuzzles writes the puzzle of a code, or those of the book.
func (g *generation) runKnownPuzzles(board *boardFlags, own string) error {
	if err := g.preparePositions(board, own); err != nil {
		return err
	}
	if g.count != 1 {
		return usageError{text.Error("generate.has_its_own", "Flag", "count", "Own", own)}
	}
	codes, sets := []string{g.code}, []string{""}
	if own == "book" {
		codes, sets = nil, nil
		for _, set := range puzzles.Book() {
			codes, sets = append(codes, set.Codes...), append(sets, slices.Repeat([]string{set.Rules.String()}, len(set.Codes))...)
		}
		if g.output != "" {
			return usageError{text.Error("generate.no_position")}
		}
	}
	g.count = len(codes)
	return g.writeEach(0, func(index uint64, _ func(float64)) (generated, error) {
		p, err := puzzles.Parse(context.Background(), codes[index])
		if err != nil {
			return generated{}, err
		}
		return g.generatedPuzzle(p, own == "book", sets[index])
	})
}

func (g *generation) generatedPuzzle(p *puzzles.Puzzle, withSolution bool, set string) (generated, error) {
	start := p.Begin()
	board := generated{
		contents: formats.Contents{Position: start.Position()}, format: "mine",
		title: text.Get("generate.puzzle_title", "Code", p.Code(), "Rating", p.Rating),
	}
	switch {
	case p.Layout == nil && g.output != "":
		return board, usageError{text.Error("generate.no_position")}
	case *g.asJSON:
		size := start.Size()
		asJSON := puzzleJSON{sizeJSON(size), p.Code(), p.Rating, p.Ideas, start.Rows(), toCellsJSON(size, p.Board.Mines.List()), set, nil}
		if withSolution || p.Layout == nil {
			asJSON.rulesJSON = toRulesJSON(p)
		}
		board.json = asJSON
	case p.Layout == nil:
		board.drawing = drawPuzzle(start)
	}
	return board, nil
}

func toRulesJSON(p *puzzles.Puzzle) *rulesJSON {
	size := p.Board.Size()
	cells := func(set logic.Cells) []cellJSON { return toCellsJSON(size, set.List()) }
	r := &rulesJSON{Rules: p.Board.Rules.Names(), Silent: cells(p.Board.Silent), Totals: []totalJSON{}}
	for _, c := range p.Board.Counts() {
		r.Totals = append(r.Totals, totalJSON{p.Board.Rules.RuleOf(c.ID).String(), cells(c.Cells), c.Most})
	}
	for _, step := range p.Solution(context.Background()) {
		solved := solvedStepJSON{Mines: toCellsJSON(size, step.Mines), Safe: toCellsJSON(size, step.Safe), Text: step.Text}
		for _, c := range step.Clues {
			solved.Clues = append(solved.Clues, wholeClueJSON{cells(c.Cells), c.Fewest, c.Most})
		}
		r.Solution = append(r.Solution, solved)
	}
	return r
}

// drawPuzzle gives the rules in words, and then the board, with the lines' counts in its margins and a letter for each colour.
func drawPuzzle(start *puzzles.Solving) string {
	b := start.Puzzle.Board
	var lines []string
	for _, rule := range b.Rules.Each() {
		lines = append(lines, rule.Statement())
	}
	lines = append(lines, text.Get("generate.puzzle_key", "Count", start.Size().Mines))
	grid := make([][]string, b.Height+1)
	grid[0] = make([]string, b.Width+1)
	for row, signs := range start.Rows() {
		grid[row+1] = append([]string{""}, strings.Split(strings.NewReplacer("H", "#", "_", " ").Replace(signs), "")...)
	}
	for _, c := range b.Counts() {
		switch letter := string(rune('a' + c.Index())); c.Kind() {
		case rules.Row:
			grid[c.Index()+1][0] = fmt.Sprintf("%d>", c.Most)
		case rules.Column:
			grid[0][c.Index()+1] = fmt.Sprintf("%dv", c.Most)
		default:
			lines = append(lines, text.Get("generate.puzzle_colour", "Letter", letter, "Count", c.Most))
			for cell := range c.Cells.All() {
				if sign := &grid[cell/b.Width+1][cell%b.Width+1]; *sign == "#" {
					*sign = letter
				}
			}
		}
	}
	for _, row := range grid {
		line := ""
		for _, sign := range row {
			line += fmt.Sprintf("%-3s", sign)
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return strings.Join(lines, "\n") + "\n"
}
