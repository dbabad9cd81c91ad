//go:build cgo

package widgets

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minesweeper/internal/qt"
	"minesweeper/widgets/internal/dialogs"
)

func TestAnImportAsksWhichNamesAreMine(t *testing.T) {
	p, folder := openWindow(t, onBoard(9, 9, 0)), t.TempDir()
	for file, player := range map[string]string{"0*": "A&B", "00*": "A&B", "000*": "Cy", "0000*": "Di"} {
		width := string(rune('0' + len(file)))
		replay := "Player: " + player + "\nWidth: " + width + "\nHeight: 1\nMines: 1\nBoard:\n" + file + "\n0 lc (8 8)\n0 lr (8 8)\n"
		if err := os.WriteFile(filepath.Join(folder, width+".rawvf"), []byte(replay), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	ui(p.then(func() { dialogs.OpenOrImport(p.dialogs, qt.Dropped{Paths: []string{folder}}) }))
	p.expectWindow("Import replays")
	p.expect("the question", func() bool { return strings.Contains(p.Texts(), "Which are yours?") })
	desktop.Keys("Tab", "space", "Return")
	p.expectMessage("Imported 3 games. 1 game of another player was left out.")
}
