//go:build cgo

package widgets

import (
	"minesweeper/internal/play/stage"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/dialogs"
)

// command is a row of the table from which the menus, the shortcuts and the help's list of keys are built.
type command struct {
	// name also gives its label, which is the message "command.NAME".
	name stage.Command
	// keys are its shortcuts, with a space between them. Menus show the first.
	keys string
	// do is set for what needs Qt, such as a dialog. Any other command is the session's, to allow and to do.
	do      func(*MainWindow)
	checked func(stage.Switches) bool
	// repeats lets a held key go on, and isHelp lets the player switch the key off.
	repeats, isHelp bool
	role            qt.MenuRole
}

// menu is a title, which is the message "command.menu.TITLE", and groups of commands with a line between them.
// The commands under no title are in no menu.
type menu struct {
	title  string
	groups [][]command
}

func commandTable() []menu {
	return []menu{
		{"file", [][]command{{
			{name: "open", keys: "Ctrl+O", do: dialog(dialogs.AskToOpen)},
			{name: "save_as", keys: "Ctrl+S", do: dialog(dialogs.AskToSave)},
			{name: "import", do: dialog(dialogs.AskToImport)},
			{name: "backup", do: dialog(dialogs.AskToBackUp)},
		}, {
			{name: stage.CopyPosition, keys: "Ctrl+C", role: qt.CopyRole},
			{name: stage.CopyBoard, keys: "Ctrl+Shift+C"},
			{name: "copy_picture", do: copyAsPicture},
			{name: "paste", keys: "Ctrl+V", do: dialog(dialogs.Paste), role: qt.PasteRole},
		}, {
			{name: "preferences", keys: "Ctrl+,", do: dialog(dialogs.ShowPreferences), role: qt.PreferencesRole},
			{name: "quit", keys: "Ctrl+Q Ctrl+W", do: func(w *MainWindow) { w.Close() }, role: qt.QuitRole},
		}}},
		{"game", [][]command{{
			{name: stage.Restart, keys: "F2 Ctrl+N"},
			{name: stage.NewGame, keys: "Ctrl+G"},
			{name: stage.ShowCalendar, keys: "Ctrl+D"},
			{name: stage.SameBoard, keys: "Ctrl+R"},
		}, {
			{name: stage.Pause, keys: "P Pause", checked: func(s stage.Switches) bool { return s.Paused }},
			{name: stage.Undo, keys: "Ctrl+Z", repeats: true},
			{name: stage.Redo, keys: "Ctrl+Shift+Z Ctrl+Y", repeats: true},
		}, {
			{name: stage.StudyBoard, keys: "Ctrl+E"},
			{name: stage.NewPosition},
			{name: stage.FrameBoard},
		}}},
		{"review", [][]command{{
			{name: stage.ReviewGame, keys: "V"},
			{name: stage.Retry, keys: "T"},
		}, {
			{name: stage.WatchLast, keys: "R"},
			{name: stage.WatchRoute},
		}, {
			{name: stage.ShowProgress, keys: "Ctrl+T"},
		}}},
		{"learn", [][]command{{
			{name: stage.GiveHint, keys: "H", isHelp: true},
			{name: stage.Nudge, keys: "N", isHelp: true},
			{name: stage.Why, keys: "W", isHelp: true},
			{name: stage.BestGuess, keys: "G", isHelp: true},
		}, {
			{name: stage.ShowLearn, keys: "Ctrl+L"},
			{name: stage.Practise, keys: "Ctrl+P"},
			{name: stage.Puzzles, keys: "Ctrl+U"},
			{name: stage.Rush},
			{name: stage.DailyPuzzle},
			{name: stage.LearnPattern, keys: "L"},
		}}},
		{"view", [][]command{{
			{name: stage.TogglePanel, keys: "F9", do: func(w *MainWindow) { w.sizing.togglePanel() }, checked: func(s stage.Switches) bool { return s.Panel }},
			{name: stage.ShowOdds, keys: "O", isHelp: true, checked: func(s stage.Switches) bool { return s.Odds }},
			{name: stage.Counters, keys: "C", checked: func(s stage.Switches) bool { return s.Counters }},
			{name: stage.FlagMode, keys: "M", checked: func(s stage.Switches) bool { return s.FlagMode }},
		}, {
			{name: "zoom_in", keys: "Ctrl++ Ctrl+=", do: func(w *MainWindow) { w.board.zoom(1) }},
			{name: "zoom_out", keys: "Ctrl+-", do: func(w *MainWindow) { w.board.zoom(-1) }},
			{name: "fit", keys: "Ctrl+0", do: func(w *MainWindow) { w.board.zoom(0) }},
		}}},
		{"help", [][]command{{
			{name: "how_to_play", keys: "F1", do: func(w *MainWindow) { dialogs.ShowHowToPlay(w.dialogs, w.menus.keyList()) }},
			{name: "about", do: func(w *MainWindow) { dialogs.ShowAbout(w.dialogs, w.version) }, role: qt.AboutRole},
		}}},
		{"", [][]command{{
			{name: stage.Back, keys: ", Alt+Left", repeats: true},
			{name: stage.Next, keys: ". Alt+Right", repeats: true},
			{name: stage.Escape, keys: "Esc"},
			{name: stage.Beginner, keys: "1"},
			{name: stage.Intermediate, keys: "2"},
			{name: stage.Expert, keys: "3"},
		}}},
	}
}

func dialog(open func(*dialogs.Host)) func(*MainWindow) {
	return func(w *MainWindow) { open(w.dialogs) }
}

func (c command) label() string { return text.Get("command." + string(c.name)) }
