package prospect

// Study lets the fitting tool watch and vary the solver's guesses. Ordinary play has the zero value.
type Study struct {
	// Network, if set, takes the place of the shipped one.
	Network *Network
	// EndgameLayouts, if set, is the most layouts that are searched to the end.
	EndgameLayouts int
	// Candidates, if set, is the most cells that are looked into.
	Candidates int
	// Cells, if set, take the place of the solver's own candidates.
	Cells []int
	// Saw, if set, is told of every candidate that could show more than one number.
	Saw func(Candidate)
}

// Candidate is a cell that the solver has looked into.
type Candidate struct {
	Cell int
	// Score is in proportion to the chance of winning by it.
	Score    float64
	Features [CellFeatures]Feature
	Outcomes []Outcome
}

// Outcome is one number that a candidate could show.
type Outcome struct {
	Number int
	// Share is its chance, given that the cell is safe.
	Share    float64
	Features [NumberFeatures]Feature
}
