package review

import (
	"cmp"
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/internal/text"
)

// Effort is what some games took. The short keys keep a stored summary quick to read.
type Effort struct {
	Split Split `json:"split,omitzero"`
	// Solved is the 3BV that was cleared, and Flags the useful clicks that set one.
	Solved int `json:"solved,omitempty"`
	Flags  int `json:"flags,omitempty"`
	// Savable is the clicks that detours cost.
	Savable int `json:"savable,omitempty"`
}

// Plus adds two efforts.
func (e Effort) Plus(other Effort) Effort {
	for part, spent := range other.Split {
		e.Split[part] = Spent{e.Split[part].Count + spent.Count, e.Split[part].Time + spent.Time}
	}
	return Effort{e.Split, e.Solved + other.Solved, e.Flags + other.Flags, e.Savable + other.Savable}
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
	// IsFastest says that there is no comparison because no one in the tournament was faster.
	IsFastest bool
	// Savable is as in [Effort].
	Savable int
	// Weight is the share of the whole time by which it stands out.
	Weight float64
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
	} else if isFastest && 20*e.Savable >= e.Split[Useful].Count { // Such a player hears that they set the pace, and that fewer clicks are what is left.
		weights[SlowPace], weights[ExtraClicks] = notableWeight+0.01, notableWeight
	}
	if e.Split[Pauses].Count < fewestPauses {
		delete(weights, LongPauses)
	}
	perGame := func(count int) int { return (count + games/2) / games }
	for kind, weight := range weights {
		own, other := e.Split[kind.Part()], theirs[kind.Part()]
		own, other = Spent{perGame(own.Count), own.Time / time.Duration(games)}, Spent{perGame(other.Count), other.Time / time.Duration(games)}
		habits = append(habits, Habit{kind, own, other, isCompared, isFastest, perGame(e.Savable), weight})
	}
	slices.SortFunc(habits, func(a, b Habit) int { return cmp.Or(cmp.Compare(b.Weight, a.Weight), cmp.Compare(a.Kind, b.Kind)) })
	others := slices.DeleteFunc(habits[1:], func(h Habit) bool {
		isLarge := isCompared && h.Weight > 0 && h.Kind.Part() != Useful && e.Split.Share(h.Kind.Part()) >= notableShare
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

// Tip says what to do about the habit.
func (h Habit) Tip() string {
	if h.Kind == SlowPace && !h.IsCompared && !h.IsFastest {
		return text.Get("speed.tip.by_sight")
	}
	return text.Get("speed.tip." + string(h.Kind))
}

// Words are the figures and the tip.
func (h Habit) Words() string { return text.Sentences(h.Figures(), h.Tip()) }

// Figures say what a part takes, and never what dropping it would save, as people click while they think.
func (h Habit) Figures() string {
	each := func(s Spent) string { return text.Seconds(s.Time/time.Duration(max(s.Count, 1)), 2) }
	own, theirs := text.Seconds(h.Own.Time, 1), text.Seconds(h.Theirs.Time, 1)
	if h.Kind == SlowPace {
		own, theirs = each(h.Own), each(h.Theirs)
	}
	sentences := []string{text.Get("speed.habit."+string(h.Kind), "Count", h.Own.Count, "Time", own)}
	switch {
	case h.Kind == ExtraClicks && h.IsCompared:
		sentences = append(sentences, text.Get("speed.their_clicks", "Number", h.Theirs.Count))
	case h.Kind == ExtraClicks:
		sentences = append(sentences, text.Get("speed.savable", "Number", h.Savable))
	case h.IsCompared:
		sentences = append(sentences, text.Get("speed.their_time", "Time", theirs))
	}
	if h.Kind == SlowPace && h.IsCompared && h.Own.Count <= h.Theirs.Count+h.Theirs.Count/30 {
		sentences = append(sentences, text.Get("speed.as_few_clicks"))
	}
	if h.IsFastest && h.Kind == SlowPace {
		sentences = append(sentences, text.Get("speed.fastest"))
	}
	return text.Sentences(sentences...)
}
