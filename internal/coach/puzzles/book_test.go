package puzzles

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minesweeper/internal/coach/puzzles/rules"
)

func TestTheBookHasTenSetsOfTwelveThatTeachAndEndHard(t *testing.T) {
	if len(Book()) != 10 {
		t.Errorf("it has %d sets", len(Book()))
	}
	for _, set := range Book() {
		if len(set.Codes) != 12 || set.Words(0) == "" || set.Words(1) == "" || set.Words(3) != "" {
			t.Errorf("%v has %d puzzles, or the wrong ones have words", set.Rules, len(set.Codes))
		}
		for i, code := range set.Codes {
			p, err := Parse(t.Context(), code)
			if err != nil || p.Code() != code || p.Board.Rules != set.Rules {
				t.Fatalf("%s is no puzzle of %v: %v", code, set.Rules, err)
			}
			s, d := search{Wish: Wish{Rules: set.Rules}, finder: finder{ctx: t.Context()}}, draft{*p.Board, p.open}
			if s.random = rand.New(rand.NewPCG(1, 1)); set.Rules != rules.Classic && (!s.needsItsRules(&d) || s.hasClueToSpare(d)) {
				t.Errorf("%s does without a rule or a clue", code)
			}
			if i == 0 && p.Rating > 1100 || i == 11 && p.Rating < 2000 {
				t.Errorf("puzzle %d of %v is rated %d", i+1, set.Rules, p.Rating)
			}
		}
	}
}

func TestALessonsPuzzleSoonTakesTheCluesThatItsWordsName(t *testing.T) {
	lessons := map[string][]string{
		"lines":          {"number column", "number column", "row row total"},
		"colours":        {"number colour", "number colour", "colour colour total"},
		"quad":           {"number square", "number square", "number square square"},
		"triplet":        {"number three", "number three", "number three three"},
		"lines,colours":  {"column colour", "row colour"},
		"cross,quad":     {"number square", "number square"},
		"knight,triplet": {"number three", "number three"},
	}
	for _, set := range Book() {
		for i, want := range lessons[set.Rules.String()] {
			p, _ := Parse(t.Context(), set.Codes[i])
			if !slices.ContainsFunc(p.steps[:min(len(p.steps), 2)], func(step ratedStep) bool {
				var kinds []string
				for _, id := range slices.Sorted(slices.Values(step.Clues)) {
					kinds = append(kinds, rules.KindOf(id).String())
				}
				return strings.Join(kinds, " ") == want
			}) {
				t.Errorf("puzzle %d of %v has no step of %q", i+1, set.Rules, want)
			}
		}
	}
}
