package grid

import (
	"minesweeper/game/solver"
	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

// Series finds positions with a WxHxM header in lines that come one at a time.
type Series struct {
	receive func(*Board, error) (more bool)

	delivered, isOneDocument bool
	line                     int
	// otherText counts the bytes before the first position.
	otherText int
	// pending is a header and the rows that have followed it.
	pending []blockLine
}

// NewSeries returns a series that hands on each position as soon as its last row has come.
func NewSeries(receive func(*Board, error) (more bool)) *Series { return &Series{receive: receive} }

// IsOneDocument is true once the input is known not to be a series, and must be read as a whole.
func (s *Series) IsOneDocument() bool { return s.isOneDocument }

// Finish hands on the fault of a last position that lacks rows.
func (s *Series) Finish() {
	if s.pending != nil {
		s.deliver()
	}
}

// AddLine takes the next line, and reports false once the receiver wants no more.
func (s *Series) AddLine(content string) (more bool) {
	s.line++
	if s.isOneDocument || s.delivered && s.pending == nil && !mayBeSizeHeader(content) {
		return true
	}
	l := scanLine(s.line, content)
	size, isHeader := l.sizeHeader()
	hasTotal := isHeader && size.Mines != solver.UnknownMines
	switch {
	case l.signCount() == 0 || l.isRule() || isFence(content):
	case isHeader && !hasTotal && s.delivered && s.pending == nil:
		return s.receive(nil, plaintext.OnLine(s.line, text.Error("reading.series_needs_totals")))
	case hasTotal && (s.pending == nil || !s.fitsPending(l)):
		if s.pending != nil && !s.deliver() {
			return false
		}
		s.pending = []blockLine{{textLine: l}}
		return size.Validate() == nil || s.deliver()
	case s.pending != nil:
		return s.addRow(l)
	case !s.delivered && !l.isProse():
		s.isOneDocument = true
	}
	s.otherText += len(content) + 1
	if !s.delivered && s.otherText > MostOtherText {
		s.isOneDocument = true
	}
	return true
}

func (s *Series) fitsPending(l textLine) bool {
	size, _ := s.pending[0].sizeHeader()
	return l.signCount() == size.Width
}

func (s *Series) addRow(l textLine) (more bool) {
	header := s.pending[0].textLine
	size, _ := header.sizeHeader()
	// A program writes plain rows. Labels, frames and layouts come from a person, and are read with all that follows.
	isPlain := len(l.words()) == 1 && len(l.tokens) == l.signCount() || s.fitsPending(l) && l.hasOnly(mineFileSigns)
	if !s.delivered && len(s.pending) == 1 && (!isPlain || l.hasOnly("*.-") || l.isProse() || l.columnLabels() != nil || isFirstRow(header, l, size)) {
		s.isOneDocument = true
		return true
	}
	s.pending = append(s.pending, blockLine{textLine: l})
	return len(s.pending) <= size.Height || s.deliver()
}

func (s *Series) deliver() (more bool) {
	b := newBlock()
	b.lines = s.pending
	s.pending, s.delivered = nil, true
	return s.receive(b.read())
}
