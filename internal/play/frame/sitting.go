package frame

// Sitting is the games that have just been played on one kind of board. It has no title until there are a few.
type Sitting struct {
	Title string
	// Counts are the starts, the wins and the best time.
	Counts []Figure
	Wins   WinningTimes
	// Last is the latest game that is worth a word. It has no title if there is none.
	Last LastGame
	// Form sets the sitting beside the board's records.
	Form []Figure
}

// WinningTimes is a chart, and its figures in words. It has no title if there is too little to show.
type WinningTimes struct {
	Title, Spoken string
	Seconds       []float64
	Average       float64
}

// LastGame says how a game ended.
type LastGame struct {
	Title, Text string
	Review      Action
}
