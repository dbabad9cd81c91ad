package solver

import (
	"context"
	"slices"
	"sync"

	"minesweeper/game/logic"
)

// solver is a grid, the engine that counts its layouts, and the reasoner that finds its steps.
type solver struct {
	grid
	loader   loader
	engine   engine
	reasoner logic.Reasoner

	rules []rule
	// parts have their graphs. The cells of the hard ones count as free,
	// which admits more layouts and so keeps every conclusion true.
	parts, hard []*part
	free        freeCells
	// mines is what the parts and the free cells hold between them.
	mines int
	exact bool
	// listed is memory for inRowOrder.
	listed plane
}

var solvers = sync.Pool{New: func() any { return new(solver) }}

// borrow returns a solver loaded with p. Call release when done.
func borrow(ctx context.Context, p Position, limit int) *solver {
	return solvers.Get().(*solver).begin(ctx, p, limit, false)
}

// borrowToSolve is borrow for a caller that needs no step, and so can have the easy cells settled at once. That halves the sweeps.
func borrowToSolve(ctx context.Context, p Position, limit int) *solver {
	s := solvers.Get().(*solver).begin(ctx, p, limit, true)
	s.tryPairsOnce()
	return s
}

func (s *solver) begin(ctx context.Context, p Position, limit int, settlesMines bool) *solver {
	s.load(p, &s.loader, settlesMines)
	s.engine.budget = budget{ctx: ctx, left: limit}
	s.engine.prepare(&s.grid)
	return s
}

// borrowCopy is borrow for a position that s has loaded already, which is much quicker.
func (s *solver) borrowCopy() *solver {
	c := solvers.Get().(*solver)
	c.copyFrom(&s.grid)
	c.engine.budget = budget{ctx: s.engine.ctx}
	return c
}

func (s *solver) release() {
	const mostEdgesKept = 1 << 16
	for _, p := range s.engine.pool {
		if cap(p.edges) > mostEdgesKept {
			return
		}
	}
	s.engine.ctx = nil
	solvers.Put(s)
}

// solve settles every cell that the numbers and the total decide. The parts
// that it leaves still include the cells that they settled.
func (s *solver) solve() (conflict Conflict, possible bool) {
	if !s.solveNumbers() {
		return NumbersClash, false
	}
	return s.settleByTotal()
}

// solveNumbers is the part of solve that needs no mine total.
func (s *solver) solveNumbers() (possible bool) {
	s.updateSafeAndMineCells()
	if !s.sweepAll() {
		return false
	}
	if len(s.hard) > 0 && !s.sweepHard() {
		return false
	}
	s.exact = len(s.hard) == 0
	s.free = freeCells{count: s.unknownCells, mayBeMine: true, mayBeSafe: true}
	for _, p := range s.parts {
		s.free.count -= p.cells
	}
	s.mines = s.minesLeft
	s.settleGroups(s.parts)
	return true
}

func (s *solver) settleByTotal() (conflict Conflict, possible bool) {
	switch s.engine.applyTotal(s.parts, &s.free, s.mines) {
	case tooHard:
		s.exact = false
	case unsatisfiable:
		fewest, most := mineRange(s.parts)
		switch {
		case s.mines < fewest:
			return TotalTooLow, false
		case s.mines > most+s.free.count:
			return TotalTooHigh, false
		}
		return TotalUnreachable, false
	}
	s.settleGroups(s.parts)
	if s.free.count > 0 && s.free.mayBeMine != s.free.mayBeSafe {
		s.settleFreeCells(certainty(s.free.mayBeMine))
	}
	if s.clash != 0 { // The free cells included a hard part's, whose numbers disagree.
		return TotalUnreachable, false
	}
	return 0, true
}

func (s *solver) settleFreeCells(state knowledge) {
	inPart := make([]bool, len(s.sites))
	eachCell(s.parts, func(at int32, _ *part, _ *group) { inPart[at] = true })
	for at := range s.sites {
		if s.sites[at].state == unknown && !inPart[at] {
			s.settle(int32(at), state)
		}
	}
}

func eachCell(parts []*part, visit func(at int32, p *part, g *group)) {
	for _, p := range parts {
		for i := range p.groups {
			g := &p.groups[i]
			for _, at := range g.cells[:g.size] {
				visit(at, p, g)
			}
		}
	}
}

// sweepAll builds the graph of every part for which that is cheap.
func (s *solver) sweepAll() (possible bool) {
	if s.clash != 0 {
		return false
	}
	e := &s.engine
	e.inUse = 0
	s.rules = s.appendRules(s.rules[:0], s.liveClues())
	all := e.split(s.parts[:0], s.rules)
	s.parts, s.hard = all[:0], s.hard[:0]
	e.within(e.left/2, func() {
		for _, p := range all {
			s.file(p, e.sweepQuickly(p))
		}
	})
	return s.clash == 0
}

// file sorts a part by how its sweep ended.
func (s *solver) file(p *part, result outcome) {
	switch result {
	case solved:
		s.parts = append(s.parts, p)
	case tooHard:
		s.hard = append(s.hard, p)
	case unsatisfiable:
		s.clash = p.rules[0].at
	}
}

// sweepHard wears the hard parts down with local reasoning, then gives what remains a careful try.
func (s *solver) sweepHard() (possible bool) {
	e := &s.engine
	s.applySimpleRules()
	e.within(e.left/8, s.sweepWindows)
	if !s.sweepAll() {
		return false
	}
	hard := slices.Clone(s.hard)
	slices.SortStableFunc(hard, func(a, b *part) int { return a.cells - b.cells })
	s.hard = s.hard[:0]
	e.within(e.left/2, func() {
		for _, p := range hard {
			e.within(e.left/8, func() { e.planner.best(p, s.stride, &e.budget) })
			result := e.sweep(p, e.left)
			if result == tooHard {
				p.graph = graph{}
			}
			s.file(p, result)
		}
	})
	return s.clash == 0
}

// sweepWindows solves overlapping patches of the hard parts, each as if there were no other numbers.
func (s *solver) sweepWindows() {
	const windowClues, coreClues = 16, 3
	e := &s.engine
	done := make(map[int32]bool)
	var parts []*part
	for _, hard := range s.hard {
		for _, r := range hard.rules {
			if done[r.at] || s.sites[r.at].unknowns == 0 {
				continue
			}
			if s.clash != 0 || !e.spend(windowClues*ruleWork) {
				return
			}
			window := s.linkedTo(r.at, windowClues)
			for _, at := range window[:min(len(window), coreClues)] {
				done[at] = true
			}
			s.rules = s.appendRules(s.rules[:0], window)
			parts = e.split(parts[:0], s.rules)
			switch e.sweepQuickly(parts[0]) {
			case solved:
				s.settleGroups(parts)
				s.applySimpleRules()
			case unsatisfiable:
				s.clash = r.at
			}
			e.inUse -= len(parts)
		}
	}
}

func (s *solver) settleGroups(parts []*part) {
	for _, p := range parts {
		for i := range p.groups {
			g := &p.groups[i]
			if g.mayBeMine && g.mayBeSafe {
				continue
			}
			for _, at := range g.cells[:g.size] {
				if s.sites[at].state == unknown {
					s.settle(at, certainty(g.mayBeMine))
				}
			}
		}
	}
}

func certainty(mayBeMine bool) knowledge {
	if mayBeMine {
		return mine
	}
	return safe
}
