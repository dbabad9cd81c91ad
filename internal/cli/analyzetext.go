package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/partial"
	"minesweeper/internal/text"
)

func (a *answer) toText() string {
	size := text.Get("study.size", "Width", a.size.Width, "Height", a.size.Height)
	if a.size.Mines != solver.UnknownMines {
		size = text.Size(a.size)
	}
	lines := []string{text.Get("analyze.summary", "Size", size, "Safe", len(a.Safe), "Mines", len(a.Mines)), ""}
	lines = slices.Concat(lines, a.boardLines(), []string{""}, a.adviceLines())
	if !a.Exact {
		lines = append(lines, text.Get("analyze.work_limit"))
	}
	return strings.Join(lines, "\n") + "\n"
}

func (a *answer) boardLines() []string {
	var header strings.Builder
	for column := range a.size.Width {
		fmt.Fprintf(&header, " %2d", (column+1)%100)
	}
	lines := []string{"    " + header.String()}
	for signs := range slices.Chunk(a.signs(), a.size.Width) {
		lines = append(lines, fmt.Sprintf("%4d %s", len(lines), strings.TrimRight(strings.Join(signs, ""), " ")))
	}
	return lines
}

// signs gives each cell three characters.
func (a *answer) signs() []string {
	signs := make([]string, a.size.Cells())
	for cell, number := range a.position.Cells {
		signs[cell] = " . "
		if number != solver.Covered {
			signs[cell] = " " + strconv.Itoa(int(number)) + " "
		} else if !a.position.Shows(cell) {
			signs[cell] = " ~ "
		}
	}
	for _, cell := range a.Safe {
		signs[cell] = " S "
	}
	for _, cell := range a.Mines {
		signs[cell] = " * "
	}
	for _, step := range a.steps {
		for _, cell := range step.Clues {
			signs[cell] = "[" + signs[cell][1:2] + "]"
		}
	}
	if a.hint != nil {
		signs[a.hint.Cell] = "[" + signs[a.hint.Cell][1:2] + "]"
	}
	if a.guess != nil {
		signs[a.guess.Cell] = "[?]"
	}
	return signs
}

// adviceLines gives the legend, and then the hint a page to a line, or the guess.
func (a *answer) adviceLines() []string {
	legend := text.Get("analyze.legend.signs")
	if a.position.IsPart() {
		legend = text.Series(legend, text.Get("analyze.legend.unseen"))
	}
	if a.guess != nil {
		legend = text.Series(legend, text.Get("analyze.legend.guess"))
	}
	switch {
	case a.hint != nil:
	case a.lacking != nil:
		return []string{legend}
	case a.Probability == nil:
		return []string{legend, text.Get("analyze.needs_left")}
	default:
		return []string{legend, text.Sentences(explain.NoProof(a.size, a.guess, a.Exact).Spoken, a.Caveat(), howToConfirm(a.Assumes))}
	}
	lines := []string{
		text.Series(legend, text.Get("analyze.legend.hint")), "",
		text.Get("analyze.pattern", "Name", explain.PatternName(a.hint.Pattern), "Level", a.hint.Level),
	}
	for i, page := range a.hint.Pages {
		lines = append(lines, fmt.Sprintf("%3d. %s", i+1, page.Words().Spoken))
	}
	return append(lines, text.Sentences(a.conclusion(), a.hint.Warning().Spoken, howToConfirm(a.hint.Assumes)))
}

func howToConfirm(assumed partial.Assumption) string {
	if !assumed.IsMade() {
		return ""
	}
	return text.Get("analyze.confirm")
}
