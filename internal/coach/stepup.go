package coach

import "minesweeper/game"

// StepUp returns the next harder kind of board: the next grade, and after the last or with none, the next size.
// It reports false at the top.
func StepUp(d game.Dealing) (game.Dealing, bool) {
	if d.Grade >= game.Easy && d.Grade < game.Hard {
		d.Grade++
		return d, true
	}
	for _, preset := range game.Presets() {
		isStandard := preset.Name == "beginner" || preset.Name == "intermediate" || preset.Name == "expert"
		if isStandard && preset.Size.Mines > d.Mines {
			d.Size = preset.Size
			return d, true
		}
	}
	if d.Grade == game.Hard {
		d.Grade = game.Fiendish
		return d, true
	}
	return d, false
}
