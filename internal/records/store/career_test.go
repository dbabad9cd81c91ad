package store

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"minesweeper/internal/records/history"
)

func TestRecordsAndTheirCoursesEqualANaiveCount(t *testing.T) {
	s, random := open(t, t.TempDir()), rand.New(rand.NewPCG(1, 1))
	var games []history.Finished
	var counted []bool
	var want [len(history.Values{})][]float64
	for i := range 400 {
		g := history.Finished{Game: sample(int64(i+1), 4), Outcome: history.Lost, Ended: time.UnixMilli(int64(i+1) * 1000)}
		g.Figures = history.Figures{Time: time.Duration(random.IntN(50)) * time.Second, BBBV: 60, BBBVDone: 1 + random.IntN(60), Clicks: 1 + random.IntN(90)}
		g.Game.Assisted = random.IntN(8) == 0
		if random.IntN(400) > i {
			g.Outcome = history.Won
		}
		if games = append(games, g); g.Game.Assisted {
			continue
		}
		if counted = append(counted, g.Outcome == history.Won); g.Outcome != history.Won {
			continue
		}
		streak := 0
		for streak < len(counted) && counted[len(counted)-1-streak] {
			streak++
		}
		inHundred := len(slices.DeleteFunc(slices.Clone(counted[max(len(counted)-100, 0):]), func(won bool) bool { return !won }))
		seconds, done := g.Figures.Time.Seconds(), float64(g.Figures.BBBVDone)
		for measure, value := range (history.Values{seconds, done / seconds, done / float64(g.Figures.Clicks), float64(inHundred), float64(streak)}) {
			if value > 0 && !math.IsInf(value, 0) {
				want[measure] = append(want[measure], value)
			}
		}
	}
	add(s, games...)

	filter := history.Filter{Board: &small}
	career := must(s.Career(filter))
	for measure, values := range want {
		var got []float64
		for _, point := range must(s.Course(filter, history.Measure(measure))) {
			got = append(got, point.Value)
		}
		if !slices.Equal(got, values) {
			t.Errorf("measure %d ran %v, want %v", measure, got, values)
		}
		if history.Measure(measure) != history.Time && career.Best[measure] != slices.Max(values) {
			t.Errorf("the record of measure %d is %v, want %v", measure, career.Best[measure], slices.Max(values))
		}
	}
	if runs := must(s.Totals())[0].Runs(); runs[history.WinsInHundred] != slices.Max(want[history.WinsInHundred]) {
		t.Errorf("the totals have %v", runs)
	}
}
