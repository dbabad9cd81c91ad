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
	next := p.Book.Next()
	for i, set := range puzzles.Book() {
		card := frame.BookSet{Title: set.Rules.Title(), More: g.offerOfMore(set.Rules, p.Puzzles), IsNext: next != nil && next.Set == i}
		for index := range set.Codes {
			card.Puzzles = append(card.Puzzles, g.bookSquare(records.BookPlace{Set: i, Index: index}, next))
		}
		book.Sets = append(book.Sets, card)
	}
	book.Solved = text.Get("book.count", "Number", p.Book.Solved, "Of", p.Book.Size)
	book.Others = []frame.Action{{Label: text.Get("book.legend")}, g.env.Out.Offer(frame.ShowLearn, "offer.path")}
	book.Main = g.env.Out.Offer(frame.Puzzles, "offer.puzzles")
	if next != nil {
		book.Main = offerToGoOn(g.env.Out, *next)
	}
	return book
}

func (g *Guide) bookSquare(place records.BookPlace, next *records.BookPlace) frame.BookPuzzle {
	dot, state := frame.ToCome, "book.unsolved"
	switch tries := g.progress.Book.Tries[place]; {
	case tries.HasStar():
		dot, state = frame.Starred, "book.starred"
	case tries.IsFinished():
		dot, state = frame.Passed, "book.solved"
	case place == *next:
		dot = frame.UnderWay
	}
	return frame.BookPuzzle{Dot: dot, Action: frame.Action{Label: text.Series(bookTitle(place), text.Get(state)), Do: func() { g.openPuzzle(place.Code()) }}}
}

func offerToGoOn(out *frame.Outbox, place records.BookPlace) frame.Action {
	return out.Offer(mode.OpenPuzzle{Code: place.Code()}, "book.go_on", "Name", place.Rules().Title(), "Number", place.Index+1)
}

// offerOfMore leads to rated puzzles under some rules, and gives the rating once one has counted.
func (g *Guide) offerOfMore(set rules.Set, tries records.Puzzles) frame.Action {
	more := frame.Action{Label: text.Get("book.more"), Do: func() { g.setRated(set, 0) }}
	if rating, course := tries.Under(set).Rating(); len(course) > 0 && g.showsRatings() {
		more.Label = text.Get("book.more_rated", "Rating", records.RatingText(rating))
	}
	return more
}

// afterBookPuzzle leads on through the set, and from its end to rated puzzles.
// Once a rule's first puzzles have taught it, it leads back to a puzzle that was left for them.
func afterBookPuzzle(env *mode.Env, place records.BookPlace, p records.Progress) (main frame.Action, others []frame.Action) {
	main = env.Out.Offer(mode.RatedPuzzles{Rules: place.Rules()}, "book.endless", "Name", place.Rules().Title())
	next := p.Book.NextFrom(place)
	if next != nil && next.Set != place.Set { // Some may have been passed over.
		next = p.Book.NextFrom(records.BookPlace{Set: place.Set})
	}
	switch {
	case next == nil:
	case next.Set == place.Set:
		main = offerToGoOn(env.Out, *next)
	default:
		others = append(others, offerToGoOn(env.Out, *next))
	}
	if daily := p.Puzzles.OfDay(env.Today()); daily != nil && !daily.IsFinished() && daily[0].Rules == place.Rules() {
		back := env.Out.Offer(frame.DailyPuzzle, "book.back_to_daily")
		if next != nil && next.Set == place.Set && lessonAt(*next) == "" {
			main, back = back, main
		}
		others = append(others, back)
	}
	if !p.Book.Tries[place].HasStar() {
		others = append(others, env.Out.Offer(mode.OpenPuzzle{Code: place.Code()}, "book.again"))
	}
	return main, append(others, env.Out.Offer(frame.ShowBook, "book.title"))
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

func (g *Guide) showsRatings() bool { return !g.env.Settings().HideRating }
