// Propose lists candidates for one set of the book, the best for each of its twelve places. Choose among them by solving them.
// A line has the place, the code, the rating, the merit, and each step of more than one clue, as "number 2/3, row 1/5: 1 mines, 3 safe".
// There 2/3 is a clue that still needs 2 mines in 3 cells.
//
//	go run ./internal/dev/propose -rules lines
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"

	"minesweeper/game"
	"minesweeper/game/logic"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
)

var ratings = []int{850, 950, 1050, 1150, 1250, 1350, 1450, 1550, 1700, 1850, 2000, 2250}

type candidate struct {
	*puzzles.Puzzle
	steps []string
	merit int
}

func main() {
	names := flag.String("rules", "classic", "the set's rules")
	tries := flag.Int("tries", 1000, "puzzles to make for the easiest place; harder places get fewer")
	best := flag.Int("best", 5, "candidates to list for each place")
	flag.Parse()
	set, err := rules.Parse(*names)
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	for place, rating := range ratings {
		var all []candidate
		for seed := range uint64(*tries * 8 / (8 + place*place)) {
			p, _ := puzzles.New(ctx, puzzles.Wish{Rating: rating, Rules: set}, seed) // The context never ends.
			all = append(all, weigh(ctx, p))
		}
		slices.SortStableFunc(all, func(a, b candidate) int { return b.merit - a.merit })
		for _, c := range all[:min(len(all), *best)] {
			fmt.Println(place+1, c.Code(), c.Rating, c.merit, strings.Join(c.steps, "; "))
		}
	}
}

// weigh prefers the rules in every hard step, proofs that are short to tell, one way in, a shape and a symmetry.
func weigh(ctx context.Context, p *puzzles.Puzzle) candidate {
	const allRules, perWayIn, shaped, symmetric, lettersPerClue = 60, 8, 8, 15, 200
	c, start := candidate{Puzzle: p}, p.Begin()
	var settled logic.Cells
	for cell := range p.Board.Cells.All() {
		if start.Tile(cell).IsNumber() || start.Tile(cell) == game.Flagged {
			settled = settled.Plus(logic.CellsOf(cell))
		}
	}
	isSymmetric := hasSymmetry(p.Board, settled)
	for _, step := range p.Solution(ctx) {
		if len(step.Clues) > 1 {
			var clues []string
			var used rules.Set
			for _, clue := range step.Clues {
				need := cmp.Or(clue.Fewest, clue.Most) - clue.Cells.Within(settled).Within(p.Board.Mines).Count()
				clues = append(clues, fmt.Sprintf("%v %d/%d", clue.Kind(), need, clue.Cells.Minus(settled).Count()))
				used |= p.Board.Rules.RuleOf(clue.ID)
			}
			c.steps = append(c.steps, fmt.Sprintf("%s: %d mines, %d safe", strings.Join(clues, ", "), len(step.Mines), len(step.Safe)))
			c.merit += allRules*len(used.Each())/max(len(p.Board.Rules.Each()), 1) - max(len(step.Text)-lettersPerClue*(len(step.Clues)+1), 0)/10
		}
		settled = settled.Plus(logic.CellsOf(step.Mines...)).Plus(logic.CellsOf(step.Safe...))
	}
	c.merit = c.merit/len(c.steps) - perWayIn*(waysIn(ctx, p)-1)
	if p.Board.Cells.Count() < start.Size().Cells() {
		c.merit += shaped
	}
	if isSymmetric {
		c.merit += symmetric
	}
	return c
}

// hasSymmetry reports whether some cells are the same in a mirror, or when the board is turned half round.
func hasSymmetry(b *rules.Board, cells logic.Cells) bool {
	var images [3]logic.Cells
	for cell := range cells.All() {
		mirrored, last := cell-cell%b.Width+b.Width-1-cell%b.Width, b.Width*b.Height-1
		for i, image := range [...]int{mirrored, last - mirrored, last - cell} {
			images[i] = images[i].Plus(logic.CellsOf(image))
		}
	}
	return slices.Contains(images[:], cells)
}

// waysIn counts the different first steps that there are.
func waysIn(ctx context.Context, p *puzzles.Puzzle) int {
	ways := map[string]bool{}
	for cell := range p.Board.Safe().All() {
		if idea, _ := p.Begin().Open(ctx, cell); idea != nil {
			ways[fmt.Sprint(idea.Steps[0].Clues)] = true
		}
	}
	return len(ways)
}
