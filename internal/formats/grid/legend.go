package grid

import (
	"context"
	"errors"
	"math"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

// This file gives each sign the one meaning that the numbers allow.

// legend gives a meaning to each sign of a board.
type legend []meaning

// chooseLegend returns the least strained legend that fits the numbers. It refuses if two give different boards.
func (b *signBoard) chooseLegend() (legend, error) {
	// E and B together are LeetCode's signs.
	if !slices.ContainsFunc(b.signs, usedSign.isOpen) || b.has("E") && b.has("B") || !b.hasNumbers() && !b.hasUnknownSigns() {
		return b.usualLegend()
	}
	var best []legend
	least := math.MaxInt
	for _, l := range b.legends() {
		if strain, ok := b.strain(l); ok && strain < least {
			best, least = []legend{l}, strain
		} else if ok && strain == least {
			best = append(best, l)
		}
	}
	best = slices.DeleteFunc(best, func(l legend) bool { return clashes(b.position(l).Widened(b.cut)) })
	if len(best) == 0 {
		return b.usualLegend()
	}
	for _, other := range best[1:] {
		for i, m := range other {
			if m.shown() != best[0][i].shown() {
				return nil, doubtError{b.signs[i].placed(text.Error("typed.two_meanings", "Sign", plaintext.Quoted(b.signs[i].written)))}
			}
		}
	}
	return best[0], nil
}

// shown is the meaning in a position, where a known mine is just covered.
func (m meaning) shown() meaning {
	if m == meansMine {
		return meansCovered
	}
	return m
}

// legends returns every combination of the signs' meanings.
func (b *signBoard) legends() []legend {
	all := []legend{nil}
	for _, s := range b.signs {
		var longer []legend
		for _, l := range all {
			for _, m := range s.meanings {
				longer = append(longer, append(slices.Clone(l), m))
			}
		}
		all = longer
	}
	return all
}

// usualLegend is for signs that are well known, whatever the numbers say.
func (b *signBoard) usualLegend() (legend, error) {
	var l legend
	for _, s := range b.signs {
		switch {
		case s.usual == meansNothing:
			return nil, b.unreadable()
		case s.sign == "." && !b.hasSignForCovered():
			l = append(l, meansCovered)
		default:
			l = append(l, s.usual)
		}
	}
	return l, nil
}

// strain counts what is unusual about a legend. It reports false if nobody would write so, or a number forbids it.
func (b *signBoard) strain(l legend) (strain int, ok bool) {
	for i, s := range b.signs {
		if s.usual == meansNothing && s.count == 1 && isLetter(s.sign) {
			return 0, false // A stray letter is a slip.
		}
		if l[i] == meansFlag && s.isOpen() && s.usual != meansFlag && !slices.Contains(l, meansCovered) {
			return 0, false // The only sign for what is not open is no flag.
		}
		for j, other := range b.signs[:i] {
			if l[i] != l[j] || l[i] == meansMine || !s.isOpen() && !other.isOpen() {
				continue
			}
			if l[i] != meansCovered || !s.mayShareWith(other) && !other.mayShareWith(s) {
				return 0, false
			}
			strain++
		}
	}
	if !b.hasNumbers() && !slices.Contains(l, meansCovered) {
		return 0, false
	}
	fit := b.fit(l)
	if fit.isUnflooded {
		strain++
	}
	if fit.isComplete && b.showsOnlyMines(l) {
		strain-- // It is no accident if the mines that are shown account for every number.
	}
	return strain, fit.isPossible
}

// showsOnlyMines reports whether each sign that is not an open cell is one for a mine, or an emoji that could be.
func (b *signBoard) showsOnlyMines(l legend) bool {
	for i, s := range b.signs {
		isEmoji := s.usual == meansNothing && !s.isGround && len(s.sign) > 1
		if l[i] == meansFlag || l[i] == meansCovered && !isEmoji {
			return false
		}
	}
	return true
}

// mayShareWith reports whether a sign can mark some covered cells while another stands for the rest.
func (s usedSign) mayShareWith(other usedSign) bool {
	return s.isMark && (other.usual != meansNothing || other.isGround && other.sign != blankSign && s.count < other.count)
}

// clashes asks the solver, which sees further than one number at a time.
func clashes(p *game.Position) bool {
	const mostCells, workLimit = 10_000, solver.DefaultLimit / 100
	if len(p.Cells) > mostCells {
		return false
	}
	position := p.Position
	position.Mines = 0
	_, err := solver.Analyze(context.Background(), position, workLimit)
	impossible, is := errors.AsType[*solver.ImpossibleError](err)
	return is && impossible.Conflict == solver.NumbersClash
}
