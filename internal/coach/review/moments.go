package review

import (
	"sort"
	"time"

	"minesweeper/game"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/text"
)

// mostPlaces is how many pauses, and how many detours, a review looks at.
const mostPlaces = 3

// Spot is a move, by its index in the game's moves, and the cell that a moment is about.
type Spot struct {
	Move int
	At   time.Duration
	Cell int
}

// Where lets a type that embeds a spot be a [Moment].
func (s Spot) Where() Spot { return s }

// Moment is something worth a look: a [Decision], a [BlindStart], a [Pause] or a [Detour].
type Moment interface {
	Where() Spot
	Title() string
	Words(game.Size) explain.Words
}

// BlindStart is all of a game's blind clicks. Its spot is the last.
type BlindStart struct {
	Spot
	Clicks []Decision
}

// Title names it.
func (BlindStart) Title() string { return text.Get("review.blind_start") }

// Words give the clicks' risk.
func (b BlindStart) Words(game.Size) explain.Words {
	return explain.Plain(text.Get("review.blind_clicks", "Count", len(b.Clicks), "Risk", text.Percent(chanceOfLosing(b.Clicks))))
}

// Moments returns, in order, the blind start, every other move that was not proved, and the pauses that were long by any measure.
func (r *Report) Moments() (moments []Moment) {
	const longPause = 3 * time.Second
	for _, pause := range r.Pauses {
		if pause.Length >= longPause {
			moments = append(moments, pause)
		}
	}
	if len(r.Blind) > 0 {
		moments = append(moments, BlindStart{r.Blind[len(r.Blind)-1].Spot, r.Blind})
	}
	for _, d := range r.Decisions {
		moments = append(moments, d)
	}
	return inOrder(moments)
}

// MomentsOf returns the places that show most about a part of the time, in order.
func (r *Report) MomentsOf(part Part) (moments []Moment) {
	switch part {
	case Pauses:
		for _, pause := range r.Pauses {
			moments = append(moments, pause)
		}
	case Useful:
		for _, detour := range r.Detours {
			moments = append(moments, detour)
		}
	}
	return inOrder(moments)
}

func inOrder(moments []Moment) []Moment {
	sort.SliceStable(moments, func(i, j int) bool { return moments[i].Where().Move < moments[j].Where().Move })
	return moments
}
