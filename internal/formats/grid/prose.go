package grid

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

// This file tells rows from the prose and the rules around them, by a line alone.

func (l textLine) isBlank() bool {
	return len(l.tokens) == 0 || len(l.tokens) == 1 && l.tokens[0].sign == "\t"
}

// isRule is true of a line across a table. One of plain dashes may be a row, which only the other rows can tell.
func (l textLine) isRule() bool {
	sure := false
	for _, t := range l.tokens {
		switch {
		case isOneOf(t.sign, "+=:") || t.sign == ruleSign:
			sure = true
		case !t.isDelimiter() && !isOneOf(t.sign, "-_"):
			return false
		}
	}
	return sure
}

func isLetter(sign string) bool {
	char, size := utf8.DecodeRuneInString(sign)
	return size == len(sign) && unicode.IsLetter(char)
}

func isCommon(t token) bool { return isOneOf(t.sign, commonSigns) }

var date = plaintext.LazyPattern(`^[\s\x{200B}(]*(?:20\d\d-[01]\d-[0-3]\d(?:\s|T|$)|\d\d?/\d\d?/\d\d)`)

// legendLine says what a sign stands for, as in "# = covered".
var legendLine = plaintext.LazyPattern(`^[\s\x{200B}(]*[^\s=]{1,3}\s?=\s?[A-Za-z][a-z]{2}`)

// isProse tells a title from a row, even from one with a slip in it: words have more different letters.
func (l textLine) isProse() bool {
	const fewestLetters = 3
	start := plaintext.Head(l.text, longestHeader)
	if date().MatchString(start) || strings.Contains(start, "=") && legendLine().MatchString(start) {
		return true
	}
	if l.count(isCommon)*10 >= l.signCount()*7 {
		return false
	}
	words := wordsOf(l.tokens)
	letters := make(map[string]bool)
	for i, w := range words {
		mayBeLabel := len(w) == 1 && (i == 0 || i == len(words)-1)
		for _, t := range w {
			if isLetter(t.sign) && !mayBeLabel {
				letters[t.sign] = true
			}
		}
	}
	hasWords := len(letters) >= fewestLetters || len(words) > 1 && slices.ContainsFunc(words, word.isCapitalised)
	if !hasWords || l.hasOnly(mineFileSigns) || l.hasOnly("012345678EBMX") {
		return false
	}
	_, isHeader := l.sizeHeader()
	return !isHeader && l.columnLabels() == nil
}

// isCapitalised is true of a word such as "Is", which no row has.
func (w word) isCapitalised() bool {
	return len(w) > 1 && isLetter(w[0].sign) && isLetter(w[1].sign) && w[0].written == w[0].sign && w[1].written != w[1].sign
}

func (l textLine) notARow() error {
	for _, t := range l.signs() {
		if !isCommon(t) {
			return notACell(l.number, t)
		}
	}
	return plaintext.OnLine(l.number, text.Error("typed.not_a_row"))
}
