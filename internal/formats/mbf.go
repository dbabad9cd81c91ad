package formats

import (
	"encoding/hex"
	"math"
	"strings"

	"minesweeper/game"
	"minesweeper/internal/text"
)

// MBF is width, height, a 16-bit mine count, then each mine's column and row.
const mbfHeader = 4

func hasMBFLength(data []byte) bool {
	return len(data) >= mbfHeader && len(data) == mbfHeader+2*(int(data[2])<<8|int(data[3]))
}

func readMBF(data []byte) (*Document, error) {
	c := cursor{data: data}
	size := game.Size{Width: c.number(1), Height: c.number(1), Mines: c.number(2)}
	c.checkSize(0, size)
	if want := mbfHeader + 2*size.Mines; len(data) != want {
		c.fail(min(len(data), want), text.Error("reading.mbf_length", "Count", size.Mines, "Needed", want, "Found", len(data)))
	}
	layout := c.minePairs(size, columnFirst)
	return layoutDocument("mbf", layout, nil, c.err)
}

// fromHex reads the form in which MBF is pasted.
func fromHex(source string) ([]byte, bool) {
	const longest = 4 * (mbfHeader + 2*math.MaxUint16)
	if len(source) > longest {
		return nil, false
	}
	data, err := hex.DecodeString(strings.Join(strings.Fields(strings.ReplaceAll(source, "```", "")), ""))
	return data, err == nil && len(data) > 0
}

// fitsInBytes refuses a board for a format that keeps each side in one byte.
func fitsInBytes(format string, size game.Size) error {
	if size.Width > math.MaxUint8 || size.Height > math.MaxUint8 {
		return text.Error("writing.too_wide", "Format", format, "Width", size.Width, "Height", size.Height)
	}
	return nil
}

func writeMBF(layout *game.Layout) ([]byte, error) {
	size := layout.Size()
	if err := fitsInBytes("MBF", size); err != nil {
		return nil, err
	}
	data := []byte{byte(size.Width), byte(size.Height), byte(size.Mines >> 8), byte(size.Mines)}
	for _, cell := range layout.Mines() {
		row, column := size.RowColumn(cell)
		data = append(data, byte(column), byte(row))
	}
	return data, nil
}
