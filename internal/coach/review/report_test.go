package review

import (
	"math"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
)

func tallyOf(moves int, each time.Duration) Tally {
	return Tally{moves, moves, time.Duration(moves) * each, float64(moves) * math.Log(each.Seconds())}
}

func TestTheAdviceNamesWhatCostMost(t *testing.T) {
	risk := func(pattern solver.Pattern, chance float64) Decision {
		return Decision{Kind: NeedlessRisk, Pattern: pattern, Verdict: game.Verdict{Risk: chance}, Spot: Spot{At: 20 * time.Second}}
	}
	report := func(ending Ending, single, oneTwo time.Duration, decisions ...Decision) *Report {
		patterns := map[solver.Pattern]Tally{solver.Single: tallyOf(100, single), solver.OneTwo: tallyOf(4, oneTwo)}
		r := &Report{Summary: Summary{Ending: ending, Patterns: patterns}, Decisions: decisions, Openings: []time.Duration{100*single + 4*oneTwo}}
		r.Counts[Proved], r.Split[Useful], r.Size = 104, Spent{104, r.Openings[0]}, game.Size{Width: 9, Height: 9, Mines: 10}
		return r
	}
	const fast, slow = 300 * time.Millisecond, 2 * time.Second
	for name, c := range map[string]struct {
		report *Report
		want   Advice
		words  string
	}{
		"flawless":           {report(Won, fast, fast), Advice{}, "Flawless"},
		"bad luck":           {report(LostToForcedGuess, fast, fast, Decision{Kind: GoodGuess, Lost: true}), Advice{}, "luck"},
		"the greater risk":   {report(Won, slow, slow, risk(solver.Chain, 0.1), risk(solver.Chain, 0.1), risk(solver.OneOne, 0.5)), Advice{Cause: MissedPattern, Pattern: solver.OneOne}, "1-1"},
		"an expert's slip":   {report(Won, fast, fast, risk(solver.Single, 0.3)), Advice{Cause: Haste}, "safe cell"},
		"a racer's one risk": {report(Won, fast, fast, risk(solver.Reduction, 0.3)), Advice{Cause: Haste}, "safe cell"},
		"a wrong flag":       {report(LostToBlunder, slow, slow, Decision{Kind: Blunder, Lost: true, Verdict: game.Verdict{Kind: game.WrongChord, Risk: 0.5}}), Advice{Cause: WrongFlag}, "flags"},
		"an undone slip":     {report(Won, fast, fast, Decision{Kind: Blunder, Lost: true, Pattern: solver.Single, Verdict: game.Verdict{Risk: 1}}), Advice{Cause: Haste}, "slip"},
		"a beginner's miss":  {report(Won, slow, slow, risk(solver.Single, 0.3)), Advice{Cause: MissedPattern, Pattern: solver.Single}, "single numbers"},
		"a poor guess":       {report(Won, fast, fast, Decision{Kind: PoorGuess, Verdict: game.Verdict{Risk: 0.4}}), Advice{Cause: Guessing}, "better guess"},
		"a guess too soon":   {report(Won, fast, fast, Decision{Kind: PoorGuess, Verdict: game.Verdict{Risk: 0.2, IsEarly: true, LaterRisk: 0.7}}), Advice{Cause: Haste}, "20%"},
		"time, against risk": {report(Won, fast, 3*slow, risk(solver.Chain, 0.05)), Advice{Cause: SlowPattern, Pattern: solver.OneTwo}, "1-2"},
	} {
		got := c.report.Advise()
		if got.Cause != c.want.Cause || got.Pattern != c.want.Pattern || !strings.Contains(c.report.AdviceText(), c.words) {
			t.Errorf("%s: got %+v, %q", name, got, c.report.AdviceText())
		}
	}
}

func TestARacerStakesOnlyTheTimeSoFar(t *testing.T) {
	r := &Report{Size: game.Size{Width: 30, Height: 16, Mines: 99}}
	r.Ending, r.Patterns = Won, map[solver.Pattern]Tally{solver.Single: tallyOf(100, 300*time.Millisecond)}
	r.Effort = Effort{Split: Split{Useful: {200, 50 * time.Second}, Empty: {160, 30 * time.Second}}, Solved: 170}
	for at, want := range map[time.Duration]Cause{2 * time.Second: SlowHabit, 75 * time.Second: Haste} {
		r.Decisions = []Decision{{Kind: NeedlessRisk, Spot: Spot{At: at}, Verdict: game.Verdict{Risk: 0.5}}}
		if got := r.Advise(); got.Cause != want || !strings.Contains(r.AdviceText()+r.AlsoAdvise().Words(), "160 chords") {
			t.Errorf("with a risk at %v, got %q", at, r.AdviceText())
		}
	}
}

