package grid

import (
	"slices"
	"strings"

	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

// This file splits rows into cells: by their delimiters, by their words, or else a sign a cell.

// table is one way to split a block into cells. Its rows may be uneven.
type table struct {
	rows []tableRow
	// labels is how many columns have a label, or 0.
	labels int
	// notes say what was left out.
	notes []string
	// isLastResort is set if the table counts only when no other can be read.
	isLastResort bool
}

type tableRow struct {
	line  int
	cells []token
}

func (t *table) width() int { return len(t.rows[0].cells) }

// checkWidth refuses a row of another width.
func (t *table) checkWidth(width int, fault func(cells int) error) error {
	for _, row := range t.rows {
		if len(row.cells) == width {
			continue
		}
		column := int32(1)
		if len(row.cells) > 0 {
			column = row.cells[min(width, len(row.cells)-1)].column
		}
		return plaintext.AtColumn(row.line, column, fault(len(row.cells)))
	}
	return nil
}

// tablesOf takes the labels and the frame off some lines, and returns each way to split them that their looks allow.
// The first is the one whose fault is reported if none can be read.
func tablesOf(lines []blockLine) ([]*table, error) {
	if !hasEmptyHeading(lines) {
		return splitLines(lines)
	}
	tables, err := splitLines(lines[1:])
	if err != nil {
		return nil, err
	}
	withHeading, _ := splitLines(lines) // It may also be a row of blank cells.
	return append(tables, withHeading...), nil
}

func splitLines(lines []blockLine) ([]*table, error) {
	rows, labels, err := takeLabels(lines)
	if err != nil {
		return nil, err
	}
	if err := takeBullets(rows); err != nil {
		return nil, err
	}
	framed := takeFrame(rows)
	tables, err := splitFields(rows)
	if err != nil {
		return nil, err
	}
	if tables == nil {
		tables = splitSpaced(rows, framed, labels.columns)
	}
	tables = slices.DeleteFunc(tables, func(t *table) bool { return len(t.rows) == 0 })
	if len(tables) == 0 {
		return nil, errNoBoard
	}
	for _, t := range tables {
		if err := t.takeHashFrame(); err != nil {
			return nil, err
		}
		t.labels = len(labels.columns)
		if labels.columns != nil || labels.hasRows {
			t.notes = append(t.notes, text.Get("typed.labels_left_out"))
		}
	}
	return tables, nil
}

// splitFields makes a cell of what lies between delimiters. It returns nil if they don't part the cells.
func splitFields(rows []blockLine) ([]*table, error) {
	t := &table{}
	delimiter := delimiterOf(rows)
	if delimiter == "" {
		return nil, nil
	}
	for _, row := range rows {
		cells, spoiled := row.fields(delimiter)
		if spoiled != nil && (delimiter == bar || len(wordsOf(row.tokens)) == 1) {
			return nil, nil // These delimiters part groups of cells, or only follow them.
		}
		if spoiled != nil {
			return nil, notACell(row.number, spoiled.merged())
		}
		t.rows = append(t.rows, tableRow{row.number, cells})
	}
	if delimiter == bar || rows[0].enclosed {
		return []*table{t}, nil
	}
	return t.withAndWithoutEmptyLines(), nil
}

// delimiterOf returns the first delimiter that comes between two signs, or else any that is not a tab.
func delimiterOf(rows []blockLine) string {
	found := ""
	for _, row := range rows {
		afterSign, between := false, ""
		for _, t := range row.tokens {
			switch {
			case !t.isDelimiter() && between != "":
				return between
			case !t.isDelimiter():
				afterSign = true
			case afterSign:
				between = t.sign
			}
			if t.isDelimiter() && t.sign != "\t" {
				found = t.sign
			}
		}
	}
	return found
}

// fields returns a cell for each field, or the first field that is no cell.
func (l textLine) fields(delimiter string) (cells []token, spoiled word) {
	end, column := -1, int32(1)
	for _, field := range split(l.tokens, delimiter) {
		if end += len(field) + 1; end < len(l.tokens) {
			column = max(1, l.tokens[end].column-1)
		}
		cell, ok := field.asCell()
		if len(field) == 0 {
			cell, ok = token{sign: blankSign, written: " ", column: column}, true
		}
		if !ok {
			return nil, field
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

var wholeNumber = plaintext.LazyPattern(`^(-?)0?([0-9]{1,2}?)(?:\.0*)?$`)

// asCell returns the one cell that a word is: a sign, or a number such as -1, 10 or 2.0.
func (w word) asCell() (token, bool) {
	const longest = 8
	if len(w) == 0 || len(w) > longest || slices.ContainsFunc(w[1:], func(t token) bool { return !t.joined }) {
		return token{}, false
	}
	cell := w.merged()
	if len(w) == 1 || cell.sign == "10" || cell.sign == "-1" {
		return cell, !cell.isDelimiter()
	}
	if cell.sign == "##" || cell.sign == "??" { // doubled, to make the cell square
		return w[0], true
	}
	m := wholeNumber().FindStringSubmatch(cell.sign)
	if m == nil {
		return token{}, false
	}
	cell.sign = m[1] + m[2]
	return cell, true
}

// splitWords makes a cell of each word. It returns nil unless all are cells, and some have several signs.
func splitWords(rows []blockLine) *table {
	t := &table{}
	hasLongWord := false
	for _, row := range rows {
		var cells []token
		words := wordsOf(row.tokens)
		for _, w := range words {
			cell, ok := w.asCell()
			// A word alone on its line is more likely a row, but for the two codes that could not be one.
			if !ok || len(words) == 1 && len(w) > 1 && (len(w) > 2 || cell.sign != "10" && cell.sign != "11") {
				return nil
			}
			hasLongWord = hasLongWord || len(w) > 1
			cells = append(cells, cell)
		}
		if cells != nil {
			t.rows = append(t.rows, tableRow{row.number, cells})
		}
	}
	if !hasLongWord {
		return nil
	}
	return t
}

// splitSigns makes a cell of each sign.
func splitSigns(rows []blockLine) *table {
	t := &table{}
	for _, row := range rows {
		if cells := row.signs(); len(cells) > 0 {
			t.rows = append(t.rows, tableRow{row.number, cells})
		}
	}
	return t
}

func notACell(line int, t token) error {
	return plaintext.AtColumn(line, t.column, text.Error("typed.not_a_cell", "Sign", plaintext.Quoted(strings.TrimSpace(t.written))))
}
