package review

import (
	"cmp"
	"slices"
	"sort"
	"time"

	"minesweeper/game"
)

// Effort is what some games took. The short keys keep a stored summary quick to read.
type Effort struct {
	Split Split `json:"split,omitzero"`
	// Solved is the 3BV that was cleared, and Flags the useful clicks that set one.
	Solved int `json:"solved,omitempty"`
	Flags  int `json:"flags,omitempty"`
	// Savable is the clicks that detours cost.
	Savable int `json:"savable,omitempty"`
	// Jumps are the useful clicks that were not close by the click before.
	Jumps Spent `json:"jumps,omitzero"`
}

// Plus adds two efforts.
func (e Effort) Plus(other Effort) Effort {
	for part, spent := range other.Split {
		e.Split[part] = e.Split[part].plus(spent)
	}
	return Effort{e.Split, e.Solved + other.Solved, e.Flags + other.Flags, e.Savable + other.Savable, e.Jumps.plus(other.Jumps)}
}

// UsesFlags tells the two styles of play apart. A player without flags may still set one for the last count.
func (e Effort) UsesFlags() bool {
	return 20*(e.Flags+e.Split[SpareFlags].Count) >= e.Split[Useful].Count
}

// WasAway reports whether a game's pauses were so long that the player must have left the board.
func (e Effort) WasAway() bool {
	return e.Split[Pauses].Time > time.Duration(e.Split[Pauses].Count)*time.Minute
}

// Pace is the seconds for each 3BV.
func (e Effort) Pace() float64 { return e.Split.Time().Seconds() / float64(max(e.Solved, 1)) }

// ClickRate is the useful clicks for each 3BV.
func (e Effort) ClickRate() float64 {
	return float64(e.Split[Useful].Count) / float64(max(e.Solved, 1))
}

// steps are the useful clicks that were no jumps.
func (e Effort) steps() Spent {
	return Spent{e.Split[Useful].Count - e.Jumps.Count, e.Split[Useful].Time - e.Jumps.Time}
}

// JumpRatio is how many times as long a jump takes as any other useful click.
func (e Effort) JumpRatio() float64 {
	return e.Jumps.each().Seconds() / max(e.steps().each(), 1).Seconds()
}

// HabitKind is a way in which time goes. Its values are kinds of finding in the stats command's JSON.
type HabitKind string

// The first three are parts of the time. The last two share the useful clicks: how many there are, and how soon each comes.
const (
	EmptyClicks HabitKind = "empty_clicks"
	UnusedFlags HabitKind = "spare_flags"
	LongPauses  HabitKind = "pauses"
	ExtraClicks HabitKind = "extra_clicks"
	SlowPace    HabitKind = "pace"
)

// Part is the part of the time that a habit shows in.
func (k HabitKind) Part() Part {
	return map[HabitKind]Part{EmptyClicks: Empty, UnusedFlags: SpareFlags, LongPauses: Pauses}[k]
}

// Habit is something that sets a player's time apart. Its figures are for one game.
type Habit struct {
	Kind HabitKind
	// Own is what its part took, and Theirs what it takes faster players, if IsCompared.
	Own, Theirs Spent
	IsCompared  bool
	// IsFastest says that there is no comparison because no one in the tournament was much faster.
	IsFastest bool
	// Weight is the share of the whole time by which it stands out.
	Weight float64

	// effort is that of all the games.
	effort Effort
	games  int
}

// A habit is worth a word in a review at leastWeight, and beside a weightier matter at notableWeight.
const leastWeight, notableWeight = 0.04, 0.06

// fewestClicks is how many useful ones a game needs for its time to say anything.
const fewestClicks = 8

// Habits returns what stands out in the effort of some games on a board, the weightiest first.
// If nothing else does, that is the pace. Games that solved next to nothing have none.
func (p *Peers) Habits(size game.Size, e Effort, games int) (habits []Habit) {
	const notableShare, fewestPauses = 1.0 / 6, 3
	if e.Split[Useful].Count < fewestClicks*games || e.Split.Time() <= 0 {
		return nil
	}
	theirs, isCompared := p.Faster(size, e, games)
	weights := weighAlone(e)
	isFastest := p.isFastest(size, e, games)
	if isCompared {
		weights = weighBeside(e.Split, theirs)
	} else if isFastest { // They are told of their pace, unless a tenth of their time goes on empty clicks.
		weights[SlowPace] = leastWeight
		weights[EmptyClicks] += leastWeight
	}
	if e.Split[Pauses].Count < fewestPauses {
		delete(weights, LongPauses)
	}
	for kind, weight := range weights {
		own, other := e.Split[kind.Part()].perGame(games), theirs[kind.Part()].perGame(games)
		habits = append(habits, Habit{kind, own, other, isCompared, isFastest, weight, e, games})
	}
	sort.Slice(habits, func(i, j int) bool {
		return cmp.Or(cmp.Compare(habits[j].Weight, habits[i].Weight), cmp.Compare(habits[i].Kind, habits[j].Kind)) < 0
	})
	others := slices.DeleteFunc(habits[1:], func(h Habit) bool {
		isLarge := h.Weight > 0 && h.Kind.Part() != Useful && e.Split.Share(h.Kind.Part()) >= notableShare
		return h.Weight < notableWeight && !isLarge
	})
	return habits[:1+len(others)]
}

// weighBeside gives each habit the time that it takes beyond that of faster players.
func weighBeside(own, theirs Split) map[HabitKind]float64 {
	const ordinaryShare = 0.085 // Half of a tournament's players spend as much on empty clicks, and on pauses.
	beyond := func(p Part) float64 { return (own[p].Time - theirs[p].Time).Seconds() / own.Time().Seconds() }
	// The useful clicks stand beside the other parts as one, under the name of their larger cause: their number, or their pace.
	cause, extra := SlowPace, own.Share(Useful)*(1-float64(theirs[Useful].Count)/float64(own[Useful].Count))
	if 2*extra > beyond(Useful) {
		cause = ExtraClicks
	}
	weights := map[HabitKind]float64{UnusedFlags: beyond(SpareFlags), cause: beyond(Useful)}
	for _, kind := range []HabitKind{EmptyClicks, LongPauses} {
		if own.Share(kind.Part()) > ordinaryShare {
			weights[kind] = beyond(kind.Part())
		}
	}
	return weights
}

// weighAlone gives each habit its share of the time, beyond one that is no fault in anyone. Our own judgement sets those.
func weighAlone(e Effort) map[HabitKind]float64 {
	s := e.Split
	return map[HabitKind]float64{
		EmptyClicks: s.Share(Empty) - 0.1, UnusedFlags: s.Share(SpareFlags) - 0.1, LongPauses: s.Share(Pauses) - 0.12,
		ExtraClicks: s.Share(Useful)*float64(e.Savable)/float64(s[Useful].Count) - 0.12, SlowPace: 0.02,
	}
}
