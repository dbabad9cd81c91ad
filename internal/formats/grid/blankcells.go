package grid

import (
	"slices"

	"minesweeper/game"
	"minesweeper/internal/text"
)

// This file decides where an empty field or a space is a cell. Where the looks leave a doubt,
// it offers both tables, and the numbers choose.

func isBlankCell(cell token) bool { return cell.sign == blankSign }

func (t *table) has(matches func(token) bool) bool {
	return slices.ContainsFunc(t.rows, func(row tableRow) bool { return slices.ContainsFunc(row.cells, matches) })
}

func (t *table) isEven() bool {
	return !slices.ContainsFunc(t.rows, func(row tableRow) bool { return len(row.cells) != t.width() })
}

// withAndWithoutEmptyLines also offers a table without its blanks, if those could be a spreadsheet's
// empty rows and columns, or indentation.
func (t *table) withAndWithoutEmptyLines() []*table {
	if !t.has(isBlankCell) {
		return []*table{t}
	}
	lean := &table{notes: []string{text.Get("typed.blanks_left_out")}}
	var pattern []bool // which fields are blank
	samePattern, sameLength := true, true
	for _, row := range t.rows {
		cells := slices.DeleteFunc(slices.Clone(row.cells), isBlankCell)
		if len(cells) == 0 {
			continue
		}
		blanks := make([]bool, len(row.cells))
		for i, cell := range row.cells {
			blanks[i] = isBlankCell(cell)
		}
		if pattern == nil {
			pattern = blanks
		}
		samePattern = samePattern && slices.Equal(blanks, pattern)
		sameLength = sameLength && len(blanks) == len(pattern)
		lean.rows = append(lean.rows, tableRow{row.line, cells})
	}
	switch {
	case samePattern:
		return []*table{lean, t}
	case !sameLength && lean.isEven():
		return []*table{lean}
	}
	return []*table{t}
}

// splitSpaced splits rows that have no delimiters between their cells.
func splitSpaced(rows []blockLine, framed bool, labels []token) []*table {
	if t := splitWords(rows); t != nil {
		return []*table{t}
	}
	plain := splitSigns(rows)
	if len(plain.rows) == 0 || slices.ContainsFunc(rows, func(l blockLine) bool { return l.enclosed || len(l.tokens) != l.signCount() }) {
		return []*table{plain}
	}
	isWhole := plain.isEven() && len(plain.rows) == len(rows) && (labels == nil || len(labels) == plain.width())
	s := spacingOf(rows)
	switch {
	case isWhole && !s.hasHoles && (!framed || s.isPadded()), framed && !s.sameLength:
		return []*table{plain}
	case isWhole && !framed && s.hasNumbers && s.sameSteps && plain.width() > 2:
		return []*table{plain} // Evenly spaced rows may be out of line, as after the labels 9 and 10.
	case framed:
		return s.framedTables(rows, plain, isWhole)
	case !s.hasHoles && !s.sameLength && !s.unevenStarts && labels == nil:
		return []*table{plain} // A short row is a slip, or the end of a file that was cut off.
	}
	// If the spaces are not cells either, the fault to report is that of the rows as they stand.
	plain.isLastResort = true
	return append([]*table{plain}, s.openTables(rows, labels)...)
}

// spacing is how signs lie on their lines, in places.
type spacing struct {
	// Every sign lies a multiple of pitch from first, and none beyond last.
	first, last, pitch int32
	margin, length     int32
	// hasHoles is set if two signs of a row have room for a cell between them.
	hasHoles, sameLength, unevenStarts bool
	hasNumbers, sameSteps              bool
}