func TestAPoorGuessCostsOnlyWhatTheBestWouldHaveSpared(t *testing.T) {
	for want, verdict := range map[string]game.Verdict{
		"25%":   {Risk: 0.4, Best: solver.Guess{Risk: 0.2}},
		"of 2%": {Risk: 0.29, Best: solver.Guess{Risk: 0.29}},
		"10%":   {Risk: 0.1, IsEarly: true, LaterRisk: 0.6, Best: solver.Guess{Risk: 0.2}},
	} {
		r := &Report{Decisions: []Decision{{Kind: PoorGuess, Verdict: verdict}}}
		if r.Counts[PoorGuess] = 1; !strings.Contains(r.Cost(), want) {
			t.Errorf("got %q, want %s", r.Cost(), want)
		}
	}
}

func TestHelpedMovesAreCountedApart(t *testing.T) {
	layout := pictured("......", "...*..", "......", "...*.*", "...*..")
	r, _ := Assess(t.Context(), layout, []game.Move{openAt(0, 0), openAt(1, 3), openAt(2, 15)}, []int{1}, game.ByLuck)
	if r.Helped != 1 || r.Headline() != "1 of 1 move sound" || !strings.Contains(r.Cost(), "1 move") {
		t.Errorf("got %q, %q", r.Headline(), r.Cost())
	}
	r, _ = Assess(t.Context(), layout, []game.Move{openAt(0, 0), openAt(1, 3)}, []int{1}, game.ByLuck)
	if advice := r.AdviceText(); advice != "" {
		t.Errorf("with no move of the player's own, got %q", advice)
	}
}

func TestAHelpedGuessThatLosesIsAForcedGuess(t *testing.T) {
	r, _ := Assess(t.Context(), pictured("...*", "...."), []game.Move{openAt(0, 0), openAt(1, 3)}, []int{1}, game.ByLuck)
	if r.Helped != 1 || r.Ending != LostToForcedGuess {
		t.Errorf("got %+v", r.Summary)
	}
}

func TestBlindClicksAreOneMomentAndNoMistake(t *testing.T) {
	layout := pictured("*.....*.", "........", "..*.....", "........", ".....*..")
	r := assess(t, layout, openAt(0, 1), openAt(1, 7), openAt(2, 10), openAt(3, 32))
	if moments := r.Moments(); len(r.Blind) != 3 || len(moments) != 1 || moments[0].Title() != "Blind start" || len(r.Mistakes()) != 0 {
		t.Errorf("got %+v", moments)
	}
}

func TestWhatIsAFalseStart(t *testing.T) {
	after := func(milliseconds time.Duration, cell int) game.Move {
		return game.Move{Cell: cell, At: milliseconds * time.Millisecond}
	}
	long := pictured("..*.*.*.*.*.*.*.*.*.*.*.*.")
	for name, c := range map[string]struct {
		layout *game.Layout
		moves  []game.Move
		want   Ending
	}{
		"a first click":                {wall, []game.Move{after(0, 11)}, FalseStart},
		"a search for an opening":      {wall, []game.Move{after(0, 6), after(5000, 20)}, FalseStart},
		"too soon to have read":        {wall, []game.Move{after(0, 0), after(300, 11)}, FalseStart},
		"a mark before the start":      {wall, []game.Move{{Action: game.Flag, Cell: 24}, after(0, 0), after(300, 11)}, FalseStart},
		"time enough to read":          {wall, []game.Move{after(0, 0), after(900, 11)}, LostToBlunder},
		"for a second opening":         {wall, []game.Move{after(0, 0), after(900, 20)}, FalseStart},
		"far away, but late":           {wall, []game.Move{after(0, 0), after(2000, 20)}, LostToNeedlessRisk},
		"given up at once":             {long, []game.Move{after(0, 0)}, FalseStart},
		"given up with a tenth solved": {long, []game.Move{after(0, 0), after(2000, 3)}, Unfinished},
	} {
		if r := assess(t, c.layout, c.moves...); r.Ending != c.want || c.want == FalseStart && len(r.Mistakes()) > 0 {
			t.Errorf("%s: got %+v", name, r.Summary)
		}
	}
}

func TestAMoveIsCreditedWithItsOwnPattern(t *testing.T) {
	// Single numbers give a safe cell on the right, while the move is a 1-1 on the left.
	layout := pictured("..*......*", "*..*..*...", "........*.", "..........")
	r := assess(t, layout, openAt(0, 30), openAt(4, 12))
	if got := r.Patterns[solver.OneOne]; got.Solved != 1 || got.Typical().Round(time.Millisecond) != 4*time.Second || len(r.Patterns) != 1 {
		t.Errorf("got %+v", r.Patterns)
	}
}
