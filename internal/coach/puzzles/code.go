package puzzles

import (
	"context"
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"math/big"
	"slices"

	"minesweeper/game/logic"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/text"
)

// A code is a prefix, and then in base 32: three bytes of a CRC-32 of the rest, the width, the height, and
// a number whose digits are the cells. It holds the puzzle itself, so it lasts when the search changes.
// That of a puzzle with no Layout has a byte of rules after the height, and more digits: see digits.each.
const (
	classicPrefix = "MSP1-"
	rulesPrefix   = "MSP2-"
	checkBytes    = 3
)

// A cell's digit. A classic code has only the first three.
const (
	coveredDigit = iota
	mineDigit
	openDigit
	silentCoveredDigit
	silentOpenDigit
	missingDigit
	cellDigits
)

var (
	errNeedsAGuess = text.Error("puzzle.code.needs_a_guess")
	errTooHard     = text.Error("puzzle.code.too_hard")
	errNoThought   = text.Error("puzzle.code.no_thought")
	errImpossible  = text.Error("puzzle.code.impossible")
	errTooLarge    = text.Error("puzzle.code.too_large", "Side", rules.MostSide)
	errNewer       = text.Error("puzzle.code.newer")
)

// codeLetters leave out I, L, O and U, which are easily misread.
var codeLetters = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)

// digits is a puzzle as a code holds it. A cell's colour counts from 1, and a line is 1 if it has its count.
type digits struct {
	isClassic      bool
	rules          rules.Set
	width, height  int
	cells, colours [rules.MostCells]int
	rows, columns  [rules.MostSide]int
}

// each lists the digits that the rules have a use for, the most significant first, with the base of each.
func (d *digits) each() (all []*int, bases []int64) {
	add := func(base int64, values []int) {
		for i := range values {
			all, bases = append(all, &values[i]), append(bases, base)
		}
	}
	if d.isClassic {
		add(openDigit+1, d.cells[:d.width*d.height])
		return all, bases
	}
	add(cellDigits, d.cells[:d.width*d.height])
	if d.rules&rules.Lines != 0 {
		add(2, d.rows[:d.height])
		add(2, d.columns[:d.width])
	}
	if d.rules&rules.Colours != 0 {
		add(rules.MostColours+1, d.colours[:d.width*d.height])
	}
	return all, bases
}

// Code returns the puzzle's code.
func (p *Puzzle) Code() string {
	b := p.Board
	d := digits{isClassic: p.Layout != nil, rules: b.Rules, width: b.Width, height: b.Height}
	for cell := range b.Width * b.Height {
		d.cells[cell], d.colours[cell] = p.digitOf(cell), b.ColourOf(cell)
	}
	for _, c := range b.Counts() {
		if c.Kind() == rules.Row {
			d.rows[c.Index()] = 1
		} else if c.Kind() == rules.Column {
			d.columns[c.Index()] = 1
		}
	}
	number := new(big.Int)
	all, bases := d.each()
	for i, digit := range all {
		number.Add(number.Mul(number, big.NewInt(bases[i])), big.NewInt(int64(*digit)))
	}
	if d.isClassic {
		return classicPrefix + lettersOf(append([]byte{byte(d.width), byte(d.height)}, number.Bytes()...))
	}
	return rulesPrefix + lettersOf(append([]byte{byte(d.width), byte(d.height), byte(d.rules)}, number.Bytes()...))
}

func (p *Puzzle) digitOf(cell int) int {
	switch isOpen, isSilent := p.open.Has(cell), p.Board.Silent.Has(cell); {
	case !p.Board.Cells.Has(cell):
		return missingDigit
	case p.Board.Mines.Has(cell):
		return mineDigit
	case isOpen && isSilent:
		return silentOpenDigit
	case isOpen:
		return openDigit
	case isSilent:
		return silentCoveredDigit
	}
	return coveredDigit
}

func lettersOf(body []byte) string {
	check := binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(body))[:checkBytes]
	return codeLetters.EncodeToString(append(check, body...))
}

// bodyOf returns what a code's letters hold, or nil if they fail their check.
func bodyOf(letters string) []byte {
	data, err := codeLetters.DecodeString(letters)
	if err != nil || len(data) < checkBytes+2 || lettersOf(data[checkBytes:]) != letters {
		return nil
	}
	return data[checkBytes:]
}

// Name is the start of the code, which is short enough to tell puzzles apart by.
func (p *Puzzle) Name() string { return p.Code()[len(classicPrefix):][:5] }

// Parse reads the first code in a text, as [FindCode] finds it. Its errors are clauses.
func Parse(ctx context.Context, within string) (*Puzzle, error) {
	code := FindCode([]byte(within))
	if code == "" {
		return nil, text.Error("puzzle.code.not_a_code", "Prefix", "MSP")
	}
	prefix, letters := code[:len(classicPrefix)], code[len(classicPrefix):]
	body := bodyOf(letters)
	switch {
	case prefix != classicPrefix && prefix != rulesPrefix:
		return nil, errNewer
	case len(letters) > mostLetters:
		return nil, errTooLarge
	case body == nil || prefix == rulesPrefix && len(body) < 3:
		return nil, text.Error("puzzle.code.damaged")
	}
	d, body := digits{isClassic: prefix == classicPrefix, width: int(body[0]), height: int(body[1])}, body[2:]
	if !d.isClassic {
		d.rules, body = rules.Set(body[0]), body[1:]
	}
	switch {
	case d.rules&^rules.Known != 0:
		return nil, errNewer
	case max(d.width, d.height) > rules.MostSide:
		return nil, errTooLarge
	}
	number, digit := new(big.Int).SetBytes(body), new(big.Int)
	all, bases := d.each()
	for i := range slices.Backward(all) {
		number.DivMod(number, big.NewInt(bases[i]), digit)
		*all[i] = int(digit.Int64())
	}
	if number.Sign() != 0 || d.width*d.height == 0 || d.rules.Clashes() {
		return nil, errImpossible
	}
	return d.puzzle(ctx)
}

func (d *digits) puzzle(ctx context.Context) (*Puzzle, error) {
	var byDigit [cellDigits]logic.Cells
	var b rules.Board
	for cell, digit := range d.cells[:d.width*d.height] {
		byDigit[digit] = byDigit[digit].Plus(logic.CellsOf(cell))
		if colour := d.colours[cell] - 1; colour >= 0 && digit != missingDigit {
			b.Colours[colour] = b.Colours[colour].Plus(logic.CellsOf(cell))
		}
	}
	for i := range rules.MostSide {
		b.Rows[i], b.Columns[i] = d.rows[i] == 1, d.columns[i] == 1
	}
	b.Shape = rules.NewShape(d.rules, d.width, d.height, byDigit[missingDigit])
	b.Mines, b.Silent = byDigit[mineDigit], byDigit[silentCoveredDigit].Plus(byDigit[silentOpenDigit])
	if !b.KeepsItsRules() || slices.ContainsFunc(b.Counts(), func(c rules.Clue) bool { return c.Cells.IsEmpty() }) {
		return nil, errImpossible
	}
	return newPuzzle(ctx, b, byDigit[openDigit].Plus(byDigit[silentOpenDigit]))
}
