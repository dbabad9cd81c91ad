package grid

import (
	"slices"

	"minesweeper/game"
	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

// mostOpenSigns bounds the signs whose meanings are tried in every combination.
const mostOpenSigns = 5

// signBoard is an even table, as its different signs and the one in each cell.
type signBoard struct {
	facts
	size  game.Size
	signs []usedSign
	cells []uint8
}

// usedSign is a sign where it first appears.
type usedSign struct {
	token
	convention
	line, count int
}

// isOpen reports whether the sign's meaning must be worked out.
func (s usedSign) isOpen() bool { return len(s.meanings) > 1 || s.usual == meansNothing }

// placed adds the sign's first place to an error.
func (s usedSign) placed(cause error) error { return plaintext.AtColumn(s.line, s.column, cause) }

func newSignBoard(t *table, f facts) (*signBoard, error) {
	b := &signBoard{facts: f, size: game.Size{Width: t.width(), Height: len(t.rows)}}
	if err := b.size.Validate(); err != nil {
		return nil, plaintext.OnLine(t.rows[0].line, err)
	}
	indexes := make(map[string]int)
	open := 0
	for _, row := range t.rows {
		for _, cell := range row.cells {
			index, seen := indexes[cell.sign]
			if !seen {
				index = len(b.signs)
				indexes[cell.sign] = index
				b.signs = append(b.signs, usedSign{token: cell, convention: conventionOf(cell.sign, f.isMineFile), line: row.line})
				if b.signs[index].isOpen() {
					open++
				}
			}
			if open > mostOpenSigns {
				return nil, b.unreadable()
			}
			b.signs[index].count++
			b.cells = append(b.cells, uint8(index))
		}
	}
	return b, nil
}

func (b *signBoard) has(sign string) bool {
	return slices.ContainsFunc(b.signs, func(s usedSign) bool { return s.sign == sign })
}

func (b *signBoard) hasNumbers() bool {
	return slices.ContainsFunc(b.signs, func(s usedSign) bool { return isOneOf(s.sign, "12345678") })
}

func (b *signBoard) hasUnknownSigns() bool {
	return slices.ContainsFunc(b.signs, func(s usedSign) bool { return s.usual == meansNothing })
}

func (b *signBoard) hasSignForCovered() bool {
	return slices.ContainsFunc(b.signs, func(s usedSign) bool { return s.usual == meansCovered && s.isGround })
}

func (b *signBoard) unreadable() error {
	s := b.oddestSign()
	if s.sign == blankSign {
		return s.placed(text.Error("typed.empty_cell"))
	}
	return notACell(s.line, s.token)
}

// oddestSign returns the rarest of the least known signs, as that is most likely the slip.
func (b *signBoard) oddestSign() usedSign {
	return slices.MinFunc(b.signs, func(s, other usedSign) int { return s.familiarity() - other.familiarity() })
}

func (s usedSign) familiarity() int {
	const allCells = game.MaxSide * game.MaxSide
	switch {
	case s.usual == meansNothing:
		return s.count
	case s.sign != "." && s.sign != "*":
		return allCells + s.count
	}
	return 2*allCells + s.count
}
