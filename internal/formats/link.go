package formats

import (
	"encoding/base32"
	"errors"
	"strings"

	"minesweeper/game"
	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

// A PTTACG link has the size in "b" and the mines in "m", five cells to a digit of base 32. It is never visited.
var linkSizes = map[string]game.Size{
	"1": {Width: 9, Height: 9},
	"2": {Width: 16, Height: 16},
	"3": {Width: 30, Height: 16},
}

// linkField is for lower case. With (?i) it would also take letters of several bytes, such as the long s.
var linkField = plaintext.LazyPattern(`(?:^|[?&;#])([bm])=([0-9a-z]+)`)

// findLink returns the link on a line, or nil.
func findLink(line string) *boardString {
	if !strings.Contains(line, "&") {
		return nil
	}
	words := strings.Fields(line)
	for _, link := range words {
		fields := make(map[string]string)
		for _, field := range linkField().FindAllStringSubmatch(strings.ToLower(link), -1) {
			fields[field[1]] = field[2]
		}
		if fields["b"] != "" && fields["m"] != "" {
			doc, err := readLink(fields["b"], fields["m"])
			return &boardString{doc, err, len(words) == 1}
		}
	}
	return nil
}

func readLink(b, m string) (*Document, error) {
	const cellsPerDigit = 5
	size, known := linkSizes[b]
	if !known {
		size = game.Size{Width: plaintext.Atoi(b[:len(b)/2]), Height: plaintext.Atoi(b[len(b)/2:])}
	}
	if err := size.Validate(); err != nil {
		return nil, text.Error("reading.link_size", "Cause", err)
	}
	if want := (size.Cells() + cellsPerDigit - 1) / cellsPerDigit; len(m) != want {
		return nil, text.Error("reading.link_length", "Count", len(m), "Width", size.Width, "Height", size.Height, "Needed", want)
	}
	// Base 32 comes in blocks of eight digits.
	bitmap, err := base32.HexEncoding.DecodeString(strings.ToUpper(m) + strings.Repeat("0", 8-len(m)%8))
	if place, isBad := errors.AsType[base32.CorruptInputError](err); isBad {
		return nil, text.Error("reading.link_digit", "Place", int(place)+1)
	}
	return bitmapDocument("link", size, bitmap)
}
