package puzzles

import (
	"slices"

	"minesweeper/game"
	"minesweeper/game/logic"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/text"
)

// view is a position as an explanation sees it. It never changes.
type view struct {
	size    game.Size
	rules   rules.Set
	covered logic.Cells
	clues   []rules.Clue
}

func (s *Solving) view() *view { return &view{s.Size(), s.at.board.Rules, s.covered(), s.Clues()} }

func (v *view) Size() game.Size         { return v.size }
func (v *view) IsCovered(cell int) bool { return v.covered.Has(cell) }

func (v *view) whole(id int) rules.Clue {
	return v.clues[slices.IndexFunc(v.clues, func(c rules.Clue) bool { return c.ID == id })]
}

func (v *view) Clue(id int) logic.Clue {
	c := v.whole(id)
	c.Cells = c.Cells.Within(v.covered)
	return c.Logic()
}

func (v *view) IsClassic() bool    { return v.rules == rules.Classic }
func (v *view) Rule(id int) string { return v.rules.WordsOf(id) }

func (v *view) Name(id int, opensSentence bool) string {
	c, form := v.whole(id), "within"
	if opensSentence {
		form = "opening"
	}
	if c.Kind() == rules.Number {
		return text.Get("hint.spoken.number."+form, "Number", c.Most, "Place", text.Place(v.size, id))
	}
	cells := c.Cells.List()
	first, last := text.Place(v.size, cells[0]), text.Place(v.size, cells[len(cells)-1])
	return text.Get("rule."+v.Rule(id)+"."+form, "Number", c.Index()+1, "First", first, "Last", last)
}

// NameOf names one of the clues in force, other than the total, for a listener: "Row 3", or "The orange cells".
func (s *Solving) NameOf(c rules.Clue) string { return s.view().Name(c.ID, true) }
