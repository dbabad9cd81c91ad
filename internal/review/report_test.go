package review

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/game/solver"
)

func TestWhatToPractise(t *testing.T) {
	risk := func(pattern solver.Pattern) Decision { return Decision{Kind: NeedlessRisk, Pattern: pattern} }
	slow := []Decision{{Level: 1, Pattern: solver.Single}, {Level: 3, Pattern: solver.Chain}}
	for name, c := range map[string]struct {
		report   Report
		pattern  solver.Pattern
		guessing bool
		advice   string
	}{
		"bad luck":        {Report{Decisions: []Decision{{Kind: GoodGuess, Lost: true}}}, "", false, "nothing"},
		"the most missed": {Report{Decisions: []Decision{risk(solver.OneTwo), risk(solver.OneTwo), risk(solver.Chain)}}, solver.OneTwo, false, "1-2"},
		"the later":       {Report{Decisions: []Decision{risk(solver.OneTwo), {Kind: PoorGuess}}, longThinks: slow}, "", true, "guessing"},
		"the slowest":     {Report{longThinks: slow}, solver.Chain, false, "chains"},
	} {
		pattern, guessing := c.report.ToPractise()
		if pattern != c.pattern || guessing != c.guessing || !strings.Contains(c.report.Advice(), c.advice) {
			t.Errorf("%s: got %q, %t, %q", name, pattern, guessing, c.report.Advice())
		}
	}
	for _, pattern := range solver.Patterns() {
		r := Report{Decisions: []Decision{risk(pattern)}}
		if !strings.HasPrefix(r.Advice(), "Practise ") || !strings.Contains(r.Advice(), string(pattern)) {
			t.Errorf("%s: got %q", pattern, r.Advice())
		}
	}
}

func TestTheSummaryNeverRoundsAMistakeAway(t *testing.T) {
	for want, decisions := range map[string][]Decision{
		"There was no decision to rate.":    nil,
		"Accuracy 100%, over 2 decisions.":  {{Kind: Proved}, {Kind: GoodGuess, Lost: true}},
		"Accuracy 99%, over 300 decisions.": append(make([]Decision, 299), Decision{Kind: PoorGuess}),
	} {
		if got := (&Report{Decisions: decisions}).Summary(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryKindHasItsWords(t *testing.T) {
	var got []string
	for _, kind := range Kinds() {
		got = append(got, kind.Counted(2), Decision{Kind: kind}.Title(), Decision{Kind: kind, Lost: kind != Proved}.Title())
	}
	want := []string{
		"2 proved moves", "Proved", "Proved",
		"2 good guesses", "Good guess", "Good guess, but unlucky",
		"2 poor guesses", "Poor guess, and lucky", "Poor guess, and it lost",
		"2 needless risks", "Needless risk, and lucky", "Needless risk, and it lost",
		"2 blunders", "Blunder", "Blunder",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
