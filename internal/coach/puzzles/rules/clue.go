package rules

import "minesweeper/game/logic"

// Kind is where a clue is shown.
type Kind int

// Each kind's comment says what a clue's Index is.
const (
	Number Kind = iota // its cell
	Row                // from 0
	Column             // from 0
	Colour             // from 0
	Total              // 0
	Square             // its first cell
	Three              // its first cell
)

var kindNames = [...]string{"number", "row", "column", "colour", "total", "square", "three"}

// String is the kind's name in the ids of messages.
func (k Kind) String() string { return kindNames[k] }

// Clue says that from Fewest to Most of its cells are mines.
type Clue struct {
	// ID is the same on every board of one width. That of a number is its cell.
	ID           int
	Cells        logic.Cells
	Fewest, Most int
}

// TotalID is the ID of the mine total.
const TotalID = int(Total) * MostCells

func idOf(kind Kind, index int) int { return int(kind)*MostCells + index }

// KindOf returns the kind of the clue with an ID.
func KindOf(id int) Kind { return min(Kind(id/MostCells), Three) }

// Kind is where the clue is shown.
func (c Clue) Kind() Kind { return KindOf(c.ID) }

// Index tells it from the others of its kind.
func (c Clue) Index() int { return c.ID % MostCells }

// IsPattern reports whether it is one of many alike that a rule lays over the whole board, and so is not drawn.
func (c Clue) IsPattern() bool { return c.ID >= idOf(Square, 0) }

// Holds reports whether a layout fits it.
func (c Clue) Holds(mines logic.Cells) bool {
	count := c.Cells.Within(mines).Count()
	return c.Fewest <= count && count <= c.Most
}

// Logic returns it in the form that package logic takes.
func (c Clue) Logic() logic.Clue {
	return logic.Clue{ID: c.ID, Cells: c.Cells.List(), Fewest: c.Fewest, Most: c.Most}
}

// RuleOf returns the rule that gives the clue with an ID. The total and an ordinary number have none.
func (s Set) RuleOf(id int) Set {
	return [...]Set{Number: s & (Cross | Knight), Row: Lines, Column: Lines, Colour: Colours, Square: Quad, Three: Triplet}[KindOf(id)]
}

// WordsOf is where the clue with an ID has its own words in the topic "rule". An ordinary number has none.
func (s Set) WordsOf(id int) string {
	switch kind, reach := KindOf(id), s.RuleOf(id); {
	case kind == Colour:
		return colourTopic(id % MostCells)
	case kind != Number:
		return kind.String()
	case reach != 0:
		return reach.String()
	}
	return ""
}
