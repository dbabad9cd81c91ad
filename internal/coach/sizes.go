package coach

import (
	"slices"

	"minesweeper/game"
)

// StandardSizes returns beginner, intermediate and expert, in that order.
func StandardSizes() []game.Size {
	return []game.Size{presetSize("beginner"), presetSize("intermediate"), presetSize("expert")}
}

func presetSize(name string) game.Size {
	presets := game.Presets()
	return presets[slices.IndexFunc(presets, func(p game.Preset) bool { return p.Name == name })].Size
}
