package puzzles

import (
	"fmt"
	"slices"
	"testing"

	"minesweeper/game/logic"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/puzzles/rules"
)

func mostCluesOf(p *Puzzle) (most int) {
	for _, step := range p.steps {
		most = max(most, len(step.Clues))
	}
	return most
}

// fits tries every way to decide some cells.
func fits(clues []rules.Clue, mines, undecided logic.Cells) bool {
	next := undecided
	for _, c := range clues {
		found, open := c.Cells.Within(mines).Count(), c.Cells.Within(undecided)
		if found > c.Most || found+open.Count() < c.Fewest {
			return false
		}
		if c.Fewest == c.Most && !open.IsEmpty() && open.Count() < next.Count() {
			next = open
		}
	}
	for cell := range next.All() {
		one := logic.CellsOf(cell)
		return fits(clues, mines, undecided.Minus(one)) || fits(clues, mines.Plus(one), undecided.Minus(one))
	}
	return true
}

func isSafeByOracle(b *rules.Board, open logic.Cells, cell int) bool {
	one := logic.CellsOf(cell)
	return !fits(b.Clues(open), one, b.Cells.Minus(open).Minus(one))
}

func clearsByOracle(b rules.Board, open logic.Cells) bool {
	for before := (logic.Cells{}); ; before = open {
		for cell := range b.Safe().Minus(open).All() {
			if isSafeByOracle(&b, open, cell) {
				open = open.Plus(logic.CellsOf(cell))
			}
		}
		if open == before {
			return open.Plus(b.Mines) == b.Cells
		}
	}
}

var someRules = append(rules.Known.Each(), rules.Lines|rules.Colours, rules.Cross|rules.Quad, rules.Knight|rules.Triplet, rules.Quad|rules.Triplet)

func TestAPuzzleNeedsItsRulesAndHasNoClueToSpare(t *testing.T) {
	for _, set := range someRules {
		for seed := range uint64(4) {
			p, _ := New(t.Context(), Wish{Rating: 950 + 100*int(seed), Rules: set}, seed)
			b := *p.Board
			if !b.KeepsItsRules() || !clearsByOracle(b, p.open) || mostCluesOf(p) > MostClues {
				t.Fatalf("%s is no puzzle", p.Code())
			}
			for _, one := range set.Each() {
				if clearsByOracle(b.Without(one), p.open) {
					t.Errorf("%s does without %v", p.Code(), one)
				}
			}
			for _, c := range b.Clues(b.Safe()) {
				if less := b; c.ID < rules.TotalID {
					if less.Drop(c); clearsByOracle(less, p.open) {
						t.Errorf("%s does without %+v", p.Code(), c)
					}
				}
			}
			for cell := range p.open.All() {
				if clearsByOracle(b, p.open.Minus(logic.CellsOf(cell))) {
					t.Errorf("%s does without its open cell %d", p.Code(), cell)
				}
			}
		}
	}
}

func TestAClassicPuzzleIsSmallTrueAndOfItsRating(t *testing.T) {
	sparse, all := 0, 0
	for rating := LowestRating; rating <= 2200; rating += 200 {
		var last Key
		for seed := range uint64(4) {
			p, _ := New(t.Context(), Wish{Rating: rating, Unlike: last}, seed)
			start := p.Begin().Position()
			var tracker solver.Tracker
			_ = tracker.Load(t.Context(), start.Position, start.Flags)
			_, easy := tracker.TakeEasy()
			certain, _ := solver.FindCertain(t.Context(), start.Position, solver.DefaultLimit)
			unproved := slices.ContainsFunc(p.flags.List(), func(cell int) bool { return !slices.Contains(certain.Mines, cell) })
			if len(easy) > 0 || unproved || max(start.Width, start.Height) > rules.MostSide || max(p.Rating-rating, rating-p.Rating) > nearEnough {
				t.Fatalf("%d, seed %d: %s", rating, seed, p.Code())
			}
			if p.Key == last && rating > LowestRating {
				t.Errorf("%d, seed %d repeats the key idea %d", rating, seed, last)
			}
			if last, all = p.Key, all+1; 4*p.open.Count() <= p.Board.Safe().Count() {
				sparse++
			}
		}
	}
	if 2*sparse < all {
		t.Errorf("only %d starts of %d are sparse", sparse, all)
	}
}

func TestARatingGoesMostlyByTheHardestIdea(t *testing.T) {
	deep := way{ideas: []int{1600}, hardest: ratedStep{points: 1600}}
	long := way{ideas: slices.Repeat([]int{1000}, 20), hardest: ratedStep{points: 1000}}
	if deep.rating() != 1600 || long.rating() != 1400 {
		t.Errorf("one hard idea is rated %d, and twenty easy ones %d", deep.rating(), long.rating())
	}
}

func TestTheEasiestPuzzlesSeldomShareAStart(t *testing.T) {
	const count = 500
	starts := map[string]bool{}
	for seed := range uint64(count) {
		p, err := New(t.Context(), Wish{Rating: LowestRating}, seed)
		if err != nil {
			t.Fatal(err)
		}
		starts[fmt.Sprint(p.Begin().Rows())] = true
	}
	if repeats := count - len(starts); repeats > count/100 {
		t.Errorf("%d of %d repeat another", repeats, count)
	}
}
