package game

import "slices"

// Timeline shows a game after any number of its moves. Going a move forwards or back
// costs only what that move changed, however long the game is.
type Timeline struct {
	moves []Move
	shown *Game
	// made has an entry for each move on show.
	made []madeMove
	// forgotten holds the redo lists that those moves ended, oldest first.
	forgotten [][]Move
}

// madeMove is what is needed, beside the game's own history, to go back before a move.
type madeMove struct{ changed, endedRedoList bool }

// NewTimeline returns the timeline of a game's moves so far, at its start. It leaves that game alone.
func NewTimeline(g *Game) *Timeline {
	shown := newGame(g.size, g.layout)
	shown.turns, shown.changes = make([]turn, 0, len(g.turns)), make([]change, 0, cap(g.changes))
	return &Timeline{moves: g.Moves(), shown: shown}
}

// Game returns the game on show, for reading only. It is always the same one, and changes as the timeline moves.
func (t *Timeline) Game() *Game { return t.shown }

// Len is the number of moves in all.
func (t *Timeline) Len() int { return len(t.moves) }

// Index is the number of moves on show.
func (t *Timeline) Index() int { return len(t.made) }

// Seek shows the game after a number of moves, which it keeps between 0 and [Timeline.Len].
func (t *Timeline) Seek(moves int) {
	for t.Index() < min(moves, t.Len()) {
		t.forwards()
	}
	for t.Index() > max(moves, 0) {
		t.back()
	}
}

// Step goes forwards, or back if direction is negative, to the next move that changed the board, or else to the end.
func (t *Timeline) Step(direction int) {
	by := 1
	if direction < 0 {
		by = -1
	}
	t.Seek(t.Index() + by)
	for t.Index() > 0 && t.Index() < t.Len() && !t.made[t.Index()-1].changed {
		t.Seek(t.Index() + by)
	}
}

func (t *Timeline) forwards() {
	g, move := t.shown, t.moves[t.Index()]
	redoList := g.undone
	made := madeMove{changed: g.obey(move)}
	if made.changed && move.Action < Undo && len(redoList) > 0 {
		made.endedRedoList = true
		t.forgotten, g.undone = append(t.forgotten, redoList), nil
	}
	t.made = append(t.made, made)
	g.moves = slices.Clip(t.moves[:t.Index()])
}

func (t *Timeline) back() {
	last := t.Index() - 1
	g, move, made := t.shown, t.moves[last], t.made[last]
	switch {
	case !made.changed:
	case move.Action == Undo:
		g.redo()
	case move.Action == Redo:
		g.undo()
	default:
		g.undo()
		g.undone = g.undone[:0]
	}
	if made.endedRedoList {
		newest := len(t.forgotten) - 1
		g.undone, t.forgotten = t.forgotten[newest], t.forgotten[:newest]
	}
	g.countClick(move.Action, -1)
	g.moves, t.made = slices.Clip(t.moves[:last]), t.made[:last]
}
