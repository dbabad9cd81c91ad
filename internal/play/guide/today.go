package guide

import (
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// Cards returns what there is to do today: four things at most, and at a first launch only two.
func (g *Guide) Cards() (cards []frame.Card) {
	const mostCards = 4
	p := g.progress
	if p == nil {
		return nil
	}
	if next := p.NextChapter(); next >= 0 {
		cards = append(cards, g.nextChapterCard(next))
	}
	board := g.dailyBoardCard()
	if p.isNewcomer {
		return append(cards, board)
	}
	practice, isDue := g.practiceCard()
	cards = append(cards, g.dailyPuzzleCard(), board, practice)
	if next := p.book().Next; next != nil {
		book := frame.Card{Title: text.Get("book.title"), Detail: bookTitle(*next), Picture: bookPicture, Do: g.env.Out.Requesting(mode.OpenPuzzle{Code: next.Code()})}
		at := len(cards) - 1
		if isDue && len(p.book().Tries) == 0 { // Practice that is due goes before a book that was never opened.
			at++
		}
		cards = slices.Insert(cards, at, book)
	}
	return cards[:min(len(cards), mostCards)]
}

var bookPicture = frame.ThumbnailOf("H2HH HHH3 1HHH")

func (g *Guide) dailyPuzzleCard() frame.Card {
	p, today := g.progress, g.env.Today()
	tries, set := p.Puzzles.OfDay(today), puzzles.RulesOfDay(g.env.Now())
	if tries != nil {
		set = tries[0].Rules
	}
	card := frame.Card{
		Title: text.Get("daily.puzzle"), Detail: set.Title(), Picture: frame.ThumbnailOf("H2HH H31H 11HH"),
		IsDone: tries.IsFinished(), Do: g.env.Out.Requesting(frame.DailyPuzzle),
	}
	if streak := p.Streak(today); streak > 0 {
		card.Detail = text.Labels(card.Detail, text.Get("daily.streak_of", "Count", streak))
	}
	return card
}

// practiceCard offers what is due, or else rated puzzles.
func (g *Guide) practiceCard() (card frame.Card, isDue bool) {
	p := g.progress
	if due := g.dueNames(); len(due) > 0 && !p.hasWaitingRated {
		detail := text.Get("path.due", "Names", text.Series(due[:min(len(due), 3)]...))
		return frame.Card{Title: text.Get("path.practise"), Detail: detail, Picture: frame.ThumbnailOf("HHHH 111H 001H"), Do: g.env.Out.Requesting(frame.Practise)}, true
	}
	card = frame.Card{Title: text.Get("path.puzzles"), Detail: text.Get("path.without_end"), Picture: frame.ThumbnailOf("HHHH H23H H1FH"), Do: g.env.Out.Requesting(frame.Puzzles)}
	if showsRatings(g.env) {
		card.Detail = text.Labels(text.Get("puzzle.your_rating"), records.RatingText(p.Rating))
	}
	return card, false
}

func (g *Guide) nextChapterCard(index int) frame.Card {
	chapter := coach.Lessons()[index]
	step, _ := g.progress.NextStep(chapter)
	card := frame.Card{Picture: frame.ThumbnailOf(chapter.Picture), IsNext: true, Do: func() { g.takeStep(chapter, step) }}
	if index == 0 && step == coach.LessonStep {
		card.Title, card.Detail = text.Get("path.first_lesson"), text.Get("path.first_detail")
		return card
	}
	card.Title = text.Get("path.go_on_with", "Name", chapter.Title())
	card.Detail = text.Labels(text.Get("path.chapter", "Number", index+1, "Of", len(coach.Lessons())), stepName(step))
	return card
}

func (g *Guide) dailyBoardCard() frame.Card {
	return frame.Card{
		Title: text.Get("daily.title"), Detail: text.Grade(game.Daily(g.env.Now().Date()).Grade), Picture: frame.ThumbnailOf("HHHH HH1H HHHH"),
		IsDone: slices.Contains(g.progress.DaysCleared, g.env.Today()), Do: g.env.Out.Requesting(frame.DailyBoard),
	}
}

// dueNames names the patterns that are due, and the missed puzzles as one more.
func (g *Guide) dueNames() (names []string) {
	if missed := len(g.progress.Puzzles.Due(g.env.Now())); missed > 0 {
		names = append(names, text.Get("path.missed_puzzles", "Count", missed))
	}
	for _, pattern := range g.duePatterns() {
		names = append(names, explain.PatternName(pattern))
	}
	return names
}

func (g *Guide) duePatterns() (due []solver.Pattern) {
	for _, skill := range coach.EverySkill(g.progress.Skills) {
		if skill.IsDue(g.env.Now()) {
			due = append(due, skill.Pattern)
		}
	}
	return due
}
