package grid

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"minesweeper/game"
)

// token is one thing that is seen on a line: a character, an emoji, a word such as None, or a delimiter.
type token struct {
	// sign is the same for every way to write it; see signOf.
	sign, written string
	// column, from 1, is for errors. place, from 0, counts only what takes up room, so that rows line up by it.
	column, place int32
	// joined is set if it follows another sign with no space or delimiter between them.
	joined bool
}

const (
	bar = "|"
	// mostTokens is enough for the widest board, with labels, in cells such as "-1.0,".
	mostTokens = 5*game.MaxSide + 20
	// longestLine is enough for the widest board in chat words and spoilers.
	longestLine = 64 * game.MaxSide
)

func (t token) isDelimiter() bool {
	return t.sign == bar || t.sign == "," || t.sign == ";" || t.sign == "\t"
}

// textLine is a line of text, as the row that it would be.
type textLine struct {
	number int
	text   string
	tokens []token
	// margin and length are the places at which the room for cells starts and ends.
	margin, length int32
	// enclosed is set if marks or an array show where each cell is, so that spaces mean nothing and no blank is there by chance.
	enclosed bool
}

// isWrapping is true of what only surrounds cells: quotes, brackets and invisible marks.
func isWrapping(r rune) bool {
	return strings.ContainsRune("\"'`[]{}\x1A“”‘’\uFEFF\u200B\u2060\uFE0F", r) || r >= utf8.RuneSelf && unicode.Is(unicode.Bidi_Control, r)
}

func scanLine(number int, content string) textLine {
	content, enclosed := removeMarkup(content[:min(len(content), longestLine)])
	l := textLine{number: number, text: content, enclosed: enclosed}
	l.tokens = make([]token, 0, min(len(content), mostTokens))
	// Beside any other delimiter, a tab is only space.
	tabsDelimit := !strings.ContainsAny(content, ",;|")
	column, joined := int32(1), false
	for rest := content; rest != "" && len(l.tokens) < mostTokens; {
		char, size := utf8.DecodeRuneInString(rest)
		written := rest[:size]
		switch {
		case isWrapping(char), isEscape(rest):
		case unicode.IsSpace(char) && (char != '\t' || !tabsDelimit):
			joined = false
			l.length++
		default:
			written = firstToken(rest, joined)
			t := token{sign: signOf(written), written: written, column: column, place: l.length}
			t.joined = joined && !t.isDelimiter()
			joined = !t.isDelimiter()
			l.tokens = append(l.tokens, t)
			l.length++
		}
		column += int32(utf8.RuneCountInString(written))
		rest = rest[len(written):]
	}
	return l
}

// isEscape is true of the backslash with which Markdown protects a sign.
func isEscape(rest string) bool {
	return len(rest) > 1 && rest[0] == '\\' && strings.IndexByte("*_#-.!", rest[1]) >= 0
}

// firstToken returns the token with which some text starts.
func firstToken(rest string, joined bool) string {
	if rest[0] == ':' || rest[0] == '<' {
		if word := chatWord().FindString(rest); word != "" {
			return word
		}
	}
	if !joined {
		word := rest[:len(rest)-len(strings.TrimLeftFunc(rest, unicode.IsLetter))]
		if len(word) > 2 && cellWords[strings.ToLower(word)] != "" {
			return word
		}
	}
	if rest[0] < utf8.RuneSelf && (len(rest) == 1 || rest[1] < utf8.RuneSelf) {
		return rest[:1]
	}
	return graphemes.FromString(rest).First()
}

// signs returns the tokens that are not delimiters.
func (l textLine) signs() []token {
	if l.signCount() == len(l.tokens) {
		return l.tokens
	}
	return slices.DeleteFunc(slices.Clone(l.tokens), token.isDelimiter)
}

func (l textLine) count(matches func(token) bool) int {
	count := 0
	for _, t := range l.tokens {
		if matches(t) {
			count++
		}
	}
	return count
}

func (l textLine) signCount() int { return len(l.tokens) - l.count(token.isDelimiter) }

func (l textLine) bars() int { return l.count(func(t token) bool { return t.sign == bar }) }

// hasOnly reports whether each of the line's signs is one of some characters.
func (l textLine) hasOnly(chars string) bool {
	return !slices.ContainsFunc(l.tokens, func(t token) bool { return !t.isDelimiter() && !isOneOf(t.sign, chars) })
}

func isOneOf(sign, chars string) bool { return len(sign) == 1 && strings.Contains(chars, sign) }

// word is signs that are joined to each other.
type word []token

func wordsOf(tokens []token) []word {
	var words []word
	for i, t := range tokens {
		switch last := len(words) - 1; {
		case t.isDelimiter():
		case t.joined && last >= 0:
			words[last] = tokens[i-len(words[last]) : i+1]
		default:
			words = append(words, tokens[i:i+1])
		}
	}
	return words
}

// split returns what lies before, between and after the tokens with some sign.
func split(tokens []token, sign string) (pieces []word) {
	start := 0
	for i, t := range tokens {
		if t.sign == sign {
			pieces, start = append(pieces, tokens[start:i]), i+1
		}
	}
	return append(pieces, tokens[start:])
}

// merged returns the word as one token.
func (w word) merged() token {
	merged := w[0]
	if len(w) > 1 {
		var signs, written strings.Builder
		for _, t := range w {
			signs.WriteString(t.sign)
			written.WriteString(t.written)
		}
		merged.sign, merged.written = signs.String(), written.String()
	}
	return merged
}

// words returns the signs of each of the line's words.
func (l textLine) words() []string { return signsOf(mergeEach(wordsOf(l.tokens))) }

func mergeEach(words []word) (merged []token) {
	for _, w := range words {
		merged = append(merged, w.merged())
	}
	return merged
}

func signsOf(tokens []token) (signs []string) {
	for _, t := range tokens {
		signs = append(signs, t.sign)
	}
	return signs
}
