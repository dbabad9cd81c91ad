package route

import "slices"

// spot is a mine, a number or a whole opening. A number that may yet be chorded is a candidate.
type spot struct {
	kind kind
	cell int
	// touches is what a candidate's chord flags or opens, and the candidate itself. Other spots have none.
	touches []*spot
	// touchers counts the candidates that touch the spot, and touchedBy lists them.
	// An opening has no list: it could be very long, and nothing needs it.
	touchers  int
	touchedBy []*spot
	// queued is whether narrow has yet to look at a candidate, or to look again.
	queued bool
	// bit stands for the spot while it is on the frontier.
	bit set
}

func (s *spot) isCandidate() bool { return s.touches != nil }

// matters reports whether a chord gains or loses anything by touching the spot.
func (s *spot) matters() bool { return s.kind == mine || s.kind.isUnit() || s.isCandidate() }

// leadsTo reports whether a candidate touches a spot, or shares an opening with it.
func (s *spot) leadsTo(other *spot) bool {
	for _, t := range s.touches {
		if t == other || t.kind == opening && slices.Contains(other.touches, t) {
			return true
		}
	}
	return false
}

// touch adds a spot to those that a candidate touches.
func (s *spot) touch(t *spot) {
	s.touches = append(s.touches, t)
	t.touchers++
	if t.kind != opening {
		t.touchedBy = append(t.touchedBy, s)
	}
}

// withdraw ends a number's time as a candidate.
func (s *spot) withdraw() {
	for _, t := range s.touches {
		t.touchers--
		if i := slices.Index(t.touchedBy, s); i >= 0 {
			t.touchedBy = slices.Delete(t.touchedBy, i, i+1)
		}
	}
	s.touches = nil
}

// newCandidates makes a candidate of each of some numbers.
func newCandidates(b *board, numbers []int) []*spot {
	spots := make(map[int]*spot, len(numbers))
	spotAt := func(cell int) *spot {
		s := spots[cell]
		if s == nil {
			s = &spot{kind: b.kinds[cell], cell: cell, touchedBy: make([]*spot, 0, blockCells)}
			spots[cell] = s
		}
		return s
	}
	candidates := make([]*spot, len(numbers))
	var buffer [blockCells]int
	for i, number := range numbers {
		c := spotAt(number)
		c.touches = make([]*spot, 0, blockCells)
		for _, cell := range b.touched(number, &buffer) {
			c.touch(spotAt(cell))
		}
		candidates[i] = c
	}
	return candidates
}
