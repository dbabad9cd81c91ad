package formats

import (
	"fmt"

	"minesweeper/game"
)

// rawvfLevels are the standard boards. Beginner has two sizes.
var rawvfLevels = map[game.Size]string{
	{Width: 8, Height: 8, Mines: 10}:   "Beginner",
	{Width: 9, Height: 9, Mines: 10}:   "Beginner",
	{Width: 16, Height: 16, Mines: 40}: "Intermediate",
	{Width: 30, Height: 16, Mines: 99}: "Expert",
}

var rawvfModes = map[int]string{
	modeStandard: "Classic", modeNoGuess: "No guess", modeFairGuesses: "Fair guesses", modeStrictGuesses: "Strict guesses",
	modeCheat: "UPK", // "Cheat" is closer for a hint, but viewers refuse it.
}

func writeRAWVF(r *Recording) ([]byte, error) {
	data := append(rawvfHeader(r), "Board:\n"...)
	data = append(appendLayout(data, r.Game.Layout(), '0'), "Events:\n"...)
	for _, s := range r.script(true) {
		column, row := s.x/writtenCellSize+1, s.y/writtenCellSize+1
		data = fmt.Appendf(data, "%s %s %d %d (%d %d)\n", formatSeconds(s.at), rawvfEvents[s.kind], column, row, s.x, s.y)
	}
	return data, nil
}

func rawvfHeader(r *Recording) (data []byte) {
	field := func(key string, value any) { data = fmt.Appendf(data, "%s: %v\n", key, value) }
	size := r.Game.Size()
	level, isStandard := rawvfLevels[size]
	if !isStandard {
		level = "Custom"
	}
	field("RawVF_Version", "Rev6")
	field("Program", programName)
	if !r.Ended.IsZero() {
		field("Timestamp", r.started().Format("2006-01-02T15:04:05.000Z07:00"))
	}
	field("Level", level)
	field("Width", size.Width)
	field("Height", size.Height)
	field("Mines", size.Mines)
	if r.hasQuestionMarks() {
		field("Marks", "On")
	} else {
		field("Marks", "Off")
	}
	field("Time", formatSeconds(r.Time))
	field("BBBV", r.Game.Layout().BBBV())
	field("Mode", rawvfModes[r.mode()])
	// These keys are our own. Other readers skip what they don't know.
	if r.Fair() {
		field("Fair", "Yes")
	}
	if r.Fair() && r.Official {
		field("Official", "Yes")
	}
	if r.Dealt != "" {
		field("Dealt", r.Dealt)
	}
	if r.Paused {
		field("Paused", "Yes")
	}
	return data
}
