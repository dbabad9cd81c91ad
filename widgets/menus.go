//go:build cgo

package widgets

import (
	"slices"
	"strings"

	"minesweeper/internal/play"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/dialogs"
)

// menus holds an action for each command, and keeps its state in line with the session.
type menus struct {
	run        func(frame.Command)
	actions    []*action
	noHelpKeys bool
}

type action struct {
	*qt.QAction
	command
	enabled bool
}

// newMenus gives the keys that are in no menu to the central widget.
func newMenus(bar *qt.QMenuBar, central *qt.QWidget, run func(frame.Command), aboutToShow func()) *menus {
	m := &menus{run: run}
	bar.Clear()
	central.ConnectKeyPress(m.keyPressEvent)
	for _, entry := range commandTable() {
		if entry.title == "" {
			m.addAll(central, entry.groups[0])
			continue
		}
		menu := bar.AddMenu(text.Get("command.menu." + entry.title))
		menu.ConnectAboutToShow(aboutToShow)
		for i, group := range entry.groups {
			if i > 0 {
				menu.AddSeparator()
			}
			m.addAll(&menu.QWidget, group)
		}
	}
	return m
}

func (m *menus) addAll(parent *qt.QWidget, commands []command) {
	for _, c := range commands {
		a := &action{QAction: qt.NewQAction(c.label(), parent), command: c, enabled: true}
		a.SetShortcuts(m.keysOf(a)...)
		a.SetAutoRepeat(c.repeats)
		a.SetCheckable(c.checked != nil)
		a.SetMenuRole(c.role)
		a.ConnectTriggered(func() { m.run(c.name) })
		parent.AddAction(a.QAction)
		m.actions = append(m.actions, a)
	}
}

// find is nil for a command that has no key and is in no menu.
func (m *menus) find(name frame.Command) *action {
	if i := slices.IndexFunc(m.actions, func(a *action) bool { return a.name == name }); i >= 0 {
		return m.actions[i]
	}
	return nil
}

// keyPressEvent runs the command of a letter that no shortcut took.
// With a keyboard layout that is not Latin, Qt's shortcuts work only if a Latin one is installed too.
func (m *menus) keyPressEvent(event qt.QKeyEvent) bool {
	if event.Key < 'A' || event.Key > 'Z' || event.Modifiers&qt.AltModifier != 0 {
		return false
	}
	key := string(rune(event.Key))
	if event.Modifiers&qt.ShiftModifier != 0 {
		key = "Shift+" + key
	}
	if event.Modifiers&qt.ControlModifier != 0 {
		key = "Ctrl+" + key
	}
	for _, a := range m.actions {
		if slices.Contains(m.keysOf(a), key) && (a.repeats || !event.IsAutoRepeat) {
			m.run(a.name)
			return true
		}
	}
	return false
}

func (m *menus) keysOf(a *action) []string {
	if a.isHelp && m.noHelpKeys {
		return nil
	}
	return strings.Fields(a.keys)
}

func (m *menus) show(f frame.Frame, session *play.Session) {
	for _, a := range m.actions {
		if enabled := a.do != nil || session.Can(a.name); enabled != a.enabled {
			a.enabled = enabled
			a.SetEnabled(enabled)
		}
		if a.checked != nil {
			a.SetChecked(a.checked(f.Switches))
		}
	}
	if off := session.Settings().NoHelpKeys; off != m.noHelpKeys {
		m.noHelpKeys = off
		for _, a := range m.actions {
			a.SetShortcuts(m.keysOf(a)...)
		}
	}
}

// keyOf names the key of a command, for its button. It is "" if there is none.
func (m *menus) keyOf(name frame.Command) string {
	if name == frame.Proceed { // The board takes that key itself.
		return text.Get("window.space_key")
	}
	if a := m.find(name); a != nil && len(m.keysOf(a)) > 0 {
		return qt.NativeKeyText(m.keysOf(a)[0])
	}
	return ""
}

func (m *menus) keyList() (rows []dialogs.Keys) {
	for _, a := range m.actions {
		if keys := m.keysOf(a); len(keys) > 0 {
			rows = append(rows, dialogs.Keys{Label: a.label(), Keys: keys})
		}
	}
	return rows
}
