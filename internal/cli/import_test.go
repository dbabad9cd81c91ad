package cli

import (
	"os"
	"strings"
	"testing"

	"minesweeper/internal/records"
)

func TestImportReportsWhatBecameOfEachFile(t *testing.T) {
	data := t.TempDir()
	t.Chdir(t.TempDir())
	put(t, "a.rawvf", chordedGame)
	put(t, "b.rawvf", chordedGame)
	put(t, "c.evf", "")
	got := run("", "import", ".", "--json", "--data-dir", data)
	expectJSON(t, got.stdout, `{"imported":1, "duplicates":1, "skipped":[{"file":"c.evf", "reason":"it is empty"}]}`)
	if got.status != 0 {
		t.Errorf("got %+v", got)
	}
	got = run("", "import", "a.rawvf", "c.evf", "--data-dir", data)
	if got.status != 1 || got.stdout != "Imported 0 games. 1 game was already in the records. 1 file was skipped.\n  c.evf: it is empty\n" {
		t.Errorf("got %+v", got)
	}
	if got := run("", "import", "a.rawvf", "--data-dir", "c.evf"); got.status != 1 || !strings.Contains(got.stderr, "c.evf") {
		t.Errorf("with a file for the data folder: got %+v", got)
	}
}

func TestImportLeavesStatsNothingToReview(t *testing.T) {
	data := t.TempDir()
	t.Chdir(t.TempDir())
	put(t, "a.rawvf", chordedGame)
	expectJSON(t, run("", "import", "a.rawvf", "--json", "--data-dir", data).stdout, `{"imported":1}`)
	stored, err := records.OpenToRead(data)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = stored.Close() }()
	if backlog, err := stored.Games.ReviewSome(t.Context(), records.Backlog{}); err != nil || backlog.Total != 0 {
		t.Errorf("to review: %+v, %v", backlog, err)
	}
}

func TestAFileNamesControlCharactersNeverReachTheTerminal(t *testing.T) {
	t.Chdir(t.TempDir())
	const name = "\x1b[2Jc\u009b.evf"
	if os.WriteFile(name, nil, 0o600) != nil {
		t.Skip("this system allows no such name")
	}
	for _, args := range [][]string{{"import", ".", "--data-dir", t.TempDir()}, {"info", name}} {
		if got := run("", args...); strings.ContainsAny(got.stdout+got.stderr, "\x1b\u009b") || !strings.Contains(got.stdout+got.stderr, "[2Jc") {
			t.Errorf("got %+v", got)
		}
	}
}
