package cli

import (
	"strings"
	"testing"
)

func TestACroppedBoardIsAnalysedOnceItsEdgesAreMarked(t *testing.T) {
	const cropped = "4x2\n2HHH\n1111\n"
	if r := run("3x2x1\n30H\n00H\n", "analyze", "-"); r.status != 1 || !strings.Contains(r.stderr, "--cut") {
		t.Errorf("got %+v", r)
	}
	if r := run(cropped, "analyze", "-", "--cut", "top,left", "--json"); r.status != 0 || !strings.Contains(r.stdout, `"width":5,"height":3`) {
		t.Errorf("got %+v", r)
	}
	if r := run(cropped, "analyze", "-", "--cut", "north"); r.status != 2 {
		t.Errorf("got %+v", r)
	}
}
