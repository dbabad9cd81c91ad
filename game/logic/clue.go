// Package logic finds what a person can deduce from clues of the form "these cells hold from a to b mines".
// It knows no board: cells and clues are only small numbers, which the caller chooses.
//
// A [Reasoner] is given clues, and finds the easiest steps. [Argue] then works out how one step can be told, move by move.
// Effort is bounded by work done, never by time, so the same clues give the same answer on every machine.
//
// # Glossary
//
//   - A cell is settled once it is proved safe or a mine, and unknown until then.
//   - Clues are linked if they share an unknown cell. A team is up to four linked clues that are tried together.
//   - A region is the unknown cells that lie in just the same clues.
//   - A step settles cells from a few clues. A hint is the steps that lead to one safe cell.
//   - The level is the fewest clues a step that are enough for a hint.
package logic

import "context"

// Clue says that from Fewest to Most of its cells are mines.
type Clue struct {
	// ID stands for the clue in steps and arguments.
	ID int
	// Cells are not negative, and none is there twice.
	Cells        []int
	Fewest, Most int
}

// Total says that just so many mines lie in so many unknown cells, which include those of every clue.
type Total struct{ Mines, Cells int }

// TopLevel is the level of a step that takes more than four clues, or the total.
const TopLevel = 5

// Step is cells that follow from a few clues and what is settled already. Its lists are sorted.
type Step struct {
	// Clues are IDs. None is superfluous, unless the work limit was reached.
	Clues       []int
	UsesTotal   bool
	Mines, Safe []int
}

// Level is from 1 to TopLevel.
func (s Step) Level() int {
	if s.UsesTotal {
		return TopLevel
	}
	return min(len(s.Clues), TopLevel)
}

// need is what a clue still asks for: from fewest to most mines, in as many unknown cells as room.
type need struct{ fewest, most, room int }

func (n need) isBroken() bool   { return n.most < 0 || n.fewest > n.room }
func (n need) isMet() bool      { return n.fewest <= 0 && n.most >= n.room }
func (n need) isDecisive() bool { return n.room > 0 && (n.most == 0 || n.fewest == n.room) }

// budget counts work down, and runs out early if its context ends.
type budget struct {
	ctx  context.Context
	left int
}

// spend reports whether the search may go on.
func (b *budget) spend(work int) bool {
	const betweenContextChecks = 1 << 16
	if b.left/betweenContextChecks != (b.left-work)/betweenContextChecks && b.ctx.Err() != nil {
		b.left = -1
	}
	b.left -= work
	return b.left >= 0
}
