package explain

import "minesweeper/internal/text"

// NoLetter is the letter of a clue that is only outlined, and of a group that takes no clue's colour.
const NoLetter = -1

// Clue is one that a page points at. Cell is its ID. Letter 0 is A. A clue keeps its letter throughout a step, and a short hint.
type Clue struct{ Cell, Letter int }

// Group is cells that are shaded together, the mines that they hold, and the letter that they carry.
// Cells that the page marks as mines or as safe are only framed.
type Group struct {
	Cells        []int
	Fewest, Most int
	Letter       int

	noBadge bool
}

// Badge says in a few words how many mines the group holds. It is empty if the cells' own marks say so.
func (g Group) Badge() string {
	switch {
	case g.noBadge:
		return ""
	case g.Fewest == g.Most:
		return text.Get("hint.badge.exactly", "Count", g.Most)
	case g.Fewest == 0:
		return text.Get("hint.badge.at_most", "Mines", g.Most)
	}
	return text.Get("hint.badge.at_least", "Mines", g.Fewest)
}

// Page is one thought, and its own marks.
type Page struct {
	Clues  []Clue
	Groups []Group
	// Mines and Safe are the cells that the page proves, and the earlier ones that it relies on, flags aside.
	Mines, Safe []int
	// SupposedMines and SupposedSafe hold only under a supposition.
	SupposedMines, SupposedSafe []int
	// Order numbers cells from 1, on a page that shows several forced moves in one picture. It is nil on the others.
	Order map[int]int
	// Broken is the clue that a supposition breaks, or game.Outside.
	Broken int

	script *script
}

// Words words the page in the language in use. Shown names cells by the tokens [A], [B] and so on.
func (p Page) Words() Words {
	if p.script == nil {
		return Words{}
	}
	return p.script.words()
}

func (p *Page) outline(clues []int) {
	for _, id := range clues {
		p.Clues = append(p.Clues, Clue{id, NoLetter})
	}
}
