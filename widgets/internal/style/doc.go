// Package style is the one set of parts that the window and its dialogs are made of:
// the skins' colours, the sizes of text, the tiles, and labels, buttons, cards and charts.
//
// A part is made without a parent, and gets one when it is added to a [Box]:
//
//	card := style.NewCard(style.Strong(title), style.Note(detail))
//	column.Add(card, style.Row(style.Gap, figure, sparkline))
//
// Parts take their words from the caller. After a change of skin, the window builds them anew.
// A painted part also takes what a screen reader is to say of it.
package style
