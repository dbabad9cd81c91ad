package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestImportListsNamesTakesTheChosenAndStoresNone(t *testing.T) {
	folder, data := t.TempDir(), t.TempDir()
	for name, board := range map[string]string{"Quixote, Don": "Width: 2\nBoard:\n0*", "Sancho": "Width: 3\nBoard:\n00*"} {
		replay := "Player: " + name + "\nHeight: 1\nMines: 1\n" + board + "\n0 lc (8 8)\n0 lr (8 8)\n"
		if err := os.WriteFile(filepath.Join(folder, name[:1]+".rawvf"), []byte(replay), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if r := run("", "import", folder, "--data-dir", data, "--player", "Quixote"); r.status != 1 || !strings.Contains(r.stdout, "Quixote, Don: 1 game") {
		t.Errorf("a name that is not there: %+v", r)
	}
	expectJSON(t, run("", "import", folder, "--data-dir", data, "--player", "Quixote, Don", "--json").stdout,
		`{"imported":1, "by_other_players":1, "players":[{"name":"Quixote, Don","games":1},{"name":"Sancho","games":1}]}`)
	files, _ := filepath.Glob(filepath.Join(data, "*"))
	for _, file := range files {
		if stored, _ := os.ReadFile(file); bytes.Contains(stored, []byte("Quixote")) {
			t.Errorf("%s holds the name", file)
		}
	}
}
