package text

import "minesweeper/game"

// Place names a cell for a person: "row 1, column 3".
func Place(size game.Size, cell int) string {
	row, column := size.RowColumn(cell)
	return Get("board.place", "Row", row+1, "Column", column+1)
}

// Size gives a size as "30x16, 99 mines".
func Size(size game.Size) string {
	return Get("board.size", "Width", size.Width, "Height", size.Height, "Count", size.Mines)
}

// NamedSize is [Size], after the preset's name if it is one: "Expert (30x16, 99 mines)".
func NamedSize(size game.Size) string {
	if name := ShortSize(size); name != Size(size) {
		return Get("board.named_size", "Name", name, "Size", Size(size))
	}
	return Size(size)
}

// ShortSize is a preset's name alone, or for any other size, [Size].
func ShortSize(size game.Size) string {
	for _, preset := range game.Presets() {
		if preset.Size == size {
			return PresetName(preset)
		}
	}
	return Size(size)
}

// PresetName is a preset's name, as a label.
func PresetName(preset game.Preset) string { return Get("board.preset." + preset.Name) }

// FirstClick is the name of a rule for the first click, as a label.
func FirstClick(rule game.FirstClick) string { return Get("board.first_click." + rule.String()) }

// Grade is a grade's name, as a label.
func Grade(grade game.Grade) string { return Get("board.grade." + grade.String()) }

// Guesses is the name of a rule for guesses, as a label.
func Guesses(guesses game.Guesses) string { return Get("board.guesses." + guesses.String()) }

// Traits returns a label for each way in which a dealing differs from the original's random board.
func Traits(d game.Dealing) []string {
	var traits []string
	if d.NoGuess() {
		traits = append(traits, Grade(d.Grade))
	}
	if d.Guesses != game.ByLuck {
		traits = append(traits, Guesses(d.Guesses))
	}
	return traits
}

// startOf is the rule that a dealing's first click keeps in effect.
func startOf(d game.Dealing) game.FirstClick {
	switch {
	case d.FirstCanLose():
		return game.FirstAnywhere
	case d.FirstClick != game.FirstOpening:
		return game.FirstSafe
	}
	return game.FirstOpening
}

// SizeAndStart names a board briefly: "Expert, safe first click". A board that needs no guess has only one rule.
func SizeAndStart(d game.Dealing) string {
	if d.NoGuess() {
		return NamedSize(d.Size)
	}
	return Get("board.with."+startOf(d).String(), "Board", ShortSize(d.Size))
}

// Dealing names a board and how it is dealt: "Expert (30x16, 99 mines), No guessing".
func Dealing(d game.Dealing) string {
	labels := append([]string{NamedSize(d.Size)}, Traits(d)...)
	if !d.NoGuess() {
		labels = append(labels, FirstClick(startOf(d)))
	}
	return Series(labels...)
}
