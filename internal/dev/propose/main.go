// Propose lists candidates for one set of the book, a few for each of its twelve places. Choose among them by solving them.
//
//	go run ./internal/dev/propose -rules lines
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"

	"minesweeper/game"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
)

var ratings = []int{850, 950, 1050, 1150, 1250, 1350, 1450, 1550, 1700, 1850, 2000, 2250}

// teaching is how many of a set's puzzles teach its rule.
const teaching = 3

type candidate struct {
	*puzzles.Puzzle
	// consequence tells its hardest step from those that a player would see as different.
	consequence string
	merit       int
}

func main() {
	names := flag.String("rules", "classic", "the set's rules")
	tries := flag.Int("tries", 500, "puzzles to make for the easiest place; harder places get fewer")
	flag.Parse()
	set, err := rules.Parse(*names)
	if err != nil {
		log.Fatal(err)
	}
	ctx, taken := context.Background(), map[string]bool{}
	for place, rating := range ratings {
		var all []candidate
		for seed := range uint64(*tries * 8 / (8 + place*place)) {
			p, _ := puzzles.New(ctx, puzzles.Wish{Rating: rating, Rules: set}, seed) // The context never ends.
			if c := weigh(ctx, p, place); !taken[c.consequence] {
				all = append(all, c)
			}
		}
		slices.SortStableFunc(all, func(a, b candidate) int { return b.merit - a.merit })
		for i, c := range all[:min(len(all), 3)] {
			taken[c.consequence] = taken[c.consequence] || i == 0
			fmt.Println(place+1, c.Code(), c.Rating, c.merit, strings.Join(ideasOf(ctx, c.Puzzle), "; "))
		}
	}
}

// weigh prefers the rule in every idea, one way in, a shape or a symmetry, and proofs that are short to tell.
func weigh(ctx context.Context, p *puzzles.Puzzle, place int) candidate {
	c := candidate{Puzzle: p, merit: -max(p.Rating-ratings[place], ratings[place]-p.Rating)/10 - 10*waysIn(ctx, p)}
	var hard []puzzles.SolvedStep
	for _, step := range p.Solution(ctx) {
		if len(step.Clues) > 1 {
			hard = append(hard, step)
			c.merit += (10*rulesIn(p, step) - max(len(step.Text)-150*len(step.Clues)-200, 0)/10) / p.Ideas
		}
	}
	key := slices.MaxFunc(hard, func(a, b puzzles.SolvedStep) int { return len(a.Clues) - len(b.Clues) })
	if place < teaching {
		key, c.merit = hard[0], c.merit-10*max(len(hard)-place-1, 0)
	}
	c.merit += 60 * rulesIn(p, key)
	c.consequence = fmt.Sprint(len(key.Mines) > 0, len(key.Safe) > 0)
	for _, clue := range key.Clues {
		c.consequence += strings.Replace(" "+clue.Kind().String(), "column", "row", 1)
	}
	// Clues of the same kinds differ by how many cells they share.
	for i := 1; i < len(key.Clues) && (len(key.Clues) == 2 || p.Board.Rules&^(rules.Cross|rules.Knight) == 0); i++ {
		c.consequence += fmt.Sprint(" ", key.Clues[i-1].Cells.Within(key.Clues[i].Cells).Count())
	}
	start, cells := p.Begin(), p.Board.Size().Cells()
	if p.Board.Cells.Count() < cells {
		c.merit += 6
	}
	if !slices.ContainsFunc(p.Board.Cells.List(), func(cell int) bool { return start.Tile(cell).IsNumber() != start.Tile(cells-1-cell).IsNumber() }) {
		c.merit += 15
	}
	return c
}

// rulesIn counts the rules that a step cannot do without a clue of.
func rulesIn(p *puzzles.Puzzle, step puzzles.SolvedStep) (count int) {
	for _, one := range p.Board.Rules.Each() {
		less := p.Board.Without(one)
		others := less.AppendClues(nil, less.Cells.Minus(less.Mines))
		if slices.ContainsFunc(step.Clues, func(c rules.Clue) bool { return !slices.Contains(others, c) }) {
			count++
		}
	}
	return count
}

// waysIn counts the different first steps that there are.
func waysIn(ctx context.Context, p *puzzles.Puzzle) int {
	ways := map[string]bool{}
	for cell := range p.Board.Cells.All() {
		if idea, _ := p.Begin().Open(ctx, cell); idea != nil {
			ways[fmt.Sprint(idea.Steps[0].Clues)] = true
		}
	}
	return len(ways)
}

func ideasOf(ctx context.Context, p *puzzles.Puzzle) (names []string) {
	for s := p.Begin(); s.Status() != game.Won; s.PlayEasyMoves() {
		hint, err := s.Hint(ctx, 0)
		if err != nil {
			log.Fatal(p.Code(), ": ", err)
		}
		idea, _ := s.Open(ctx, hint.Cell)
		names = append(names, fmt.Sprintf("%s (%d)", idea.Name(), len(hint.Pages)))
	}
	return names
}
