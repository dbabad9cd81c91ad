//go:build cgo

package widgets

import (
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/dialogs"
)

// command is a row of the table from which the menus, the shortcuts and the help's list of keys are built.
type command struct {
	// name also gives its label, which is the message "command.NAME".
	name frame.Command
	// keys are its shortcuts, with a space between them. Menus show the first.
	keys string
	// do is set for what needs Qt, such as a dialog. Any other command is the session's, to allow and to do.
	do      func(*MainWindow)
	checked func(frame.Switches) bool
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
			{name: frame.CopyPosition, keys: "Ctrl+C", role: qt.CopyRole},
			{name: frame.CopyBoard, keys: "Ctrl+Shift+C"},
			{name: "copy_picture", do: copyAsPicture},
			{name: "paste", keys: "Ctrl+V", do: dialog(dialogs.Paste), role: qt.PasteRole},
		}, {
			{name: "preferences", keys: "Ctrl+,", do: dialog(dialogs.ShowPreferences), role: qt.PreferencesRole},
			{name: "quit", keys: "Ctrl+Q Ctrl+W", do: func(w *MainWindow) { w.Close() }, role: qt.QuitRole},
		}}},
		{"game", [][]command{{
			{name: frame.Restart, keys: "F2 Ctrl+N"},
			{name: frame.NewGame, keys: "Ctrl+G"},
			{name: frame.ShowCalendar, keys: "Ctrl+D"},
			{name: frame.SameBoard, keys: "Ctrl+R"},
		}, {
			{name: frame.Pause, keys: "P Pause", checked: func(s frame.Switches) bool { return s.Paused }},
			{name: frame.Undo, keys: "Ctrl+Z", repeats: true},
			{name: frame.Redo, keys: "Ctrl+Shift+Z Ctrl+Y", repeats: true},
		}, {
			{name: frame.StudyBoard, keys: "Ctrl+E"},
			{name: frame.NewPosition},
			{name: frame.FrameBoard},
		}}},
		{"review", [][]command{{
			{name: frame.ReviewGame, keys: "V"},
			{name: frame.Retry, keys: "T"},
		}, {
			{name: frame.WatchLast, keys: "R"},
			{name: frame.WatchRoute},
		}, {
			{name: frame.ShowProgress, keys: "Ctrl+T"},
		}}},
		{"solve", [][]command{{
			{name: frame.GiveHint, keys: "H", isHelp: true},
			{name: frame.Nudge, keys: "N", isHelp: true},
			{name: frame.Why, keys: "W", isHelp: true},
			{name: frame.BestGuess, keys: "G", isHelp: true},
		}, {
			{name: frame.GroupTool, keys: "U", isHelp: true},
			{name: frame.SupposeTool, keys: "S", isHelp: true},
			{name: frame.CountDown, keys: "D", isHelp: true},
		}}},
		{"learn", [][]command{{
			{name: frame.ShowLearn, keys: "Ctrl+L"},
			{name: frame.LearnPattern, keys: "L"},
			{name: frame.Practise, keys: "Ctrl+P"},
		}, {
			{name: frame.ShowBook, keys: "Ctrl+B"},
			{name: frame.Puzzles, keys: "Ctrl+U"},
			{name: frame.Rush},
			{name: frame.DailyPuzzle},
		}}},
		{"view", [][]command{{
			{name: frame.TogglePanel, keys: "F9", do: (*MainWindow).togglePanel, checked: func(s frame.Switches) bool { return s.Panel }},
			{name: frame.ShowOdds, keys: "O", isHelp: true, checked: func(s frame.Switches) bool { return s.Odds }},
			{name: frame.Counters, keys: "C", checked: func(s frame.Switches) bool { return s.Counters }},
			{name: frame.FlagMode, keys: "M", checked: func(s frame.Switches) bool { return s.FlagMode }},
		}, {
			{name: "zoom_in", keys: "Ctrl++ Ctrl+=", do: func(w *MainWindow) { w.zoom(1) }},
			{name: "zoom_out", keys: "Ctrl+-", do: func(w *MainWindow) { w.zoom(-1) }},
			{name: "fit", keys: "Ctrl+0", do: func(w *MainWindow) { w.zoom(0) }},
		}}},
		{"help", [][]command{{
			{name: "how_to_play", keys: "F1", do: func(w *MainWindow) { dialogs.ShowHowToPlay(w.dialogs, w.menus.keyList()) }},
			{name: "about", do: func(w *MainWindow) { dialogs.ShowAbout(w.dialogs, w.version) }, role: qt.AboutRole},
		}}},
		{"", [][]command{{
			{name: frame.Back, keys: ", Alt+Left", repeats: true},
			{name: frame.Next, keys: ". Alt+Right", repeats: true},
			{name: frame.Escape, keys: "Esc"},
			{name: frame.Confirm, keys: "Y"},
			{name: frame.CutTop, keys: "Shift+Up"},
			{name: frame.CutBottom, keys: "Shift+Down"},
			{name: frame.CutLeft, keys: "Shift+Left"},
			{name: frame.CutRight, keys: "Shift+Right"},
			{name: frame.Beginner, keys: "1"},
			{name: frame.Intermediate, keys: "2"},
			{name: frame.Expert, keys: "3"},
		}}},
	}
}

func dialog(open func(*dialogs.Host)) func(*MainWindow) {
	return func(w *MainWindow) { open(w.dialogs) }
}

func (c command) label() string { return text.Get("command." + string(c.name)) }
