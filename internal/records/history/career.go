package history

import "time"

// Measure is something that each board keeps a record of.
type Measure int

// The measures. Time is in seconds, and speed in 3BV a second.
const (
	Time Measure = iota
	Speed
	Efficiency
	WinsInHundred
	WinsInARow
	measures
)

// Values has a figure for each measure, or 0 for none.
type Values [measures]float64

// Better returns the better of two figures.
func (m Measure) Better(a, b float64) float64 {
	if m == Time && a > 0 && b > 0 {
		return min(a, b)
	}
	return max(a, b)
}

// Improve takes each of the other figures that is better.
func (v *Values) Improve(other Values) {
	for m := range measures {
		v[m] = m.Better(v[m], other[m])
	}
}

// Values measures a win.
func (f Figures) Values() Values {
	speed, _ := f.Speed()
	return Values{Time: f.Time.Seconds(), Speed: speed, Efficiency: f.Efficiency()}
}

// Career is the records of one board, and how its latest games went.
type Career struct {
	Best              Values
	Streak, InHundred int
	games             int
	won               [100]bool
}

// Count adds a game that enters the win rate.
func (c *Career) Count(won bool) {
	oldest := &c.won[c.games%len(c.won)]
	if *oldest {
		c.InHundred--
	}
	if *oldest, c.games = won, c.games+1; !won {
		c.Streak = 0
		return
	}
	c.Streak, c.InHundred = c.Streak+1, c.InHundred+1
	c.Best.Improve(c.Form())
}

// Form is the wins in the last 100 games, and in a row.
func (c *Career) Form() Values {
	return Values{WinsInHundred: float64(c.InHundred), WinsInARow: float64(c.Streak)}
}

// Win adds a ranked win, and returns the records that it breaks. A first figure breaks none,
// nor does a second win in a row, or one of the first 100 games, as any win there would.
func (c *Career) Win(f Figures) (broken []Measure) {
	before := c.Best
	c.Count(true)
	c.Best.Improve(f.Values())
	for m := range measures {
		isTooSoon := m == WinsInHundred && c.games <= len(c.won) || m == WinsInARow && c.Streak <= 2
		if before[m] > 0 && c.Best[m] != before[m] && !isTooSoon {
			broken = append(broken, m)
		}
	}
	return broken
}

// Point is a measure's figure after a win.
type Point struct {
	At    time.Time
	Value float64
}
