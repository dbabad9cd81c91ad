// Package plaintext has what the readers of text share: decoding, lines, and errors that name their place.
package plaintext

import (
	"iter"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"minesweeper/internal/text"
)

// Decoder makes UTF-8 of text, by its byte-order mark. Bytes of a local code page pass through: they occur only in names and titles.
func Decoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// Decode applies the Decoder.
func Decode(data []byte) string {
	decoded, _, _ := transform.Bytes(Decoder(), data) // The decoders replace what is invalid, and never fail.
	return string(decoded)
}

// IsText reports whether data starts with no control characters.
func IsText(data []byte) bool {
	const sample, endOfFile = 512, 0x1A
	return !strings.ContainsFunc(Decode(data[:min(len(data), sample)]), func(r rune) bool {
		return r < '\t' || r > '\r' && r < ' ' && r != endOfFile
	})
}

// Lines yields each line with its number. A line ends with LF, CR LF or a lone CR.
func Lines(source string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(source) {
			line = strings.TrimRight(line, "\r\n")
			for more := true; more; {
				var part string
				part, line, more = strings.Cut(line, "\r")
				number++
				if !yield(number, part) {
					return
				}
			}
		}
	}
}

// Head returns no more than the first bytes of some text.
func Head(s string, length int) string { return s[:min(len(s), length)] }

// KeyValue splits a "Key: value" line, with both in lower case.
func KeyValue(line string) (key, value string) {
	key, value, _ = strings.Cut(line, ":")
	return strings.ToLower(strings.TrimSpace(key)), strings.ToLower(strings.TrimSpace(value))
}

// ReadNumber sets a field from the value of a key.
func ReadNumber(field *int, key, value string, least int) error {
	number, err := strconv.Atoi(value)
	if err != nil || number < least {
		return text.Error("reading.not_a_number", "Key", key, "Least", least, "Value", Quoted(value))
	}
	*field = number
	return nil
}

// Atoi reads digits. A number too long for an int comes back as the largest one, which no limit admits.
func Atoi(digits string) int {
	number, _ := strconv.Atoi(digits)
	return number
}

// Quoted shows the start of what a file says, in a message.
func Quoted(s string) string {
	const longest = 40
	return strconv.QuoteToGraphic(strings.ToValidUTF8(Head(s, longest), "\uFFFD"))
}

// OnLine adds the place of a fault.
func OnLine(number int, cause error) error {
	return text.Error("replay.on_line", "Line", number, "Cause", cause)
}

// LazyPattern compiles a pattern when it is first used, which keeps the launch short.
func LazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// AtColumn is OnLine with a column.
func AtColumn(line int, column int32, cause error) error {
	return text.Error("reading.at_column", "Line", line, "Column", column, "Cause", cause)
}
