package game

import (
	"slices"
	"time"

	"minesweeper/game/solver"
)

// Action is what a move does. The values are stored, and so never change.
type Action uint8

const (
	// Open opens a covered cell that has no flag.
	Open Action = iota
	// Flag sets a flag on a plain covered cell, and clears any mark from another.
	Flag
	// FlagOrQuestion is Flag, except that a flag becomes a question mark.
	FlagOrQuestion
	// Chord opens the neighbours of a number that has that many flags around it.
	Chord
	// Undo takes back the latest move that changed something.
	Undo
	// Redo makes the latest undone move again.
	Redo
)

// IsMark is true of Flag and FlagOrQuestion.
func (a Action) IsMark() bool { return a == Flag || a == FlagOrQuestion }

// Move is one thing that the player did, whether or not it changed anything.
type Move struct {
	Action Action
	// Cell may be Outside. Undo and Redo ignore it.
	Cell int
	// At is the time on the game's clock, which starts at the first opening.
	At time.Duration
}

// Status says how far a game has come.
type Status uint8

// A game is Ready until its first cell opens.
const (
	Ready Status = iota
	Playing
	Won
	Lost
)

// Over reports whether the game is won or lost.
func (s Status) Over() bool { return s >= Won }

// Clicks counts moves as tournaments do: those that achieve nothing count too.
type Clicks struct {
	Left, Right, Double int
}

// Total is all the clicks.
func (c Clicks) Total() int { return c.Left + c.Right + c.Double }

// Game is a layout and the moves made on it.
type Game struct {
	size   Size
	layout *Layout
	moves  []Move

	tiles        []Tile // as during play: the end of a game is drawn over these
	status       Status
	score, flags int
	clicks       Clicks
	history
	solved *solvedCount
	// openedAndUndone marks the cells that undone moves opened. It is nil until there is one.
	openedAndUndone []bool
}

// New returns a game with no mines yet. Cells can be marked, but none opens until [Game.SetLayout].
func New(size Size) (*Game, error) {
	if err := size.Validate(); err != nil {
		return nil, err
	}
	return newGame(size, nil), nil
}

// NewOn returns a game on a known layout. It panics if that is nil.
func NewOn(layout *Layout) *Game { return newGame(layout.size, layout) }

func newGame(size Size, layout *Layout) *Game {
	return &Game{size: size, layout: layout, tiles: slices.Repeat([]Tile{Covered}, size.Cells()), solved: new(solvedCount)}
}

// SetLayout gives a game its mines. It fails with [ErrLayoutMisfit] if the
// game has them already, or if the layout is nil or of another size.
func (g *Game) SetLayout(layout *Layout) error {
	if g.layout != nil || layout == nil || layout.size != g.size {
		return ErrLayoutMisfit
	}
	g.layout = layout
	return nil
}

// Size returns the board's dimensions and mine count.
func (g *Game) Size() Size { return g.size }

// Layout returns the mines, or nil if there are none yet.
func (g *Game) Layout() *Layout { return g.layout }

// Moves returns every move so far. Later moves are only ever added, so the result stays valid.
func (g *Game) Moves() []Move { return slices.Clip(g.moves) }

// Status says how far the game has come.
func (g *Game) Status() Status { return g.status }

// Score is the number of safe cells that are open.
func (g *Game) Score() int { return g.score }

// Flags is the number of flags on the board.
func (g *Game) Flags() int { return g.flags }

// Clicks counts the moves so far.
func (g *Game) Clicks() Clicks { return g.clicks }

// Apply makes a move, and reports whether it changed the board. Once the game
// is over only Undo is a move: anything else is ignored and not recorded.
// So is an unknown action, and an Open that would open a cell if there were a layout.
func (g *Game) Apply(m Move) bool {
	if g.status.Over() && m.Action != Undo || m.Action > Redo {
		return false
	}
	if g.layout == nil && len(g.Targets(m)) > 0 {
		return false
	}
	if !g.size.contains(m.Cell) || m.Action >= Undo {
		m.Cell = Outside
	}
	g.moves = append(g.moves, m)
	return g.obey(m)
}

// obey makes a move that is in the list of moves already.
func (g *Game) obey(m Move) bool {
	switch m.Action {
	case Undo:
		g.noteUndo()
		return g.undo()
	case Redo:
		return g.redo()
	}
	g.countClick(m.Action, 1)
	if !g.perform(m) {
		return false
	}
	g.undone = g.undone[:0]
	return true
}

func (g *Game) countClick(action Action, by int) {
	switch {
	case action == Open:
		g.clicks.Left += by
	case action.IsMark():
		g.clicks.Right += by
	case action == Chord && g.status != Ready:
		g.clicks.Double += by
	}
}

