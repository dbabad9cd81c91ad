package notes

import (
	"slices"
	"strconv"

	"minesweeper/game"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// draw makes the notes a page of a hint. The selected group lies on top of any that it overlaps.
func (n *Notes) draw() {
	s, page := n.sheet, explain.Page{Broken: game.Outside}
	for _, isSelected := range []bool{false, true} {
		for _, g := range s.Groups {
			if g = n.remainderOf(g); len(g.Cells) > 0 && (g.Letter == s.Selected) == isSelected {
				page.Groups = append(page.Groups, g.asShown())
			}
		}
	}
	for _, mark := range s.Supposed {
		if mark.IsMine {
			page.SupposedMines = append(page.SupposedMines, mark.Cell)
		} else {
			page.SupposedSafe = append(page.SupposedSafe, mark.Cell)
		}
	}
	n.marks = frame.MarksOf(n.board.Size(), page)
	for _, clue := range n.broken {
		n.marks.Mark(frame.BrokenClue, clue.ID)
	}
}

// remainderOf is as much of a group as is still worth drawing: none once it is all flagged, and with the count down, what its flags leave.
func (n *Notes) remainderOf(g Group) Group {
	blank := slices.DeleteFunc(slices.Clone(g.Cells), func(cell int) bool { return !n.isBlank(cell) })
	if flags := len(g.Cells) - len(blank); len(blank) == 0 || n.sheet.CountsDown && flags < g.Count {
		g.Cells, g.Count = blank, g.Count-flags
	}
	return g
}

// Decorate lays the notes on a cell. Pointed is the cell or the clue that the player is pointing at, or game.Outside.
// Beside advice, only the count down shows.
func (n *Notes) Decorate(look frame.Look, cell, pointed int, isBesideAdvice bool) frame.Look {
	s := &n.sheet
	switch found := n.Found(cell); {
	case found == 0, look.Mark == frame.Clue, look.Mark == frame.BrokenClue: // Advice speaks of a clue's whole count.
	case look.Mark == frame.NoMark && n.FlagCountMark(cell) == frame.Done:
		look.Mark = frame.Done
	default:
		look.Note.Found = found
	}
	if !n.showsTools || isBesideAdvice {
		return look
	}
	if pointer := n.marks.At(cell); pointer != (frame.Pointer{}) {
		pointer.Letter = look.Letter
		look.Pointer = pointer
	}
	if s.Tool != frame.OpenCells {
		look.Pressed = false
	}
	look.Note.IsFirst = len(s.Supposed) > 0 && s.Supposed[0].Cell == cell
	look.Note.IsSupposing = (s.Tool == frame.Supposing || len(s.Supposed) > 0) && n.isBlank(cell)
	if pointed != game.Outside && !look.Tile.IsNumber() {
		look.Note.IsCounted = slices.Contains(n.counted(pointed), cell)
	}
	return look
}

// PointerAt returns how the notes point at a clue that has no cell.
func (n *Notes) PointerAt(id int) frame.Pointer { return n.marks.At(id) }

// Found is how many of a clue's mines are flagged or supposed. It is 0 unless the clues count down.
func (n *Notes) Found(id int) int8 {
	if !n.sheet.CountsDown || n.marks.At(id).Mark == frame.BrokenClue { // The words name a broken one by its whole count.
		return 0
	}
	return int8(n.tallyOf(n.counted(id)).mines)
}

// FlagCountMark is Overflagged for a number with too many flags, and Done for one with just its flags and no other covered cell.
func (n *Notes) FlagCountMark(cell int) frame.Mark {
	number := n.board.Tile(cell)
	if number == 0 {
		return frame.NoMark
	}
	flags, hasCovered := game.Tile(0), false
	for _, other := range n.counted(cell) {
		switch tile := n.board.Tile(other); {
		case tile.HasFlag():
			flags++
		case !tile.IsNumber():
			hasCovered = true
		}
	}
	switch {
	case flags > number:
		return frame.Overflagged
	case flags == number && !hasCovered:
		return frame.Done
	}
	return frame.NoMark
}

// Outlines reports whether pointing at a clue outlines its cells.
func (n *Notes) Outlines() bool { return n.showsTools }

// Describe puts the tools in a frame, and the panel of the one in use.
func (n *Notes) Describe(f *frame.Frame) {
	if !n.showsTools {
		return
	}
	s := n.sheet
	f.Tools = &frame.Tools{InUse: s.Tool, CountsDown: s.CountsDown}
	for _, mark := range s.Supposed {
		if mark.IsMine && s.CountsDown {
			f.Header.MinesLeft--
		}
	}
	if s.Tool == frame.OpenCells {
		return
	}
	p := &frame.Notes{Basics: wordsOf(s.Tool), Broken: n.brokenWords().Shown}
	p.Main = n.out.Offer(frame.Escape, "notes.done")
	if len(s.Supposed) > 0 {
		p.Main = n.out.Offer(frame.Escape, "notes.suppose.drop")
	}
	if s.Tool == frame.Grouping {
		f.Board.TypeCount = n.typeCount
		n.describeGroups(p)
	} else {
		p.Tip = text.Get("notes.suppose.tip")
	}
	if task, isTask := f.Panel.(*frame.Task); isTask {
		p.Rules, p.Lesson = task.Rules, task.Lesson
	}
	f.Panel, f.Board.Type = p, nil
}

func (n *Notes) describeGroups(p *frame.Notes) {
	for _, g := range n.sheet.Groups {
		p.Groups = append(p.Groups, frame.Choice{Label: g.name(), IsChosen: g.Letter == n.sheet.Selected, Do: func() {
			n.sheet.Selected = g.Letter
			n.announceSelected()
		}})
	}
	i := n.sheet.indexOf(n.sheet.Selected)
	if i < 0 {
		return
	}
	const mostOffered = 7
	selected := n.sheet.Groups[i]
	for bound, name := range []string{Exactly: "notes.group.exactly", AtMost: "notes.group.at_most", AtLeast: "notes.group.at_least"} {
		p.Bounds = append(p.Bounds, frame.Choice{Label: text.Get(name), IsChosen: selected.Bound == Bound(bound), Do: func() {
			n.writeSelected(func(g *Group) { g.Bound = Bound(bound) })
		}})
	}
	for count := 1; count <= min(max(len(selected.Cells), selected.Count), mostOffered); count++ {
		p.Counts = append(p.Counts, frame.Choice{Label: strconv.Itoa(count), IsChosen: selected.Count == count, Do: func() {
			n.writeSelected(func(g *Group) { g.Count = count })
		}})
	}
	p.Tip = text.Get("notes.group.tip")
	p.Others = []frame.Action{
		n.out.Offer(frame.GroupTool, "notes.group.new"),
		{Label: text.Get("notes.group.remove"), Do: func() { n.writeSelected(func(g *Group) { g.Cells = nil }) }},
	}
}
