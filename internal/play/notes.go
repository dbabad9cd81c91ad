package play

import (
	"context"
	"slices"

	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/play/notes"
)

func (n *navigator) notes() *notes.Notes { return n.mode.Common().Notes }

// tool is what a click on the board does now.
func (n *navigator) tool() frame.Tool {
	if !n.mode.TakesNotes() {
		return frame.OpenCells
	}
	return n.notes().Tool()
}

// heldBackByNotes would open a cell, or draw over the notes.
var heldBackByNotes = []frame.Command{
	frame.GiveHint, frame.Nudge, frame.Why, frame.BestGuess, frame.ShowOdds, frame.Back, frame.Next, frame.Undo, frame.Redo,
	frame.Beginner, frame.Intermediate, frame.Expert, // Their digits give a group its count.
}

// noteAction returns what a command does to the notes, and whether that is all that it may do.
func (n *navigator) noteAction(command frame.Command) (action func(), isDecided bool) {
	if !n.mode.TakesNotes() {
		return nil, false
	}
	isWriting := n.tool() != frame.OpenCells
	if command == frame.Escape && isWriting {
		command = frame.OpenTool
	}
	if tool := slices.Index(frame.ToolCommands, command); tool >= 0 {
		return func() {
			n.env.Input.Cancel()
			n.advice().StopAsking()
			n.notes().Choose(frame.Tool(tool))
		}, true
	}
	action = n.notes().Action(command)
	return action, action != nil || isWriting && slices.Contains(heldBackByNotes, command)
}

// noteKeeper stores each board's notes, and brings them back.
type noteKeeper struct {
	env     *mode.Env
	loading background.Job
	// loaded are the last notes that stored ones were looked for.
	loaded *notes.Notes
}

// keep is called after every action of the session.
func (k *noteKeeper) keep(shown mode.Mode) {
	own := shown.Common().Notes
	if own != k.loaded && shown.TakesNotes() {
		k.loaded = own
		key := shown.NotesKey()
		k.env.Runner.Run(&k.loading, background.NoWait, func(context.Context) func() {
			stored := k.env.Learning.Notes(key)
			return func() { own.Restore(stored) }
		})
	}
	own.SyncWithBoard()
	if stored, isChanged := own.TakeChange(); isChanged {
		k.env.Learning.SaveNotes(shown.NotesKey(), stored, k.env.Now())
	}
}
