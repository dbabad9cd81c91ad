package guide

import (
	"slices"

	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// Book returns the Learn tab's second page.
func (g *Guide) Book() *frame.Book {
	book, p := &frame.Book{Basics: frame.Basics{Headline: text.Get("book.title")}}, g.progress
	if p == nil {
		return book
	}
	read, out := p.book(), g.env.Out
	for i, set := range puzzles.Book() {
		card := frame.BookSet{Title: set.Rules.Title(), More: g.offerOfMore(set.Rules), IsNext: read.Next != nil && read.Next.Set == i}
		for index := range set.Codes {
			card.Puzzles = append(card.Puzzles, bookSquare(out, records.BookPlace{Set: i, Index: index}, read))
		}
		book.Sets = append(book.Sets, card)
	}
	book.Solved = solvedCount(read)
	book.Others = []frame.Action{{Label: text.Get("book.legend")}, out.Offer(frame.ShowLearn, "offer.path")}
	book.Main = out.Offer(frame.Puzzles, "offer.puzzles")
	if read.Next != nil {
		book.Main = offerToGoOn(out, *read.Next)
	}
	return book
}

func bookSquare(out *frame.Outbox, place records.BookPlace, book records.BookProgress) frame.BookPuzzle {
	dot, state := frame.ToCome, "book.unsolved"
	switch tries := book.Tries[place]; {
	case tries.HasStar():
		dot, state = frame.Starred, "book.starred"
	case tries.IsFinished():
		dot, state = frame.Passed, "book.solved"
	case place == *book.Next:
		dot = frame.UnderWay
	}
	label := text.Series(bookTitle(place), text.Get(state))
	return frame.BookPuzzle{Dot: dot, Action: frame.Action{Label: label, Do: out.Requesting(mode.OpenPuzzle{Code: place.Code()})}}
}

func solvedCount(book records.BookProgress) string {
	return text.Get("book.count", "Number", book.Solved, "Of", book.Size)
}

func offerToGoOn(out *frame.Outbox, place records.BookPlace) frame.Action {
	return out.Offer(mode.OpenPuzzle{Code: place.Code()}, "book.go_on", "Name", place.Rules().Title(), "Number", place.Index+1)
}

// offerOfMore leads to rated puzzles under some rules, and gives the rating once one has counted.
func (g *Guide) offerOfMore(set rules.Set) frame.Action {
	if rating, isRated := g.progress.ratings[set]; isRated && showsRatings(g.env) {
		return g.env.Out.Offer(mode.RatedPuzzles{Rules: set}, "book.more_rated", "Rating", records.RatingText(rating))
	}
	return g.env.Out.Offer(mode.RatedPuzzles{Rules: set}, "book.more")
}

// afterBookPuzzle leads on through the set, and from its end to rated puzzles.
// Once a rule's first puzzles have taught it, it leads back to a puzzle that was left for them.
func afterBookPuzzle(out *frame.Outbox, place records.BookPlace, book records.BookProgress, daily records.Puzzle) (main frame.Action, others []frame.Action) {
	main = out.Offer(mode.RatedPuzzles{Rules: place.Rules()}, "book.endless", "Name", place.Rules().Title())
	next := book.NextFrom(place)
	if next != nil && next.Set != place.Set { // Some may have been passed over.
		next = book.NextFrom(records.BookPlace{Set: place.Set})
	}
	switch {
	case next == nil:
	case next.Set == place.Set:
		main = offerToGoOn(out, *next)
	default:
		others = append(others, offerToGoOn(out, *next))
	}
	if daily != nil && !daily.IsFinished() && daily[0].Rules == place.Rules() {
		back := out.Offer(frame.DailyPuzzle, "book.back_to_daily")
		if next != nil && next.Set == place.Set && lessonAt(*next) == "" {
			main, back = back, main
		}
		others = append(others, back)
	}
	if !book.Tries[place].HasStar() {
		others = append(others, out.Offer(mode.OpenPuzzle{Code: place.Code()}, "book.again"))
	}
	return main, append(others, out.Offer(frame.ShowBook, "book.title"))
}

// introduction offers the first puzzles of one of some rules, or nothing if there are none.
func introduction(out *frame.Outbox, unmet rules.Set) frame.Action {
	for _, set := range puzzles.Book() {
		if slices.Contains(unmet.Each(), set.Rules) {
			return out.Offer(mode.OpenPuzzle{Code: set.Codes[0]}, "book.new_to", "Name", set.Rules.Title())
		}
	}
	return frame.Action{}
}

func bookTitle(place records.BookPlace) string {
	return text.Labels(place.Rules().Title(), text.Get("book.count", "Number", place.Index+1, "Of", len(puzzles.Book()[place.Set].Codes)))
}

// lessonAt is the message that teaches with one of a set's first puzzles, or "".
func lessonAt(place records.BookPlace) string { return puzzles.Book()[place.Set].Words(place.Index) }