func spacingOf(rows []blockLine) spacing {
	s := spacing{first: longestLine, sameLength: true}
	for _, row := range rows {
		s.margin, s.length = max(s.margin, row.margin), max(s.length, row.length)
		s.sameLength = s.sameLength && row.length == rows[0].length
		if len(row.tokens) > 0 {
			s.first, s.last = min(s.first, row.tokens[0].place), max(s.last, row.tokens[len(row.tokens)-1].place)
		}
	}
	widestStep, narrowestStep := int32(0), int32(longestLine)
	for _, row := range rows {
		s.unevenStarts = s.unevenStarts || len(row.tokens) > 0 && row.tokens[0].place != s.first
		for i, t := range row.tokens {
			s.pitch = gcd(s.pitch, t.place-s.first)
			s.hasNumbers = s.hasNumbers || isOneOf(t.sign, "12345678")
			if i > 0 {
				step := t.place - row.tokens[i-1].place
				widestStep, narrowestStep = max(widestStep, step), min(narrowestStep, step)
			}
		}
	}
	s.pitch = max(s.pitch, 1)
	s.hasHoles, s.sameSteps = widestStep > s.pitch, widestStep == narrowestStep
	return s
}

func gcd(a, b int32) int32 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// isPadded reports whether a frame leaves no more room around the signs than looks good.
func (s spacing) isPadded() bool {
	left, right := s.first, s.length-1-s.last
	return !s.unevenStarts && (left < s.pitch && right < s.pitch || left == 1 && right == 1)
}

func (s spacing) framedTables(rows []blockLine, plain *table, isWhole bool) []*table {
	full := s.table(rows, 0, s.length)
	plain.isLastResort = true
	tables := []*table{full}
	switch {
	case !s.hasNumbers && s.pitch > 1:
		// Mines alone may lie at even distances by chance.
		s.pitch = 1
		tables = append(tables, s.table(rows, 0, s.length))
	case s.hasNumbers && s.first >= 1 && s.last < s.length-1 && s.pitch == 1:
		tables = append(tables, s.table(rows, 1, s.length-1))
	}
	if isWhole {
		tables = append(tables, plain)
	}
	return tables
}

// openTables are for rows with no frame, whose margin may be indentation, and whose ends may have been trimmed.
func (s spacing) openTables(rows []blockLine, labels []token) []*table {
	if !s.hasNumbers && (!s.sameLength || s.pitch > 1) || slices.ContainsFunc(rows[1:], func(l blockLine) bool { return l.after.blankLines > 0 && !s.hasNumbers }) {
		return nil
	}
	rows = withBlankLines(rows)
	if labels != nil {
		from := min(labels[0].place, s.first)
		return []*table{s.table(rows, from, max(from+int32(len(labels))*s.pitch, s.last+1))}
	}
	end := s.last + 1
	if s.sameLength {
		end = s.length
	}
	tables := []*table{s.table(rows, s.first, end)}
	if s.first-s.margin >= s.pitch {
		tables = append(tables, s.table(rows, s.margin, end))
	}
	if end > s.last+s.pitch { // The same spaces may have been added to every row.
		trimmed := s.table(rows, s.first, s.last+1)
		trimmed.isLastResort = true
		tables = append(tables, trimmed)
	}
	return tables
}

// withBlankLines puts back the blank lines between rows, which are rows too where a space is a cell.
func withBlankLines(rows []blockLine) []blockLine {
	all := rows[:1:1]
	for _, row := range rows[1:] {
		for before := min(row.after.blankLines, game.MaxSide-len(all)); before > 0; before-- {
			all = append(all, blockLine{textLine: textLine{number: row.number - before}})
		}
		all = append(all, row)
	}
	return all
}

// table makes a cell of every place in a range where a sign could lie.
func (s spacing) table(rows []blockLine, from, end int32) *table {
	t := &table{}
	from += (s.first - from) % s.pitch
	for _, row := range rows {
		var cells []token
		rest := row.tokens
		for place := from; place < end && len(cells) <= game.MaxSide; place += s.pitch {
			if len(rest) > 0 && rest[0].place == place {
				cells, rest = append(cells, rest[0]), rest[1:]
			} else {
				cells = append(cells, token{sign: blankSign, written: " ", column: place + 1})
			}
		}
		t.rows = append(t.rows, tableRow{row.number, cells})
	}
	return t
}
