package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minesweeper/internal/dev/storetest"
)

func TestABackupMovesTheRecordsAndOverwritesNothing(t *testing.T) {
	old, here, file := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "records")
	expect := func(status int, words string, args ...string) {
		t.Helper()
		if r := run("", args...); r.status != status || !strings.Contains(r.stdout+r.stderr, words) {
			t.Errorf("%v: %+v", args, r)
		}
	}
	expect(1, "nothing is stored", "backup", file, "--data-dir", old)
	if err := storetest.Fill(old, 30); err != nil {
		t.Fatal(err)
	}
	expect(0, "", "backup", file, "--data-dir", old)
	expect(1, "exists already", "backup", file, "--data-dir", old)
	expect(0, "", "backup", file, "--force", "--data-dir", old)
	expect(0, "Imported 30 games.", "import", file, "--data-dir", here)
	expect(0, run("", "stats", "--csv", "--data-dir", old).stdout, "stats", "--csv", "--data-dir", here)
	if r := run("", file); r.window == nil || r.window.Import != file {
		t.Errorf("it does not open: %+v", r)
	}
	if r := run("", file, "--rules", "cross"); r.window == nil || r.window.Import != file || r.window.Rules == nil {
		t.Errorf("a flag beside it is ignored: %+v", r)
	}
	expect(1, "import it instead", "info", file)
	expect(1, "in the place of the data folder", "import", file, "--data-dir", filepath.Join(file, "below"))
	const applicationIDAt = 68
	foreign, _ := os.ReadFile(file)
	foreign[applicationIDAt]++
	_ = os.WriteFile(file, foreign, 0o600)
	expect(1, "not a backup or a data file of this game", "import", file, "--data-dir", here)
}
