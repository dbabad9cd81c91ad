package formats

import (
	"crypto/sha1"
	"crypto/subtle"
	"encoding/hex"
	"fmt"
	"hash"
	"strconv"
	"strings"

	"minesweeper/game"
	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

// A game ID of Simon Tatham's Mines is "WxH:X,Y," then "u" or "m" (masked), then the mine bitmap in hexadecimal.
var gameID = plaintext.LazyPattern(`(?i)(?:^|[^0-9a-z])((\d+)x(\d+)(?:n\d+)?a?(#|:r|:(?:(\d+),(\d+),)?([mu])))([0-9a-z]*)`)

// A link to Mines may have the ID's punctuation escaped.
var linkEscapes = strings.NewReplacer("%3A", ":", "%3a", ":", "%2C", ",", "%2c", ",", "%23", "#")

// findGameID returns the ID on a line, or nil.
func findGameID(line string) *boardString {
	if !strings.ContainsAny(line, ":#") || !strings.ContainsAny(line, "xX") {
		return nil
	}
	line = linkEscapes.Replace(line)
	m := gameID().FindStringSubmatch(line)
	if m == nil {
		return nil
	}
	id := idParts{start: m[1], width: m[2], height: m[3], column: m[5], row: m[6], masking: m[7], digits: m[8]}
	// A row such as "1x2#" has signs, not a seed, after its "#".
	isSeed := strings.ContainsAny(id.start, "nN") || len(id.digits) > 1 && strings.Trim(id.digits, "0123456789") == ""
	if m[4] == "#" && (!isSeed || strings.HasPrefix(line, m[0]+"#")) {
		return nil
	}
	doc, err := id.read()
	return &boardString{doc, err, strings.HasPrefix(line, id.start)}
}

// idParts is an ID as it is written. Its start is all that comes before the digits.
type idParts struct {
	start, width, height, column, row, masking, digits string
}

func (id idParts) read() (*Document, error) {
	if id.masking == "" {
		return nil, text.Error("reading.id_is_seed")
	}
	digits := id.digits
	size := game.Size{Width: plaintext.Atoi(id.width), Height: plaintext.Atoi(id.height)}
	if err := size.Validate(); err != nil {
		return nil, err
	}
	if want := (size.Cells() + 3) / 4; len(digits) != want {
		return nil, text.Error("reading.id_length", "Width", size.Width, "Height", size.Height, "Count", want, "Found", len(digits))
	}
	if bad := strings.IndexFunc(digits, func(r rune) bool { return !strings.ContainsRune("0123456789abcdefABCDEF", r) }); bad >= 0 {
		return nil, text.Error("reading.id_digit", "Column", len(id.start)+bad+1)
	}
	bitmap, _ := hex.DecodeString(digits + "0"[:len(digits)%2])
	if strings.EqualFold(id.masking, "m") {
		unmask(bitmap, size.Cells())
	}
	doc, err := bitmapDocument("id", size, bitmap)
	if err != nil {
		return nil, err
	}
	if id.column != "" {
		doc.Start = size.Cell(plaintext.Atoi(id.row), plaintext.Atoi(id.column))
		if doc.Start == game.Outside || doc.Layout.IsMine(doc.Start) {
			return nil, text.Error("reading.id_start")
		}
	}
	return doc, nil
}

// unmask undoes the two rounds in which each half of the bitmap hides the other.
func unmask(bitmap []byte, cells int) {
	xorStream := func(target, seed []byte) {
		// Hashing the seed once, and only the counter after that, keeps this linear.
		seeded := sha1.New()
		seeded.Write(seed)
		for block := 0; len(target) > 0; block++ {
			counted, _ := seeded.(hash.Cloner).Clone()
			counted.Write(strconv.AppendInt(nil, int64(block), 10))
			target = target[subtle.XORBytes(target, target, counted.Sum(nil)):]
		}
	}
	a, b := bitmap[:len(bitmap)/2], bitmap[len(bitmap)/2:]
	xorStream(b, a)
	b[len(b)-1] &= 0xFF << (len(bitmap)*8 - cells)
	xorStream(a, b)
}

// writeGameID needs a first cell. Given none, it takes an opening, or else any safe cell.
func writeGameID(layout *game.Layout, start int) []byte {
	size := layout.Size()
	for cell := 0; cell < size.Cells() && (start == game.Outside || layout.IsMine(start)); cell++ {
		if !layout.IsMine(cell) && layout.Number(cell) == 0 {
			start = cell
		}
	}
	for cell := 0; start == game.Outside || layout.IsMine(start); cell++ {
		start = cell
	}
	row, column := size.RowColumn(start)
	digits := hex.EncodeToString(mineBitmap(layout))[:(size.Cells()+3)/4]
	return fmt.Appendf(nil, "%dx%d:%d,%d,u%s\n", size.Width, size.Height, column, row, digits)
}
