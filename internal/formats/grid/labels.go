package grid

import (
	"slices"
	"strconv"
	"strings"

	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

// This file takes off row and column labels. Digits that count up or down along an edge are never
// the cells of a whole board: a corner has no more mines around it than the open cell beside it.

// numberings are the ways to write the nth label.
var numberings = []func(n int) string{
	strconv.Itoa,
	func(n int) string { return strconv.Itoa(n % 10) },
	func(n int) string { return strings.ToUpper(strconv.FormatInt(int64(n), 36)) },
	letterLabel,
	func(n int) string { return letterLabel((n-1)%26 + 1) },
}

// letterLabel counts as a spreadsheet does, from A for 1 to Z, AA and on.
func letterLabel(n int) string {
	if n < 1 {
		return ""
	}
	return letterLabel((n-1)/26) + string(rune('A'+(n-1)%26))
}

var decoratedLabel = plaintext.LazyPattern(`^\(?(?:(?:COL|[RCXY])?0*(\d+)|([A-Z]{1,2}))[:.)]?$`)

// bareLabel makes "1" of "01", "1:" or "R1". It gives "" for what is no label.
func bareLabel(label string) string {
	if len(label) == 1 {
		return label
	}
	if m := decoratedLabel().FindStringSubmatch(plaintext.Head(label, 10)); m != nil {
		return m[1] + m[2]
	}
	return ""
}

// countsFrom returns the number at which labels start to count up, and false if they don't.
func countsFrom(labels []string) (start int, ok bool) {
	first := bareLabel(labels[0])
	if first == "" {
		return 0, false
	}
	start = min(plaintext.Atoi(first), 1000)
	if first[0] >= 'A' {
		start = int(first[0]-'A') + 1
	}
	return start, slices.ContainsFunc(numberings, func(labelOf func(int) string) bool {
		for i, label := range labels {
			if bareLabel(label) != labelOf(start+i) {
				return false
			}
		}
		return true
	})
}

// columnLabels returns the labels that a line is made of, less any heading of the row labels, or else nil.
func (l textLine) columnLabels() []token {
	words := wordsOf(l.tokens)
	labels := mergeEach(words)
	if len(words) == 1 {
		labels = words[0]
	}
	for corner := range 2 {
		if len(labels) < 2+2*corner {
			break
		}
		mayBeCorner := len(words) > 1 && !isOneOf(labels[0].sign, "0123456789.*HFU?")
		if (corner == 0 || mayBeCorner) && countsColumns(signsOf(labels[corner:]), corner > 0) {
			return labels[corner:]
		}
	}
	return nil
}

// countsColumns asks for more labels if they count down or start late, as a few such numbers may be a size.
func countsColumns(labels []string, afterCorner bool) bool {
	const enough = 4
	if start, ok := countsFrom(labels); ok {
		return start <= 1 || len(labels) >= enough
	}
	slices.Reverse(labels)
	_, ok := countsFrom(labels)
	return ok && len(labels) >= enough && !afterCorner // Cells may well count down from a mine.
}

// labelling is what was taken off a block.
type labelling struct {
	columns []token
	hasRows bool
}

// takeLabels returns the rows without their labels.
func takeLabels(lines []blockLine) ([]blockLine, labelling, error) {
	var found labelling
	rows := slices.Clone(lines)
	// A spreadsheet may have empty rows above its heading.
	top := max(0, slices.IndexFunc(rows, func(l blockLine) bool { return l.signCount() > 0 }))
	if labels := rows[top].columnLabels(); labels != nil && len(rows) > top+1 && (top == 0 || isLetter(labels[0].sign)) {
		found.columns, rows = labels, rows[top+1:]
	}
	if labels := rows[len(rows)-1].columnLabels(); labels != nil && len(rows) > 1 {
		found.columns, rows = labels, rows[:len(rows)-1]
	}
	for _, atEnd := range []bool{false, true} {
		taken, err := takeRowLabels(rows, atEnd, found)
		if err != nil {
			return nil, found, err
		}
		found.hasRows = found.hasRows || taken
	}
	if len(found.columns) == 2 && !found.hasRows && !isLetter(found.columns[0].sign) {
		return lines, labelling{}, nil // Two digits are too few to tell.
	}
	return rows, found, nil
}

// takeRowLabels removes the first or the last word of each row, if those count the rows.
func takeRowLabels(rows []blockLine, atEnd bool, found labelling) (taken bool, err error) {
	labels := edgeWords(rows, atEnd)
	if labels == nil {
		return false, nil
	}
	signs := signsOf(mergeEach(labels))
	start, counts := countsFrom(signs)
	if !counts {
		slices.Reverse(signs)
		start, counts = countsFrom(signs)
	}
	// Other labels leave little doubt, and then a part of a board may count from anywhere.
	isExpected := found.columns != nil && rows[0].signCount() != len(found.columns) || found.hasRows && len(rows) > 2
	switch {
	case !counts:
		return false, nil
	case isExpected && (len(rows) > 1 || start <= 1 && !atEnd):
	case len(rows) < 2, start > 1 && len(rows) < 4:
		return false, nil
	case len(rows) == 2 && rows[0].hasOnly("01") && rows[1].hasOnly("01"): // a layout, with 1 for a mine
		return false, nil
	case len(rows) == 2 && isOneOf(signs[0], "01") && len(rows[0].words()) == rows[0].signCount():
		return false, plaintext.OnLine(rows[0].number, text.Error("typed.labels_or_cells"))
	}
	for i := range rows {
		rows[i].cutLabel(labels[i], atEnd)
	}
	return true, nil
}

// edgeWords returns the first or the last word of each row, or nil if some row has none that could be a label.
func edgeWords(rows []blockLine, atEnd bool) []word {
	var edge []word
	hasCells := false
	for _, row := range rows {
		words := wordsOf(row.tokens)
		if len(words) == 0 {
			return nil
		}
		label := words[0]
		if atEnd {
			label = words[len(words)-1]
		}
		if colon := slices.IndexFunc(label, func(t token) bool { return t.sign == ":" }); colon > 0 && !atEnd {
			label = label[:colon+1]
		}
		if bareLabel(label.merged().sign) == "" {
			return nil
		}
		hasCells = hasCells || row.signCount() > len(label)
		edge = append(edge, label)
	}
	if !hasCells {
		return nil
	}
	return edge
}

// cutLabel removes a label, what lies beyond it, and a comma or tab that parts it from the cells.
func (l *textLine) cutLabel(label word, atEnd bool) {
	at := slices.Index(l.tokens, label[0])
	partsFields := func(i int) bool {
		return i >= 0 && i < len(l.tokens) && l.tokens[i].isDelimiter() && l.tokens[i].sign != bar
	}
	if atEnd {
		if partsFields(at - 1) {
			at--
		}
		l.length = l.tokens[at].place - 1
		l.tokens = l.tokens[:at]
		return
	}
	at += len(label)
	if partsFields(at) {
		at++
	}
	l.margin = l.tokens[at-1].place + 2
	l.tokens = l.tokens[at:]
}
