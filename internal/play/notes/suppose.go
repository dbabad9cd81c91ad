package notes

import (
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/text"
)

type supposed struct {
	Cell   int  `json:"cell"`
	IsMine bool `json:"mine"`
}

func (s sheet) supposedAt(cell int) int {
	return slices.IndexFunc(s.Supposed, func(mark supposed) bool { return mark.Cell == cell })
}

// suppose sets a mark. The same one again takes it off.
func (n *Notes) suppose(cell int, isMine bool) {
	mark := supposed{cell, isMine}
	said := "notes.suppose.safe"
	if isMine {
		said = "notes.suppose.mine"
	}
	n.write(func(s *sheet) {
		s.Supposed = slices.Clone(s.Supposed)
		switch i := s.supposedAt(cell); {
		case i < 0:
			s.Supposed = append(s.Supposed, mark)
		case s.Supposed[i] == mark:
			s.Supposed, said = slices.Delete(s.Supposed, i, i+1), "game.mark_removed"
		default:
			s.Supposed[i] = mark
		}
	})
	n.out.Announce(text.Get(said), n.brokenWords().Spoken)
}

// tally is how a clue's cells stand, by the flags and the supposition.
type tally struct{ mines, blank int }

func (n *Notes) tallyOf(cells []int) (t tally) {
	for _, cell := range cells {
		switch i := n.sheet.supposedAt(cell); {
		case n.board.Tile(cell) == game.Flagged, i >= 0 && n.sheet.Supposed[i].IsMine:
			t.mines++
		case i < 0 && n.isBlank(cell):
			t.blank++
		}
	}
	return t
}

// counted returns the cells that the number in a cell counts.
func (n *Notes) counted(cell int) []int { return n.board.Size().Neighbours(cell, new([8]int)) }

// brokenClue is one that the supposition does not let have its count. The mine total's cell is game.Outside.
type brokenClue struct {
	tally
	cell, count int
}

func (n *Notes) brokenClues() (broken []brokenClue) {
	check := func(cell, count int, cells []int) {
		clue := brokenClue{n.tallyOf(cells), cell, count}
		if (clue.mines > count || clue.mines+clue.blank < count) && !slices.Contains(broken, clue) {
			broken = append(broken, clue)
		}
	}
	for _, mark := range n.sheet.Supposed {
		for _, cell := range n.counted(mark.Cell) {
			if tile := n.board.Tile(cell); tile.IsNumber() {
				check(cell, int(tile), n.counted(cell))
			}
		}
	}
	if size := n.board.Size(); len(n.sheet.Supposed) > 0 && size.Mines != solver.UnknownMines {
		var covered []int
		for cell := range size.Cells() {
			if !n.board.Tile(cell).IsNumber() {
				covered = append(covered, cell)
			}
		}
		check(game.Outside, size.Mines, covered)
	}
	return broken
}

// IsBroken reports whether the supposition breaks a clue.
func (n *Notes) IsBroken() bool { return len(n.broken) > 0 }

// brokenWords tells of the first clue that is broken, if any.
func (n *Notes) brokenWords() explain.Words {
	if len(n.broken) == 0 {
		return explain.Words{}
	}
	clue := n.broken[0]
	why := text.Get("notes.suppose.too_many", "Count", clue.mines)
	if clue.mines <= clue.count {
		why = text.Get("notes.suppose.too_few", "Count", clue.mines+clue.blank)
	}
	if clue.mines+clue.blank == 0 {
		why = text.Get("notes.suppose.no_room")
	}
	if clue.cell == game.Outside {
		return explain.Plain(text.Sentences(text.Get("notes.suppose.total_broken", "Number", clue.count), why))
	}
	return explain.Words{
		Shown:  text.Sentences(text.Get("notes.suppose.broken", "Number", clue.count), why),
		Spoken: text.Sentences(text.Get("notes.suppose.broken_at", "Number", clue.count, "Place", text.Place(n.board.Size(), clue.cell)), why),
	}
}
