package grid

import "slices"

// rowBreak parts rows that are written on one line.
const rowBreak = "/"

// unfold parts a board's only line into rows, as a forum joins lines that are not marked as code.
// It returns the line itself if its pieces are cells.
func unfold(l blockLine) []blockLine {
	const narrowest = 3
	for _, pieces := range [][]word{l.piecesBetween(rowBreak), l.piecesBetween(";"), l.piecesBetween(bar), wordsOf(l.tokens)} {
		if len(pieces) < 2 || len(pieces[0]) < narrowest || areCells(pieces) {
			continue
		}
		rows := make([]blockLine, len(pieces))
		for i, piece := range pieces {
			rows[i] = l.rowOf(piece)
		}
		return rows
	}
	return []blockLine{l}
}

// areCells reports whether every piece is one cell, such as 2.0.
func areCells(pieces []word) bool {
	return !slices.ContainsFunc(pieces, func(w word) bool {
		_, isCell := w.asCell()
		return !isCell
	})
}

// piecesBetween returns the runs of tokens that a sign parts, less any frame around them.
func (l textLine) piecesBetween(sign string) []word {
	tokens := l.tokens
	if last := len(tokens) - 1; last > 0 && tokens[0].sign == bar && tokens[last].sign == bar {
		tokens = tokens[1:last]
	}
	return slices.DeleteFunc(split(tokens, sign), func(piece word) bool { return len(piece) == 0 })
}

// rowOf makes a line of its own of a piece. Errors still name the columns of the whole line.
func (l blockLine) rowOf(piece word) blockLine {
	l.tokens = slices.Clone(piece)
	l.tokens[0].joined = false
	for i := range l.tokens {
		l.tokens[i].place -= piece[0].place
	}
	l.margin, l.length, l.after = 0, l.tokens[len(piece)-1].place+1, gap{}
	return l
}
