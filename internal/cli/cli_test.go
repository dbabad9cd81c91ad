package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/game/autoplay"
	"minesweeper/internal/cli/launch"
)

type result struct {
	status         int
	stdout, stderr string
	window         *launch.Options
}

// run speaks English, whatever the system does.
func run(stdin string, args ...string) result {
	return runAsGiven(stdin, append([]string{"--lang=en"}, args...)...)
}

func runAsGiven(stdin string, args ...string) (r result) {
	var stdout, stderr strings.Builder
	program := Program{Version: "1.2.3", Stdin: strings.NewReader(stdin), Stdout: &stdout, Stderr: &stderr}
	program.Window = func(_ context.Context, options launch.Options) error {
		r.window = &options
		return nil
	}
	r.status = program.Run(args)
	r.stdout, r.stderr = stdout.String(), stderr.String()
	return r
}

// expectJSON checks that a line has the wanted keys with the wanted values.
func expectJSON(t *testing.T, line, want string) {
	t.Helper()
	var got, wanted map[string]any
	if err := json.Unmarshal([]byte(want), &wanted); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal([]byte(line), &got); err != nil {
		t.Fatalf("%q: %v", line, err)
	}
	for key, value := range wanted {
		if actual, has := got[key]; !has || !reflect.DeepEqual(actual, value) {
			t.Errorf("%s is %v, want %v", key, actual, value)
		}
	}
}

func TestFailuresAreOneClearLine(t *testing.T) {
	for line, want := range map[string]string{
		"--width 0":                      "2 the width must be from 1 to 1000",
		"--width 3 --height 3 --mines 9": "2 takes 0 to 8 mines, not 9",
		"--height many":                  "2 --height",
		"--preset huge":                  "2 original, wide, beginner",
		"--first-click never":            "2 opening, safe or anywhere",
		"--no-guess --first-click safe":  "2 implies",
		"--log-level loud":               "2 the log level must be",
		"--bogus":                        "2 unknown flag",
		"--seed 1 a.txt":                 "2 cannot be used with a FILE",
		"analyse a.mine":                 `2 did you mean the command “analyze”`,
		"missing.txt":                    "1 missing.txt: ",
		".":                              "1 is a folder",
		"analyze":                        "2 analyze needs FILE",
		"analyze -":                      "1 standard input: it is empty",
		"convert a.txt":                  "2 convert needs OUT",
		"convert - a.avf":                "1 .avf files cannot be written",
		"generate --start 17,1":          "2 from 1,1 to 16,16",
		"generate --count 0":             "2 at least 1",
		"generate -o a.evf":              "2 extension of a layout",
		"generate --no-guess --width 2 --height 50 --mines 6 --seed 1": "1 is too narrow",
		"generate --seed -1":                    "2 --seed takes a whole number from 0",
		"generate --mines 99999999999999999999": "2 --mines takes a smaller number",
		"generate --no-guess --mines 254":       "1 no room for an opening",
		"autoplay --jobs 0":                     "2 --jobs must be",
		"stats --json --csv":                    "2 cannot be used together",
	} {
		r := run("", strings.Fields(line)...)
		if fmt.Sprint(r.status) != want[:1] || !strings.Contains(r.stderr, want[2:]) || strings.Count(r.stderr, "\n") != 1 || r.stdout != "" || r.window != nil {
			t.Errorf("%s: got %+v, want %s", line, r, want)
		}
	}
}

func TestFlagsDecideWhatTheWindowOpens(t *testing.T) {
	stored := game.Dealing{Size: game.Size{Width: 30, Height: 16, Mines: 99}, Grade: game.AnyGrade}
	for line, want := range map[string]string{
		"":                            "true 30x16, 99 mines opening any luck false",
		"--question-marks":            "true 30x16, 99 mines opening any luck true",
		"--first-click anywhere":      "false 30x16, 99 mines anywhere random luck false",
		"--preset beginner --mines 5": "false 9x9, 5 mines opening any luck false",
		"--grade hard":                "false 30x16, 99 mines opening hard luck false",
		"--guesses strict":            "false 30x16, 99 mines opening random strict false",
		"--seed 1":                    "false 16x16, 50 mines opening random luck false",
	} {
		options := run("", strings.Fields(line)...).window
		d := options.Dealing(stored)
		if got := fmt.Sprint(options.Resume, d.Size, d.FirstClick, d.Grade, d.Guesses, options.QuestionMarks != nil); got != want {
			t.Errorf("%q: got %s", line, got)
		}
	}
	if options := run(".*", "-").window; options.Resume || options.File.Layout == nil || options.Dealing != nil {
		t.Errorf("with a file: %+v", options)
	}
	if options := run("", "--daily=2027-01-02").window; options.Resume || options.Day != "2027-01-02" {
		t.Errorf("with a day: %+v", options)
	}
	if got := run("", "--version").stdout; got != "minesweeper 1.2.3\n" {
		t.Errorf("got %q", got)
	}
}

