package logic

import (
	"context"
	"slices"
)

// Reasoner holds clues, and the cells that are settled. Some layout must fit them, unless all that is asked for is [Reasoner.Clash].
// It keeps its memory from one Reset to the next.
type Reasoner struct {
	budget
	clues []clue
	cells []cell
	// indexOf gives a caller's cell its place in cells. An entry counts only if that cell points back to it.
	indexOf []int
	// left is the total, less what is settled. It means nothing without hasTotal.
	left     Total
	hasTotal bool
	// trail is the settled cells in order, so that they can be taken back.
	trail []int
	// queues hold the clues that have yet to be tried in teams of each size.
	queues [mostInTeam + 1][]int

	team team
	history
	fitting
}

type clue struct {
	id    int
	cells []int
	need
	marks marks
}

// marks has the bit 1<<size for each queue that a clue is in, and these.
type marks uint16

const (
	isCandidate marks = 1 << (mostInTeam + 1 + iota)
	isInRings
	isInForce
	isOrdered
)

type state uint8

const (
	unknown state = iota
	safe
	mine
)

func stateOf(isMine bool) state {
	if isMine {
		return mine
	}
	return safe
}

type cell struct {
	id    int
	clues []int
	state state
	// region has a bit for each member of the team that the cell lies in.
	region    uint8
	isOrdered bool
	origin
}

// fact is a cell's state, whether proved or supposed.
type fact struct {
	cell  int
	state state
}

// Reset forgets every clue, and allows so much work. A unit takes a few nanoseconds.
func (r *Reasoner) Reset(ctx context.Context, limit int) {
	r.budget = budget{ctx, limit}
	r.clues, r.cells, r.trail, r.hasTotal = r.clues[:0], r.cells[:0], r.trail[:0], false
	for size := range r.queues {
		r.queues[size] = r.queues[size][:0]
	}
}

// GaveUp reports whether the work limit was reached. Steps are then still true, but there may be easier ones, or more.
func (r *Reasoner) GaveUp() bool { return r.budget.left < 0 }

// SetTotal gives the total as it stands, without the settled cells.
func (r *Reasoner) SetTotal(total Total) { r.left, r.hasTotal = total, true }

// Add gives a clue, whose cells may include settled ones. It keeps no reference to c.Cells.
func (r *Reasoner) Add(c Clue) {
	r.AddTried(c)
	r.enqueue(len(r.clues) - 1)
}

// AddTried is Add for a clue that is known to prove nothing with the others so added. It then only joins the teams of the rest.
func (r *Reasoner) AddTried(c Clue) {
	added := extend(&r.clues)
	*added = clue{id: c.ID, cells: added.cells[:0], need: need{fewest: c.Fewest, most: c.Most}}
	for _, id := range c.Cells {
		index := r.index(id)
		switch cell := &r.cells[index]; cell.state {
		case unknown:
			added.cells, cell.clues = append(added.cells, index), append(cell.clues, len(r.clues)-1)
		case mine:
			added.fewest, added.most = added.fewest-1, added.most-1
		}
	}
	added.room = len(added.cells)
}

// extend lengthens a slice by one, and returns that element as an earlier use left it.
func extend[T any](s *[]T) *T {
	*s = slices.Grow(*s, 1)[:len(*s)+1]
	return &(*s)[len(*s)-1]
}

func (r *Reasoner) index(id int) int {
	if id >= len(r.indexOf) {
		r.indexOf = append(r.indexOf, make([]int, id+1-len(r.indexOf))...)
	}
	if index := r.indexOf[id]; index >= len(r.cells) || r.cells[index].id != id {
		r.indexOf[id] = len(r.cells)
		added := extend(&r.cells)
		added.id, added.clues, added.state, added.origin = id, added.clues[:0], unknown, origin{}
	}
	return r.indexOf[id]
}

// Settle records that a cell is a mine, or safe. It does nothing if the cell is settled already.
func (r *Reasoner) Settle(cell int, isMine bool) { r.settle(fact{r.index(cell), stateOf(isMine)}) }

func (r *Reasoner) settle(f fact) {
	if r.cells[f.cell].state == unknown {
		r.assign(f)
		for _, index := range r.cells[f.cell].clues {
			r.enqueue(index)
		}
	}
}

// assign is settle for a search that will take it back.
func (r *Reasoner) assign(f fact) {
	r.cells[f.cell].state, r.trail = f.state, append(r.trail, f.cell)
	r.recount(f.cell, -1)
}

