package grid

import (
	"strings"

	"minesweeper/game"
	"minesweeper/internal/formats/plaintext"
)

// This file turns a program's array into one line a row, however it was spread over lines.

var (
	// arrayStart finds a list of lists, or a list of strings that are whole rows.
	arrayStart = plaintext.LazyPattern(`(?:[\[(][\s>]*(?:vec!)?\[|\{[\s>]*\{|\([\s>]*\(|\[[\s>]*\()\s*[^\s\[({]|` +
		`[\[({][\s>]*["'][^"'\n]{2,}["'][\s>]*,(?: +(?:#|//).*)?[\s>]*["'][^"'\n]{2,}["']`)
	codeComment = plaintext.LazyPattern(`(?m)\s(?://|# [A-Za-z]{3}).*$`)
)

const openers = "[({"

// array is where a text has one, and its rows.
type array struct {
	start, end int
	rows       []arrayRow
}

type arrayRow struct {
	offset int
	text   string
}

// findArray returns the first array that has rows.
func findArray(source string) (array, bool) {
	const mostTries = 8
	for from, try := 0, 0; try < mostTries; try++ {
		opener := strings.IndexAny(plaintext.Head(source[from:], MostOtherText), openers)
		if opener < 0 {
			break
		}
		from += opener
		match := arrayStart().FindStringIndex(plaintext.Head(source[from:], MostOtherText/mostTries))
		if match == nil {
			break
		}
		from += match[0]
		if a, ok := readArray(source, from); ok {
			return a, true
		}
		from++
	}
	return array{}, false
}

// readArray takes the innermost lists of the array at an offset. It fails unless they are rows of values.
func readArray(source string, start int) (a array, ok bool) {
	const longest = 16 * game.MaxSide * game.MaxSide
	a.start = start
	depth, rowStart := 0, -1
	for i := start; i < min(len(source), start+longest) && len(a.rows) <= game.MaxSide; i++ {
		switch source[i] {
		case '[', '(', '{':
			depth++
			rowStart = i + 1
		case ']', ')', '}':
			depth--
			if rowStart >= 0 {
				a.rows = append(a.rows, arrayRow{rowStart, source[rowStart:i]})
			}
			if depth == 0 && rowStart >= 0 {
				a.rows = stringRows(a.rows[0])
			}
			if depth == 0 {
				a.end = i + 1
				return a, len(a.rows) > 1 || len(a.rows) == 1 && strings.Contains(a.rows[0].text, ",")
			}
			rowStart = -1
		}
	}
	return a, false
}

var quotedString = plaintext.LazyPattern(`"[^"\n]*"|'[^'\n]*'`)

// stringRows makes a row of each string in a list, unless they are the cells of one row.
func stringRows(list arrayRow) []arrayRow {
	var rows []arrayRow
	for _, at := range quotedString().FindAllStringIndex(plaintext.Head(list.text, 2*game.MaxSide*game.MaxSide), game.MaxSide+1) {
		row := arrayRow{list.offset + at[0], list.text[at[0]:at[1]]}
		if l := scanLine(0, row.text); l.length-int32(l.bars()) < 2 || len(rows) > 0 && len(row.text) < len(rows[0].text)/2 {
			return nil
		}
		rows = append(rows, row)
	}
	between := codeComment().ReplaceAllString(quotedString().ReplaceAllString(list.text, ""), "")
	if strings.Trim(between, ", \t\r\n>") != "" {
		return nil
	}
	return rows
}

func joinLines(row string) string {
	if !strings.Contains(row, "\n") {
		return strings.TrimSuffix(strings.TrimSpace(row), ",")
	}
	var parts []string
	for _, line := range plaintext.Lines(codeComment().ReplaceAllString(row, "")) {
		parts = append(parts, strings.Trim(line, " \t>"))
	}
	return joinLines(strings.Join(parts, " "))
}
