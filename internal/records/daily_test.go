package records

import "testing"

func TestEitherDailyKeepsTheStreak(t *testing.T) {
	cleared := []string{"2026-02-25", "2026-02-28"}
	puzzles := Puzzles{{Day: "2026-02-26", Finished: true, Marks: "hm"}, {Day: "2026-02-27"}, {Day: "2026-03-01", Finished: true}, {Finished: true}}
	for today, want := range map[string]int{"2026-02-24": 0, "2026-02-26": 2, "2026-02-27": 2, "2026-02-28": 1, "2026-03-02": 2, "2026-03-03": 0} {
		if got := Streak(cleared, puzzles, today); got != want {
			t.Errorf("the streak on %s is %d, want %d", today, got, want)
		}
	}
}
