//go:build cgo

package style

import "minesweeper/internal/qt"

// Switch is a small button that is on or off. A press changes nothing by itself: its owner makes another.
func Switch(label string, isOn bool, pressed func()) *ButtonCard {
	words := Body(label).OneLine()
	words.SetAlignment(qt.AlignCenter)
	var card *ButtonCard
	card = NewButtonCard(label, func() {
		card.SetChecked(isOn)
		pressed()
	}, words)
	card.SetPadding(Gap+2, 0)
	card.SetFixedHeight(Px(ButtonHeight))
	card.SetCheckable(true)
	card.SetChecked(isOn)
	if isOn {
		words.SetInk(Accent)
	}
	return card
}
