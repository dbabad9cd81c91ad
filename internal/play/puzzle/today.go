package puzzle

import (
	"slices"

	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// Cards returns what there is to do today: four things at most, and at a first launch only two.
func (g *Guide) Cards() (cards []stage.Card) {
	p, today := g.progress, g.env.Today()
	if p == nil {
		return nil
	}
	if next := p.NextChapter(); next >= 0 {
		cards = append(cards, g.nextChapterCard(next))
	}
	board := g.dailyBoardCard()
	if len(p.Done)+len(p.puzzles) == 0 && !p.hasWon {
		return append(cards, board)
	}
	puzzle := stage.Card{Title: text.Get("daily.puzzle"), Detail: text.Get("daily.a_minute"), Picture: stage.ThumbnailOf("H2HH H31H 11HH"), Do: g.do(stage.DailyPuzzle)}
	if streak := records.Streak(p.cleared, p.puzzles, today); streak > 0 {
		puzzle.Detail = text.Get("daily.streak_of", "Count", streak)
	}
	try := p.puzzles.OfDay(today)
	puzzle.IsDone = try != nil && try.Finished
	cards = append(cards, puzzle, board)
	if due := g.dueNames(); len(due) > 0 && p.puzzles.Find(isUnfinishedRated) == nil {
		detail := text.Get("path.due", "Names", text.Series(due[:min(len(due), 3)]...))
		return append(cards, stage.Card{Title: text.Get("path.practise"), Detail: detail, Picture: stage.ThumbnailOf("HHHH 111H 001H"), Do: g.do(stage.Practise)})
	}
	detail := text.Labels(text.Get("puzzle.your_rating"), records.RatingText(p.rating))
	return append(cards, stage.Card{Title: text.Get("path.puzzles"), Detail: detail, Picture: stage.ThumbnailOf("HHHH H23H H1FH"), Do: g.do(stage.Puzzles)})
}

func (g *Guide) nextChapterCard(index int) stage.Card {
	chapter := coach.Lessons()[index]
	step, _ := g.progress.NextStep(chapter)
	card := stage.Card{Picture: stage.ThumbnailOf(chapter.Picture), IsNext: true, Do: func() { g.takeStep(chapter, step) }}
	if index == 0 && step == coach.LessonStep {
		card.Title, card.Detail = text.Get("path.first_lesson"), text.Get("path.first_detail")
		return card
	}
	card.Title = text.Get("path.go_on_with", "Name", chapter.Title())
	card.Detail = text.Labels(text.Get("path.chapter", "Number", index+1, "Of", len(coach.Lessons())), stepName(step))
	return card
}

func (g *Guide) dailyBoardCard() stage.Card {
	return stage.Card{
		Title: text.Get("daily.title"), Detail: text.Grade(game.Daily(g.env.Now().Date()).Grade), Picture: stage.ThumbnailOf("HHHH HH1H HHHH"),
		IsDone: slices.Contains(g.progress.cleared, g.env.Today()), Do: g.do(stage.DailyBoard),
	}
}

// dueNames names the patterns that are due, and the missed puzzles as one more.
func (g *Guide) dueNames() (names []string) {
	now := g.env.Now()
	if missed := len(g.progress.puzzles.Due(now)); missed > 0 {
		names = append(names, text.Get("path.missed_puzzles", "Count", missed))
	}
	for _, standing := range coach.Standings(g.progress.Skills, now) {
		if standing.IsDue {
			names = append(names, explain.PatternName(standing.Pattern))
		}
	}
	return names
}
