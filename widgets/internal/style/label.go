//go:build cgo

package style

import (
	"fmt"
	"html"
	"regexp"
	"strings"

	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
)

// Label is text that wraps, and never shrinks. It is hidden while it is empty.
type Label struct {
	*qt.QLabel
	text string
}

// NewLabel returns plain text.
func NewLabel(text string, font Font, ink Ink) *Label {
	l := &Label{QLabel: qt.NewQLabel("", nil)}
	l.SetWordWrap(true)
	font.Give(&l.QWidget)
	l.SetInk(ink)
	if text == "" {
		l.Hide()
	}
	l.write(text)
	return l
}

// Headline is the one large figure of a panel.
func Headline(text string) *Label { return NewLabel(text, HeadlineFont, Plain) }

// Title heads a panel or a page.
func Title(text string) *Label { return NewLabel(text, TitleFont, Plain) }

// Strong heads a card.
func Strong(text string) *Label { return NewLabel(text, StrongFont, Plain) }

// Body is running text.
func Body(text string) *Label { return NewLabel(text, BodyFont, Plain) }

// Note is a caption, or a detail.
func Note(text string) *Label { return NewLabel(text, SmallFont, Muted) }

// OneLine stops the wrapping, for a figure or a word beside something that takes the rest of a row.
func (l *Label) OneLine() *Label {
	l.SetWordWrap(false)
	return l
}

// SetInk colours the text.
func (l *Label) SetInk(ink Ink) { l.SetForegroundRole(inkRoles[ink]) }

// Set changes the text of a label that has been added to a box. It costs nothing if the text is the same.
func (l *Label) Set(text string) {
	if text == l.text {
		return
	}
	if text == "" || l.text == "" {
		l.SetVisible(text != "")
	}
	l.write(text)
}

func (l *Label) write(text string) {
	l.text = text
	l.SetText(breakable(text))
	l.SetAccessibleName(text)
}

// longWord is longer than any word of ours, as a file's name can be.
var longWord = regexp.MustCompile(`[^\s\p{Han}]{26,}`)

// breakable lets a line end anywhere in a long word, which Qt would clip.
func breakable(text string) string {
	const zeroWidthSpace = "\u200B"
	return longWord.ReplaceAllStringFunc(text, func(word string) string {
		return strings.Join(strings.Split(word, ""), zeroWidthSpace)
	})
}

// Lettered is running text in which "[A]" is shown as the tag that clue A has on the board.
// Its colours are those of the skin that it is made in.
func Lettered(text string, ink Ink) *Label {
	l := NewLabel(text, BodyFont, ink)
	if !frame.Tag.MatchString(text) {
		return l // Qt lays plain text out much faster.
	}
	tag := func(token string) string {
		sign, color := token[1:len(token)-1], current.Text
		if sign[0] >= 'A' {
			color = current.LetterColor(sign[0] - 'A' + 1)
		}
		return fmt.Sprintf(`<b style="background-color: %s; color: %s">&nbsp;%s&nbsp;</b>`, cssColor(color), cssColor(current.OnFill), sign)
	}
	l.SetRichText(frame.Tag.ReplaceAllStringFunc(html.EscapeString(breakable(text)), tag))
	l.SetAccessibleName(frame.PlainLetters(text))
	l.SetTransparentForMouse(true) // Rich text would keep a click from the card under it.
	return l
}

func cssColor(color qt.QColor) string { return fmt.Sprintf("#%06X", uint32(color)&0xFFFFFF) }
