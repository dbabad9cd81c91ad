package formats

import (
	"strings"

	"minesweeper/internal/formats/plaintext"
)

// boardString is a layout that was found on one line: a Mines ID or a link.
type boardString struct {
	doc *Document
	err error
	// isAlone is set if the line holds nothing else.
	isAlone bool
}

// findBoardString returns the first that is alone on its line, or else the first in a sentence, or else nil.
func findBoardString(source string) *boardString {
	var inSentence *boardString
	for _, line := range plaintext.Lines(source) {
		line = strings.Trim(line, " \t`\"',;>")
		found := findGameID(line)
		if found == nil {
			found = findLink(line)
		}
		if found != nil && found.isAlone {
			return found
		}
		if inSentence == nil {
			inSentence = found
		}
	}
	return inSentence
}
