package qt

// #include "bridge.h"
import "C"

import "strings"

type QMenuBar struct{ QWidget }

func (b *QMenuBar) AddMenu(title string) *QMenu {
	return &QMenu{QWidget{QObject{C.qt_add_menu(b.pointer, toText(title))}}}
}

// Clear removes every menu and frees it, with the actions whose parent it is.
func (b *QMenuBar) Clear() { C.qt_menu_clear(b.pointer) }

type QMenu struct{ QWidget }

func (m *QMenu) AddSeparator()                  { C.qt_menu_add_separator(m.pointer) }
func (m *QMenu) ConnectAboutToShow(slot func()) { m.connect(C.QT_ABOUT_TO_SHOW, slot) }

// MenuRole moves an action to the application menu on macOS.
type MenuRole int

const (
	NoRole          MenuRole = C.QAction_NoRole
	AboutRole       MenuRole = C.QAction_AboutRole
	PreferencesRole MenuRole = C.QAction_PreferencesRole
	QuitRole        MenuRole = C.QAction_QuitRole
	// These two stay in their menu, and serve the text fields of native dialogs. Only QPlatformMenuItem names them.
	CopyRole  MenuRole = QuitRole + 2
	PasteRole MenuRole = QuitRole + 3
)

type QAction struct{ QObject }

// NewQAction returns an action with no role, so that macOS guesses none from its text.
func NewQAction(text string, parent Widget) *QAction {
	a := &QAction{construct("QAction", parent)}
	a.SetText(text)
	a.SetMenuRole(NoRole)
	return a
}

func (a *QAction) SetMenuRole(role MenuRole)    { a.setInt("menuRole", int(role)) }
func (a *QAction) SetText(text string)          { a.setString("text", text) }
func (a *QAction) SetEnabled(enabled bool)      { a.setBool("enabled", enabled) }
func (a *QAction) SetCheckable(checkable bool)  { a.setBool("checkable", checkable) }
func (a *QAction) SetChecked(checked bool)      { a.setBool("checked", checked) }
func (a *QAction) SetAutoRepeat(repeats bool)   { a.setBool("autoRepeat", repeats) }
func (a *QAction) ConnectTriggered(slot func()) { a.connect(C.QT_TRIGGERED, slot) }

// SetShortcuts takes keys such as "Ctrl+N". Menus show the first, and on macOS Ctrl is Command.
func (a *QAction) SetShortcuts(keys ...string) {
	C.qt_action_set_shortcuts(a.pointer, toText(strings.Join(keys, "; ")))
}
