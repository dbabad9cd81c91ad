// Package mode says what a session's modes have in common: the [Mode] interface, and the [Env] that each is given.
//
// A mode embeds [Base], and imports neither the session nor another mode. To go elsewhere it puts a request in the outbox.
package mode

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"minesweeper/game"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/advice"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/notes"
)

// Mode is something that a session can show. [Base] has a default for most of these.
type Mode interface {
	advice.Board
	// Contents is what may be written to a file.
	Contents(formats.Kind) (formats.Contents, error)

	// Frame and Decorate say what to draw, beyond the tiles and the advice on them. They change nothing.
	Frame() frame.Frame
	Decorate(look frame.Look, cell int) frame.Look

	// Action returns what a command does now, or nil to leave it to the advice and the session.
	Action(frame.Command) func()
	// Refuses reports whether a command is not to be done now, by anyone.
	Refuses(frame.Command) bool
	// TakesMoves reports whether the mouse and the keys make moves now.
	TakesMoves() bool
	Move(game.Move)
	// Point takes the pointer's place, in cells from the board's corner.
	Point(x, y float32, pressing bool)
	Tick()
	// AfterAction is called after everything that may have changed the mode.
	AfterAction()
	// LookAway stops the clocks, for when the player cannot be looking.
	LookAway()

	// Counts are those of a puzzle's lines and colours.
	Counts() []frame.Count

	// TakesNotes reports whether the player may write notes now. NotesKey names the board that they are stored for.
	TakesNotes() bool
	NotesKey() string

	// OffersWhy reports whether the player may ask why a cell is safe or a mine.
	OffersWhy() bool
	// WithHelp notes what help costs in this mode, and gives it.
	WithHelp(give func())

	// BeforeLeaving asks the player, if leaving would lose something, and leaves.
	BeforeLeaving(leave func())
	// Arrive and Leave are called as the mode comes on show, and goes.
	Arrive()
	Leave()
	Common() *Base
}

// Base is what every mode has.
type Base struct {
	*Env
	advice.Board
	Advice *advice.Advice
	Notes  *notes.Notes
	Cursor int
	// Work is dropped when the mode is left.
	Work *background.Scope
}

// NewBase returns one that must be given a board.
func NewBase(env *Env) Base { return Base{Env: env, Work: env.Runner.NewScope()} }

// SetBoard puts a board on show, with no advice and no notes on it.
func (b *Base) SetBoard(board advice.Board) {
	b.Board, b.Advice, b.Notes = board, advice.New(board, b.Work, b.Out), notes.New(board, b.Out)
}

// Spotlight moves the cursor to a cell, and has the window scroll to it.
func (b *Base) Spotlight(cell int) {
	if cell != game.Outside {
		b.Cursor, b.Out.Spotlight = cell, cell
	}
}

// ShowCursor is Spotlight, and shows the cursor even to a player who uses the mouse.
func (b *Base) ShowCursor(cell int) {
	b.Input.UsesKeys = true
	b.Spotlight(cell)
}

// OpenHinted is Hint's second press, made by the mode's own Move. It first takes any flag off the cell.
func (b *Base) OpenHinted(move func(game.Move)) {
	cell := b.Advice.Hinted()
	b.Spotlight(cell)
	if b.Tile(cell) == game.Flagged {
		move(game.Move{Action: game.Flag, Cell: cell})
	}
	move(game.Move{Action: game.Open, Cell: cell})
}

// PointedCell returns the cell that the player is pointing at, with the keys or the mouse, or game.Outside.
func (b *Base) PointedCell() int {
	if id := b.PointedClue(); id < b.Size().Cells() { // The board may have shrunk under a mouse that lay still.
		return id
	}
	return game.Outside
}

// PointedClue is PointedCell, but may be the ID of a line's or a colour's count.
func (b *Base) PointedClue() int {
	if b.Input.UsesKeys {
		return b.Cursor
	}
	return b.Input.Over
}

// NotesKey goes by the numbers, so that a position finds its notes again however it comes back.
func (b *Base) NotesKey() string {
	p := b.Position()
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.ReplaceAll(strings.Join(p.Rows(), "/"), "F", "H"))))
}

// The defaults of a [Mode].

func (b *Base) Common() *Base                { return b }
func (b *Base) Refuses(frame.Command) bool   { return false }
func (b *Base) TakesMoves() bool             { return false }
func (b *Base) Counts() []frame.Count        { return nil }
func (b *Base) TakesNotes() bool             { return false }
func (b *Base) Move(game.Move)               {}
func (b *Base) Point(float32, float32, bool) {}
func (b *Base) Tick()                        {}
func (b *Base) AfterAction()                 {}
func (b *Base) LookAway()                    {}
func (b *Base) WithHelp(give func())         { give() }
func (b *Base) BeforeLeaving(leave func())   { leave() }
func (b *Base) Leave()                       {}
