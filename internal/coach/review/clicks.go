package review

import (
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/internal/text"
)

// Part is one of the things that a game's time goes on.
type Part int

const (
	// Useful clicks opened cells, or set a flag that a later chord used to open some.
	Useful Part = iota
	// SpareFlags set or removed any other mark.
	SpareFlags
	// Empty clicks changed nothing.
	Empty
	// Pauses are gaps of over pauseRatio times the game's median, less one median gap.
	Pauses
)

const pauseRatio = 4

var partKeys = [...]string{"useful", "spare_flags", "empty", "pauses"}

// Parts returns them in the order in which they are shown.
func Parts() []Part { return []Part{Useful, Empty, Pauses, SpareFlags} }

// String is the part's name for programs: "spare_flags".
func (p Part) String() string { return partKeys[p] }

// Name is a label: "Flags never used".
func (p Part) Name() string { return text.Get("speed.part." + p.String()) }

// Spent is how many clicks or pauses a part has, and the time that they took.
type Spent struct {
	Count int           `json:"n"`
	Time  time.Duration `json:"t"`
}

func (s Spent) plus(other Spent) Spent { return Spent{s.Count + other.Count, s.Time + other.Time} }
func (s Spent) each() time.Duration    { return s.Time / time.Duration(max(s.Count, 1)) }

// perGame is the mean over some games.
func (s Spent) perGame(games int) Spent {
	return Spent{(s.Count + games/2) / games, s.Time / time.Duration(games)}
}

// Split is a game's time, by Part.
type Split [len(partKeys)]Spent

// Time is that of all the parts.
func (s Split) Time() (sum time.Duration) {
	for _, spent := range s {
		sum += spent.Time
	}
	return sum
}

// Share is a part's share of the time.
func (s Split) Share(p Part) float64 { return s[p].Time.Seconds() / max(s.Time(), 1).Seconds() }

// Click is a move, and what its time went on. The time of an undo or a redo counts as useful.
type Click struct {
	game.Move
	// Part is never Pauses.
	Part Part
	// Time and Pause make up the gap since the click before.
	Time, Pause time.Duration
	// chords is how many used the flag that it set.
	chords int
}

// IsIn reports whether some of the gap before the click belongs to a part.
func (c Click) IsIn(p Part) bool { return c.Part == p || p == Pauses && c.Pause > 0 }

// SortClicks returns a click for each move.
func SortClicks(layout *game.Layout, moves []game.Move) []Click {
	g, clicks := game.NewOn(layout), make([]Click, len(moves))
	flaggedBy, first := map[int]int{}, len(moves)
	for i, m := range moves {
		clicks[i].Move = m
		switch changed := g.Apply(m); {
		case !changed:
			clicks[i].Part = Empty
		case clicks[i].Action.IsMark():
			clicks[i].Part, flaggedBy[m.Cell] = SpareFlags, i
		case m.Action == game.Open:
			first = min(first, i)
		case m.Action == game.Chord:
			for _, flag := range flagsAround(g, m.Cell) {
				clicks[flaggedBy[flag]].Part = Useful
				clicks[flaggedBy[flag]].chords++
			}
		}
	}
	shareOutGaps(clicks[first:]) // The clock starts at the first opening.
	return clicks
}

func flagsAround(g *game.Game, cell int) []int {
	return slices.DeleteFunc(g.Size().Neighbours(cell, new([8]int)), func(beside int) bool { return !g.Tile(beside).HasFlag() })
}

func shareOutGaps(clicks []Click) {
	if len(clicks) < 2 {
		return
	}
	gaps := make([]time.Duration, len(clicks)-1)
	for i := range gaps {
		gaps[i] = max(clicks[i+1].At-clicks[i].At, 0)
		clicks[i+1].Time = gaps[i]
	}
	slices.Sort(gaps)
	usual := (gaps[(len(gaps)-1)/2] + gaps[len(gaps)/2]) / 2
	for i, c := range clicks {
		if c.Time/pauseRatio > usual {
			clicks[i].Time, clicks[i].Pause = usual, c.Time-usual
		}
	}
}

func effortOf(size game.Size, clicks []Click) (e Effort) {
	s := &e.Split
	for i, c := range clicks {
		if i > 0 && c.Part == Useful && c.Action < game.Undo && !size.IsCloseBy(c.Cell, clicks[i-1].Cell) {
			e.Jumps = e.Jumps.plus(Spent{1, c.Time})
		}
		if s[c.Part].Time += c.Time; c.Action < game.Undo {
			s[c.Part].Count++
		}
		if c.Pause > 0 {
			s[Pauses] = s[Pauses].plus(Spent{1, c.Pause})
		}
		if c.chords > 0 {
			e.Flags++
		}
	}
	return e
}

// CanServe reports whether a flag is beside an open number that still has a cell for a chord to open.
func CanServe(g *game.Game, flag int) bool {
	return slices.ContainsFunc(g.Size().Neighbours(flag, new([8]int)), func(number int) bool {
		return g.Tile(number).IsNumber() && len(g.CoveredAround(number)) > int(g.Tile(number))
	})
}
