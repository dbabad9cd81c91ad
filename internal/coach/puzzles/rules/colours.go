package rules

import (
	"math/rand/v2"
	"strconv"

	"minesweeper/game/logic"
	"minesweeper/internal/text"
)

// MostColours is how many colours there are: orange, teal and pink.
const MostColours = 3

var colours = rule{
	name:         "colours",
	picture:      []string{"cc..", "c..c", "..cc"},
	counts:       colourCounts,
	chooseCounts: paint,
	percentMines: 30,
}

// ColourName is a colour's name, as a label.
func ColourName(colour int) string { return text.Get("rule." + colourTopic(colour) + ".name") }

func colourCounts(b *Board, clues []Clue) []Clue {
	for colour, cells := range b.Colours {
		if !cells.IsEmpty() {
			clues = append(clues, b.count(idOf(Colour, colour), cells))
		}
	}
	return clues
}

// paint gives each colour a patch, and its image when the board is turned half round, so that a colour links two places.
func paint(b *Board, random *rand.Rand) {
	sides, free := []offset{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}, b.Cells
	for colour := range b.Colours {
		var beside logic.Cells
		for range 2 + random.IntN(b.Cells.Count()/12) {
			choice := beside.Within(free).List()
			if len(choice) == 0 {
				choice = free.List()
			}
			cell := choice[random.IntN(len(choice))]
			pair := logic.CellsOf(cell, b.Width*b.Height-1-cell).Within(free)
			b.Colours[colour], free, beside = b.Colours[colour].Plus(pair), free.Minus(pair), beside.Plus(b.around(cell, sides))
		}
	}
}

func colourTopic(colour int) string { return Colour.String() + strconv.Itoa(colour) }
