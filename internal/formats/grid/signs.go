package grid

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"minesweeper/internal/formats/plaintext"
)

// This file holds the signs that people use, and what each may mean. No standard exists.

const (
	mineFileSigns = "012345678HFMIO?"
	commonSigns   = "0123456789.*HFU?#XM"

	blankSign = "␣"
	ruleSign  = "─"
	bombSign  = "💣"
)

// cellWords are the words that stand for a cell, in code or between the colons of a chat.
var cellWords = map[string]string{
	"none": "NONE", "null": "NONE", "nil": "NONE", "nan": "NONE", "undefined": "NONE",
	"true": bombSign, "mine": bombSign, "bomb": bombSign, "boom": bombSign,
	"false": "FALSE", "safe": "FALSE", "empty": "EMPTY", "blank": "EMPTY",
	"flag": "F", "flagged": "F", "hidden": "H", "covered": "H", "closed": "H", "unknown": "H",
}

var chatWord = plaintext.LazyPattern(`^(?::[A-Za-z][\w+-]{0,40}:|<a?:\w{1,40}:\d+>)`)

// numberedName is how a chat server names its own pictures of the numbers.
var numberedName = plaintext.LazyPattern(`^(?:ms|minesweeper|num|number)_?([0-8])$`)

var chatSigns = map[string]string{
	"zero": "0", "one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7", "eight": "8",
	"collision": bombSign, "x": "❌", "question": "?", "grey_question": "?", "white_large_square": "⬜",
}

var pictureSigns = map[string]string{
	"·": ".", "•": ".", "∙": ".", "⋅": ".", "・": ".", "−": "-", "–": "-", "×": "X", "✕": "X", "✖": "X", "∗": "*", "✱": "*", "✳": "*",
	"❓": "?", "❔": "?", "💥": bombSign, "🧨": bombSign, "雷": bombSign,
	"🚩": "F", "⚑": "F", "⚐": "F", "🏴": "F", "🏳": "F", "🏁": "F", "⛳": "F", "旗": "F",
	"│": bar, "┃": bar, "║": bar, "┆": bar, "┊": bar, "¦": bar, "‾": ruleSign, "¯": ruleSign,
	"、": ",", "\u2800": blankSign, "\u3164": blankSign,
}

// signOf returns the plain sign that means the same as a token. Letters are in upper case.
func signOf(written string) string {
	if len(written) == 1 && written[0] < utf8.RuneSelf {
		return strings.ToUpper(written)
	}
	if written[0] == ':' || written[0] == '<' {
		if parts := strings.Split(written, ":"); len(parts) == 3 {
			return signOfChatWord(strings.ToLower(parts[1]))
		}
	}
	// These make an emoji of a character, and a key of a digit.
	written = strings.TrimRight(written, "\uFE0E\uFE0F\u20E3\u200C\u200D")
	char, _ := utf8.DecodeRuneInString(written)
	switch {
	case pictureSigns[written] != "":
		return pictureSigns[written]
	case cellWords[strings.ToLower(written)] != "":
		return cellWords[strings.ToLower(written)]
	case char >= '─' && char <= '╿':
		return ruleSign
	case char >= '🇦' && char <= '🇿' && utf8.RuneCountInString(written) == 1:
		return string('A' + char - '🇦')
	case char >= '❶' && char <= '❽':
		return string('1' + char - '❶')
	}
	return strings.ToUpper(norm.NFKC.String(written)) // full-width and circled characters
}

func signOfChatWord(name string) string {
	letter, isLetter := strings.CutPrefix(name, "regional_indicator_")
	switch {
	case isLetter:
		return strings.ToUpper(letter)
	case chatSigns[name] != "":
		return chatSigns[name]
	case strings.Contains(name, "flag"):
		return "F"
	case cellWords[name] != "":
		return cellWords[name]
	}
	if m := numberedName().FindStringSubmatch(name); m != nil {
		return m[1]
	}
	return ":" + name + ":"
}

// meaning is what a sign stands for. The values 0 to 8 are open cells with that number.
type meaning int8

const (
	meansZero    meaning = 0
	meansCovered meaning = iota + 8
	meansFlag
	meansMine
	meansNothing
)

// convention is how a sign is used.
type convention struct {
	meanings []meaning
	// usual is its meaning in a position whose numbers allow none, which is then read as the impossible one that it is.
	usual meaning
	// isGround is set if it is never drawn for a mine.
	isGround bool
	// isMark is set if it may mark some of the covered cells, beside another sign for the rest.
	isMark bool
}

func always(m meaning) convention { return convention{meanings: []meaning{m}, usual: m} }

func conventionOf(sign string, inMineFile bool) convention {
	switch sign {
	case "0", "1", "2", "3", "4", "5", "6", "7", "8":
		return always(meaning(sign[0] - '0'))
	case "H", "U", "10", "12", "?", "#":
		return convention{meanings: []meaning{meansCovered}, usual: meansCovered, isGround: true, isMark: isOneOf(sign, "?#")}
	case "F", "!", "11", "14":
		return always(meansFlag)
	case bombSign, "M", "I", "15", "16":
		return always(meansMine)
	case "*", "X", "-1", "@":
		return convention{meanings: []meaning{meansMine, meansCovered}, usual: meansCovered, isMark: true}
	case "❌":
		return convention{meanings: []meaning{meansFlag, meansCovered}, usual: meansFlag}
	case "B":
		return convention{meanings: []meaning{meansZero, meansMine}, usual: meansZero}
	case "9":
		return convention{meanings: []meaning{meansCovered}, usual: meansNothing}
	case ".":
		return convention{meanings: []meaning{meansZero, meansCovered}, usual: meansZero, isGround: true}
	case "E", "⬜":
		return convention{meanings: []meaning{meansZero, meansCovered}, usual: meansCovered, isGround: true}
	case "O":
		if inMineFile {
			return always(meansFlag)
		}
		return convention{meanings: []meaning{meansZero, meansCovered, meansFlag}, usual: meansNothing, isGround: true}
	}
	c := convention{meanings: []meaning{meansZero, meansCovered}, usual: meansNothing, isGround: isGround(sign)}
	// A stray letter or punctuation mark is more likely a slip than a flag.
	if !c.isGround && !isLetter(sign) && (len(sign) > 1 || isOneOf(sign, "^+$%&")) || sign == "P" {
		c.meanings = append(c.meanings, meansFlag)
	}
	return c
}

// isGround is true of signs that look like an empty or a plain cell.
func isGround(sign string) bool {
	switch sign {
	case blankSign, "-", "_", "~", "NONE", "FALSE", "EMPTY", "口":
		return true
	}
	isPlainSquare := strings.Contains(sign, "square") && !strings.Contains(sign, "red")
	return isPlainSquare || strings.ContainsAny(sign, "□■▢▣◻◼◽◾▫▪⬛🔲🔳🟦🟩🟫░▒▓█☐○")
}
