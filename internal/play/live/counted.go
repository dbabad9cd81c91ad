package live

import (
	"strconv"

	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

// waste is what a counted game shows at once: the clicks that changed nothing, and the flags that no open number can use.
type waste struct {
	marks        frame.Marks
	empty, spare int
}

// StartCounted begins an assisted game on which every click counts. It is the player's usual board, unless that is larger than a race's.
func (m *Mode) StartCounted() {
	const mostCells = 1000
	dealing := m.Settings().Dealing
	if dealing.Cells() > mostCells {
		dealing.Size = coach.StandardSizes()[1]
	}
	record := undealt(dealing, history.OriginDealt, m.Seed())
	record.Assisted = true
	m.start(record)
	m.match.waste = new(waste)
	m.Out.Announce(text.Get("speed.counted_game.rule"))
}

// countWaste follows each move of a counted game. A flag stops being spare once a number can use it.
func (m *Mode) countWaste() {
	g := m.match
	if g.waste == nil || g.game.Layout() == nil {
		return
	}
	var now waste
	isSpare := map[int]bool{} // A flag that was set and removed is one flag.
	for _, click := range review.SortClicks(g.game.Layout(), g.game.Moves()) {
		switch {
		case click.Part == review.Empty:
			now.empty++
		case click.Part == review.SpareFlags && (g.game.Tile(click.Cell) != game.Flagged || !review.CanServe(g.game, click.Cell)):
			isSpare[click.Cell] = true
			now.spare = len(isSpare)
		default:
			continue
		}
		now.marks.Mark(frame.MarkOf(click.Part), click.Cell)
	}
	if now.empty > g.waste.empty || now.spare > g.waste.spare {
		m.Out.Announce(now.words())
	}
	*g.waste = now
}

func (w *waste) words() string {
	return text.Get("speed.counted_game.so_far", "Number", w.empty, "Other", w.spare)
}

func (m *Mode) countedPanel() *frame.Playing {
	w := m.match.waste
	p := &frame.Playing{Figures: []frame.Figure{
		{Value: strconv.Itoa(w.empty), Name: review.Empty.Name()}, {Value: strconv.Itoa(w.spare), Name: review.SpareFlags.Name()},
	}}
	p.Headline, p.Text = text.Get("speed.counted_game.title"), text.Get("speed.counted_game.rule")
	p.Others = []frame.Action{m.offerToStopCounting()}
	return p
}

func (m *Mode) offerToStopCounting() frame.Action {
	return m.Out.Offer(mode.Play{Dealing: m.Settings().Dealing}, "speed.counted_game.leave")
}
