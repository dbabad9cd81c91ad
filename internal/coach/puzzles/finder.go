package puzzles

import (
	"cmp"
	"context"
	"hash/maphash"
	"slices"

	"minesweeper/game/logic"
	"minesweeper/internal/coach/puzzles/rules"
)

// mostInTeam is the most clues for which the logic tries every choice.
const mostInTeam = logic.TopLevel - 1

// workLimit bounds one question to the logic, to about a tenth of a second.
const workLimit = 20_000_000

// finder puts a position's clues to the logic.
type finder struct {
	ctx      context.Context
	reasoner logic.Reasoner
	cells    []int
	// steps, unless it is nil, keeps what easiestSteps found, by a hash of the clues. A search meets most positions many times.
	steps map[uint64][]logic.Step
	// proofLimit, unless it is 0, is a lower limit for proofs. gaveUp is set once one has reached its limit.
	proofLimit int
	gaveUp     bool
	// With avoidsDeepProofs, it also gives up where play goes on only by a proof that sortByFlips could not find.
	avoidsDeepProofs bool
}

func (f *finder) clueOf(c rules.Clue) logic.Clue {
	f.cells = c.Cells.AppendTo(f.cells[:0])
	return logic.Clue{ID: c.ID, Cells: f.cells, Fewest: c.Fewest, Most: c.Most}
}

// forTeams gives the reasoner the clues that are worth trying a few at a time, and returns how many they are.
// With totalIsClue, the total is one like any other, so that a short count comes before a longer chain.
// With forSeveralSteps, it adds the patterns that a first step may bring into play.
func (f *finder) forTeams(p *position, totalIsClue, forSeveralSteps bool) (clues int) {
	const fewCells = 14
	f.reasoner.Reset(f.ctx, workLimit)
	total, counted := p.live[0], p.counted()
	for _, c := range p.live[1:] {
		// A pattern is easily met by a cell that nothing else counts. They are so many that trying those would swamp the search.
		loose := c.Cells.Minus(counted).Count()
		if loose == 0 || loose == 1 && (forSeveralSteps || c.Cells.Count() == 2) || isDecisive(c) || total.Cells.Count() <= fewCells {
			f.reasoner.Add(f.clueOf(c))
			clues++
		}
	}
	if !totalIsClue {
		f.reasoner.SetTotal(logic.Total{Mines: total.Most, Cells: total.Cells.Count()})
	} else if mayUseUp(total, p.live[1:]) {
		f.reasoner.Add(f.clueOf(total))
	}
	return clues
}

// mayUseUp reports whether three clues could account for all the mines that are left, or all the safe cells.
func mayUseUp(total rules.Clue, clues []rules.Clue) bool {
	var mines, safe [mostInTeam - 1]int
	keep := func(largest []int, n int) {
		for i := range largest {
			largest[i], n = max(largest[i], n), min(largest[i], n)
		}
	}
	for _, c := range clues {
		keep(mines[:], c.Fewest)
		keep(safe[:], c.Cells.Count()-c.Most)
	}
	return mines[0]+mines[1]+mines[2] >= total.Most || safe[0]+safe[1]+safe[2] >= total.Cells.Count()-total.Most
}

// forProofs gives the reasoner every clue, for proofs of any length. It will try no teams.
func (f *finder) forProofs(p *position) *logic.Reasoner {
	f.reasoner.Reset(f.ctx, cmp.Or(f.proofLimit, workLimit))
	for _, c := range p.live[1:] {
		f.reasoner.AddTried(f.clueOf(c))
	}
	f.reasoner.SetTotal(logic.Total{Mines: p.live[0].Most, Cells: p.live[0].Cells.Count()})
	return &f.reasoner
}

