package cli

import (
	"strings"

	"github.com/mattn/go-runewidth"
)

// alignment is the side of its column that a cell keeps to.
type alignment bool

const toLeft, toRight alignment = false, true

// aligned lays rows out in columns. It pads by the width on a terminal, which text/tabwriter gets wrong for Chinese.
func aligned(rows [][]string, side alignment) string {
	terminal := runewidth.Condition{StrictEmojiNeutral: true} // The default would pad by the locale.
	widths := make(map[int]int)
	for _, row := range rows {
		for column, cell := range row {
			widths[column] = max(widths[column], terminal.StringWidth(cell))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		var line strings.Builder
		for column, cell := range row {
			padding := strings.Repeat(" ", widths[column]-terminal.StringWidth(cell)+2)
			if side == toRight {
				line.WriteString(padding + cell)
			} else {
				line.WriteString(cell + padding)
			}
		}
		table.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return table.String()
}