func TestAnalyze(t *testing.T) {
	r := run("3x2x2\nHHH\n121\n3x1x1\n1H0\n2x2x1\n1H\n1H\n", "analyze", "-", "--json")
	lines := strings.Split(r.stdout, "\n")
	if r.status != 1 || len(lines) != 4 || !strings.Contains(lines[1], `{"error":"standard input: impossible position`) {
		t.Fatalf("got %+v", r)
	}
	expectJSON(t, lines[0], `{"width":3, "height":2, "mines":2, "exact":true, "safe":[[0,1]], "certain_mines":[[0,0],[0,2]],
		"probability":[[1,0,1],[null,null,null]], "guess":null}`)
	expectJSON(t, lines[2], `{"safe":[], "hint":null, "guess":[0,1], "probability":[[null,0.5],[null,0.5]]}`)

	if r = run("HHH\n121", "analyze", "-"); r.status != 1 || !strings.Contains(r.stderr, "add --mines N") {
		t.Errorf("without a total: %+v", r)
	}
	if r = run("HHH\n121", "analyze", "-", "--mines", "2"); !strings.Contains(r.stdout, "   1  * [S] *\n") || !strings.HasSuffix(r.stdout, "is safe.\n") {
		t.Errorf("for a person: %s", r.stdout)
	}
}

func TestAnalyzeAnswersBeforeItsInputEnds(t *testing.T) {
	stdin, feed := io.Pipe()
	answers, stdout := io.Pipe()
	status := make(chan int)
	go func() {
		status <- (&Program{Stdin: stdin, Stdout: stdout, Stderr: io.Discard}).Run([]string{"analyze", "-", "--json"})
	}()
	for lines, width := bufio.NewScanner(answers), 3; width < 6; width++ {
		fmt.Fprintf(feed, "%dx1x1\n1%s\n", width, strings.Repeat("H", width-1))
		lines.Scan()
		expectJSON(t, lines.Text(), fmt.Sprintf(`{"width":%d, "certain_mines":[[0,1]]}`, width))
	}
	if _ = feed.Close(); <-status != 0 {
		t.Error("it failed")
	}
}

func TestGenerateNamesNoFirstClickThatIsAMine(t *testing.T) {
	got := run("", strings.Fields("generate --preset beginner --first-click anywhere --mines 70 --seed 1")...).stdout
	if !strings.HasPrefix(got, "Board of 9x9, 70 mines (seed 1,") {
		t.Errorf("got %q", got)
	}
}

func TestGenerateInfoAndConvert(t *testing.T) {
	t.Chdir(t.TempDir())
	flags := strings.Fields("generate --no-guess --width 12 --height 7 --mines 15 --start 2,11")
	second := strings.Split(run("", append(flags, "--seed", "8", "--count", "2", "-o", "b.id", "--json")...).stdout, "\n")[1]
	expectJSON(t, second, `{"width":12, "height":7, "mines":15, "seed":9, "start":[1,10], "no_guess":true}`)
	var want struct {
		BBBV  int      `json:"bbbv"`
		Mines [][2]int `json:"mine_positions"`
	}
	_ = json.Unmarshal([]byte(second), &want)
	board, _ := json.Marshal(want)

	expectJSON(t, run(run("", append(flags, "--seed", "9")...).stdout, "info", "-", "--json").stdout, `{"start":[1,10],`+string(board[1:]))
	for _, name := range []string{"b.MBF", "b.txt", "c.id"} {
		run("", "convert", "b-2.id", name)
		expectJSON(t, run("", "info", name, "--json").stdout, string(board))
	}
	if run("", "convert", "b-2.id", "b.mine"); !strings.Contains(run("", "analyze", "b.mine").stdout, "is safe") {
		t.Error("a no-guess board, opened at its first cell, has a safe cell")
	}
}

func TestInfoPlaysAReplay(t *testing.T) {
	const replay = "Width: 4\nHeight: 2\nMines: 1\nTime: 99\nStatus: won\nBoard:\n000*\n0000\n" +
		"-1.0 rc (8 8)\n-0.9 rr (8 8)\n0 lc (24 8)\n0 lr (24 8)\n1.001 lc (56 8)\n1.001 lr (56 8)\n"
	line := run(replay, "info", "-", "--json").stdout
	expectJSON(t, line, `{"format":"rawvf", "result":"lost", "time_seconds":1.001, "left_clicks":2, "right_clicks":1, "double_clicks":0, "avoidable_risks":[]}`)
	if !strings.Contains(line, `"guesses":[{"move":3,"time_seconds":1.001,"cell":[0,3],"risk":0.5,`) {
		t.Errorf("got %s", line)
	}
	expectJSON(t, run("H1", "info", "-", "--json").stdout, `{"format":"grid", "mines":null}`)
}

func TestAutoplay(t *testing.T) {
	expectJSON(t, run("", strings.Fields("autoplay --games 50 --mines 0 --json")...).stdout, `{"games":50, "wins":50, "win_rate":1}`)
	if low, high := (autoplay.Tally{Games: 100, Wins: 50}).Interval95(); fmt.Sprintf("%.4f %.4f", low, high) != "0.4038 0.5962" {
		t.Errorf("got %v to %v", low, high)
	}
}
