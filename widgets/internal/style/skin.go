//go:build cgo

package style

import "minesweeper/internal/qt"

// Skin is a table of colours, and the folder of the tiles that go with them.
type Skin struct {
	// Name is what the settings store.
	Name   string
	folder string
	// Bevelled tiles have their faces painted, edge to edge, and never move.
	Bevelled bool

	// Window, Card and Tint lie behind text. Line is a card's edge, and Track the empty part of a bar.
	Window, Card, Tint, Line, Track qt.QColor
	// Muted is for text that matters less, and Disabled for what cannot be used.
	Text, Muted, Disabled qt.QColor
	// Good, Warn and Bad are only for verdicts. OnFill reads on them, on Accent, on Muted and on each letter's colour.
	Accent, Good, Warn, Bad, OnFill qt.QColor
	// Soft is a faint accent for a chart's many marks, and Gold marks a record.
	Soft, Gold, OnGold qt.QColor
	// letters are the colours of clues A, B, C and so on.
	letters []qt.QColor
}

var (
	lettersOnLight = []qt.QColor{0xFFB84A00, 0xFF7030B8, 0xFF006B72, 0xFFB01E68, 0xFF556000, 0xFF1F48B0}
	lettersOnDark  = []qt.QColor{0xFFFFB454, 0xFFCFA6FF, 0xFF5FE0DC, 0xFFFF9CC8, 0xFFD2E060, 0xFF9CC4FF}
)

// The four skins.
var (
	Light = &Skin{
		Name: "light", folder: ":/images/",
		Window: 0xFFF7F8FB, Card: 0xFFFFFFFF, Tint: 0xFFEBF1FD, Line: 0xFFDCE1EA, Track: 0xFFE0E4EC,
		Text: 0xFF151A24, Muted: 0xFF5B6475, Disabled: 0xFF9AA2B1,
		Accent: 0xFF205DDF, Good: 0xFF16773F, Warn: 0xFFA64B08, Bad: 0xFFBE1F2B, OnFill: 0xFFFFFFFF,
		Soft: 0xFF93B7EE, Gold: 0xFFFDE38A, OnGold: 0xFF5C3A00, letters: lettersOnLight,
	}
	Dark = &Skin{
		Name: "dark", folder: ":/images/dark/",
		Window: 0xFF181B22, Card: 0xFF222731, Tint: 0xFF28334A, Line: 0xFF373E4D, Track: 0xFF373E4D,
		Text: 0xFFF0F2F7, Muted: 0xFFA3ACBD, Disabled: 0xFF6B7485,
		Accent: 0xFF74A9FF, Good: 0xFF5FD693, Warn: 0xFFFFBE4D, Bad: 0xFFFF8A85, OnFill: 0xFF0F1116,
		Soft: 0xFF4A6594, Gold: 0xFFFDE38A, OnGold: 0xFF5C3A00, letters: lettersOnDark,
	}
	Contrast = &Skin{
		Name: "contrast", folder: ":/images/contrast/",
		Window: 0xFF000000, Card: 0xFF000000, Tint: 0xFF262626, Line: 0xFFC8C8C8, Track: 0xFF505050,
		Text: 0xFFFFFFFF, Muted: 0xFFDCDCDC, Disabled: 0xFF969696,
		Accent: 0xFFFFFF00, Good: 0xFF40FF70, Warn: 0xFFFFB030, Bad: 0xFFFF7070, OnFill: 0xFF000000,
		Soft: 0xFFB4B4B4, Gold: 0xFFFFFF00, OnGold: 0xFF000000, letters: lettersOnDark,
	}
	Classic = &Skin{
		Name: "classic", folder: ":/images/classic/", Bevelled: true,
		Window: 0xFFD6D6D6, Card: 0xFFEAEAEA, Tint: 0xFFDCE1F0, Line: 0xFF9C9C9C, Track: 0xFFB8B8B8,
		Text: 0xFF000000, Muted: 0xFF4A4A4A, Disabled: 0xFF858585,
		Accent: 0xFF14328C, Good: 0xFF005C1E, Warn: 0xFF853C00, Bad: 0xFFA00000, OnFill: 0xFFFFFFFF,
		Soft: 0xFF7C8FC4, Gold: 0xFFFFE14D, OnGold: 0xFF3C2800, letters: lettersOnLight,
	}
	Skins = []*Skin{Light, Dark, Contrast, Classic}
)

var current = Light

// Current is the skin in use.
func Current() *Skin { return current }

// Named returns nil for a name that no skin has.
func Named(name string) *Skin {
	for _, skin := range Skins {
		if skin.Name == name {
			return skin
		}
	}
	return nil
}

// Apply colours the application in a skin, and scales the parts with its font.
func Apply(app *qt.QApplication, skin *Skin) {
	current = skin
	scale = max(1, float64(app.FontPixels())/float64(BodyFont.pixels))
	palette := map[qt.ColorRole]qt.QColor{
		qt.Window: skin.Window, qt.Base: skin.Card, qt.Button: skin.Card, qt.AlternateBase: skin.Tint, qt.Mid: skin.Line,
		qt.Text: skin.Text, qt.ButtonText: skin.Text, qt.Highlight: skin.Accent,
	}
	for ink, role := range inkRoles {
		palette[role] = Ink(ink).Color()
	}
	app.SetPalette(palette, skin.Disabled)
}

// LetterColor takes a letter from 1 for A. With 0 it gives the colour of a clue that has none.
func (s *Skin) LetterColor(letter uint8) qt.QColor {
	if letter == 0 {
		return s.Muted
	}
	return s.letters[int(letter-1)%len(s.letters)]
}

// Ink names the colour of a text or a sign, whatever the skin.
type Ink uint8

// The inks are the skin's colours of the same names.
const (
	Plain Ink = iota
	Muted
	Accent
	Good
	Warn
	Bad
	onFill
	onGold
)

// inkRoles keeps each ink in Qt's palette, so that a label follows the skin without being told.
var inkRoles = [...]qt.ColorRole{
	Plain: qt.WindowText, Muted: qt.PlaceholderText, Accent: qt.Link, Good: qt.LinkVisited,
	Warn: qt.Shadow, Bad: qt.BrightText, onFill: qt.HighlightedText, onGold: qt.Midlight,
}

// Color is the ink in the current skin.
func (i Ink) Color() qt.QColor {
	s := current
	return [...]qt.QColor{
		Plain: s.Text, Muted: s.Muted, Accent: s.Accent, Good: s.Good, Warn: s.Warn, Bad: s.Bad, onFill: s.OnFill, onGold: s.OnGold,
	}[i]
}

// Translucent returns a colour with another alpha.
func Translucent(color qt.QColor, alpha uint8) qt.QColor {
	return color&0xFFFFFF | qt.QColor(alpha)<<24
}
