package rules

var quad = rule{
	name:    "quad",
	picture: []string{"++.", "+*.", "..."},
	patterns: func(s *Shape) []Clue {
		return s.everywhere([]offset{{0, 0}, {0, 1}, {1, 0}, {1, 1}}, Clue{ID: idOf(Square, 0), Fewest: 1, Most: 4})
	},
	percentMines: 37,
}
