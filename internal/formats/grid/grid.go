// Package grid reads a board that was typed or pasted as rows of signs. It works in stages:
//
//	markup, token, codearray      a line of text becomes signs and delimiters
//	findboard, prose, typicalrow  the lines of the board are found among titles, rules and notes
//	header                        the size and the mine total are taken off
//	onelineboard                  rows that share one line are parted
//	labels, frame                 row and column labels are taken off, and the bars around the rows
//	splitcells, blankcells        the rows become a table of cells, or several if their looks leave a doubt
//	signs, signboard              the table becomes its different signs, each with the meanings that it may have
//	legend, numbercheck           each sign gets the one meaning that the numbers allow
//	layoutorposition              the table becomes a layout or a position
//
// Nothing is guessed. If two readings are left, or a line that could be a row would go unused, the text is refused.
package grid

import (
	"errors"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

// Board is a layout, a position, or both where a position gives every mine away.
type Board struct {
	// Format is "txt" for a layout, "board" for Metasweeper's file, "mine" under a WxHxM header, or else "grid".
	Format   string
	Size     game.Size
	Layout   *game.Layout
	Position *game.Position
	// Start is the cell to open first, or game.Outside.
	Start int
	// Notes are whole sentences that say how the board was read, where that was not plain.
	Notes []string
	// InDoubt is every edge, if the numbers fit only as a part of a board.
	InDoubt game.Edges
}

// doubtError says that a table can be read in two ways. No other table of the same text is then the only reading.
type doubtError struct{ error }

func (e doubtError) Unwrap() error { return e.error }

// Read finds the one board in a text.
func Read(source string) (*Board, error) {
	b, err := findBlock(source)
	if err != nil {
		return nil, err
	}
	return b.read()
}

func (b *block) read() (*Board, error) {
	if err := b.takeHeader(); err != nil {
		return nil, err
	}
	if len(b.lines) == 1 && b.height != 1 {
		b.lines = unfold(b.lines[0])
	}
	if err := checkOneBoard(b.lines); err != nil && b.height == 0 {
		return nil, err
	}
	whole, err := b.readRows()
	_, inDoubt := errors.AsType[doubtError](err)
	hasHeader := b.height != 0 || b.mines != solver.UnknownMines
	if hasHeader || inDoubt || err == nil && (whole.Position == nil || !clashes(whole.Position)) {
		return whole, err
	}
	b.cut = game.AllEdges
	part, partErr := b.readRows()
	if _, inDoubt := errors.AsType[doubtError](partErr); inDoubt {
		return nil, partErr
	}
	if partErr != nil || part.Position == nil || clashes(part.Position.Widened(b.cut)) {
		return whole, err
	}
	part.InDoubt, part.Notes = b.cut, append(part.Notes, text.Get("typed.only_a_part"))
	return part, nil
}

func (b *block) readRows() (*Board, error) {
	tables, err := tablesOf(b.lines)
	if err != nil {
		return nil, err
	}
	var read, lastResort *Board
	var firstErr error
	for i, t := range tables {
		result, err := b.readTable(t)
		_, inDoubt := errors.AsType[doubtError](err)
		switch {
		case inDoubt:
			return nil, err
		case err != nil && i == 0:
			firstErr = err
		case err != nil:
		case t.isLastResort:
			lastResort = result
		case read != nil && read.Size != result.Size:
			return nil, plaintext.OnLine(t.rows[0].line, text.Error("typed.blanks_or_margin", "Width", result.Size.Width, "Height", result.Size.Height))
		default:
			read = result
		}
	}
	switch {
	case read != nil:
		return read, nil
	case lastResort != nil:
		return lastResort, nil
	}
	return nil, firstErr
}

func (b *block) readTable(t *table) (*Board, error) {
	if err := b.checkSize(t); err != nil {
		return nil, err
	}
	if t.labels != 0 && t.labels != t.width() {
		return nil, t.checkWidth(t.labels, func(cells int) error {
			return text.Error("typed.short_of_labels", "Count", cells, "Width", t.labels)
		})
	}
	board, err := newSignBoard(t, b.facts)
	if err != nil {
		return nil, err
	}
	result, err := board.read()
	if err != nil {
		return nil, err
	}
	result.Notes = append(t.notes, result.Notes...)
	if result.Notes != nil {
		result.Notes = slices.Insert(result.Notes, 0, text.Get("typed.read_as", "Width", result.Size.Width, "Height", result.Size.Height))
	}
	return result, nil
}
