package puzzles

import "time"

// A rush is RushTime of one-idea puzzles that grow harder. A miss costs RushPenalty.
const (
	RushTime    = 3 * time.Minute
	RushPenalty = 10 * time.Second
)

var runBonuses = map[int]time.Duration{5: 3 * time.Second, 12: 5 * time.Second, 20: 7 * time.Second}

// RushBonus is the time that a run of so many puzzles without a miss adds, as it is reached.
func RushBonus(run int) time.Duration {
	if run >= 30 && run%10 == 0 {
		return 10 * time.Second
	}
	return runBonuses[run]
}

// RushWish is the puzzle at some place in a rush, from 0. The boards grow, and then the ideas.
func RushWish(index int) Wish {
	const firstOfThree, firstOfFour = 16, 28
	wish := Wish{Rating: LowestRating + min(50*index, 800), OneIdea: 2}
	switch {
	case index >= firstOfFour && index%2 == 0:
		wish.OneIdea = 4
	case index >= firstOfFour || index >= firstOfThree && index%2 == 0:
		wish.OneIdea = 3
	}
	return wish
}
