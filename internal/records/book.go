package records

import (
	"slices"

	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
)

// BookPlace is a puzzle of the book, by its set and its index in that, both from 0.
type BookPlace struct{ Set, Index int }

// PlaceInBook finds a code.
func PlaceInBook(code string) (place BookPlace, isInBook bool) {
	for i, set := range puzzles.Book() {
		if index := slices.Index(set.Codes, code); index >= 0 {
			return BookPlace{i, index}, true
		}
	}
	return BookPlace{}, false
}

// Code is the puzzle's.
func (p BookPlace) Code() string { return puzzles.Book()[p.Set].Codes[p.Index] }

// Rules are its set's.
func (p BookPlace) Rules() rules.Set { return puzzles.Book()[p.Set].Rules }

// BookProgress is how far the player is through the book.
type BookProgress struct {
	// Tries has those at each puzzle that was opened, and Last is the place of the latest.
	Tries map[BookPlace]Puzzle
	Last  BookPlace
	// Solved counts the puzzles that were finished, of Size.
	Solved, Size int
}

// Book finds the book's puzzles among all.
func (all Puzzles) Book() BookProgress {
	b, byCode := BookProgress{Tries: make(map[BookPlace]Puzzle)}, make(map[string]Puzzle, len(all))
	for _, p := range all {
		byCode[p[0].Code] = p
	}
	var opened Puzzles
	for _, place := range bookPlaces() {
		b.Size++
		if p := byCode[place.Code()]; p != nil {
			b.Tries[place], opened = p, append(opened, p)
		}
		if b.Tries[place].IsFinished() {
			b.Solved++
		}
	}
	if latest := opened.Latest(); latest != nil {
		b.Last, _ = PlaceInBook(latest.Code)
	}
	return b
}

// NextFrom returns the first place from one on that is not solved, going round at the end. It is nil once all are.
func (b BookProgress) NextFrom(from BookPlace) *BookPlace {
	places := bookPlaces()
	at := slices.Index(places, from)
	for _, place := range slices.Concat(places[at:], places[:at]) {
		if !b.Tries[place].IsFinished() {
			return &place
		}
	}
	return nil
}

// Next goes on from the puzzle that was opened last.
func (b BookProgress) Next() *BookPlace { return b.NextFrom(b.Last) }

func bookPlaces() (places []BookPlace) {
	for i, set := range puzzles.Book() {
		for index := range set.Codes {
			places = append(places, BookPlace{i, index})
		}
	}
	return places
}
