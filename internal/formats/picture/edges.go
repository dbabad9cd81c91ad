package picture

// Edge is what a picture shows at one side of the cells that were read.
type Edge int8

const (
	// EdgeInDoubt shows neither the board's end nor more cells. It is to be taken as cut.
	EdgeInDoubt Edge = iota
	// EdgeCut has cells that run off the picture, or under something.
	EdgeCut
	// EdgeReal shows the board ending.
	EdgeReal
)

// Edges are the four sides of a reading.
type Edges struct{ Top, Bottom, Left, Right Edge }