// takeBack unsettles cells until the trail has a length.
func (r *Reasoner) takeBack(length int) {
	for _, index := range r.trail[length:] {
		r.recount(index, 1)
		r.cells[index].state = unknown
	}
	r.trail = r.trail[:length]
}

// recount takes a settled cell off its clues and the total, or puts it back.
func (r *Reasoner) recount(index, cells int) {
	mines := 0
	if r.cells[index].state == mine {
		mines = cells
	}
	r.left = Total{r.left.Mines + mines, r.left.Cells + cells}
	for _, i := range r.cells[index].clues {
		c := &r.clues[i]
		c.need = need{c.fewest + mines, c.most + mines, c.room + cells}
	}
}

// enqueue has a new or changed clue tried: alone if it is decisive, and else in pairs, then in threes, then in fours.
func (r *Reasoner) enqueue(index int) {
	if r.clues[index].isDecisive() {
		r.enqueueFor(index, 1)
	} else {
		r.enqueueFor(index, 2)
	}
}

func (r *Reasoner) enqueueFor(index, size int) {
	if c := &r.clues[index]; c.marks&(1<<size) == 0 && !c.isMet() {
		c.marks |= 1 << size
		r.queues[size] = append(r.queues[size], index)
	}
}

// tryQueue visits each team of a size that has a queued clue and may prove something new, until visit returns false.
// The queues of smaller teams must be empty.
func (r *Reasoner) tryQueue(size int, visit func() bool) {
	for queue := &r.queues[size]; len(*queue) > 0; {
		last := (*queue)[len(*queue)-1]
		if !r.eachTeam(last, size, 1<<size, func() bool { return size > 1 && r.hasIdleMember() || visit() }) {
			return
		}
		*queue = (*queue)[:len(*queue)-1]
		r.clues[last].marks &^= 1 << size
		if size > 1 && size < mostInTeam {
			r.enqueueFor(last, size+1)
		}
	}
}

// Next takes a step of as few clues as can be, and no more than most, which is at most 4. It settles the step's cells.
// No team is tried again until one of its clues changes, so this is the quick way to play a whole board.
func (r *Reasoner) Next(most int) (step Step, found bool) {
	for size := 1; size <= most && !found; size++ {
		r.tryQueue(size, func() bool {
			if facts := r.appendProved(nil); facts != nil {
				step, found = r.stepOf(r.team.members, facts...), true
			}
			return !found
		})
	}
	for _, cell := range step.Mines {
		r.Settle(cell, true)
	}
	for _, cell := range step.Safe {
		r.Settle(cell, false)
	}
	return step, found
}

// Easiest returns every step of as few clues as can be, and no more than most, which is at most 4. It then settles their cells.
func (r *Reasoner) Easiest(most int) (steps []Step) {
	var facts []fact
	for size := 1; size <= most && steps == nil; size++ {
		r.tryQueue(size, func() bool {
			before := len(facts)
			if facts = r.appendProved(facts); len(facts) > before {
				steps = append(steps, r.stepOf(r.team.members, facts[before:]...))
			}
			return true
		})
	}
	for _, f := range facts {
		r.settle(f)
	}
	return steps
}

func (r *Reasoner) stepOf(clues []int, facts ...fact) (step Step) {
	for _, index := range clues {
		step.Clues = append(step.Clues, r.clues[index].id)
	}
	for _, f := range facts {
		if f.state == mine {
			step.Mines = append(step.Mines, r.cells[f.cell].id)
		} else {
			step.Safe = append(step.Safe, r.cells[f.cell].id)
		}
	}
	slices.Sort(step.Clues)
	slices.Sort(step.Mines)
	slices.Sort(step.Safe)
	return step
}

// appendLinked adds the clues that are linked to one, and marks them. It leaves out those with that mark, or one to skip.
func (r *Reasoner) appendLinked(list []int, index int, mark, skip marks) []int {
	first := len(list)
	for _, i := range r.clues[index].cells {
		if r.cells[i].state != unknown {
			continue
		}
		for _, other := range r.cells[i].clues {
			if c := &r.clues[other]; c.marks&(mark|skip) == 0 && !c.isMet() {
				c.marks |= mark
				list = append(list, other)
			}
		}
	}
	slices.Sort(list[first:])
	return list
}

func (r *Reasoner) setMark(clues []int, mark marks) {
	for _, index := range clues {
		r.clues[index].marks |= mark
	}
}

func (r *Reasoner) clearMark(clues []int, mark marks) {
	for _, index := range clues {
		r.clues[index].marks &^= mark
	}
}
