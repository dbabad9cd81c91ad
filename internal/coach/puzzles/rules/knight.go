package rules

var knight = rule{
	name:         "knight",
	picture:      []string{".x.*.", "x...x", "..2..", "*...x", ".x.x."},
	reach:        []offset{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}},
	percentMines: 30,
}
