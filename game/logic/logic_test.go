package logic

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// shared is used by every case, so that what one leaves behind would spoil the next.
var shared Reasoner

func (p problem) reasoner() *Reasoner {
	shared.Reset(context.Background(), math.MaxInt)
	for _, c := range p.clues {
		shared.Add(c)
	}
	shared.SetTotal(p.total())
	return &shared
}

func (p problem) hint(r *Reasoner, known uint) (int, []Step) {
	return r.Hint(func(cell int) int { return cell }, func() (cells []int) {
		for cell := range p.cells {
			if known>>cell&1 == 0 {
				cells = append(cells, cell)
			}
		}
		return cells
	})
}

// checkSteps holds each step to its own clues, and to needing them all. It returns what is known after the last.
func (p problem) checkSteps(t *rapid.T, known uint, steps ...Step) uint {
	for _, step := range steps {
		cells := setOf(step.Mines, step.Safe)
		if cells == 0 || cells&p.layout != setOf(step.Mines) || cells&^p.forced(known, step.Clues, step.UsesTotal) != 0 {
			t.Fatalf("%+v: %+v does not follow", p, step)
		}
		for i := range step.Clues {
			if cells&^p.forced(known, slices.Delete(slices.Clone(step.Clues), i, i+1), step.UsesTotal) == 0 {
				t.Fatalf("%+v: %+v does not need clue %d", p, step, step.Clues[i])
			}
		}
		if step.UsesTotal && cells&p.forced(known, p.allClues(), false) != 0 {
			t.Fatalf("%+v: %+v does not need the total", p, step)
		}
		known |= cells
	}
	return known
}

func TestAHintIsTrueAndOfTheLowestLevel(t *testing.T) {
	met := map[int]bool{}
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		cell, steps := p.hint(p.reasoner(), 0)
		if hasSafe := p.forced(0, p.allClues(), true)&^p.layout != 0; hasSafe != (steps != nil) {
			t.Fatalf("%+v: got %+v", p, steps)
		} else if !hasSafe {
			return
		}
		p.checkSteps(t, 0, steps...)
		level := slices.MaxFunc(steps, func(a, b Step) int { return a.Level() - b.Level() }).Level()
		if met[level] = true; level != p.level() || !slices.Contains(steps[len(steps)-1].Safe, cell) {
			t.Fatalf("%+v: got %+v for cell %d, want level %d", p, steps, cell, p.level())
		}
	})
	if len(met) != TopLevel {
		t.Errorf("only these levels came up: %v", met)
	}
}

func TestEachCellHasItsProofOrACounterExample(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		r, certain := p.reasoner(), p.forced(0, p.allClues(), true)
		for cell := range p.cells {
			isCertain, isMine := certain>>cell&1 != 0, p.layout>>cell&1 != 0
			steps := r.StepsTo(cell, isMine)
			if isCertain != (p.checkSteps(t, 0, steps...)>>cell&1 != 0) || r.StepsTo(cell, !isMine) != nil {
				t.Fatalf("%+v: cell %d has the steps %+v", p, cell, steps)
			}
			proof, isProved := r.Proof(cell)
			example := r.Example(cell)
			switch {
			case isProved != (isCertain && !isMine), isProved != (example == nil):
				t.Fatalf("%+v: cell %d has the proof %+v and the example %v", p, cell, proof, example)
			case isProved:
				p.checkSteps(t, 0, proof)
			case !slices.Contains(example, cell) || !p.fits(setOf(example), p.allClues()) || len(example) > p.total().Mines:
				t.Fatalf("%+v: cell %d has the example %v", p, cell, example)
			}
		}
	})
}

func TestPlayGoesOnAsCluesComeAndCellsAreSettled(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		all := p.clues
		p.clues = nil
		r, known := p.reasoner(), uint(0)
		for _, c := range all {
			p.clues = append(p.clues, c)
			r.Add(c)
			_, steps := p.hint(r, known)
			p.checkSteps(t, known, steps...)
			for step, found := r.Next(4); found; step, found = r.Next(4) {
				if p.forcedByAny(known, len(step.Clues)-1) != 0 {
					t.Fatalf("%+v: %+v is not the easiest", p, step)
				}
				known = p.checkSteps(t, known, step)
			}
		}
		if missed := p.forcedByAny(known, min(len(p.clues), 4)); missed != 0 {
			t.Fatalf("%+v: it missed the cells %b", p, missed)
		}
	})
}

