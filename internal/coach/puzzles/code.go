package puzzles

import (
	"context"
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"math/big"
	"regexp"
	"strings"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/text"
)

// A code is codePrefix, and then in base 32: three bytes of a CRC-32 of the rest, the width, the height, and
// a number whose digits in base 3 are the cells. It holds the puzzle itself, so it lasts when the search changes.
const (
	codePrefix = "MSP1-"
	// MostSide is the longest side of a puzzle.
	MostSide   = 12
	checkBytes = 3
)

// A cell's digit.
const (
	coveredDigit = iota
	mineDigit
	openDigit
	digits
)

// codeLetters leave out I, L, O and U, which are easily misread.
var codeLetters = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)

var codeInText = regexp.MustCompile(`(?i)\b` + codePrefix + `[0-9a-z]*`)

// FindCode returns the first code in a text, or "".
func FindCode(within []byte) string { return string(codeInText.Find(within)) }

// Code returns the puzzle's code.
func (p *Puzzle) Code() string {
	cells := new(big.Int)
	for cell, number := range p.Cells {
		digit := int64(coveredDigit)
		if p.Layout.IsMine(cell) {
			digit = mineDigit
		} else if number != solver.Covered {
			digit = openDigit
		}
		cells.Add(cells.Mul(cells, big.NewInt(digits)), big.NewInt(digit))
	}
	return codeOf(append([]byte{byte(p.Width), byte(p.Height)}, cells.Bytes()...))
}

func codeOf(body []byte) string {
	check := binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(body))[:checkBytes]
	return codePrefix + codeLetters.EncodeToString(append(check, body...))
}

// Name is the start of the code, which is short enough to tell puzzles apart by.
func (p *Puzzle) Name() string { return p.Code()[len(codePrefix):][:5] }

// Parse reads a code, in either case. Its errors are clauses.
func Parse(ctx context.Context, code string) (*Puzzle, error) {
	const longestCode = 100
	code = strings.ToUpper(strings.TrimSpace(code))
	letters, hasPrefix := strings.CutPrefix(code, codePrefix)
	switch {
	case !hasPrefix:
		return nil, text.Error("puzzle.code.not_a_code", "Prefix", codePrefix)
	case len(code) > longestCode:
		return nil, text.Error("puzzle.code.too_large", "Side", MostSide)
	}
	data, err := codeLetters.DecodeString(letters)
	if err != nil || len(data) < checkBytes+2 || codeOf(data[checkBytes:]) != code {
		return nil, text.Error("puzzle.code.damaged")
	}
	width, height, cells := int(data[checkBytes]), int(data[checkBytes+1]), new(big.Int).SetBytes(data[checkBytes+2:])
	if max(width, height) > MostSide {
		return nil, text.Error("puzzle.code.too_large", "Side", MostSide)
	}
	var cellsByDigit [digits][]int
	for cell, digit := width*height-1, new(big.Int); cell >= 0; cell-- {
		cells.DivMod(cells, big.NewInt(digits), digit)
		cellsByDigit[digit.Int64()] = append(cellsByDigit[digit.Int64()], cell)
	}
	var p *Puzzle
	if layout, err := game.NewLayout(width, height, cellsByDigit[mineDigit]); err == nil && cells.Sign() == 0 {
		p = From(ctx, layout, cellsByDigit[openDigit])
	}
	if p == nil {
		return nil, text.Error("puzzle.code.impossible")
	}
	return p, nil
}
