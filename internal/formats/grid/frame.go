package grid

import (
	"slices"

	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

// takeFrame removes the bars that start every row and those that end every row, and reports whether there were both.
// Places then count from the left bar, so that uneven indentation does not matter.
func takeFrame(rows []blockLine) bool {
	left := !slices.ContainsFunc(rows, func(l blockLine) bool { return len(l.tokens) == 0 || l.tokens[0].sign != bar })
	for i := 0; left && i < len(rows); i++ {
		row := &rows[i]
		origin := row.tokens[0].place + 1
		row.tokens = slices.Clone(row.tokens[1:])
		for j := range row.tokens {
			row.tokens[j].place -= origin
		}
		row.margin = 0
		row.length -= origin
	}
	right := !slices.ContainsFunc(rows, func(l blockLine) bool { return len(l.tokens) == 0 || l.tokens[len(l.tokens)-1].sign != bar })
	for i := 0; right && i < len(rows); i++ {
		row := &rows[i]
		last := len(row.tokens) - 1
		row.tokens, row.length = row.tokens[:last], row.tokens[last].place
	}
	return left && right
}

// hasEmptyHeading reports whether a table starts with the heading that Markdown demands, left empty.
func hasEmptyHeading(lines []blockLine) bool {
	return len(lines) > 1 && lines[0].signCount() == 0 && !lines[0].after.rule && lines[1].after.rule &&
		(len(lines) == 2 || !lines[2].after.rule)
}

// takeBullets removes the mark of a list or a comment from the start of every row.
// It is no cell if it alone is set apart, or if it is nowhere else and a zero follows it.
func takeBullets(rows []blockLine) error {
	if len(rows) < 2 || len(rows[0].tokens) == 0 || !isOneOf(rows[0].tokens[0].sign, "-*+#") {
		return nil
	}
	bullet := rows[0].tokens[0]
	isSetApart, isElsewhere, touchesZero := true, false, false
	for _, row := range rows {
		if len(row.tokens) < 3 || row.tokens[0].sign != bullet.sign || row.tokens[1].place != bullet.place+2 || row.tokens[1].isDelimiter() {
			return nil
		}
		isSetApart = isSetApart && !slices.ContainsFunc(row.tokens[2:], func(t token) bool { return !t.joined })
		isElsewhere = isElsewhere || row.count(func(t token) bool { return t.sign == bullet.sign }) > 1
		touchesZero = touchesZero || row.tokens[1].sign == "0"
	}
	hasCovered := slices.ContainsFunc(rows, func(l blockLine) bool { return slices.ContainsFunc(l.tokens, isPlainlyCovered) })
	switch {
	case isSetApart || !isElsewhere && touchesZero && hasCovered:
		for i := range rows {
			rows[i].tokens, rows[i].margin = rows[i].tokens[1:], bullet.place+2
		}
	case !isElsewhere && hasCovered && bullet.sign != "*": // A star may well be a mine.
		return plaintext.OnLine(rows[0].number, text.Error("typed.bullet_or_cell", "Sign", plaintext.Quoted(bullet.written)))
	}
	return nil
}

func isPlainlyCovered(t token) bool { return isOneOf(t.sign, "HU?") }

// takeHashFrame removes a border of # from around a board that is written in other signs.
func (t *table) takeHashFrame() error {
	height, width := len(t.rows), t.width()
	if height < 3 || width < 3 || !t.isEven() {
		return nil
	}
	touchesZero := false
	for y, row := range t.rows {
		for x, cell := range row.cells {
			depth := min(x, y, width-1-x, height-1-y)
			if (depth == 0) != (cell.sign == "#") {
				return nil
			}
			touchesZero = touchesZero || depth == 1 && isOneOf(cell.sign, "0.")
		}
	}
	hasDots := t.has(func(cell token) bool { return cell.sign == "." })
	switch {
	case touchesZero && (hasDots || t.has(isPlainlyCovered)):
		t.rows = t.rows[1 : height-1]
		for i := range t.rows {
			t.rows[i].cells = t.rows[i].cells[1 : width-1]
		}
	case t.has(isPlainlyCovered):
		return plaintext.OnLine(t.rows[0].line, text.Error("typed.frame_or_cells"))
	}
	return nil
}
