package play

import (
	"slices"
	"strconv"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/explain"
	"minesweeper/internal/text"
)

// This file shows an explanation one page at a time, each with only its own marks.

func (a *advice) pages() int {
	if a.explanation == nil {
		return 0
	}
	return len(a.explanation.Pages)
}

func (a *advice) showExplanation(e *explain.Explanation) {
	a.explanation = e
	a.showPage(0)
}

func (a *advice) showPage(index int) {
	e, page := a.explanation, a.explanation.Pages[index]
	a.page, a.pointers = index, nil
	a.pointOut(page)
	words := page.Words()
	if e.WrongFlag != game.Outside && index == 0 {
		a.mark(e.WrongFlag, FlagOnSafe)
		words = words.Then(e.Warning())
	}
	if a.pointers[a.asked].Mark == NoMark {
		a.mark(a.asked, Asked)
	}
	if a.pointers[a.hinted].Mark == ProvedSafe { // Its own picture says so.
		a.mark(a.hinted, NoMark)
	}

	a.message = Message{Heading: a.heading(), Link: patternLabel(e.Pattern), Text: words.Shown}
	if a.message.Heading != "" {
		a.session.announce(text.Get("advice.spoken_heading", "Heading", a.message.Heading))
	}
	a.session.announce(words.Spoken)
	a.session.events.Spotlight = e.Cell
	if len(page.Clues) > 0 && (index > 0 || e.Cell == game.Outside) {
		a.session.events.Spotlight = page.Clues[0].Cell
	}
}

func (a *advice) heading() string {
	var labels []string
	if a.explanation.Pattern != "" {
		labels = append(labels, patternLabel(a.explanation.Pattern))
	}
	if a.pages() > 1 {
		labels = append(labels, text.Get("advice.step", "Step", a.page+1, "Steps", a.pages()))
	}
	return text.Labels(labels...)
}

func patternLabel(pattern solver.Pattern) string {
	if pattern == "" {
		return ""
	}
	return text.Get("advice.pattern", "Name", explain.PatternName(pattern))
}

func (a *advice) pointOut(page explain.Page) {
	for _, group := range page.Groups {
		a.shade(group)
	}
	markAll := func(cells []int, mark Mark) {
		for _, cell := range cells {
			a.mark(cell, mark)
		}
	}
	markAll(page.Mines, ProvedMine)
	markAll(page.Safe, ProvedSafe)
	markAll(page.SupposedMines, SupposedMine)
	markAll(page.SupposedSafe, SupposedSafe)
	for _, clue := range page.Clues {
		a.point(clue.Cell, func(p *Pointer) { p.Mark, p.Letter = Clue, uint8(clue.Letter+1) })
	}
	a.mark(page.Broken, BrokenClue)
}

// shade joins a group's cells into one patch, and puts its count on the middle one.
func (a *advice) shade(group explain.Group) {
	size, cells := a.owner.Size(), slices.Sorted(slices.Values(group.Cells))
	steps := map[Sides][2]int{Top: {-1, 0}, Bottom: {1, 0}, LeftSide: {0, -1}, RightSide: {0, 1}}
	counted := (len(cells) - 1) / 2
	shades := make([]Shade, len(cells))
	for i, cell := range cells {
		shades[i] = Shade{Shaded: true, Letter: uint8(group.Letter + 1), Count: minesIn(group)}
		row, column := size.RowColumn(cell)
		for side, step := range steps {
			if _, joined := slices.BinarySearch(cells, size.Cell(row+step[0], column+step[1])); joined {
				shades[i].Joined |= side
			}
		}
	}
	if joined := slices.IndexFunc(shades, func(s Shade) bool { return s.Joined != 0 }); joined >= 0 && shades[counted].Joined == 0 {
		counted = joined // On a cell that stands alone, the count would seem to be that cell's.
	}
	shades[counted].ShowsCount = true
	for i, cell := range cells {
		a.point(cell, func(p *Pointer) { p.Shade = shades[i] })
	}
}

func minesIn(group explain.Group) string {
	fewest, most := strconv.Itoa(group.Fewest), strconv.Itoa(group.Most)
	switch {
	case group.Fewest == group.Most:
		return fewest
	case group.Fewest > 0 && group.Most >= len(group.Cells):
		return fewest + "+"
	}
	return fewest + "–" + most
}
