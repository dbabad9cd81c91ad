package solver

import "slices"

// queue holds the numbers that have yet to be tried in teams of a size.
func (g *grid) queue(size int) *[]int32 {
	return [...]*[]int32{&g.singles, &g.pairs, &g.threes, &g.fours}[size-1]
}

func queuedFor(size int) uint8 { return queuedAlone << (size - 1) }

// passOn moves the last number in the queue for a size to the next queue.
func (g *grid) passOn(size int) {
	queue := g.queue(size)
	at := (*queue)[len(*queue)-1]
	*queue = (*queue)[:len(*queue)-1]
	s := &g.sites[at]
	s.queued &^= queuedFor(size)
	if size > 1 && size < mostInTeam && s.unknowns != 0 && s.queued&queuedFor(size+1) == 0 {
		s.queued |= queuedFor(size + 1)
		next := g.queue(size + 1)
		*next = append(*next, at)
	}
}

// teamLister lists teams of linked numbers. It keeps its memory between uses.
type teamLister struct {
	team team
	// candidates are the team's first number, and every one linked to a member.
	candidates []member
}

// eachTeam visits the teams of a size that include the last number in that size's queue, until visit
// returns false. It leaves out those with another number from the queue, whose turn is still to come.
func (r *teamLister) eachTeam(g *grid, size int, visit func(*team) bool) (finished bool) {
	queue := *g.queue(size)
	at := queue[len(queue)-1]
	s := g.sites[at]
	if s.unknowns == 0 {
		return true
	}
	r.candidates = append(r.candidates[:0], member{at: at, unknowns: s.unknowns, need: s.need})
	r.team.size = 0
	return r.recruit(g, 0, size, visit)
}

// recruit adds a candidate to the team. Only later candidates may join it, so no team comes twice.
func (r *teamLister) recruit(g *grid, candidate, size int, visit func(*team) bool) (finished bool) {
	r.team.add(r.candidates[candidate])
	before := len(r.candidates)
	finished = true
	if r.team.size == size {
		finished = visit(&r.team)
	} else {
		r.addLinked(g, r.candidates[candidate], size)
		for next := candidate + 1; next < len(r.candidates) && finished; next++ {
			finished = r.recruit(g, next, size, visit)
		}
	}
	r.candidates = r.candidates[:before]
	r.team.size--
	return finished
}

func (r *teamLister) addLinked(g *grid, m member, size int) {
	for i := range overlaps {
		o := &overlaps[i]
		at := m.at + int32(o.rows*g.stride+o.columns)
		s := g.sites[at]
		if o.shared[s.unknowns]&m.unknowns == 0 || s.queued&queuedFor(size) != 0 {
			continue
		}
		if !slices.ContainsFunc(r.candidates, func(c member) bool { return c.at == at }) {
			r.candidates = append(r.candidates, member{at, m.row + int32(o.rows), m.column + int32(o.columns), s.unknowns, s.need})
		}
	}
}

// applyOneTeam settles the cells of the first team of a size that proves any.
func (r *teamLister) applyOneTeam(g *grid, size int) bool {
	settleProved := func(t *team) bool {
		found := t.prove()
		if found.isEmpty() {
			return true
		}
		g.eachAround(t.sites(), found.mines, func(at int32) { g.settle(at, mine) })
		g.eachAround(t.sites(), found.safes, func(at int32) { g.settle(at, safe) })
		return false
	}
	for len(*g.queue(size)) > 0 && g.clash == 0 {
		if !r.eachTeam(g, size, settleProved) {
			return true
		}
		g.passOn(size)
	}
	return false
}
