package explain

import "slices"

type moveKind int

const (
	// byNumber is a number's conclusion, alone or at the end of a chain.
	byNumber moveKind = iota
	// byCount is the mine total's.
	byCount
	// byTrial supposes the opposite of one cell, and follows that until something breaks.
	byTrial
)

// move settles cells, or finds that the state breaks a number or the total.
type move struct {
	kind  moveKind
	rule  int
	given gathering
	trial argument
	cells set
	// With breaks, areMines says that there is too little room for the mines, and not that they are too many.
	areMines, breaks bool
}

// argument is moves, of which the last reaches the goal.
type argument []move

// isForced is true of a move that one number makes alone.
func (m move) isForced() bool { return m.kind == byNumber && len(m.given.shares) == 0 }

// effort is how hard an argument is to follow, in thirds of a page.
func (a argument) effort() (effort int) {
	const page, forcedMove = 3, 1
	for _, m := range a {
		switch {
		case m.isForced():
			effort += forcedMove
		case m.kind == byNumber:
			effort += page*(m.given.links+1) + looseLinks(m.given.shares)
		case m.kind == byCount:
			effort += page * (pagesFor(m.given.shares) + 1)
		default:
			effort += 2*page + m.trial.effort()
		}
	}
	return effort
}

// looseLinks counts the links that pass on only a bound that they were given, which readers find hardest.
func looseLinks(shares []*share) (effort int) {
	const perLink = 3
	for _, s := range shares {
		if !s.exact && len(s.given) > 0 {
			effort += perLink
		}
		effort += looseLinks(s.given)
	}
	return effort
}

// argue returns an argument that settles a cell and is short to tell, or nil if it finds none within its limit.
func (z *puzzle) argue(goal set, isMine bool) argument {
	const deepestTrial, threePages = 4, 9
	direct := z.follow(state{}, goal, 0)
	if direct != nil && direct.effort() <= threePages {
		return direct
	}
	for depth := range deepestTrial {
		if trial := z.follow(state{}.with(goal, !isMine), set{}, depth); trial != nil {
			supposing := argument{{kind: byTrial, trial: trial, cells: goal, areMines: isMine}}
			if direct == nil || supposing.effort() < direct.effort() {
				return supposing
			}
		}
		if direct != nil {
			break
		}
	}
	return direct
}

// follow makes the easiest moves until one settles the goal, or breaks something if the goal is empty.
// Trials may nest as deep as depth. It returns nil if it gets stuck.
func (z *puzzle) follow(s state, goal set, depth int) argument {
	var moves argument
	for z.spend(len(z.rules)) {
		m, ok := z.singleMove(s, goal)
		if !ok {
			m, ok = z.chainMove(s, goal)
		}
		if !ok && depth > 0 {
			m, ok = z.trialMove(s, depth)
		}
		if !ok {
			break
		}
		moves = append(moves, m)
		if m.reaches(goal) {
			return z.withoutDetours(moves)
		}
		s = s.with(m.cells, m.areMines)
	}
	return nil
}

func (m move) reaches(goal set) bool { return m.breaks || m.cells.meets(goal) }

// singleMove returns what one number alone says: the goal if one reaches it, and else the first that there is.
func (z *puzzle) singleMove(s state, goal set) (first move, ok bool) {
	for index, r := range z.rulesIn(s) {
		room := r.cells.size()
		if 0 < r.need && r.need < room || r.need == 0 && room == 0 {
			continue
		}
		m := move{kind: byNumber, rule: index, cells: r.cells, areMines: r.need > 0, breaks: r.need < 0 || r.need > room}
		if m.reaches(goal) {
			return m, true
		}
		if !ok {
			first, ok = m, true
		}
	}
	return first, ok
}

// chainMove returns the shortest chain or count that reaches the goal, and else the shortest chain that settles anything.
func (z *puzzle) chainMove(s state, goal set) (best move, ok bool) {
	c := z.chainsIn(s)
	offer := func(m move) {
		further := m.reaches(goal) && !best.reaches(goal)
		shorter := m.reaches(goal) == best.reaches(goal) && argument{m}.effort() < argument{best}.effort()
		if !ok || further || shorter {
			best, ok = m, true
		}
	}
	for c.grow() {
		// The chains grow to their ends before one is chosen, as a later one may be shorter.
	}
	c.eachMove(offer)
	if z.usesTotal {
		for _, atLeast := range [...]bool{true, false} {
			if m, found := c.count(atLeast, goal); found && (m.breaks || !goal.isEmpty()) {
				offer(m)
			}
		}
	}
	return best, ok
}

// trialMove splits into cases. It prefers a trial after which something breaks in the other case too, and then a short one.
func (z *puzzle) trialMove(s state, depth int) (best move, ok bool) {
	const unfinished = 1000
	rules, least := z.rulesIn(s), 0
	for _, region := range regions(z.all().minus(s.settled()), rules) {
		cell := only(region.first())
		cases := [2]argument{z.follow(s.with(cell, true), set{}, depth-1), z.follow(s.with(cell, false), set{}, depth-1)}
		for i, trial := range cases {
			other := cases[1-i]
			cost := 2*trial.effort() + other.effort()
			if other == nil {
				cost += unfinished
			}
			if trial != nil && (!ok || cost < least) {
				best, ok, least = move{kind: byTrial, trial: trial, cells: cell, areMines: i == 1}, true, cost
			}
		}
	}
	return best, ok
}

// withoutDetours drops the moves that the last one does not rest on.
func (z *puzzle) withoutDetours(moves argument) (kept argument) {
	var needed state
	for i, m := range slices.Backward(moves) {
		if i == len(moves)-1 || m.areMines && m.cells.meets(needed.mines) || !m.areMines && m.cells.meets(needed.safe) {
			kept = append(kept, m)
			needed = z.addPremises(needed, m)
		}
	}
	slices.Reverse(kept)
	return kept
}

// addPremises adds the cells that a move needs to know of, if they are mines and if they are safe.
func (z *puzzle) addPremises(needed state, m move) state {
	switch {
	case m.kind == byCount:
		return state{z.all(), z.all()}
	case m.kind == byTrial:
		for _, inner := range m.trial {
			needed = z.addPremises(needed, inner)
		}
		return needed
	case len(m.given.shares) == 0:
		// Mines satisfy a number, and safe cells leave it no choice.
		return needed.with(z.rules[m.rule].cells, !m.areMines)
	}
	cells := z.rules[m.rule].cells.plus(z.cellsBehind(m.given.shares))
	return needed.with(cells, true).with(cells, false)
}

func (z *puzzle) cellsBehind(shares []*share) (cells set) {
	for _, s := range shares {
		cells = cells.plus(z.rules[s.rule].cells).plus(z.cellsBehind(s.given))
	}
	return cells
}
