package cli

import (
	"fmt"
	"strconv"
	"strings"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/partial"
	"minesweeper/internal/formats/replay"
	"minesweeper/internal/text"
)

// toText lays the facts out as paragraphs. Among many files, they begin with the name and end with a gap.
func (f facts) toText(manyFiles bool) string {
	paragraphs := []string{f.table(manyFiles)}
	add := func(lines ...string) {
		if len(lines) > 0 {
			paragraphs = append(paragraphs, strings.Join(lines, "\n")+"\n")
		}
	}
	add(f.AllNotes()...)
	if f.Position != nil {
		add(f.Position.Rows()...)
	}
	if f.recording != nil {
		add(summaryLines(f.review)...)
		add(timelineLines(f.Size, f.review)...)
		if advice := text.Sentences(f.review.AdviceText(), f.review.AlsoAdvise().Words()); advice != "" {
			add(advice)
		}
	}
	if f.route != nil {
		add(f.routeLines()...)
	}
	if manyFiles {
		paragraphs = append(paragraphs, "")
	}
	return strings.Join(paragraphs, "\n")
}

func (f facts) table(withFile bool) string {
	var rows [][]string
	row := func(name, value string) { rows = append(rows, []string{name, value}) }
	if withFile {
		row(text.Get("info.file"), f.file)
	}
	row(text.Get("info.format"), f.Format)
	row(text.Get("info.size"), fmt.Sprintf("%dx%d", f.Size.Width, f.Size.Height))
	if f.Size.Mines == solver.UnknownMines {
		row(text.Get("info.mines"), text.Get("info.not_given"))
	} else {
		row(text.Get("info.mines"), strconv.Itoa(f.Size.Mines))
	}
	if f.Cut != 0 {
		row(text.Get("analyze.may_go_on"), partial.EdgeList(f.Cut))
	}
	if r := f.recording; r != nil {
		row(text.Get("info.result"), text.Get("info.outcome."+resultNames[r.Game.Status()]))
		if !r.Ended.IsZero() {
			row(text.Get("info.ended"), text.DateTime(r.Ended.Local()))
		}
		for _, reading := range replay.Readings(r.Counters(), replay.Hidden{}) {
			row(reading.Name, reading.Value)
		}
	} else if f.Layout != nil {
		row(text.Get("counter.name.bbbv"), strconv.Itoa(f.Layout.BBBV()))
	}
	if f.Start != game.Outside {
		row(text.Get("info.start"), text.Place(f.Size, f.Start))
	}
	return aligned(rows, toLeft)
}

func (f facts) routeLines() []string {
	lines := []string{text.Get("info.fewest_clicks", "Number", len(f.route.Moves))}
	if !f.route.Exact {
		lines[0] = text.Get("info.fewest_found", "Number", len(f.route.Moves))
	}
	for _, move := range f.route.Moves {
		lines = append(lines, "  "+text.Get("info.click."+routeActionNames[move.Action], "Place", text.Place(f.Size, move.Cell)))
	}
	return lines
}
