//go:build cgo

package dialogs

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"minesweeper/internal/formats"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/qt"
	"minesweeper/internal/records/archive"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// patterns gives extensions as a file dialog wants them after a filter's name: " (*.txt *.mbf)".
func patterns(extensions ...string) string { return " (*." + strings.Join(extensions, " *.") + ")" }

// AskToOpen asks for a board, a replay or a screenshot.
func AskToOpen(h *Host) {
	extensions := archive.CollectionExtensions()
	for _, kind := range formats.Kinds() {
		extensions = append(extensions, kind.Opens()...)
	}
	extensions = append(extensions, strings.Fields(strings.ToUpper(strings.Join(extensions, " ")))...) // GTK's filter minds the case.
	filters := []string{text.Get("files.all_known") + patterns(extensions...), text.Get("files.all") + " (*)"}
	openFileDialog(qt.NewQFileDialog(text.Get("files.open"), filters, h.Window), func(path string) {
		h.Do(func() { OpenOrImport(h, qt.Dropped{Paths: []string{path}}) })
	})
}

// AskToSave asks where to write the board on show.
func AskToSave(h *Host) {
	files := h.Session.Files
	askWhereToSave(h, h.Window, files.ProposedName(), []string{"evf", "rawvf", "mine", "txt", "mbf", "id"}, files.SaveAs)
}

// AskToBackUp asks where to write all the records.
func AskToBackUp(h *Host) {
	askWhereToSave(h, h.Window, "minesweeper-"+h.Session.Today()+".db", []string{"db"}, func(path string) {
		work := newWorkDialog(text.Get("backup.title"), text.Get("backup.checking"), h.Window)
		post := work.postShare(func(int, int) string { return text.Get("backup.writing") })
		h.Session.Files.BackUp(work.wanted, path, func(share float64) { post(share, 1) }, work.openIfSlow())
	})
}

// askWhereToSave proposes a name, whose extension chooses the first filter.
func askWhereToSave(h *Host, parent qt.Widget, name string, extensions []string, save func(path string)) {
	var filters []string
	for _, extension := range extensions {
		filter := formatName(extension) + patterns(extension)
		if strings.HasSuffix(name, "."+extension) {
			filters = slices.Insert(filters, 0, filter)
		} else {
			filters = append(filters, filter)
		}
	}
	d := qt.NewQFileDialog(text.Get("files.save_as"), filters, parent)
	d.SetSaveMode(func(filter string) string { return strings.TrimSuffix(filter[strings.LastIndex(filter, ".")+1:], ")") })
	d.SelectFile(filepath.Join(startingFolder(h), name))
	openFileDialog(d, func(path string) {
		write := h.then(func() {
			h.Session.Change(func(s *mode.Settings) { s.Folder = filepath.Dir(path) })
			save(path)
		})
		if d.NeedsConfirming() {
			Confirm(parent, text.Get("files.replace_title"), text.Get("files.replace", "File", filepath.Base(path)), text.Get("files.replace_yes"), write)
		} else {
			write()
		}
	})
}

func formatName(extension string) string {
	if extension == "id" { // The catalogue keeps that key for itself.
		extension = "game_id"
	}
	return text.Get("files.kind." + extension)
}

// AskToImport asks for a folder of replays.
func AskToImport(h *Host) {
	openFileDialog(qt.NewQFolderDialog(text.Get("files.import"), h.Window), func(path string) { showImport(h, []string{path}) })
}

// startingFolder is the last that was used, if it is still there. The working folder may be the program's own.
func startingFolder(h *Host) string {
	for _, folder := range []string{h.Session.Settings().Folder, xdg.UserDirs.Documents} {
		if info, err := os.Stat(folder); err == nil && info.IsDir() {
			return folder
		}
	}
	return xdg.Home
}

func openFileDialog(d *qt.QFileDialog, chosen func(path string)) {
	d.ConnectFinished(func(accepted bool) {
		if accepted {
			chosen(d.SelectedFile())
		}
	})
	screen := d.AvailableRect()
	d.Resize(min(d.Width(), screen.Width-2*style.Pad), min(d.Height(), screen.Height-4*style.Pad))
	d.Open()
}