func (g *Game) perform(m Move) bool {
	var buffer [8]int
	before := turn{move: m, firstChange: len(g.changes), status: g.status}
	if m.Action.IsMark() {
		g.mark(m)
	} else if targets := g.appendTargets(buffer[:0], m); len(targets) > 0 {
		g.status, g.changes = Playing, slices.Grow(g.changes, len(g.tiles)-g.score) // room for the widest opening
		for _, cell := range targets {
			g.reveal(cell)
		}
		for _, cell := range targets {
			if g.tiles[cell] == 0 {
				g.revealEmptyNeighbors(cell)
			}
		}
		g.checkWinCondition()
	}
	if len(g.changes) == before.firstChange {
		return false
	}
	g.turns = append(g.turns, before)
	return true
}

// Targets returns the cells that a move would open by itself, before any opening spreads.
func (g *Game) Targets(m Move) []int { return g.appendTargets(nil, m) }

// appendTargets is Targets in the memory of an empty slice.
func (g *Game) appendTargets(targets []int, m Move) []int {
	if !g.size.contains(m.Cell) || g.status.Over() {
		return nil
	}
	if m.Action == Open && g.tiles[m.Cell].CanOpen() {
		return append(targets, m.Cell)
	}
	if m.Action != Chord || !g.tiles[m.Cell].IsNumber() {
		return nil
	}
	flags := Tile(0)
	for _, neighbour := range g.size.Neighbours(m.Cell, new([8]int)) {
		if g.tiles[neighbour] == Flagged {
			flags++
		} else if g.tiles[neighbour].CanOpen() {
			targets = append(targets, neighbour)
		}
	}
	if flags != g.tiles[m.Cell] {
		return nil
	}
	return targets
}

func (g *Game) mark(m Move) {
	switch {
	case m.Cell == Outside || g.tiles[m.Cell].IsNumber():
	case g.tiles[m.Cell] == Covered:
		g.change(m.Cell, Flagged)
	case g.tiles[m.Cell] == Flagged && m.Action == FlagOrQuestion:
		g.change(m.Cell, Questioned)
	default:
		g.change(m.Cell, Covered)
	}
}

func (g *Game) reveal(cell int) {
	g.change(cell, g.layout.opened(cell))
	if g.layout.IsMine(cell) {
		g.status = Lost
	}
}

// revealEmptyNeighbors spreads from a zero that has just been opened, along a row at a time.
func (g *Game) revealEmptyNeighbors(zero int) {
	// run is zeros side by side that have yet to spread.
	type run struct{ left, right int }
	width := g.size.Width
	for runs := append(make([]run, 0, 16), run{zero, zero}); len(runs) > 0; {
		left, right := runs[len(runs)-1].left, runs[len(runs)-1].right
		runs = runs[:len(runs)-1]
		rowStart := left - left%width
		for goesOn := true; goesOn && left > rowStart; left-- {
			goesOn = g.revealSafe(left - 1)
		}
		for goesOn := true; goesOn && right < rowStart+width-1; right++ {
			goesOn = g.revealSafe(right + 1)
		}
		for _, step := range [2]int{-width, width} {
			if !g.size.contains(left + step) {
				continue
			}
			for cell, inRun := left+step, false; cell <= right+step; cell++ {
				isZero := g.revealSafe(cell)
				if isZero && inRun {
					runs[len(runs)-1].right = cell
				} else if isZero {
					runs = append(runs, run{cell, cell})
				}
				inRun = isZero
			}
		}
	}
}

// revealSafe is a quicker reveal, for a cell beside a zero. It reports whether it opened another zero.
func (g *Game) revealSafe(cell int) bool {
	if !g.tiles[cell].CanOpen() {
		return false
	}
	g.remember(cell, g.tiles[cell])
	g.tiles[cell] = Tile(g.layout.cells[cell])
	g.score++
	return g.tiles[cell] == 0
}

func (g *Game) checkWinCondition() {
	if g.status == Playing && g.score == g.size.Cells()-g.size.Mines {
		g.status = Won
	}
}

// Position returns a copy of what the player can see, for the solver.
func (g *Game) Position() solver.Position {
	cells := make([]int8, len(g.tiles))
	for cell, tile := range g.tiles {
		cells[cell] = solver.Covered
		if tile.IsNumber() {
			cells[cell] = int8(tile)
		}
	}
	return solver.Position{Width: g.size.Width, Height: g.size.Height, Mines: g.size.Mines, Cells: cells}
}
