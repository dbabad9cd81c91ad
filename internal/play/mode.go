package play

import (
	"context"

	"minesweeper/game"
	"minesweeper/internal/formats"
	"minesweeper/internal/input"
)

// mode is something that a session can show. The stage that it embeds has a default for most of these.
type mode interface {
	input.Board
	// frame and decorate say what to draw, beyond the tiles and the advice on them.
	frame() Frame
	decorate(look Look, cell int) Look
	// position and contents are what the solver may see, and what may be written to a file.
	position() *formats.Position
	contents(kind formats.Kind) (formats.Contents, error)

	// hasOdds reports whether the position has odds to show, and helped hears that the solver was asked about a cell.
	hasOdds() bool
	helped()
	// lessonOnShow names the lesson on what the message speaks of, or is "".
	lessonOnShow() string

	// action returns what a command does now, or nil if it cannot be done.
	action(Command) func()
	// takesMoves reports whether the mouse and the keys make moves now.
	takesMoves() bool
	move(game.Move)
	point(x, y float32, pressing bool)
	tick()
	lookAway()
	// reword drops or remakes the words that it has kept, as the language has changed.
	reword()

	// afterAskingToDiscard guards an action that leaves the mode, if that would lose something.
	afterAskingToDiscard(leave func()) func()
	// arrive and leave are called as the mode comes on show, and goes.
	arrive()
	leave()
	common() *stage
}

// stage is what every mode has.
type stage struct {
	session *Session
	// ctx ends when the mode is left, so that nothing stale can reach the next one.
	ctx    context.Context
	end    context.CancelFunc
	cursor int
	advice advice
}

// setUp must be called with the mode that embeds the stage.
func (st *stage) setUp(s *Session, owner mode) {
	st.session = s
	st.advice = advice{owner: owner, session: s, hinted: game.Outside, asked: game.Outside}
}

// action offers the advice's commands and the shell's. A mode asks it for all that it does not decide itself.
func (st *stage) action(command Command) func() {
	if action := st.advice.action(command); action != nil {
		return action
	}
	return st.session.action(command)
}

// background starts work that ends with the mode. See runner.run.
func (st *stage) background(slot *task, patience patience, work func(context.Context) func()) {
	st.session.runner.run(st.ctx, slot, patience, work)
}

// spotlight moves the cursor to a cell, and has the window scroll to it.
func (st *stage) spotlight(cell int) {
	if cell != game.Outside {
		st.cursor, st.session.events.Spotlight = cell, cell
	}
}

func (st *stage) lessonOnShow() string {
	if st.advice.explanation == nil {
		return ""
	}
	return string(st.advice.explanation.Pattern)
}

func (st *stage) afterAskingToDiscard(leave func()) func() { return leave }

func (st *stage) common() *stage               { return st }
func (st *stage) helped()                      {}
func (st *stage) takesMoves() bool             { return false }
func (st *stage) move(game.Move)               {}
func (st *stage) point(float32, float32, bool) {}
func (st *stage) tick()                        {}
func (st *stage) lookAway()                    {}
func (st *stage) leave()                       {}
