package puzzles

import (
	"reflect"
	"strings"
	"testing"

	"minesweeper/internal/coach/puzzles/rules"
)

const oldCode = "MSP1-GKWEM1R60N36MJF1PK11ND0"

func TestACodeLasts(t *testing.T) {
	p, err := Parse(t.Context(), oldCode)
	if err != nil || strings.Join(p.Begin().Rows(), "/") != "01HHHHH/01HHHHH/02HHHHH/01HH4HH/13HHHHH/HHHHHHH" || p.Code() != oldCode {
		t.Errorf("got %+v, %v", p, err)
	}
	for i, set := range append(someRules, rules.Classic) {
		p, _ := New(t.Context(), Wish{Rating: 1500, Rules: set}, uint64(i))
		if again, err := Parse(t.Context(), p.Code()); err != nil || !reflect.DeepEqual(again, p) {
			t.Errorf("%s gives %+v, %v", p.Code(), again, err)
		}
	}
}

func TestACodeIsReadAsChatsMangleIt(t *testing.T) {
	head, tail := oldCode[:14], oldCode[14:]
	for _, mangled := range []string{
		" " + strings.ToLower(oldCode) + "\n", "Try " + oldCode + " it is hard", oldCode + ".", "`" + oldCode + "`", "_" + oldCode + "_", "**" + oldCode + "**",
		head + "\r\n" + tail, "> " + head + "\n> " + tail + "\n> bye", head + "-\n" + tail, head + " " + tail, head + "\u00a0" + tail, "MSP1 - " + oldCode[5:],
		"MSP1\u2011" + oldCode[5:], "MSP1\u2014" + oldCode[5:], "MSP1\u2212" + oldCode[5:], `MSP1\-` + oldCode[5:], "MSP1" + oldCode[5:],
		"\ufeffM\u200bSP1-" + oldCode[5:14] + "\u00ad\u200d\u2060" + tail + "\u200e", "ＭＳＰ１－" + oldCode[5:], "试试" + oldCode + "吧",
		strings.NewReplacer("0", "O", "1", "l").Replace(oldCode), strings.NewReplacer("0", "o", "1", "I").Replace(oldCode),
		"Codes begin with MSP1-, like " + oldCode,
	} {
		if p, err := Parse(t.Context(), mangled); err != nil || p.Code() != oldCode {
			t.Errorf("%q: %v", mangled, err)
		}
	}
	for _, other := range []string{"the MSP list", "5x5x3\nHHHHH", "amsp1-x"} {
		if found := FindCode([]byte(other)); found != "" {
			t.Errorf("%q has the code %q", other, found)
		}
	}
}

func TestABadCodeIsRefusedWithItsCause(t *testing.T) {
	for bad, cause := range map[string]string{
		"hello":                                 "begin",
		oldCode[:len(oldCode)-3]:                "damaged",
		strings.Replace(oldCode, "0", "2", 1):   "damaged",
		"MSP1-ÄÖ":                               "damaged",
		"MSP2-" + lettersOf([]byte{3, 3}):       "damaged",
		"MSP1-" + lettersOf([]byte{200, 9, 1}):  "larger",
		"MSP1-" + strings.Repeat("0", 1e6):      "larger",
		"MSP1-" + lettersOf([]byte{0, 0}):       "impossible",
		"MSP1-" + lettersOf([]byte{2, 1, 255}):  "impossible",
		"MSP1-" + lettersOf([]byte{2, 1, 3}):    "guess",
		"MSP1-" + lettersOf([]byte{2, 1, 5}):    "no thought",
		"MSP3-" + oldCode[5:]:                   "newer",
		"MSP12-" + oldCode[5:]:                  "newer",
		"MSP2-" + lettersOf([]byte{3, 3, 0x40}): "newer",

		"MSP2-" + lettersOf([]byte{3, 3, byte(rules.Quad), 1}):                 "impossible",
		"MSP2-" + lettersOf([]byte{3, 3, byte(rules.Cross | rules.Knight), 1}): "impossible",
		"MSP2-" + lettersOf([]byte{12, 12, byte(rules.Triplet), 1}):            "guess",

		"MSP2-1KMAT30C043N8CCXNGZ8S4GPBY1VZKSH8QW5ZH666NG7HH7D7SFGJ5K2D5E0VGX5VWKY5NMK1V6KK6RGKASESZZZZW": "too long",
	} {
		if _, err := Parse(t.Context(), bad); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: %v", bad, err)
		}
	}
}
