package explain

import (
	"strconv"
	"strings"

	"minesweeper/internal/text"
)

// NoLetter is the letter of a clue that is only outlined, and of a group that takes no clue's colour.
const NoLetter = -1

// Clue is one that a page points at. Cell is its ID. Letter 0 is A. A clue keeps its letter throughout a hint.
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

// BadgeApart is for a group in several pieces, where "1 mine" would seem to speak of the piece that it lies on.
func (g Group) BadgeApart() string {
	if g.noBadge {
		return ""
	}
	return text.Get("hint.badge_in_all", "Mines", strings.TrimPrefix(g.Figure(), "="))
}

// Figure is the badge without words, for where those have no room.
func (g Group) Figure() string {
	switch g.Fewest {
	case g.Most:
		return "=" + strconv.Itoa(g.Most)
	case 0:
		return "≤" + strconv.Itoa(g.Most)
	}
	return "≥" + strconv.Itoa(g.Fewest)
}

// Page is one thought, and its own marks.
type Page struct {
	Clues  []Clue
	Groups []Group
	// Mines and Safe are the cells that the page proves, and the earlier ones that it relies on, flags aside.
	Mines, Safe []int
	// SupposedMines and SupposedSafe hold only under a supposition.
	SupposedMines, SupposedSafe []int
	// Order gives the cells of each forced move its number, which counts on from page to page. It is nil on a page with none.
	Order map[int]int
	// Lit are the numbers whose cells are all outlined, as those of a row are.
	Lit []int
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