func TestAClashNamesOnlyTheCluesBehindIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		fitsSome := func(clues []int) bool {
			for layout := range uint(1) << p.cells {
				if p.fits(layout, clues) {
					return true
				}
			}
			return false
		}
		if len(p.clues) == 0 {
			return
		}
		p.clues[0].Fewest, p.clues[0].Most = p.clues[0].Most+1, p.clues[0].Most+1
		clash := p.reasoner().Clash(0)
		if fitsSome(p.allClues()) != (clash == nil) || clash != nil && fitsSome(clash) {
			t.Fatalf("%+v: got %v", p, clash)
		}
		for i := range clash {
			if !fitsSome(slices.Delete(slices.Clone(clash), i, i+1)) {
				t.Fatalf("%+v: %v has a clue too many", p, clash)
			}
		}
	})
}

// A row that crosses 40 columns has 40 regions, whose unions no one could list.
func TestAClueOfManyRegionsIsArguedWithinTheLimit(t *testing.T) {
	const columns = 40
	clues := []Clue{{ID: 0, Fewest: 2, Most: 2}, {ID: 1, Cells: []int{2 * columns}, Fewest: 2, Most: 2}}
	for column := range columns {
		clues[0].Cells, clues[1].Cells = append(clues[0].Cells, column), append(clues[1].Cells, column)
		clues = append(clues, Clue{ID: 2 + column, Cells: []int{column, columns + column}, Fewest: 1, Most: 1})
	}
	moves := Argue(t.Context(), clues, nil, 2*columns, false)
	if len(moves) != 1 || moves[0].Clue != 1 || len(moves[0].Given) != 1 || moves[0].Given[0].Clue != 0 {
		t.Errorf("got %+v", moves)
	}
}

func TestAtTheWorkLimitNothingFalseIsSaid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		r := p.reasoner()
		r.budget.left = rapid.IntRange(0, 5000).Draw(t, "limit")
		_, steps := p.hint(r, 0)
		for _, step := range steps {
			if setOf(step.Mines, step.Safe)&^p.forced(0, p.allClues(), true) != 0 {
				t.Fatalf("%+v: got %+v", p, step)
			}
		}
	})
}

// BenchmarkMixedClues plays 9x9 boards by hints and Next, with a count for each line, each open cell's knight's moves, and bounds on each square.
func BenchmarkMixedClues(b *testing.B) {
	const side = 9
	random := rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		order, isMine, isKnown := random.Perm(side*side), make([]bool, side*side), make([]bool, side*side)
		for _, cell := range order[:26] {
			isMine[cell] = true
		}
		shared.Reset(b.Context(), 100_000_000)
		shared.SetTotal(Total{26, side * side})
		add := func(slack int, includes func(row, column int) bool) {
			c := Clue{ID: len(shared.clues)}
			for cell := range isMine {
				if includes(cell/side, cell%side) {
					c.Cells, c.Fewest = append(c.Cells, cell), c.Fewest+int(bit(isMine[cell]))
				}
			}
			c.Fewest, c.Most = c.Fewest-slack, c.Fewest+slack
			shared.Add(c)
		}
		open := func(cell int) {
			shared.Settle(cell, isMine[cell])
			if isKnown[cell] = true; !isMine[cell] && cell%2 == 0 {
				add(0, func(row, column int) bool { n := (row - cell/side) * (column - cell%side); return n*n == 4 })
			}
		}
		for i := range side {
			add(0, func(row, _ int) bool { return row == i })
			add(0, func(_, column int) bool { return column == i })
			add(1, func(row, column int) bool { return row/2 == i/3 && column/2 == i%3 })
		}
		for _, cell := range order[26:50] {
			open(cell)
		}
		for {
			step, found := shared.Next(4)
			if !found {
				_, steps := shared.Hint(func(cell int) int { return cell }, func() []int {
					return slices.DeleteFunc(slices.Clone(order), func(cell int) bool { return isKnown[cell] })
				})
				if steps == nil {
					break
				}
				step = steps[0]
			}
			for _, cell := range slices.Concat(step.Mines, step.Safe) {
				open(cell)
			}
		}
	}
}
