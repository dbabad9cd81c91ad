package frame

import (
	"strconv"
	"strings"

	"minesweeper/game"
	"minesweeper/internal/text"
)

var markNames = [...]string{
	Clue: "cell.clue", BrokenClue: "cell.broken_clue", ProvedMine: "cell.proved_mine", ProvedSafe: "cell.proved_safe",
	SupposedMine: "cell.supposed_mine", SupposedSafe: "cell.supposed_safe", FlagOnSafe: "cell.flag_on_safe", Asked: "cell.asked",
	Guess: "cell.best_guess", WasSafe: "cell.was_safe", WasBestGuess: "cell.was_best_guess", CausedLoss: "cell.caused_loss",
	Risked: "cell.risked", Clashing: "cell.clashing", Doubtful: "cell.doubtful",
	Done: "cell.done", Overflagged: "cell.overflagged", Elsewhere: "cell.elsewhere",
	UsefulClick: "speed.cell.useful", SpareFlag: "speed.cell.spare_flags", EmptyClick: "speed.cell.empty", AfterPause: "speed.cell.pauses",
}

var tileNames = map[game.Tile]string{
	0: "cell.empty", game.Covered: "cell.covered", game.Questioned: "cell.question_mark", game.Flagged: "cell.flag",
	game.ExplodedMine: "cell.exploded_mine", game.Mine: "cell.mine", game.FlaggedMine: "cell.flagged_mine", game.WrongFlag: "cell.wrong_flag",
}

// TileName is what a screen reader says of a tile.
func TileName(tile game.Tile) string {
	if id := tileNames[tile]; id != "" {
		return text.Get(id)
	}
	return strconv.Itoa(int(tile))
}

// CellName returns what a screen reader says of a cell with a look. It tells no more than the picture.
// The chance is the figure that the look's odds round.
func CellName(size game.Size, cell int, look Look, chance float64, counts []Count) string {
	labels := []string{stateName(look)}
	if look.Rule.Reach != 0 {
		labels = append(labels, look.Rule.Reach.Title())
	}
	if look.Unseen {
		labels = append(labels, text.Get("cell.unseen"))
	}
	if look.Mark != NoMark {
		labels = append(labels, text.Get(markNames[look.Mark]))
	}
	if look.Shade.Badge != "" && look.Mark == NoMark && !look.Hinted { // Round a marked cell, it is only a frame.
		labels = append(labels, text.Get("cell.shaded", "Mines", look.Shade.Badge))
	}
	if look.Note.IsFirst {
		labels = append(labels, text.Get("notes.first_mark"))
	}
	if look.Note.Found > 0 {
		labels = append(labels, text.Get("notes.needs", "Number", int(look.Tile)-int(look.Note.Found)))
	}
	if look.Odds != "" {
		labels = append(labels, text.Get("cell.odds", "Chance", text.Percent(chance)))
	}
	for _, count := range counts {
		if count.Cells.Has(cell) {
			labels = append(labels, strings.TrimRight(count.Spoken, ".。"))
		}
	}
	row, column := size.RowColumn(cell)
	return text.Get("cell.name", "Row", row+1, "Column", column+1, "State", text.Series(labels...))
}

func stateName(look Look) string {
	switch {
	case look.Paused:
		return text.Get("cell.paused")
	case look.Rule.IsMissing:
		return text.Get("solving.missing")
	case look.Rule.IsSilent:
		return text.Get("solving.silent")
	case look.Hinted && look.Tile == game.Flagged:
		return text.Get("cell.flagged_hint")
	case look.Hinted:
		return text.Get("cell.hint")
	}
	return TileName(look.Tile)
}
