package grid

import (
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

// This file decides whether a board of signs is a layout or a position, and builds the result.

func (b *signBoard) read() (*Board, error) {
	if l, ok := b.bareLayout(); ok {
		return b.asLayout(l)
	}
	if err := b.checkIsPosition(); err != nil {
		return nil, err
	}
	l, err := b.chooseLegend()
	if err != nil {
		return nil, err
	}
	isLayout, err := b.isNumberedLayout(l)
	if err != nil {
		return nil, err
	}
	if isLayout {
		for i := range l {
			if l[i] >= meansCovered {
				l[i] = meansMine
			}
		}
		return b.asLayout(l)
	}
	// Simon Tatham's Mines copies a flag as a star.
	star := slices.IndexFunc(b.signs, func(s usedSign) bool { return s.sign == "*" })
	if star >= 0 && b.has("?") && b.has("-") && slices.Contains(l, meansZero) && !b.has("0") {
		l[star] = meansFlag
	}
	return b.asPosition(l)
}

// bareLayout reads a board with one sign for its mines, one for the other cells, and no numbers.
func (b *signBoard) bareLayout() (legend, bool) {
	isSafe := func(s usedSign) bool {
		return s.sign == "0" || s.isGround && s.isOpen() && s.sign != "E"
	}
	if s := b.signs[0]; len(b.signs) == 1 {
		if s.sign == "*" {
			return legend{meansMine}, true
		}
		return legend{meansZero}, s.sign == "." || s.sign == "FALSE" || s.sign == "0" && !b.isMineFile
	}
	for i, mine := range b.signs {
		if len(b.signs) != 2 || !isSafe(b.signs[1-i]) {
			continue
		}
		// These have other uses, so they count as mines only if they are as few as mines are.
		mayBeMine := isOneOf(mine.sign, "XMB@#") || mine.sign == "1" && b.has("0")
		areFew := mine.count == b.mines || b.mines == solver.UnknownMines && mine.count < b.signs[1-i].count
		if mine.sign == "*" || mine.sign == bombSign || mayBeMine && areFew {
			l := legend{meansZero, meansZero}
			l[i] = meansMine
			return l, true
		}
	}
	return nil, false
}

// checkIsPosition refuses a board on which nothing is covered, or nothing tells what the signs mean.
func (b *signBoard) checkIsPosition() error {
	isNumber := func(s usedSign) bool { return s.usual < meansCovered && !s.isOpen() }
	if !b.isMineFile && !slices.ContainsFunc(b.signs, func(s usedSign) bool { return !isNumber(s) }) {
		highest := slices.MaxFunc(b.signs, func(a, b usedSign) int { return int(a.usual - b.usual) })
		return highest.placed(text.Error("typed.nothing_covered", "Sign", plaintext.Quoted(highest.written)))
	}
	switch {
	case b.hasNumbers():
		return nil
	case b.hasUnknownSigns():
		if len(b.signs) == 1 && b.signs[0].isGround && b.mines > 0 {
			return nil // a board before the first click
		}
		return b.unreadable()
	case b.has("#") && b.has("."), !b.hasSignForCovered() && (b.has(".") || !b.has("0") && !b.has("B") && !b.isMineFile):
		s := b.oddestSign()
		return s.placed(text.Error("typed.mine_or_covered", "Sign", plaintext.Quoted(s.written)))
	}
	return nil
}

// isNumberedLayout reports whether the board shows every mine, with the true numbers between them.
func (b *signBoard) isNumberedLayout(l legend) (bool, error) {
	if !b.hasNumbers() || b.isMineFile || !b.fit(l).isComplete {
		return false, nil
	}
	var doubt error
	hidden := 0
	for i, s := range b.signs {
		if l[i] < meansCovered {
			continue
		}
		hidden += s.count
		switch {
		case s.isGround:
			return false, nil
		case s.usual == meansMine || s.sign == "*" || s.sign == "9" || s.sign == "-1":
		case !b.touchesOpenCells(l, i):
			// No number tells what is in a cell that is walled in.
			doubt = doubtError{s.placed(text.Error("typed.mine_or_covered", "Sign", plaintext.Quoted(s.written)))}
		}
	}
	if doubt != nil && b.mines != solver.UnknownMines {
		return hidden == b.mines, nil
	}
	return doubt == nil, doubt
}

func (b *signBoard) layout(isMine func(sign int) bool) (*game.Layout, error) {
	var mines []int
	for cell, index := range b.cells {
		if isMine(int(index)) {
			mines = append(mines, cell)
		}
	}
	if b.mines != solver.UnknownMines && b.mines != len(mines) {
		return nil, text.Error("typed.wrong_total", "Count", b.mines, "Found", len(mines))
	}
	return game.NewLayout(b.size.Width, b.size.Height, mines)
}

func (b *signBoard) asLayout(l legend) (*Board, error) {
	layout, err := b.layout(func(sign int) bool { return l[sign] == meansMine })
	if err != nil {
		return nil, err
	}
	result := &Board{Format: "txt", Size: layout.Size(), Layout: layout, Start: game.Outside}
	if start := b.size.Cell(b.startRow-1, b.startColumn-1); start != game.Outside && !layout.IsMine(start) {
		result.Start = start
	}
	for i, s := range b.signs {
		switch {
		case l[i] == meansMine && s.sign != "*" && s.sign != bombSign:
			result.Notes = append(result.Notes, text.Get("typed.as_mine", "Sign", plaintext.Quoted(s.written)))
		case l[i] == meansZero && s.sign != "." && s.sign != "0":
			result.Notes = append(result.Notes, text.Get("typed.as_safe", "Sign", plaintext.Quoted(s.written)))
		}
	}
	return result, nil
}

func (b *signBoard) position(l legend) *game.Position {
	p := game.CoveredPosition(b.size)
	p.Mines = b.mines
	for cell, index := range b.cells {
		p.Cells[cell] = int8(l[index])
		if l[index] >= meansCovered {
			p.Cells[cell], p.Flags[cell] = solver.Covered, l[index] == meansFlag
		}
	}
	return p
}

func (b *signBoard) asPosition(l legend) (*Board, error) {
	size := b.size
	size.Mines = b.mines
	if err := size.Validate(); err != nil && b.mines != solver.UnknownMines {
		return nil, err
	}
	result := &Board{Format: "grid", Size: size, Start: game.Outside, Position: b.position(l)}
	if b.isMineFile {
		result.Format = "mine"
	}
	// If the mines that are given away add up to the total, the layout is known too.
	if b.mines > 0 {
		result.Layout, _ = b.layout(func(sign int) bool { return b.signs[sign].usual == meansMine })
	}
	messages := map[meaning]string{meansZero: "typed.as_zero", meansCovered: "typed.as_covered", meansFlag: "typed.as_flag"}
	for i, s := range b.signs {
		if s.isOpen() {
			result.Notes = append(result.Notes, text.Get(messages[l[i].shown()], "Sign", plaintext.Quoted(s.written)))
		}
	}
	return result, nil
}
