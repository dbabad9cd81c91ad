package formats

import (
	"bytes"

	"minesweeper/game"
	"minesweeper/internal/text"
)

// cursor reads big-endian fields. After its first error it returns zeros, so that callers check once.
type cursor struct {
	data   []byte
	offset int
	err    error
}

func (c *cursor) fail(offset int, cause error) {
	if c.err == nil {
		c.err = text.Error("replay.at_byte", "Offset", offset, "Cause", cause)
	}
}

func (c *cursor) take(n int) []byte {
	if n < 0 || n > len(c.data)-c.offset {
		c.fail(len(c.data), text.Error("replay.cut_short"))
	}
	if c.err != nil {
		return nil
	}
	c.offset += n
	return c.data[c.offset-n : c.offset]
}

// number reads an unsigned field of the given length in bytes.
func (c *cursor) number(length int) int {
	value := 0
	for _, b := range c.take(length) {
		value = value<<8 | int(b)
	}
	return value
}

func (c *cursor) signed16() int { return int(int16(c.number(2))) }

// zeroEnded reads a string that ends with a zero byte.
func (c *cursor) zeroEnded() string {
	length := bytes.IndexByte(c.data[c.offset:], 0)
	if length < 0 {
		length = len(c.data)
	}
	value := string(c.take(length))
	c.take(1)
	return value
}

// checkSize fails at the given offset if the size is not legal.
func (c *cursor) checkSize(offset int, size game.Size) {
	if err := size.Validate(); err != nil {
		c.fail(offset, err)
	}
}

// minePairs reads a layout given as two bytes a mine, which place turns into a row and a column.
func (c *cursor) minePairs(size game.Size, place func(first, second int) (row, column int)) *game.Layout {
	if c.err != nil {
		return nil
	}
	mines := make([]int, 0, size.Mines)
	taken := make([]bool, size.Cells())
	for len(mines) < size.Mines && c.err == nil {
		offset := c.offset
		row, column := place(c.number(1), c.number(1))
		switch cell := size.Cell(row, column); {
		case cell == game.Outside:
			c.fail(offset, text.Error("replay.mine_off_board", "Row", row+1, "Column", column+1, "Width", size.Width, "Height", size.Height))
		case taken[cell]:
			c.fail(offset, text.Error("replay.mine_twice", "Place", text.Place(size, cell)))
		default:
			taken[cell], mines = true, append(mines, cell)
		}
	}
	if c.err != nil {
		return nil
	}
	layout, err := game.NewLayout(size.Width, size.Height, mines)
	c.err = err
	return layout
}

func columnFirst(column, row int) (int, int) { return row, column }

// mineBitmap packs a layout in row order, a bit a cell, the most significant bit first.
func mineBitmap(layout *game.Layout) []byte {
	bitmap := make([]byte, (layout.Size().Cells()+7)/8)
	for _, cell := range layout.Mines() {
		bitmap[cell/8] |= 0x80 >> (cell % 8)
	}
	return bitmap
}

// bitmapDocument is the inverse of mineBitmap. The size's mine total plays no part.
func bitmapDocument(format string, size game.Size, bitmap []byte) (*Document, error) {
	var mines []int
	for cell := range size.Cells() {
		if bitmap[cell/8]&(0x80>>(cell%8)) != 0 {
			mines = append(mines, cell)
		}
	}
	layout, err := game.NewLayout(size.Width, size.Height, mines)
	return layoutDocument(format, layout, nil, err)
}

// Game modes, as EVF and RMV number them.
const (
	modeStandard   = 0
	modeKnownBoard = 1
	modeCheat      = 2
	modeNoGuess    = 5
	// modeStrictNoGuess is a no-guess board on which every guess is a mine.
	modeStrictNoGuess = 6
	modeStrictGuesses = 7
	modeFairGuesses   = 8
	// In these two no guess can lose. The first has a no-guess board.
	modeSafeNoGuess = 9
	modeSafeGuesses = 10
	modeLastSpecial = 16
	modeNoRules     = 65535
)

// setMode notes what a mode says about a replay, and refuses those that change what a click does.
func (c *cursor) setMode(offset, mode int, r *Replay) {
	switch {
	case mode == modeKnownBoard, mode == modeCheat, mode == modeNoRules, mode == modeSafeGuesses:
		r.Aids = AidsUsed
	case mode == modeSafeNoGuess:
		r.Aids, r.NoGuess = AidsUsed, true
	case mode == modeNoGuess, mode == modeStrictNoGuess:
		r.NoGuess = true
	case mode == modeStrictGuesses:
		r.Guesses = game.Strict
	case mode == modeFairGuesses:
		r.Guesses = game.Fair
	case mode > modeSafeGuesses && mode <= modeLastSpecial:
		c.fail(offset, text.Error("replay.other_rules", "Mode", mode))
	}
}

// mode is the inverse of setMode. A file has room for only one, so it is the one that matters most to a ranking.
func (r *Recording) mode() int {
	switch {
	case r.Aids == AidsUsed:
		return modeCheat
	case r.Guesses == game.Strict:
		return modeStrictGuesses
	case r.Guesses == game.Fair:
		return modeFairGuesses
	case r.NoGuess:
		return modeNoGuess
	}
	return modeStandard
}

func unknownEvent(format string, code int) error {
	return text.Error("replay.unknown_event", "Code", code, "Format", format)
}
