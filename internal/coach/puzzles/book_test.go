package puzzles

import "testing"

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
			if i == 0 && p.Rating > 1100 || i == 11 && p.Rating < 2000 {
				t.Errorf("puzzle %d of %v is rated %d", i+1, set.Rules, p.Rating)
			}
		}
	}
}
