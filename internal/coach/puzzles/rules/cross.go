package rules

var cross = rule{
	name:         "cross",
	picture:      []string{"..*..", "..x..", "xx2*x", "..x..", "..x.."},
	reach:        []offset{{-2, 0}, {-1, 0}, {0, -2}, {0, -1}, {0, 1}, {0, 2}, {1, 0}, {2, 0}},
	percentMines: 30,
}
