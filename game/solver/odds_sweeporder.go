package solver

import (
	"cmp"
	"math"
	"slices"
)

// planner chooses the order of a sweep. The sweep's cost is exponential in the
// number of rules that are half finished at once, so order decides what is feasible.
type planner struct {
	waiting []int8 // by rule: groups not yet placed
	placed  []bool // by group
	seen    []bool // by rule
	open    []int32
}

// quick orders a part well enough for the winding frontiers of real games.
func (pl *planner) quick(p *part) {
	start := int32(0)
	if len(p.rules) > 3 {
		start = pl.farthest(p, 0)
	}
	pl.greedy(p, start, false)
}

// farthest finds an end of the part. Starting in the middle would open two fronts.
func (pl *planner) farthest(p *part, from int32) int32 {
	pl.seen = resized(pl.seen, len(p.rules))
	pl.seen[from] = true
	pl.open = append(pl.open[:0], from)
	queue := pl.open
	for i := 0; i < len(queue) && len(queue) < len(p.rules); i++ {
		m := &p.members[queue[i]]
		for _, id := range m.groups[:m.count] {
			g := &p.groups[id]
			for _, r := range g.rules[:g.degree] {
				if !pl.seen[r] {
					pl.seen[r] = true
					queue = append(queue, r)
				}
			}
		}
	}
	pl.open = queue
	return queue[len(queue)-1]
}

func (pl *planner) begin(p *part) {
	pl.placed = resized(pl.placed, len(p.groups))
	pl.seen = resized(pl.seen, len(p.rules))
	pl.waiting = pl.waiting[:0]
	for i := range p.members {
		pl.waiting = append(pl.waiting, p.members[i].count)
	}
	pl.open, p.order = pl.open[:0], p.order[:0]
}

// finish places all that is left of one rule.
func (pl *planner) finish(p *part, id int32) {
	m := &p.members[id]
	for _, member := range m.groups[:m.count] {
		if pl.placed[member] {
			continue
		}
		pl.placed[member] = true
		p.order = append(p.order, member)
		g := &p.groups[member]
		for _, r := range g.rules[:g.degree] {
			pl.waiting[r]--
			if !pl.seen[r] {
				pl.seen[r] = true
				pl.open = append(pl.open, r)
			}
		}
	}
}

// greedy keeps finishing the open rule that has least left, or, if careful,
// the one that opens the fewest others.
func (pl *planner) greedy(p *part, start int32, careful bool) {
	pl.begin(p)
	for next := start; next >= 0; {
		pl.finish(p, next)
		next = -1
		least, open := math.MaxInt, pl.open[:0]
		for _, r := range pl.open {
			cost := int(pl.waiting[r])
			if cost == 0 {
				continue
			}
			open = append(open, r)
			if careful {
				cost += 2 * pl.wouldOpen(p, r)
			}
			if cost < least {
				next, least = r, cost
			}
		}
		pl.open = open
	}
}

func (pl *planner) wouldOpen(p *part, id int32) int {
	var fresh [8 * maxDegree]int32
	count := 0
	m := &p.members[id]
	for _, member := range m.groups[:m.count] {
		g := &p.groups[member]
		for _, r := range g.rules[:g.degree] {
			if !pl.seen[r] && !slices.Contains(fresh[:count], r) {
				fresh[count] = r
				count++
			}
		}
	}
	return count
}

// best tries straight fronts in several directions and greedy ones from several
// starts, and keeps the order with the lowest estimate.
func (pl *planner) best(p *part, stride int, b *budget) {
	const mostStarts, orderWork = 64, 5 * ruleWork
	chosen, lowest := slices.Clone(p.order), estimateStates(p)
	consider := func() {
		if states := estimateStates(p); states < lowest {
			chosen, lowest = append(chosen[:0], p.order...), states
		}
	}
	for _, front := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}, {-1, 0}, {0, -1}, {-1, -1}, {-1, 1}} {
		if b.spend(len(p.rules) * orderWork) {
			pl.straight(p, stride, front[0], front[1])
			consider()
		}
	}
	for start := 0; start < len(p.rules) && b.spend(len(p.rules)*orderWork); start += 1 + len(p.rules)/mostStarts {
		pl.greedy(p, int32(start), true)
		consider()
	}
	p.order = append(p.order[:0], chosen...)
}

// straight finishes the rules as a line passes over them, moving down and across by the given amounts.
func (pl *planner) straight(p *part, stride, down, across int) {
	reach := func(id int32) int {
		at := int(p.rules[id].at)
		return at/stride*down + at%stride*across
	}
	ids := make([]int32, len(p.rules))
	for i := range ids {
		ids[i] = int32(i)
	}
	slices.SortFunc(ids, func(a, b int32) int { return cmp.Or(reach(a)-reach(b), int(a-b)) })
	pl.begin(p)
	for _, id := range ids {
		pl.finish(p, id)
	}
}

// estimateStates bounds the states of a sweep, as if the open rules were independent.
// It counts in fixed-point logarithms and whole numbers, to be the same on every machine.
func estimateStates(p *part) uint64 {
	eighthsOfLog2 := [10]int{0, 0, 8, 13, 16, 19, 21, 22, 24, 25}
	eighthRoots := [8]uint64{16, 17, 19, 21, 23, 25, 27, 29}
	used := make([]int8, len(p.rules))
	choices := func(id int32) int {
		r := &p.rules[id]
		return eighthsOfLog2[max(min(r.need, used[id])-max(0, r.need-(r.size-used[id]))+1, 1)]
	}
	var total uint64
	width := 0
	for _, id := range p.order {
		g := &p.groups[id]
		for _, r := range g.rules[:g.degree] {
			width -= choices(r)
			used[r] += g.size
			width += choices(r)
		}
		total += eighthRoots[width%8] << min(width/8, 36)
	}
	return total
}
