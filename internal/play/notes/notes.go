// Package notes is what a player writes on a board: groups, a supposition, and each clue's count down.
// They are drawn with a hint's marks. They deduce nothing, so they are no help.
package notes

import (
	"encoding/json"
	"slices"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/game/logic"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// Notes belong to one board.
type Notes struct {
	board input.Board
	out   *frame.Outbox

	sheet sheet
	// earlier and undone are the sheets that Undo and Redo go to.
	earlier, undone []sheet
	// isChanged is set until the sheet has been taken for storing.
	isChanged bool
	// showsTools is set once the player or the mode has asked for them.
	showsTools bool

	drag drag
	// marks and broken follow from the sheet and the board.
	marks  frame.Marks
	broken []logic.Clue
}

// sheet is all that is written, and is what is stored. Its lists are replaced, and never changed.
type sheet struct {
	Tool   frame.Tool `json:"tool"`
	Groups []Group    `json:"groups"`
	// Supposed is in the order of the marks.
	Supposed []supposed `json:"supposed"`
	// Selected is the letter of the group that a click adds to. No group need have it yet.
	Selected   int  `json:"selected"`
	CountsDown bool `json:"counts_down"`
	Width      int  `json:"width"`
}

// New returns blank notes.
func New(board input.Board, out *frame.Outbox) *Notes { return &Notes{board: board, out: out} }

// Tool is what a click does.
func (n *Notes) Tool() frame.Tool { return n.sheet.Tool }

// CountsDown reports whether each clue shows what it still needs.
func (n *Notes) CountsDown() bool { return n.sheet.CountsDown }

// ToggleCountDown switches that on or off.
func (n *Notes) ToggleCountDown() {
	n.sheet.CountsDown, n.showsTools, n.isChanged = !n.sheet.CountsDown, true, true
	if n.sheet.CountsDown {
		n.out.Announce(text.Get("notes.counting_down"))
	} else {
		n.out.Announce(text.Get("notes.not_counting_down"))
	}
}

// ShowTools is for a board that has them from the start.
func (n *Notes) ShowTools(countsDown bool) { n.showsTools, n.sheet.CountsDown = true, countsDown }

// HideTools puts them away, if nothing is written.
func (n *Notes) HideTools() { n.showsTools = !n.sheet.isEmpty() || n.sheet.CountsDown }

// AfterMove hears of a real move, which Undo must take back before any note.
func (n *Notes) AfterMove() { n.earlier, n.undone = nil, nil }

// Choose takes up a tool. Going back to opening cells drops the supposition, which Undo brings back.
func (n *Notes) Choose(tool frame.Tool) {
	n.showsTools, n.drag = true, drag{}
	switch {
	case tool == frame.Grouping && n.sheet.Tool == frame.Grouping:
		n.newGroup()
	case tool == frame.OpenCells && len(n.sheet.Supposed) > 0:
		n.write(func(s *sheet) { s.Supposed = nil })
		n.out.Announce(text.Get("notes.dropped"))
	case tool == frame.OpenCells:
		n.out.Announce(text.Get("notes.opening"))
	default:
		words := wordsOf(tool)
		n.out.Announce(frame.SpokenHeading(words.Headline), words.Text)
	}
	n.sheet.Tool, n.isChanged = tool, true
}

func wordsOf(tool frame.Tool) frame.Basics {
	if tool == frame.Grouping {
		return frame.Basics{Headline: text.Get("notes.group.headline"), Text: text.Get("notes.group.how")}
	}
	return frame.Basics{Headline: text.Get("notes.suppose.headline"), Text: text.Get("notes.suppose.how")}
}

// Take makes a note of a move, in place of the move. It is for when the tool is not [frame.OpenCells].
func (n *Notes) Take(move game.Move) {
	switch {
	case move.Cell == game.Outside:
	case !n.isBlank(move.Cell):
		n.out.Announce(text.Get("notes.only_covered"))
	case n.sheet.Tool == frame.Supposing:
		n.suppose(move.Cell, move.Action.IsMark())
	case move.Action.IsMark():
		n.removeGroupAt(move.Cell)
	default:
		n.toggleInGroup(move.Cell)
	}
}

// isBlank is true of a covered cell with no flag.
func (n *Notes) isBlank(cell int) bool { return n.board.Tile(cell).CanOpen() }

// write makes a change that Undo can take back.
func (n *Notes) write(change func(*sheet)) {
	n.earlier, n.undone = append(n.earlier, n.sheet), nil
	change(&n.sheet)
	n.isChanged = true
	n.SyncWithBoard()
}

// Action returns what Undo or Redo does to the notes, or nil.
func (n *Notes) Action(command frame.Command) func() {
	switch command {
	case frame.Undo:
		return frame.When(len(n.earlier) > 0, func() { n.step(&n.earlier, &n.undone, "game.undone") })
	case frame.Redo:
		return frame.When(len(n.undone) > 0, func() { n.step(&n.undone, &n.earlier, "game.redone") })
	}
	return nil
}

// step goes to the latest sheet of one list, and leaves the present one on the other.
func (n *Notes) step(from, to *[]sheet, announcement string) {
	next := (*from)[len(*from)-1]
	next.CountsDown = n.sheet.CountsDown
	if len(next.Supposed) == 0 { // Only a supposition needs its tool.
		next.Tool = n.sheet.Tool
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, n.sheet)
	n.sheet, n.isChanged = next, true
	n.SyncWithBoard()
	n.out.Announce(text.Get(announcement), n.brokenWords().Spoken)
}

// Clear wipes the notes for good, as their board is done with.
func (n *Notes) Clear() {
	n.isChanged = n.isChanged || !n.sheet.isEmpty()
	n.sheet, n.earlier, n.undone = sheet{CountsDown: n.sheet.CountsDown}, nil, nil
}

func (s sheet) isEmpty() bool { return len(s.Groups)+len(s.Supposed) == 0 }

// SyncWithBoard takes the cells that have been opened out of the notes, and draws the rest.
func (n *Notes) SyncWithBoard() {
	if !n.showsTools {
		return
	}
	size, s := n.board.Size(), &n.sheet
	if s.Width != size.Width { // A study was given another shape.
		s.Width, s.Groups, s.Supposed = size.Width, nil, nil
	}
	isGone := func(cell int) bool { return cell < 0 || cell >= size.Cells() || n.board.Tile(cell).IsNumber() }
	var groups []Group
	for _, g := range s.Groups {
		if g.Cells = slices.DeleteFunc(slices.Clone(g.Cells), isGone); len(g.Cells) > 0 {
			groups = append(groups, g)
		}
	}
	s.Groups = groups
	s.Supposed = slices.DeleteFunc(slices.Clone(s.Supposed), func(mark supposed) bool { return isGone(mark.Cell) || !n.isBlank(mark.Cell) })
	n.broken = n.brokenClues()
	n.draw()
}

// TakeChange returns the notes as they are to be stored, if they have changed since it was last called. Blank notes are "".
func (n *Notes) TakeChange() (stored string, isChanged bool) {
	isChanged, n.isChanged = n.isChanged, false
	if !isChanged || n.sheet.isEmpty() && !n.sheet.CountsDown {
		return "", isChanged
	}
	data, _ := json.Marshal(n.sheet) // It cannot fail on this type.
	return string(data), true
}

// Restore takes stored notes, unless they make no sense or the player has begun others.
func (n *Notes) Restore(stored string) {
	var s sheet
	if json.Unmarshal([]byte(stored), &s) != nil || len(n.earlier) > 0 || s.Tool > frame.Supposing {
		return
	}
	if slices.ContainsFunc(s.Groups, func(g Group) bool { return g.Letter < 0 || g.Letter >= mostGroups || g.Bound > AtLeast }) {
		return
	}
	s.Selected = min(max(s.Selected, 0), mostGroups-1)
	n.sheet, n.showsTools = s, true
}
