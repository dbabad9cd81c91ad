//go:build cgo

package dialogs

import (
	"slices"

	"minesweeper/game"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// preference is a check box. Its label is the message "preferences.NAME".
type preference struct {
	name  string
	field func(*mode.Settings) *bool
	// inverted is set where the box is checked while the setting is off.
	inverted bool
}

var (
	playPreferences = []preference{
		{name: "question_marks", field: func(s *mode.Settings) *bool { return &s.QuestionMarks }},
		{name: "chord_on_click", field: func(s *mode.Settings) *bool { return &s.ChordOnClick }},
		{name: "long_press", field: func(s *mode.Settings) *bool { return &s.LongPress }},
		{name: "restart_on_loss", field: func(s *mode.Settings) *bool { return &s.RestartOnLoss }},
		{name: "puzzle_easy_moves", field: func(s *mode.Settings) *bool { return &s.OwnEasyMoves }, inverted: true},
		{name: "help_keys", field: func(s *mode.Settings) *bool { return &s.NoHelpKeys }, inverted: true},
	}
	lookPreferences = []preference{
		{name: "clock", field: func(s *mode.Settings) *bool { return &s.HideClock }, inverted: true},
		{name: "rating", field: func(s *mode.Settings) *bool { return &s.HideRating }, inverted: true},
		{name: "motion", field: func(s *mode.Settings) *bool { return &s.NoMotion }, inverted: true},
		{name: "dim_done", field: func(s *mode.Settings) *bool { return &s.DimDone }},
		{name: "mark_overflags", field: func(s *mode.Settings) *bool { return &s.MarkOverflags }},
		{name: "follow_zoom", field: func(s *mode.Settings) *bool { return &s.FollowZoom }},
	}
	easyMoves = []mode.EasyMoves{mode.NoEasyMoves, mode.EasyFlags, mode.CertainFlags, mode.AllEasyMoves}
)

// ShowPreferences has no OK: each choice takes effect at once.
func ShowPreferences(h *Host) {
	d, settings := newDialog(text.Get("preferences.title"), h.Window), h.Session.Settings()
	d.layout.SetFixedSize()
	change := func(change func(*mode.Settings)) { h.Do(func() { h.Session.Change(change) }) }

	codes, names := append([]string{""}, text.Languages()...), []string{text.Get("preferences.system")}
	for _, code := range codes[1:] {
		names = append(names, text.NameOf(code))
	}
	language := text.Get("preferences.language")
	d.add(labelled(language, newList(language, names, max(slices.Index(codes, settings.Language), 0), func(i int) {
		change(func(s *mode.Settings) { s.Language = codes[i] })
		d.Reject()
		ShowPreferences(h)
	})))
	d.add(newSkinChoices(settings.Theme, func(name string) { change(func(s *mode.Settings) { s.Theme = name }) }))

	columns := style.Row(style.Margin)
	columns.AddWide(newCheckBoxes("preferences.playing", playPreferences, settings, change), newCheckBoxes("preferences.looks", lookPreferences, settings, change))
	d.add(columns)

	easy := text.Get("preferences.easy_moves")
	levels := []string{text.Get("preferences.easy.off"), text.Get("preferences.easy.flags"), text.Get("preferences.easy.mines"), text.Get("preferences.easy.all")}
	d.add(labelled(easy, newList(easy, levels, max(slices.Index(easyMoves, settings.EasyMoves), 0), func(i int) {
		change(func(s *mode.Settings) { s.EasyMoves = easyMoves[i] })
	})), style.Note(text.Get("preferences.easy_note")))
	d.openToRead()
}

// newSkinChoices previews each skin, after a choice that follows the system and is "".
func newSkinChoices(current string, chosen func(name string)) *style.Box {
	row := style.Row(style.Gap)
	add := func(name, label string, halves ...*style.Skin) {
		preview := style.NewCanvas("", 52, func(p *qt.QPainter, area qt.QRect) { paintPreview(p, area, halves) })
		choice := style.NewChoice(text.Get("preferences.skin", "Name", label), func() { chosen(name) }, preview, style.NewLabel(label, style.SmallFont, style.Plain))
		choice.SetPadding(style.Gap, style.Gap)
		choice.AddSpace()
		choice.SetChecked(style.Named(name) == style.Named(current))
		row.AddWide(choice)
	}
	add("", text.Get("preferences.system"), style.Light, style.Dark)
	for _, skin := range style.Skins {
		add(skin.Name, text.Get("preferences.theme."+skin.Name), skin)
	}
	return row
}

func paintPreview(p *qt.QPainter, area qt.QRect, skins []*style.Skin) {
	area.Width /= len(skins)
	for _, skin := range skins {
		p.FillRoundedRect(area, style.Tight, skin.Window)
		if len(skins) == 1 {
			skin.PaintTiles(p, style.Inset(area, style.Tight), 4, []game.Tile{game.Covered, game.Flagged, game.Covered, game.Covered, 1, 2, 3, game.Flagged})
		} else {
			skin.PaintTiles(p, style.Inset(area, style.Tight), 2, []game.Tile{game.Covered, game.Flagged, 1, 2})
		}
		area.X += area.Width
	}
}

func newCheckBoxes(title string, preferences []preference, settings mode.Settings, change func(func(*mode.Settings))) *style.Box {
	column := style.Column(style.Gap, style.Strong(text.Get(title)))
	for _, p := range preferences {
		box := qt.NewQCheckBox(text.Get("preferences."+p.name), nil)
		box.SetChecked(*p.field(&settings) != p.inverted)
		box.ConnectClicked(func() { change(func(s *mode.Settings) { *p.field(s) = box.IsChecked() != p.inverted }) })
		column.Add(box)
	}
	return column
}
