package cli

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/dev/storetest"
	"minesweeper/internal/records/history"
	"minesweeper/internal/records/store"
)

func statsRows(t *testing.T, dir string) [][]string {
	t.Helper()
	r := run("", "stats", "--data-dir", dir, "--csv")
	rows, err := csv.NewReader(strings.NewReader(r.stdout)).ReadAll()
	if err != nil || r.status != 0 {
		t.Fatalf("got %+v, %v", r, err)
	}
	return rows
}

func TestStats(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	if r := run("", "stats", "--data-dir", dir); r.status != 0 || !strings.HasPrefix(r.stdout, "No game") || len(statsRows(t, dir)) != 1 {
		t.Errorf("got %+v", r)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("looking made a store")
	}
	if err := storetest.Fill(dir, 30); err != nil {
		t.Fatal(err)
	}
	first, _, _ := strings.Cut(run("", "stats", "--data-dir", dir, "--json").stdout, "\n")
	expectJSON(t, first, `{"width":9, "mines":10, "played":5, "won":2, "win_rate":0.4, "assisted_played":1,
		"grade":"random", "guesses":"luck", "daily":false, "helped":0, "imported":0, "averages":[], "most_wins_in_100":2, "best_efficiency":0.5}`)
	if text := run("", "stats", "--data-dir", dir).stdout; !strings.Contains(text, "Beginner (9x9, 10 mines), First click opens an area\n  Played 5: won 2") {
		t.Errorf("got %s", text)
	}
	rows := statsRows(t, dir)
	if len(rows) != 31 || strings.Join(rows[1][1:15], ",") != "16,16,50,opening,false,won,true,false,30.000,100,100,200,3.333,0.500" {
		t.Fatalf("got %v", rows)
	}
	for _, field := range slices.Concat(rows...) {
		if strings.IndexAny(field, "=+-@\t\r") == 0 {
			t.Errorf("a spreadsheet would run %q", field)
		}
	}
}

func TestStatsGivesMarksCountersAndAverages(t *testing.T) {
	layout, err := game.NewLayout(4, 1, []int{1}) // 1 * 1 0
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	db := store.OpenToWrite(dir, nil)
	for i := range 5 {
		took := time.Duration(i+2) * time.Second
		db.Finish(history.Game{
			ID: int64(i + 1), Layout: layout, Lent: 1, Day: map[int]string{0: "2026-03-01"}[i],
			Board: history.Board{Dealing: game.Dealing{Size: layout.Size(), Grade: game.Hard, Guesses: game.Fair}, Daily: true},
			Moves: []game.Move{{Cell: 3}, {Cell: 3}, {Action: game.Flag, Cell: 1}, {Cell: 0, At: took}},
			Path:  []game.Point{{X: 3.5, Y: 0.5}, {At: took, X: 0.5, Y: 0.5}},
		}, history.Won, history.Figures{Time: took, BBBV: 2, BBBVDone: 2, Clicks: 4}, nil)
	}
	if err := db.Close(); err != nil {
		t.Fatal(err)
	}
	expectJSON(t, run("", "stats", "--data-dir", dir, "--json").stdout, `{"grade":"any", "no_guess":true, "guesses":"fair", "daily":true,
		"best_bbbv_per_second":1, "averages":[{"wins":5, "time_seconds":4, "bbbv_per_second":0.5, "efficiency":0.5}]}`)
	const want = "any,fair,true,2026-03-01,false,false,false,1,3,1,0,2,1,0,2.000,1,1,0.750,0.667,48.000,"
	if got := strings.Join(statsRows(t, dir)[1][15:], ","); got != want {
		t.Errorf("got %s", got)
	}
}

func TestStatsReportsAFileThatCannotBeRead(t *testing.T) {
	for contents, want := range map[string]string{"": "is empty", "rubbish": "is damaged"} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, store.FileName), []byte(contents), 0o600); err != nil {
			t.Fatal(err)
		}
		if r := run("", "stats", "--data-dir", dir); r.status != 1 || !strings.Contains(r.stderr, want) {
			t.Errorf("got %+v", r)
		}
	}
}

func TestStatsReadsWhatItCanOfADamagedFile(t *testing.T) {
	dir := t.TempDir()
	if err := storetest.Fill(dir, 30); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(dir, store.FileName)
	whole, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(path, whole.Size()-4096); err != nil {
		t.Fatal(err)
	}
	r := run("", "stats", "--data-dir", dir, "--csv")
	if r.status != 0 || strings.Count(r.stdout, "\n") != 31 || !strings.Contains(r.stderr, "is damaged") {
		t.Errorf("got %+v", r)
	}
	if after, err := os.Stat(path); err != nil || after.Size() != whole.Size()-4096 {
		t.Errorf("the file was changed: %v", err)
	}
}
