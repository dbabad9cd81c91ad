package records

import (
	"slices"

	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
)

// BookPlace is a puzzle of the book, by its set and its index in that, both from 0.
type BookPlace struct{ Set, Index int }

func bookPlaces() (places []BookPlace) {
	for i, set := range puzzles.Book() {
		for index := range set.Codes {
			places = append(places, BookPlace{i, index})
		}
	}
	return places
}

// PlaceInBook finds a code, or returns nil.
func PlaceInBook(code string) *BookPlace {
	for _, place := range bookPlaces() {
		if place.Code() == code {
			return &place
		}
	}
	return nil
}

// Code is the puzzle's.
func (p BookPlace) Code() string { return puzzles.Book()[p.Set].Codes[p.Index] }

// Rules are its set's.
func (p BookPlace) Rules() rules.Set { return puzzles.Book()[p.Set].Rules }

// BookProgress is how far the player is through the book.
type BookProgress struct {
	// Tries has those at each puzzle that was opened.
	Tries map[BookPlace]Puzzle
	// Next goes on from the one that was opened last. It is nil once all are solved.
	Next *BookPlace
	// Solved counts the puzzles that were finished, of Size.
	Solved, Size int
}

// Book finds the book's puzzles among all.
func (all Puzzles) Book() BookProgress {
	byCode := make(map[string]BookPlace)
	for _, place := range bookPlaces() {
		byCode[place.Code()] = place
	}
	b := BookProgress{Tries: make(map[BookPlace]Puzzle), Size: len(byCode)}
	var opened Puzzles
	for _, p := range all {
		if place, isInBook := byCode[p[0].Code]; isInBook {
			b.Tries[place], opened = p, append(opened, p)
			if p.IsFinished() {
				b.Solved++
			}
		}
	}
	var last BookPlace
	if latest := opened.Latest(); latest != nil {
		last = byCode[latest.Code]
	}
	b.Next = b.NextFrom(last)
	return b
}

// NextFrom returns the first place from one on that is not solved, going round at the end. It is nil once all are.
func (b BookProgress) NextFrom(from BookPlace) *BookPlace {
	places := bookPlaces()
	at := slices.Index(places, from)
	for i := range places {
		if place := places[(at+i)%len(places)]; !b.Tries[place].IsFinished() {
			return &place
		}
	}
	return nil
}
