package cli

import (
	"errors"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats"
	"minesweeper/internal/text"
)

var edgeNames = []string{"top", "bottom", "left", "right"}

// cutEdges adds a line of covered cells beyond each named edge of a position, and drops its total, as the window's editor does.
func cutEdges(doc *formats.Document, edges []string) {
	if doc.Position == nil || len(edges) == 0 {
		return
	}
	var lines [4]int
	for _, edge := range edges {
		lines[slices.Index(edgeNames, edge)] = 1
	}
	doc.AddLines(lines[0], lines[1], lines[2], lines[3])
}

// withCutAdvice adds to an error about numbers that clash, if one of them is at an edge.
func withCutAdvice(err error, size game.Size) error {
	isAtEdge := func(cell int) bool { return len(size.Neighbours(cell, new([8]int))) < 8 }
	if impossible, ok := errors.AsType[*solver.ImpossibleError](err); ok && impossible.Conflict == solver.NumbersClash && slices.ContainsFunc(impossible.Clues, isAtEdge) {
		return text.Error("analyze.maybe_cut", "Cause", err)
	}
	return err
}
