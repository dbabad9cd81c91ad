package coach

import "minesweeper/game"

// StandardSizes returns beginner, intermediate and expert, in that order.
func StandardSizes() []game.Size {
	return []game.Size{game.PresetSize("beginner"), game.PresetSize("intermediate"), game.PresetSize("expert")}
}

// StepUp returns the next harder kind of board: the next grade up to Hard, then the next standard size, and last Fiendish.
// It reports false at the top.
func StepUp(d game.Dealing) (game.Dealing, bool) {
	if d.Grade >= game.Easy && d.Grade < game.Hard {
		d.Grade++
		return d, true
	}
	for _, size := range StandardSizes() {
		if size.Mines > d.Mines {
			d.Size = size
			return d, true
		}
	}
	if d.Grade == game.Hard {
		d.Grade = game.Fiendish
		return d, true
	}
	return d, false
}
