package cli

import (
	"path/filepath"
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

func TestAnAssumedTotalIsNamedAndGoesIntoNoFile(t *testing.T) {
	const rows = "HH200002H\nHH200002H\n221000011\n000000000\n111011100\n1H101H100\n111011100\n122100011\n1HH10001H\n"
	r := run(rows, "analyze", "-", "--json")
	expectJSON(t, r.stdout, `{"mines":null, "assumed_mines":10, "assumes":["mines"], "safe":[], "cut":[]}`)
	if r.status != 0 || !strings.Contains(r.stdout, `"uses_mine_count":true,"assumes":["mines"]`) || !strings.Contains(r.stdout, `"probability":[[0.001,1,`) {
		t.Errorf("got %+v", r)
	}
	if out := run(rows, "analyze", "-").stdout; !strings.Contains(out, "0 provably safe") || !strings.Contains(out, "   1 [.] * ") || !strings.Contains(out, "only if there are 10 mines") {
		t.Errorf("for a person: %s", out)
	}
	expectJSON(t, run(rows, "analyze", "-", "--json", "--mines-left", "10").stdout, `{"mines":10, "assumes":[], "safe":[[0,0]]}`)
	expectJSON(t, run(rows, "info", "-", "--json").stdout, `{"mines":null}`)
	if r = run(rows, "convert", "-", filepath.Join(t.TempDir(), "out.mine")); r.status != 1 {
		t.Errorf("convert: %+v", r)
	}
}

func TestTheMinesLeftAnswerAPartThatHasAllTheCoveredCells(t *testing.T) {
	const part = "F101HH\n2101HH\n1001HH\n"
	analyze := func(flags string) result { return run(part, strings.Fields("analyze - --cut left "+flags)...) }
	for flags, status := range map[string]int{
		"--mines-left 1": 1, "--all-covered": 2, "--mines-left 1 --mines 3": 2, "--mines-left 99 --all-covered": 1, "--mines-left 5 --all-covered": 1, "--cut none": 2,
	} {
		if r := analyze(flags); r.status != status || r.stdout != "" {
			t.Errorf("%s: %+v", flags, r)
		}
	}
	expectJSON(t, analyze("--json").stdout, `{"cut":["left"], "safe":[[0,5],[2,5]], "probability":null}`)
	expectJSON(t, analyze("--json --mines-left 1 --all-covered").stdout, `{"mines":null, "assumes":[], "safe":[[0,5],[0,6],[1,6],[2,5],[2,6]]}`)
}
