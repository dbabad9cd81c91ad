//go:build cgo

package style

import (
	"math"
	"strings"
	"testing"

	"minesweeper/internal/qt"
)

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b qt.QColor) float64 {
	luminance := func(color qt.QColor) (sum float64) {
		for i, weight := range []float64{0.0722, 0.7152, 0.2126} {
			channel := float64(color>>(8*i)&0xFF) / 255
			if channel <= 0.04045 {
				sum += weight * channel / 12.92
			} else {
				sum += weight * math.Pow((channel+0.055)/1.055, 2.4)
			}
		}
		return sum + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestTextHasContrastInEverySkin(t *testing.T) {
	for _, s := range Skins {
		check := func(ink, ground qt.QColor) {
			if ratio := contrast(ink, ground); ratio < 4.5 {
				t.Errorf("%s: %08X on %08X has a contrast of %.2f", s.Name, ink, ground, ratio)
			}
		}
		for _, ink := range []qt.QColor{s.Text, s.Muted, s.Accent, s.Good, s.Warn, s.Bad} {
			for _, ground := range []qt.QColor{s.Window, s.Card, s.Tint, s.OnFill} {
				check(ink, ground)
			}
		}
		for _, letter := range s.letters {
			check(s.OnFill, letter)
		}
		check(s.OnGold, s.Gold)
	}
}

func TestOnlyLongWordsAreBreakable(t *testing.T) {
	if sentence := "Wiederherstellungspunkt 这是一个很长很长很长很长很长很长很长很长很长很长很长的句子"; breakable(sentence) != sentence {
		t.Errorf("a sentence was changed to %q", breakable(sentence))
	}
	if got := strings.Count(breakable("Opened "+strings.Repeat("x", 40)), "\u200B"); got != 39 {
		t.Errorf("a name of 40 letters can break at %d places", got)
	}
}
