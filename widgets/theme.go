//go:build cgo

package widgets

import (
	"minesweeper/internal/play"
	"minesweeper/internal/qt"
	"minesweeper/widgets/internal/style"
)

// theme is the colours that go with one folder of tiles.
type theme struct {
	// name is what the settings store. Its label is the message "preferences.theme.NAME".
	name, folder string
	palette      palette
	// bevelled tiles have their faces painted, edge to edge, and never move.
	bevelled              bool
	clue, danger, success qt.QColor
	// letters are the colours of clues A, B, C and so on. The palette's Base reads well on each.
	letters []qt.QColor
}

var (
	lettersOnLight = []qt.QColor{0xFFB84A00, 0xFF7030B8, 0xFF006B72, 0xFFB01E68, 0xFF556000, 0xFF1F48B0}
	lettersOnDark  = []qt.QColor{0xFFFFB454, 0xFFCFA6FF, 0xFF5FE0DC, 0xFFFF9CC8, 0xFFD2E060, 0xFF9CC4FF}

	// heat is the colours of the odds, from safe to mine. Each is darker than the last, so they read in greyscale too.
	heat = [play.HeatLevels]qt.QColor{0xFFDDFBD9, 0xFFF3EC9E, 0xFFF6CD70, 0xFFF2A455, 0xFFE5733F, 0xFFB02E30, 0xFF5E1230}
)

var (
	lightTheme = &theme{
		name: "light", folder: ":/images/",
		palette: palette{
			Window: 0xFFF9FAFC, Button: 0xFFF1F3F7, Base: 0xFFFFFFFF, AlternateBase: 0xFFF1F4F9,
			Text: 0xFF151A24, DisabledText: 0xFF8A92A1, Highlight: 0xFF2A63C9, HighlightedText: 0xFFFFFFFF,
		},
		clue: 0xFF30384A, danger: 0xFFA3121F, success: 0xFF16703E, letters: lettersOnLight,
	}
	darkTheme = &theme{
		name: "dark", folder: ":/images/dark/",
		palette: palette{
			Window: 0xFF181B22, Button: 0xFF333A48, Base: 0xFF0F1116, AlternateBase: 0xFF1C2029,
			Text: 0xFFF0F2F7, DisabledText: 0xFF7A8394, Highlight: 0xFF7DB3FF, HighlightedText: 0xFF0F1116,
		},
		clue: 0xFFDDE2EC, danger: 0xFFFFB3AD, success: 0xFF7FE0A5, letters: lettersOnDark,
	}
	contrastTheme = &theme{
		name: "contrast", folder: ":/images/contrast/",
		palette: palette{
			Window: 0xFF000000, Button: 0xFF3A3A3A, Base: 0xFF000000, AlternateBase: 0xFF1E1E1E,
			Text: 0xFFFFFFFF, DisabledText: 0xFFA0A0A0, Highlight: 0xFFFFFF00, HighlightedText: 0xFF000000,
		},
		clue: 0xFFFFFF00, danger: 0xFFFF4040, success: 0xFF40FF70, letters: lettersOnDark,
	}
	classicTheme = &theme{
		name: "classic", folder: ":/images/classic/", bevelled: true,
		palette: palette{
			Window: 0xFFD6D6D6, Button: 0xFFD6D6D6, Base: 0xFFFFFFFF, AlternateBase: 0xFFEEEEEE,
			Text: 0xFF000000, DisabledText: 0xFF7B7B7B, Highlight: 0xFF14328C, HighlightedText: 0xFFFFFFFF,
		},
		clue: 0xFF202020, danger: 0xFF980000, success: 0xFF005C1E, letters: lettersOnLight,
	}
	themes = []*theme{lightTheme, darkTheme, contrastTheme, classicTheme}
)

// letterColor takes a letter from 1 for A. With 0 it gives the colour of a clue that has none.
func (t *theme) letterColor(letter uint8) qt.QColor {
	if letter == 0 {
		return t.clue
	}
	return t.letters[int(letter-1)%len(t.letters)]
}

// appearance is what the desktop asks for. With neither light nor dark, Qt is asked.
type appearance struct {
	light, dark, highContrast bool
}

// looks is the theme in use, and what the desktop has asked for.
type looks struct {
	theme  *theme
	system appearance
}

// apply colours the application in the named theme, and reports whether that is a change.
func (l *looks) apply(app *qt.QApplication, name string) bool {
	system := l.system
	system.dark = system.dark || !system.light && app.IsDark()
	theme := chooseTheme(name, system)
	if theme == l.theme {
		return false
	}
	l.theme = theme
	style.Apply(app, style.Named(theme.name))
	return true
}

// chooseTheme returns the named theme, or for any other name the one that suits the system.
func chooseTheme(name string, system appearance) *theme {
	for _, theme := range themes {
		if theme.name == name {
			return theme
		}
	}
	switch {
	case system.highContrast:
		return contrastTheme
	case system.dark:
		return darkTheme
	}
	return lightTheme
}

type palette struct {
	Window, Button, Base, AlternateBase, Text, DisabledText, Highlight, HighlightedText qt.QColor
}
