package formats

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"

	"minesweeper/internal/formats/plaintext"
)

// gbkPairs matches, once each byte is a character, text whose bytes past ASCII pair up as those of Chinese do.
var gbkPairs = plaintext.LazyPattern(`^(?:[\x00-\x7F]|[\x{81}-\x{FE}][\x{80}-\x{FE}])*$`)

// playerName makes a name fit to show and to type. Older programs write it in a code page that the file does not name.
func playerName(written string) string {
	const longest = 200
	name := plaintext.Head(written, longest)
	if utf8.ValidString(written) {
		name = strings.ToValidUTF8(name, "") // It may be cut inside a character.
	} else {
		decoder := charmap.Windows1252.NewDecoder()
		if bytes, _ := charmap.ISO8859_1.NewDecoder().String(name); gbkPairs().MatchString(bytes) {
			decoder = simplifiedchinese.GBK.NewDecoder()
		}
		name, _ = decoder.String(name) // The decoders replace what is invalid, and never fail.
	}
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
