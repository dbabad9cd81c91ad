//go:build cgo

package dialogs

import (
	"slices"
	"sort"

	"minesweeper/game"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// boardKind is one of the three kinds of board, with its one further choice.
type boardKind struct {
	// name gives the messages "dialog.kind.NAME", "dialog.meaning.NAME" and "dialog.further.NAME".
	name    string
	choices []game.Dealing
	label   func(game.Dealing) string
}

var boardKinds = []boardKind{
	{
		"random", []game.Dealing{{FirstClick: game.FirstOpening}, {FirstClick: game.FirstSafe}, {FirstClick: game.FirstAnywhere}},
		func(d game.Dealing) string { return text.FirstClick(d.FirstClick) },
	},
	{
		"fair", []game.Dealing{{Guesses: game.Fair}, {Guesses: game.Strict}},
		func(d game.Dealing) string { return text.Get("dialog.choice." + d.Guesses.String()) },
	},
	{
		"no_guess", []game.Dealing{{Grade: game.AnyGrade}, {Grade: game.Easy}, {Grade: game.Medium}, {Grade: game.Hard}, {Grade: game.Fiendish}},
		func(d game.Dealing) string { return text.Get("dialog.choice." + d.Grade.String()) },
	},
}

func (k boardKind) indexOf(d game.Dealing) int {
	return slices.IndexFunc(k.choices, func(choice game.Dealing) bool {
		isRandom := choice.Grade == game.Random && choice.Guesses == game.ByLuck
		return choice.Grade == d.Grade && choice.Guesses == d.Guesses && (!isRandom || choice.FirstClick == d.FirstClick)
	})
}

type newGameDialog struct {
	dialog
	dealing game.Dealing
	fields  *sizeFields
	sizes   []*style.ButtonCard
	further *qt.QStackedWidget
}

func askForNewGame(h *Host) {
	d := &newGameDialog{dialog: newDialog(text.Get("dialog.new_game"), h.Window), dealing: h.Session.NextDealing()}
	d.layout.SetFixedSize()
	d.fields = newSizeFields(d.dealing.Size, 0, d.markSize)
	d.add(style.Strong(text.Get("dialog.size")), d.newSizes(), d.fields, style.Strong(text.Get("dialog.kind_of_board")))
	d.addKinds()
	d.markSize()
	d.addOKAndCancel(text.Get("dialog.start")).SetFocus()
	d.open(h.then(func() {
		d.dealing.Size = d.fields.size()
		h.Session.Do(mode.Play{Dealing: d.dealing, Keep: true})
	}))
}

func presetsBySize() []game.Preset {
	presets := game.Presets()
	sort.SliceStable(presets, func(i, j int) bool { return presets[i].Size.Mines < presets[j].Size.Mines })
	return presets
}

// newSizes puts the tiles in rows that line up with the kinds, each as wide as the widest.
func (d *newGameDialog) newSizes() *style.Box {
	widest := 0
	for _, preset := range presetsBySize() {
		size := preset.Size
		tile := style.NewButtonCard(text.NamedSize(size), func() { d.fields.set(size) },
			style.Strong(text.PresetName(preset)).OneLine(), style.Note(text.Size(size)).OneLine())
		tile.SetCheckable(true)
		tile.ConnectClicked(d.markSize)
		d.sizes, widest = append(d.sizes, tile), max(widest, tile.SizeHint().Width)
	}
	column := style.Column(style.Gap)
	for tiles := range slices.Chunk(d.sizes, len(boardKinds)) {
		row := style.Row(style.Gap)
		for _, tile := range tiles {
			tile.SetMinimumWidth(widest)
			row.AddWide(tile)
		}
		column.Add(row)
	}
	return column
}

func (d *newGameDialog) markSize() {
	for i, preset := range presetsBySize() {
		d.sizes[i].SetChecked(preset.Size == d.fields.size())
	}
}

func (d *newGameDialog) addKinds() {
	row := style.Row(style.Gap)
	d.further = qt.NewQStackedWidget(nil)
	for page, kind := range boardKinds {
		var labels []string
		for _, choice := range kind.choices {
			labels = append(labels, kind.label(choice))
		}
		current, question := kind.indexOf(d.dealing), text.Get("dialog.further."+kind.name)
		list := newList(question, labels, max(current, 0), func(i int) { d.dealing = kind.choices[i] })
		d.further.AddWidget(labelled(question, list))
		name, meaning := text.Get("dialog.kind."+kind.name), text.Get("dialog.meaning."+kind.name)
		card := style.NewChoice(text.Series(name, meaning), func() {
			d.dealing = kind.choices[list.CurrentIndex()]
			d.further.SetCurrentIndex(page)
		}, style.Strong(name), style.Note(meaning))
		card.AddSpace()
		row.AddWide(card)
		if current >= 0 {
			card.SetChecked(true)
			d.further.SetCurrentIndex(page)
		}
	}
	d.add(row, d.further)
}
