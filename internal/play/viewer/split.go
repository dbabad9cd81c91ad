package viewer

import (
	"time"

	"minesweeper/game"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// chosenPart is a part of the time whose clicks are marked on the board and on the timeline.
type chosenPart struct {
	review.Part
	// movesUntil is, for each cell, how many moves lead up to its first such click and include it, or 0.
	movesUntil []int32
	times      []time.Duration
}

func newChosenPart(report *review.Report, part review.Part) *chosenPart {
	p := &chosenPart{Part: part, movesUntil: make([]int32, report.Size.Cells())}
	for i, click := range report.Clicks {
		if !click.IsIn(part) {
			continue
		}
		p.times = append(p.times, click.At)
		if click.Cell != game.Outside && p.movesUntil[click.Cell] == 0 {
			p.movesUntil[click.Cell] = int32(i + 1)
		}
	}
	return p
}

func (p *chosenPart) marks(cell, movesOnShow int) bool {
	return p.movesUntil[cell] != 0 && int(p.movesUntil[cell]) <= movesOnShow
}

func (m *Mode) isChosen(part review.Part) bool { return m.part != nil && m.part.Part == part }

// choosePart goes to the end, where all of its clicks have been made.
func (m *Mode) choosePart(part review.Part) {
	m.part, m.partMoments = newChosenPart(m.report, part), m.report.MomentsOf(part)
	m.goToEnd()
}

func (m *Mode) togglePart(part review.Part) {
	if m.isChosen(part) {
		m.part, m.partMoments = nil, nil
		m.markMoment()
		return
	}
	m.choosePart(part)
	m.Out.Announce(m.report.PartWords(part), text.Get("speed.marked"))
}

// timeSplit is nil for a game whose time says nothing of the player.
func (m *Mode) timeSplit() *frame.TimeSplit {
	r := m.report
	if !r.IsTimed() {
		return nil
	}
	split := &frame.TimeSplit{Rows: []frame.SplitRow{frame.SplitRowOf(text.Get("speed.this_game"), r.Split)}}
	if theirs, ok := review.Tournament.Faster(r.Size, r.Effort, 1); ok && r.UsesFlags() {
		split.Rows = append(split.Rows, frame.SplitRowOf(text.Get("speed.faster_with_flags"), theirs))
	} else if ok {
		split.Rows = append(split.Rows, frame.SplitRowOf(text.Get("speed.faster_without_flags"), theirs))
	}
	for _, part := range review.Parts() {
		card := frame.PartCard{Part: part, Name: part.Name(), Time: text.Seconds(r.Split[part].Time, 1), Toggle: func() { m.togglePart(part) }}
		if m.isChosen(part) {
			card.Detail, card.Moments = r.PartWords(part), m.cards(m.partMoments)
		}
		if r.Split[part].Count > 0 {
			split.Parts = append(split.Parts, card)
		}
	}
	return split
}
