package play

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/internal/cli/launch"
	"minesweeper/internal/formats/picture"
)

func TestAHintSaysWhenItRestsOnADoubtfulCell(t *testing.T) {
	for doubtful, rests := range map[int]bool{10: true, 8: false, 17: false} {
		p, doc := sit(t, launch.Options{}), fileOf("9x2\nFHFHHHHHH\n121HHHHH1\n")
		reading := &picture.Reading{Kinds: make([]int, 18), Doubtful: slices.Repeat([]bool{false}, 18)}
		reading.Doubtful[doubtful] = true
		doc.Picture = reading
		p.do(func() { p.nav.study(doc) })
		if got := p.message(); !strings.Contains(got, "is safe") || strings.Contains(got, "may rest on a doubtful cell") != rests {
			t.Errorf("with a doubt at %d: %q", doubtful, got)
		}
	}
}
