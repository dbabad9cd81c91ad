package notes

import (
	"slices"

	"minesweeper/game"
	"minesweeper/game/logic"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

func (n *Notes) solving() *puzzles.Solving { return puzzles.SolvingOn(n.board) }

// counted returns the cells that a clue counts. A number's ID is its cell.
func (n *Notes) counted(id int) []int {
	s, size := n.solving(), n.board.Size()
	switch isCell := 0 <= id && id < size.Cells(); {
	case isCell && (!n.board.Tile(id).IsNumber() || s != nil && (s.IsSilent(id) || s.IsMissing(id))):
	case isCell && s != nil:
		return s.Puzzle.Board.Number(id).Cells.List()
	case isCell:
		return size.Neighbours(id, new([8]int))
	case s != nil:
		for _, count := range s.Puzzle.Board.Counts() {
			if count.ID == id {
				return count.Cells.List()
			}
		}
	}
	return nil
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

// cluesOverSupposed returns the clues that count a supposed cell, with the total last. Its ID is game.Outside.
func (n *Notes) cluesOverSupposed() (clues []logic.Clue) {
	size, s := n.board.Size(), n.solving()
	if len(n.sheet.Supposed) == 0 {
		return nil
	}
	for _, mark := range n.sheet.Supposed {
		if s != nil {
			for _, clue := range s.Clues() {
				if clue.Cells.Has(mark.Cell) && clue.ID != rules.TotalID {
					clues = append(clues, clue.Logic())
				}
			}
			continue
		}
		for _, cell := range size.Neighbours(mark.Cell, new([8]int)) {
			if tile := n.board.Tile(cell); tile.IsNumber() {
				clues = append(clues, logic.Clue{ID: cell, Cells: n.counted(cell), Fewest: int(tile), Most: int(tile)})
			}
		}
	}
	if size.Mines == solver.UnknownMines {
		return clues
	}
	total := logic.Clue{ID: game.Outside, Cells: make([]int, size.Cells()), Fewest: size.Mines, Most: size.Mines}
	for cell := range total.Cells {
		total.Cells[cell] = cell
	}
	return append(clues, total)
}

func (n *Notes) brokenClues() []logic.Clue {
	return slices.DeleteFunc(n.cluesOverSupposed(), func(clue logic.Clue) bool {
		t := n.tallyOf(clue.Cells)
		return t.mines <= clue.Most && t.mines+t.blank >= clue.Fewest
	})
}

// brokenWords tells of the first clue that is broken, if any.
func (n *Notes) brokenWords() explain.Words {
	if len(n.broken) == 0 {
		return explain.Words{}
	}
	clue, t := n.broken[0], n.tallyOf(n.broken[0].Cells)
	why := text.Get("notes.suppose.too_many", "Count", t.mines)
	switch {
	case t.mines+t.blank == 0:
		why = text.Get("notes.suppose.no_room")
	case t.mines <= clue.Most:
		why = text.Get("notes.suppose.too_few", "Count", t.mines+t.blank)
	}
	switch size := n.board.Size(); {
	case clue.ID == game.Outside:
		return explain.Plain(text.Sentences(text.Get("notes.suppose.total_broken", "Number", clue.Most), why))
	case clue.ID < size.Cells():
		return explain.Words{
			Shown:  text.Sentences(text.Get("notes.suppose.broken", "Number", clue.Most), why),
			Spoken: text.Sentences(text.Get("notes.suppose.broken_at", "Number", clue.Most, "Place", text.Place(size, clue.ID)), why),
		}
	}
	shown := text.Sentences(text.Get("notes.suppose.other_broken"), why)
	name := n.solving().NameOf(rules.Clue{ID: clue.ID})
	return explain.Words{Shown: shown, Spoken: text.Sentences(frame.SpokenHeading(name), shown)}
}
