package route

import (
	"slices"

	"minesweeper/game"
)

// player makes moves on a board. Unlike a game.Game, it tells which cells each one changes.
type player struct {
	*board
	// done is whether a safe cell is open, or a mine is flagged.
	done  []bool
	moves []game.Move
	// changed is the cells that have been opened or flagged since it was last emptied.
	changed []int
}

func newPlayer(b *board) *player {
	return &player{board: b, done: make([]bool, b.Cells())}
}

// play returns the moves that clear a board by chording the given numbers.
func play(b *board, chords []int) []game.Move {
	p := newPlayer(b)
	chosen := make([]bool, b.Cells())
	for _, cell := range chords {
		chosen[cell] = true
	}
	// A person starts a chain from its opening, if it has one.
	for cell, kind := range b.kinds {
		if kind == opening {
			p.playChain(cell, chosen)
		}
	}
	for _, cell := range chords {
		p.playChain(cell, chosen)
	}
	for cell, kind := range b.kinds {
		if kind == lone {
			p.click(cell)
		}
	}
	return p.moves
}

// playChain clicks a seed, and chords every chosen number that comes to light.
// It takes the latest first, so that the pointer has less far to go.
func (p *player) playChain(seed int, chosen []bool) {
	p.click(seed)
	for len(p.changed) > 0 {
		last := len(p.changed) - 1
		cell := p.changed[last]
		p.changed = p.changed[:last]
		if chosen[cell] {
			p.chord(cell)
		}
	}
}

// click opens a safe cell, unless it is open.
func (p *player) click(cell int) {
	if !p.done[cell] {
		p.moves = append(p.moves, game.Move{Action: game.Open, Cell: cell})
		p.reveal(cell)
	}
}

// chord flags the mines around an open number and chords it, unless that would open nothing.
func (p *player) chord(number int) {
	var buffer [8]int
	around := p.Neighbours(number, &buffer)
	if !slices.ContainsFunc(around, p.isLeftToOpen) {
		return
	}
	for _, cell := range around {
		switch {
		case p.isLeftToOpen(cell):
			p.reveal(cell)
		case !p.done[cell]:
			p.moves = append(p.moves, game.Move{Action: game.Flag, Cell: cell})
			p.mark(cell)
		}
	}
	p.moves = append(p.moves, game.Move{Action: game.Chord, Cell: number})
}

func (p *player) isLeftToOpen(cell int) bool {
	return !p.done[cell] && p.kinds[cell] != mine
}

// reveal opens a cell, and all of its opening if it is a zero.
func (p *player) reveal(start int) {
	var buffer [8]int
	next := len(p.changed)
	for p.mark(start); next < len(p.changed); next++ {
		if p.kinds[p.changed[next]] != opening {
			continue
		}
		for _, cell := range p.Neighbours(p.changed[next], &buffer) {
			if !p.done[cell] {
				p.mark(cell)
			}
		}
	}
}

func (p *player) mark(cell int) {
	p.done[cell] = true
	p.changed = append(p.changed, cell)
}
