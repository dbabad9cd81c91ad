package logic

import (
	"context"
	"slices"
)

// Means is how a move settles its cells.
type Means int

const (
	// ByClue is a clue's conclusion, alone or at the end of a chain.
	ByClue Means = iota
	// ByTotal is what the mine total says of all the unknown cells that are in none of its shares.
	ByTotal
	// ByTrial supposes the opposite of one cell, and follows that until something breaks.
	ByTrial
)

// Move is a part of an argument. It settles cells, or finds that a supposition breaks a clue or the total.
type Move struct {
	By Means
	// Clue is an ID, for ByClue.
	Clue int
	// Given is shares of one kind, which do not overlap. For ByClue, Links is the sum of theirs.
	Given []*Share
	Links int
	Trial []Move
	Cells []int
	// With Breaks, AreMines says that there is too little room for the mines, and not that they are too many.
	AreMines, Breaks bool

	cells Cells
	rule  int
}

// IsForced is true of a move that one clue makes alone.
func (m Move) IsForced() bool { return m.By == ByClue && len(m.Given) == 0 }

func (m Move) reaches(goal Cells) bool { return m.Breaks || m.cells.Meets(goal) }

// effortOf is how hard moves are to follow, in thirds of a page.
func effortOf(moves ...Move) (effort int) {
	const page, forcedMove = 3, 1
	for _, m := range moves {
		switch {
		case m.IsForced():
			effort += forcedMove
		case m.By == ByClue:
			effort += page*(m.Links+1) + looseEffort(m.Given)
		case m.By == ByTotal:
			effort += page * (pagesFor(m.Given...) + 1)
		default:
			effort += 2*page + effortOf(m.Trial...)
		}
	}
	return effort
}

// looseEffort is for the links that pass on only a bound that they were given, which readers find hardest.
func looseEffort(shares []*Share) (effort int) {
	const perLink = 3
	for _, s := range shares {
		if !s.IsExact && len(s.Given) > 0 {
			effort += perLink
		}
		effort += looseEffort(s.Given)
	}
	return effort
}

// Argue returns moves that are short to tell, of which the last proves a cell a mine, or safe. The clues are a step's, without
// their settled cells, and total is nil unless the step uses it. It returns nil if it finds none within its work limit.
func Argue(ctx context.Context, clues []Clue, total *Total, cell int, isMine bool) []Move {
	const deepestTrial, threePages = 4, 9
	a, goal := newArguer(ctx, clues, total, cell), CellsOf(0)
	if a == nil {
		return nil
	}
	direct := a.follow(settled{}, goal, 0)
	if direct != nil && effortOf(direct...) <= threePages {
		return a.nameCells(direct)
	}
	for depth := range deepestTrial {
		if trial := a.follow(settled{}.with(goal, !isMine), Cells{}, depth); trial != nil {
			supposing := Move{By: ByTrial, Trial: trial, cells: goal, AreMines: isMine}
			if direct == nil || effortOf(supposing) < effortOf(direct...) {
				return a.nameCells([]Move{supposing})
			}
		}
		if direct != nil {
			break
		}
	}
	return a.nameCells(direct)
}

// follow makes the easiest moves until one settles the goal, or breaks something if the goal is empty.
// Trials may nest as deep as depth. It returns nil if it gets stuck.
func (a *arguer) follow(s settled, goal Cells, depth int) (moves []Move) {
	for a.spend(len(a.rules)) {
		m, ok := a.singleMove(s, goal)
		if !ok {
			m, ok = a.chainMove(s, goal)
		}
		if !ok && depth > 0 {
			m, ok = a.trialMove(s, depth)
		}
		if !ok {
			break
		}
		moves = append(moves, m)
		if m.reaches(goal) {
			return a.withoutDetours(moves)
		}
		s = s.with(m.cells, m.AreMines)
	}
	return nil
}

// singleMove returns what one clue alone says: the goal if one reaches it, and else the first that there is.
func (a *arguer) singleMove(s settled, goal Cells) (first Move, ok bool) {
	for index, r := range a.rulesGiven(s) {
		if !r.isDecisive() && !r.isBroken() {
			continue
		}
		m := Move{By: ByClue, Clue: r.id, rule: index, cells: r.cells, AreMines: r.fewest > 0, Breaks: r.isBroken()}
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
func (a *arguer) chainMove(s settled, goal Cells) (best Move, ok bool) {
	c := a.chainsGiven(s)
	offer := func(m Move) {
		further := m.reaches(goal) && !best.reaches(goal)
		shorter := m.reaches(goal) == best.reaches(goal) && effortOf(m) < effortOf(best)
		if !ok || further || shorter {
			best, ok = m, true
		}
	}
	for c.grow() {
		// The chains grow to their ends before one is chosen, as a later one may be shorter.
	}
	c.eachMove(offer)
	if a.total != nil {
		for _, atLeast := range [...]bool{true, false} {
			if m, found := c.count(atLeast, goal); found && (m.Breaks || !goal.IsEmpty()) {
				offer(m)
			}
		}
	}
	return best, ok
}

// trialMove splits into cases. It prefers a trial after which something breaks in the other case too, and then a short one.
func (a *arguer) trialMove(s settled, depth int) (best Move, ok bool) {
	const unfinished = 1000
	least := 0
	for _, region := range regions(a.all.Minus(s.cells()), a.rulesGiven(s)) {
		cell := CellsOf(region.first())
		cases := [2][]Move{a.follow(s.with(cell, true), Cells{}, depth-1), a.follow(s.with(cell, false), Cells{}, depth-1)}
		for i, trial := range cases {
			other := cases[1-i]
			cost := 2*effortOf(trial...) + effortOf(other...)
			if other == nil {
				cost += unfinished
			}
			if trial != nil && (!ok || cost < least) {
				best, ok, least = Move{By: ByTrial, Trial: trial, cells: cell, AreMines: i == 1}, true, cost
			}
		}
	}
	return best, ok
}

// withoutDetours drops the moves that the last one does not rest on.
func (a *arguer) withoutDetours(moves []Move) (kept []Move) {
	var needed settled
	for i, m := range slices.Backward(moves) {
		if i == len(moves)-1 || m.AreMines && m.cells.Meets(needed.mines) || !m.AreMines && m.cells.Meets(needed.safe) {
			kept = append(kept, m)
			needed = a.addPremises(needed, m)
		}
	}
	slices.Reverse(kept)
	return kept
}

// addPremises adds the cells that a move needs to know of, if they are mines and if they are safe.
func (a *arguer) addPremises(needed settled, m Move) settled {
	switch {
	case m.By == ByTotal:
		return settled{a.all, a.all}
	case m.By == ByTrial:
		for _, inner := range m.Trial {
			needed = a.addPremises(needed, inner)
		}
		return needed
	case m.IsForced():
		// Mines satisfy a clue, and safe cells leave it no choice.
		return needed.with(a.rules[m.rule].cells, !m.AreMines)
	}
	cells := a.rules[m.rule].cells.Plus(a.cellsBehind(m.Given))
	return needed.with(cells, true).with(cells, false)
}

func (a *arguer) cellsBehind(shares []*Share) (cells Cells) {
	for _, s := range shares {
		cells = cells.Plus(a.rules[s.rule].cells).Plus(a.cellsBehind(s.Given))
	}
	return cells
}
