package rules

var triplet = rule{
	name:    "triplet",
	picture: []string{"*..", ".*.", "..+"},
	patterns: func(s *Shape) (clues []Clue) {
		for i, o := range []offset{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			clues = append(clues, s.everywhere([]offset{{0, 0}, o, {2 * o.down, 2 * o.right}}, Clue{ID: idOf(Three, i*MostCells), Most: 2})...)
		}
		return clues
	},
	percentMines: 38,
}
