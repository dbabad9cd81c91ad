package grid

import (
	"slices"
	"strings"
	"unicode/utf8"

	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

// This file tells rows from notes and rules by how like the other rows they are.

// typicalRow is what most rows of a block are like.
type typicalRow struct {
	width, words, bars, delimiters int
	isPadded                       bool
	// longestWord is the most signs that are joined in any of them.
	longestWord int
	// signs are those of the typical rows, and linesWith counts all the lines that have each uncommon one.
	signs     map[string]bool
	linesWith map[string]int
}

// tightCell tells a row with blank cells from one whose cells are padded.
var tightCell = plaintext.LazyPattern(`\|[^|\s]\|`)

func typicalRowOf(lines []blockLine) typicalRow {
	rows := slices.DeleteFunc(slices.Clone(lines), func(l blockLine) bool {
		_, isHeader := l.sizeHeader()
		return isHeader || l.isProse || l.hasOnly("-_") || l.columnLabels() != nil
	})
	m := typicalRow{signs: make(map[string]bool), linesWith: countLinesWith(rows)}
	// A line weighs as much as it has common signs, so that one row outweighs a long note.
	weights := make(map[int]int)
	for _, l := range rows {
		width := l.signCount()
		weights[width] += 1 + width + 2*l.count(isCommon)
		if weights[width] >= weights[m.width] {
			m.width, m.words = width, len(wordsOf(l.tokens))
			m.isPadded = strings.Contains(l.text, " | ") && !tightCell().MatchString(l.text)
			m.bars, m.delimiters = l.bars(), len(l.tokens)-width
		}
	}
	for _, l := range rows {
		if l.signCount() != m.width && (m.bars == 0 || l.bars() != m.bars) {
			continue
		}
		for _, w := range wordsOf(l.tokens) {
			m.longestWord = max(m.longestWord, len(w))
			for _, t := range w {
				m.signs[t.sign], m.signs[t.written] = true, true
			}
		}
	}
	return m
}

func countLinesWith(rows []blockLine) map[string]int {
	counts := make(map[string]int)
	for _, l := range rows {
		seen := make(map[string]bool)
		for _, t := range l.tokens {
			if !isCommon(t) && !isLetter(t.sign) && !seen[t.sign] {
				seen[t.sign] = true
				counts[t.sign]++
			}
		}
	}
	return counts
}

// isNote is true of a line such as "OK?" or a smiley, which has neither the rows' length nor their signs.
func (m typicalRow) isNote(l textLine) bool {
	signs := l.signs()
	_, isHeader := l.sizeHeader()
	isLikeRows := len(signs) == m.width && l.bars() == m.bars || m.delimiters > 0 && l.count(token.isDelimiter) == m.delimiters
	if isHeader || isLikeRows || l.columnLabels() != nil {
		return false
	}
	foreign := make(map[string]bool)
	count := 0
	for _, t := range signs {
		isWord := cellWords[strings.ToLower(t.written)] != ""
		if !isCommon(t) && !m.signs[t.sign] && m.linesWith[t.sign] < 2 || isWord && !m.signs[t.written] {
			foreign[t.sign] = true
			count++
		}
	}
	isShort := 2*len(signs) <= m.width
	isNearWidth := len(signs) >= m.width-1 && len(signs) <= m.width+1 && (m.words > 1 || len(wordsOf(signs)) == 1)
	return len(foreign) >= 2 && (!isNearWidth || 2*count > len(signs)) || isShort && count > 0 && 2*count >= len(signs)
}

// isLoneHollow is true of a line of delimiters alone that is not like the rows, such as the end of a list.
func (m typicalRow) isLoneHollow(l blockLine) bool {
	return l.signCount() == 0 && (m.delimiters == 0 || len(l.tokens) < min(m.delimiters, 2))
}

// checkUnused refuses to pass over a line beside the rows if it could be one of them.
func (m typicalRow) checkUnused(l textLine) error {
	switch {
	case m.isSpoiledRow(l):
		return l.notARow()
	case m.holdsARow(l):
		return plaintext.OnLine(l.number, text.Error("typed.row_in_text"))
	}
	return nil
}

// isSpoiledRow reports whether prose is more likely a row: one in odd letters, or a table's with a word in it.
func (m typicalRow) isSpoiledRow(l textLine) bool {
	familiar := l.count(func(t token) bool { return m.signs[t.sign] })
	if l.signCount() == m.width && len(wordsOf(l.tokens)) == m.words && 2*familiar > m.width {
		return true
	}
	cells := 0
	for _, w := range wordsOf(l.tokens) {
		if len(w) == 1 && (isCommon(w[0]) || m.signs[w[0].sign]) {
			cells++
		}
	}
	return m.delimiters > 0 && l.count(token.isDelimiter) == m.delimiters && 2*cells > m.width
}

// holdsARow reports whether a line has a whole row among its words, as in "board: 01HH".
func (m typicalRow) holdsARow(l textLine) bool {
	const narrowest = 3
	signs := l.signs()
	if m.width < narrowest || len(signs) <= m.width {
		return false
	}
	isRow := func(part []token) bool {
		isStrange := func(t token) bool { return !m.signs[t.sign] && !isOneOf(t.sign, "012345678F") }
		return len(wordsOf(part)) == m.words && !slices.ContainsFunc(part, isStrange) &&
			slices.ContainsFunc(part, func(t token) bool { return m.signs[t.sign] })
	}
	for start := range len(signs) - m.width + 1 {
		if isBoundary(signs, start) && isBoundary(signs, start+m.width) && isRow(signs[start:start+m.width]) {
			return true
		}
	}
	return false
}

// isBoundary reports whether a row could start or end before a sign: at a space, or at what may be markup.
func isBoundary(signs []token, at int) bool {
	if at == 0 || at == len(signs) || !signs[at].joined {
		return true
	}
	before, after := signs[at-1], signs[at]
	hasWrapping := int(after.column-before.column) > utf8.RuneCountInString(before.written)
	return hasWrapping || isOneOf(before.sign, ":=>") || isOneOf(after.sign, "<")
}

// dropRules drops the lines of dashes that are not rows.
func (m typicalRow) dropRules(lines []blockLine) ([]blockLine, error) {
	var kept []blockLine
	hasRules := slices.ContainsFunc(lines, func(l blockLine) bool { return l.after.rule })
	afterRule := false
	for i, l := range lines {
		if l.signCount() > 0 && l.hasOnly("-_") {
			underHeading := !hasRules && i > 0 && l.hasOnly("-") && lines[i-1].isHeading(len(kept) == 1)
			if underHeading && m.couldBeMarkdownOrRow(l.textLine, lines[i-1].textLine) {
				return nil, plaintext.OnLine(l.number, text.Error("typed.rule_or_row"))
			}
			if m.isRule(l.textLine, underHeading) {
				afterRule = true
				continue
			}
		}
		l.after.rule = l.after.rule || afterRule
		afterRule = false
		kept = append(kept, l)
	}
	return kept, nil
}

func (l textLine) isHeading(isFirst bool) bool {
	return l.columnLabels() != nil || isFirst && l.signCount() == 0
}

// couldBeMarkdownOrRow is true of |-|-|-| under a heading, where the rows have such cells and no labels.
func (m typicalRow) couldBeMarkdownOrRow(l, heading textLine) bool {
	labels := len(heading.columnLabels())
	return m.bars > 0 && m.linesWith["-"] > 0 && m.isPadded == strings.Contains(l.text, " | ") && l.signCount() == len(l.words()) &&
		(labels == 0 || labels == l.signCount())
}

// isRule tells whether a line of dashes is a rule. Where it could well be a row, it is taken for one.
func (m typicalRow) isRule(l textLine, underHeading bool) bool {
	words := wordsOf(l.tokens)
	isCellSign := m.linesWith[words[0][0].sign] > 0
	longest := len(slices.MaxFunc(words, func(a, b word) int { return len(a) - len(b) }))
	// Markdown's rule is seldom padded as its rows are.
	isTight := strings.Contains(l.text, "|-|")
	switch {
	case m.width == 0:
		return false
	case l.bars() != m.bars:
		return true
	case m.bars > 0 && len(words) > 1:
		return longest > 1 || underHeading || isTight && m.isPadded
	case longest > m.longestWord:
		return !isCellSign || m.longestWord < m.width || longest > m.width+1
	}
	return !isCellSign && (l.signCount() < m.width-1 || underHeading && l.signCount() != m.width)
}
