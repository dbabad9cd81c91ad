package cli

import (
	"os"
	"strings"
	"testing"
)

// chordedGame has a click, a flag, an idle click and a chord in 2 s. Its pointer goes 64 pixels on the clock.
const chordedGame = "Width: 3\nHeight: 3\nMines: 1\nTimestamp: 2021-05-23T17:55:44Z\nFair: Yes\nBoard:\n000\n0*0\n000\nEvents:\n" +
	"-1 mv (40 40)\n0 lc (8 8)\n0 lr (8 8)\n0.5 mv (24 8)\n1 rc (24 24)\n1 rr (24 24)\n1 lc (24 24)\n1 lr (24 24)\n" +
	"1.5 mv (-5 8)\n1.7 mv (24 8)\n1.8 mv (8 8)\n2 mc (8 8)\n2 mr (8 8)\n"

func put(t *testing.T, name, contents string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(contents), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestInfoGivesTheCountersAndConvertKeepsThem(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "a.rawvf", chordedGame)
	run("", "convert", "a.rawvf", "b.rawvf")
	run("", "convert", "b.rawvf", "c.evf")
	for _, name := range []string{"a.rawvf", "b.rawvf", "c.evf"} {
		expectJSON(t, run("", "info", name, "--json").stdout, `{"result":"unfinished", "ended":"2021-05-23T17:55:46Z",
			"bbbv":8, "bbbv_done":3, "bbbv_per_second":1.5, "openings":0, "islands":1, "path":64, "stnb":null, "no_flags":false,
			"effective_left":1, "effective_right":1, "effective_double":1, "efficiency":0.75, "correctness":0.75, "throughput":1}`)
	}
	if got := run("", "info", "a.rawvf").stdout; !strings.Contains(got, "Estimated time    5.333 s\n") {
		t.Errorf("got %s", got)
	}
}

func TestInfoGoesOnAfterABadFile(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "a.mine", "3x1x1\n1FH\n")
	put(t, "b.txt", "*..\n...\n")
	got := run("", "info", "a.mine", "missing.evf", "b.txt", "--json")
	lines := strings.Split(strings.TrimSpace(got.stdout), "\n")
	if got.status != 1 || len(lines) != 3 || !strings.Contains(got.stderr, "missing.evf") {
		t.Fatalf("got %+v", got)
	}
	expectJSON(t, lines[0], `{"file":"a.mine", "position":["1FH"], "notes":[]}`)
	expectJSON(t, lines[1], `{"file":"missing.evf", "error":"missing.evf: no such file or directory"}`)
	expectJSON(t, lines[2], `{"file":"b.txt", "bbbv":2}`)
	if got := run("", "info"); got.status != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestInfoFindsTheFewestClicks(t *testing.T) {
	expectJSON(t, run("*..\n", "info", "-", "--route", "--json").stdout, `{"fewest_clicks":1, "route_exact":true, "route":[["open",0,2]]}`)
	if got := run("*..\n", "info", "-", "--route").stdout; !strings.HasSuffix(got, "Fewest clicks: 1\n  Open row 1, column 3\n") {
		t.Errorf("got %q", got)
	}
	if got := run("4x1x1\nHHHH\n", "info", "-", "--route"); got.status != 1 || !strings.Contains(got.stderr, "needs a layout") {
		t.Errorf("got %+v", got)
	}
}

func TestInfoAndConvertSayHowABoardWasRead(t *testing.T) {
	t.Chdir(t.TempDir())
	const dashes = "- 1 0\n- 1 0\n"
	note := run(dashes, "convert", "-", "a.mine", "--mines", "1").stderr
	if !strings.Contains(note, "a covered cell") || !strings.Contains(run(dashes, "info", "-").stdout, note) {
		t.Errorf("the note is %q", note)
	}
}

func TestInfoReviewsAReplay(t *testing.T) {
	const start = "Width: 5\nHeight: 5\nMines: 4\nBoard:\n00000\n00000\n0*0*0\n00000\n*000*\nEvents:\n0 lc (8 8)\n0 lr (8 8)\n"
	const lost = start + "1 lc (40 40)\n1 lr (40 40)\n2.5 lc (24 40)\n2.5 lr (24 40)\n"
	expectJSON(t, run(start, "info", "-", "--json").stdout, `{"guesses":[], "avoidable_risks":[]}`)
	expectJSON(t, run(lost, "info", "-", "--json").stdout, `{
		"move_counts":{"blind":0, "proved":1, "good_guess":0, "poor_guess":0, "needless_risk":0, "blunder":1}}`)
	got := run(lost, "info", "-").stdout
	for _, want := range []string{
		"\n1 of 2 moves sound. 1 move opened a provable mine, or chorded on a wrong flag.\n",
		"\n  2.50 s, row 3, column 2. Blunder. The pattern at that place: Single number.\n",
		"\nThe biggest risk came at one pattern: Single number. Practise single numbers",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in %s", want, got)
		}
	}
}
