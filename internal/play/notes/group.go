package notes

import (
	"slices"

	"minesweeper/game"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

const mostGroups = 4

// Bound is how a group's count is meant.
type Bound uint8

// The bounds.
const (
	Exactly Bound = iota
	AtMost
	AtLeast
)

// Group is cells that the player has shaded, and the mines that they say those hold. Letter 0 is A.
type Group struct {
	Cells  []int `json:"cells"`
	Count  int   `json:"count"`
	Bound  Bound `json:"bound"`
	Letter int   `json:"letter"`
}

// asShown is the group as a hint would have it.
func (g Group) asShown() explain.Group {
	shown := explain.Group{Cells: g.Cells, Fewest: g.Count, Most: g.Count, Letter: g.Letter}
	switch g.Bound {
	case AtMost:
		shown.Fewest = 0
	case AtLeast:
		shown.Most = len(g.Cells) + g.Count
	}
	return shown
}

func (g Group) name() string {
	return text.Get("notes.group.name", "Letter", string(rune('A'+g.Letter)), "Count", len(g.Cells), "Mines", g.asShown().Badge())
}

func (s sheet) indexOf(letter int) int {
	return slices.IndexFunc(s.Groups, func(g Group) bool { return g.Letter == letter })
}

// changeSelected makes the selected group first, if it has no cell yet.
func (s *sheet) changeSelected(change func(*Group)) {
	s.Groups = slices.Clone(s.Groups)
	if s.indexOf(s.Selected) < 0 {
		s.Groups = append(s.Groups, Group{Count: 1, Letter: s.Selected})
	}
	g := &s.Groups[s.indexOf(s.Selected)]
	g.Cells = slices.Clone(g.Cells)
	change(g)
}

// freeLetter is -1 if all are taken, and then tells the player.
func (n *Notes) freeLetter() int {
	for letter := range mostGroups {
		if n.sheet.indexOf(letter) < 0 {
			return letter
		}
	}
	n.out.Tell(text.Get("notes.group.too_many"))
	return -1
}

func (n *Notes) newGroup() {
	if letter := n.freeLetter(); letter >= 0 {
		n.sheet.Selected = letter
		n.out.Announce(text.Get("notes.group.begun"))
	}
}

func (n *Notes) announceSelected() {
	if i := n.sheet.indexOf(n.sheet.Selected); i >= 0 {
		n.out.Announce(frame.SpokenHeading(n.sheet.Groups[i].name()))
	} else {
		n.out.Announce(text.Get("notes.group.removed"))
	}
}

func (n *Notes) writeSelected(change func(*Group)) {
	n.write(func(s *sheet) { s.changeSelected(change) })
	n.announceSelected()
}

func (n *Notes) toggleInGroup(cell int) {
	n.writeSelected(func(g *Group) {
		if i := slices.Index(g.Cells, cell); i >= 0 {
			g.Cells = slices.Delete(g.Cells, i, i+1)
		} else {
			g.Cells = append(g.Cells, cell)
		}
	})
}

func (n *Notes) removeGroupAt(cell int) {
	if shade := n.marks.At(cell).Shade; shade.Shaded {
		n.sheet.Selected = int(shade.Letter) - 1
		n.writeSelected(func(g *Group) { g.Cells = nil })
	}
}

// typeCount gives the selected group a count. The same one again goes on to "at most", and then "at least".
func (n *Notes) typeCount(count int) {
	if n.sheet.indexOf(n.sheet.Selected) < 0 {
		return
	}
	n.writeSelected(func(g *Group) {
		if g.Count == count {
			g.Bound = (g.Bound + 1) % (AtLeast + 1)
		}
		g.Count = count
	})
}

// drag is a button or a finger that is down while grouping.
type drag struct {
	isDown, hasMoved bool
	from             int
}

// BeginDrag takes a press on a cell, which may be game.Outside.
func (n *Notes) BeginDrag(cell int) {
	n.drag = drag{isDown: cell != game.Outside && n.isBlank(cell), from: cell}
}

// DragTo shades a cell, and reports whether that changed anything. A drag makes a new group, unless it begins in the selected one.
func (n *Notes) DragTo(cell int) bool {
	d, s := &n.drag, &n.sheet
	if !d.isDown || cell == game.Outside || cell == d.from || !n.isBlank(cell) {
		return false
	}
	shade := func(cell int) {
		s.changeSelected(func(g *Group) {
			if !slices.Contains(g.Cells, cell) {
				g.Cells = append(g.Cells, cell)
			}
		})
	}
	if !d.hasMoved {
		letter := s.Selected
		if i := s.indexOf(letter); i >= 0 && !slices.Contains(s.Groups[i].Cells, d.from) {
			letter = n.freeLetter()
		}
		d.hasMoved = true
		if letter < 0 {
			d.isDown = false
			return false
		}
		n.write(func(s *sheet) { s.Selected = letter })
		shade(d.from)
	}
	shade(cell)
	n.isChanged = true
	n.SyncWithBoard()
	return true
}

// EndDrag reports whether the press became a drag. If not, it is a click.
func (n *Notes) EndDrag() bool {
	d := n.drag
	n.drag = drag{}
	if d.hasMoved && d.isDown {
		n.announceSelected()
	}
	return d.hasMoved
}
