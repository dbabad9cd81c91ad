package notes

import (
	"slices"

	"minesweeper/internal/text"
)

type supposed struct {
	Cell   int  `json:"cell"`
	IsMine bool `json:"mine"`
}

func (s sheet) supposedAt(cell int) int {
	return slices.IndexFunc(s.Supposed, func(mark supposed) bool { return mark.Cell == cell })
}

// suppose sets a mark. The same one again takes it off.
func (n *Notes) suppose(cell int, isMine bool) {
	mark := supposed{cell, isMine}
	said := "notes.suppose.safe"
	if isMine {
		said = "notes.suppose.mine"
	}
	n.write(func(s *sheet) {
		s.Supposed = slices.Clone(s.Supposed)
		switch i := s.supposedAt(cell); {
		case i < 0:
			s.Supposed = append(s.Supposed, mark)
		case s.Supposed[i] == mark:
			s.Supposed, said = slices.Delete(s.Supposed, i, i+1), "game.mark_removed"
		default:
			s.Supposed[i] = mark
		}
	})
	n.out.Announce(text.Get(said), n.brokenWords().Spoken)
}
