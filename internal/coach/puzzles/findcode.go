package puzzles

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// mostLetters is more than the code of the largest board has.
const mostLetters = 160

// A code's start, with its version and with or without a hyphen, and each run of letters after it, in text that plainOf has been over.
var (
	codeStart = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:^|[^0-9A-Z])M\s*S\s*P\s*(?:([1-9][0-9]?)\s*-|([1-9]))`)
	})
	codeRun = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[0-9A-Z]+`) })
)

// FindCode returns the first code in the start of a text, as it was written before a chat wrapped it, marked it up or changed its
// hyphen, and before it was misread. If none passes its check, it returns the first that was meant as one, and else "".
func FindCode(within []byte) (damaged string) {
	const longestText = 4000
	plain := strings.Map(plainOf, norm.NFKC.String(string(within[:min(len(within), longestText)])))
	for _, at := range codeStart().FindAllStringSubmatchIndex(plain, -1) {
		hasHyphen := at[2] >= 0
		prefix, letters := "MSP"+plain[max(at[2], at[4]):max(at[3], at[5])]+"-", ""
		// Only the check can tell where a code ends, and the words after it begin.
		for _, run := range codeRun().FindAllString(plain[at[1]:], mostLetters) {
			if letters += run; len(letters) > mostLetters {
				break
			}
			if bodyOf(letters) != nil {
				return prefix + letters
			}
		}
		if hasHyphen && damaged == "" {
			damaged = prefix + codeRun().FindString(plain[at[1]:])
		}
	}
	return damaged
}

// plainOf gives a character as a code would have it, or -1 if it cannot be seen.
func plainOf(r rune) rune {
	switch r = unicode.ToUpper(r); {
	case r == 'O':
		return '0'
	case r == 'I' || r == 'L':
		return '1'
	case unicode.Is(unicode.Dash, r):
		return '-'
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Mn) || r == '\\':
		return -1
	}
	return r
}
