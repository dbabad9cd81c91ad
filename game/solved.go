package game

import "sync"

// solvedCount keeps a game's solved 3BV up to date from its changes, so that asking for it at every frame
// costs only what has changed. It is brought up to date when it is read, which several goroutines may do.
type solvedCount struct {
	sync.Mutex
	layout *Layout
	// part is the opening that each zero belongs to, from 1. It is alone for a number with no zero beside it, and else 0.
	part []int32
	// zerosLeft has each opening's covered zeros.
	zerosLeft                      []int32
	done, total, openings, islands int

	isOpen []bool
	// seen are the cells of the changes that have been counted. Only the first valid of them have not been undone since.
	seen  []int32
	valid int
}

const alone = -1

// readSolved returns the count, which the caller must unlock.
func (g *Game) readSolved() *solvedCount {
	s := g.solved
	s.Lock()
	if s.layout != g.layout {
		s.reset(g.layout)
	}
	for _, cell := range s.seen[s.valid:] {
		s.follow(int(cell), g.tiles[cell].IsNumber())
	}
	s.seen = s.seen[:s.valid]
	for _, c := range g.changes[s.valid:] {
		s.follow(c.cell(), g.tiles[c.cell()].IsNumber())
		s.seen = append(s.seen, int32(c.cell()))
	}
	s.valid = len(s.seen)
	return s
}

func (s *solvedCount) follow(cell int, isOpen bool) {
	if isOpen == s.isOpen[cell] {
		return
	}
	s.isOpen[cell] = isOpen
	switch part := s.part[cell]; {
	case part == alone && isOpen:
		s.done++
	case part == alone:
		s.done--
	case part > 0 && isOpen:
		if s.zerosLeft[part]--; s.zerosLeft[part] == 0 {
			s.done++
		}
	case part > 0:
		if s.zerosLeft[part]++; s.zerosLeft[part] == 1 {
			s.done--
		}
	}
}

func (s *solvedCount) reset(l *Layout) {
	s.layout, s.part, s.isOpen = l, make([]int32, len(l.cells)), make([]bool, len(l.cells))
	s.zerosLeft, s.seen, s.valid = []int32{0}, nil, 0
	s.done, s.total, s.openings, s.islands = 0, 0, 0, 0

	taken := make([]bool, len(l.cells))
	for first := range l.cells {
		if l.cells[first] == 0 && !taken[first] {
			s.openings++
			s.zerosLeft = append(s.zerosLeft, 0)
			l.spread(first, taken, func(cell int) bool {
				if l.cells[cell] == 0 {
					s.part[cell] = int32(s.openings)
					s.zerosLeft[s.openings]++
				}
				return l.cells[cell] == 0
			})
		}
	}
	s.total = s.openings
	// Once the openings are taken, the safe cells that are left are the islands.
	for first := range l.cells {
		if !l.IsMine(first) && !taken[first] {
			s.islands++
			l.spread(first, taken, func(cell int) bool {
				s.part[cell] = alone
				s.total++
				return true
			})
		}
	}
}

// spread takes safe cells outwards from one, and goes on from each for which visit says so.
func (l *Layout) spread(first int, taken []bool, visit func(cell int) (goesOn bool)) {
	var buffer [8]int
	taken[first] = true
	for stack := []int{first}; len(stack) > 0; {
		cell := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if !visit(cell) {
			continue
		}
		for _, neighbour := range l.size.Neighbours(cell, &buffer) {
			if !taken[neighbour] && !l.IsMine(neighbour) {
				taken[neighbour] = true
				stack = append(stack, neighbour)
			}
		}
	}
}