// easiestSteps returns the steps of the fewest clues, up to most, in a position with no easy move. The total counts as a clue.
func (f *finder) easiestSteps(p *position, most int) []logic.Step {
	var pairs []logic.Step
	for full, sated := range p.pairs {
		pairs = append(pairs, p.stepOf([]int{min(full.ID, sated.ID), max(full.ID, sated.ID)}, full.Cells.Toggled(sated.Cells)))
	}
	if pairs != nil || most == 2 {
		slices.SortFunc(pairs, func(a, b logic.Step) int { return slices.Compare(a.Clues, b.Clues) })
		return pairs
	}
	if f.steps == nil {
		return f.findEasiestSteps(p, most)
	}
	key := uint64(most)
	for _, c := range p.live {
		key += maphash.Comparable(hashSeed, c)
	}
	steps, isKept := f.steps[key]
	if !isKept {
		steps = f.findEasiestSteps(p, most)
		f.steps[key] = steps
	}
	return steps
}

var hashSeed = maphash.MakeSeed()

func (f *finder) findEasiestSteps(p *position, most int) []logic.Step {
	// Past so many clues, a search for one proof is quicker than trying every four.
	const mostForFours = 18
	slices.SortFunc(p.live[1:], func(a, b rules.Clue) int { return a.ID - b.ID })
	if safe, doubtful := sortByFlips(p, p.board.Safe(), usualFlips, true); safe.Plus(doubtful).IsEmpty() {
		return nil
	}
	size := min(most, mostInTeam)
	if f.forTeams(p, true, false) > mostForFours {
		size = min(size, 3)
	}
	if steps := f.reasoner.Easiest(size); steps != nil || most == size {
		return steps
	}
	safe := f.provable(p, p.board.Cells)
	_, steps := f.forProofs(p).Hint(nil, safe.List)
	if f.reasoner.GaveUp() { // Its proof may have clues that it does not need.
		most = min(most, MostClues)
	}
	if steps == nil || len(withTotal(steps[0]).Clues) > most {
		return nil
	}
	return []logic.Step{p.stepOf(withTotal(steps[0]).Clues, provedBy(p, steps[0]))}
}

// withTotal lists the total among a step's clues, if the step uses it.
func withTotal(step logic.Step) logic.Step {
	if step.UsesTotal {
		step.Clues, step.UsesTotal = append(slices.Clip(step.Clues), rules.TotalID), false
	}
	return step
}

// withTotalApart is the reverse, and the form that explanations take.
func withTotalApart(step logic.Step) logic.Step {
	if at := slices.Index(step.Clues, rules.TotalID); at >= 0 {
		step.Clues, step.UsesTotal = slices.Concat(step.Clues[:at], step.Clues[at+1:]), true
	}
	return step
}

func cellsOf(step logic.Step) logic.Cells {
	return logic.CellsOf(step.Mines...).Plus(logic.CellsOf(step.Safe...))
}

// anyLength allows a proof of any number of clues.
const anyLength = 1 << 20

// nextCells returns some that steps of up to most clues settle. Past three, it takes a proof of any length, which is quicker to find.
func (f *finder) nextCells(p *position, most int) logic.Cells {
	cells := p.easyCells()
	if !cells.IsEmpty() || f.gaveUp {
		return cells
	}
	for full, sated := range p.pairs {
		cells = cells.Plus(full.Cells.Toggled(sated.Cells))
	}
	if !cells.IsEmpty() || most == 2 {
		return cells
	}
	if most == 3 {
		for _, step := range f.easiestSteps(p, most) {
			cells = cells.Plus(cellsOf(step))
		}
		return cells
	}
	safe, doubtful := sortByFlips(p, p.board.Safe(), usualFlips, true)
	if safe.IsEmpty() {
		safe = f.proveSafe(p, doubtful, true)
		f.gaveUp = f.gaveUp || !safe.IsEmpty() && f.avoidsDeepProofs
	}
	return safe
}

// playUntil plays on until some cells are settled, or the board is cleared. It reports whether it got there.
func (f *finder) playUntil(p *position, goal logic.Cells, most int) bool {
	for goal.Meets(p.unknown()) && !p.isCleared() {
		cells := f.nextCells(p, most)
		if cells.IsEmpty() {
			return false
		}
		p.settleCells(cells)
	}
	return true
}
