//go:build cgo

package dialogs

import (
	"os"
	"strings"

	"minesweeper/internal/qt"
	"minesweeper/internal/records/archive"
)

// Paste opens what is on the clipboard.
func Paste(h *Host) {
	pasted := qt.Dropped{Paths: h.App.ClipboardPaths(), Text: h.App.ClipboardText()}
	// A spreadsheet offers a picture of its cells as well, but their text is surer. A browser's picture comes with its address.
	if !strings.Contains(strings.TrimSpace(pasted.Text), "\n") {
		pasted.PNG = h.App.ClipboardPNG()
	}
	OpenOrImport(h, pasted)
}

// OpenOrImport opens what was dropped or pasted. A folder, a zip, a backup or several files are imported.
func OpenOrImport(h *Host, brought qt.Dropped) {
	switch {
	case len(brought.Paths) > 1 || len(brought.Paths) == 1 && (isFolder(brought.Paths[0]) || archive.IsCollection(brought.Paths[0])):
		showImport(h, brought.Paths)
	case len(brought.Paths) == 1:
		h.Session.Files.Open(brought.Paths[0])
	case brought.PNG != nil:
		h.Session.Files.OpenPasted(brought.PNG)
	default:
		h.Session.Files.OpenPasted([]byte(brought.Text))
	}
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
