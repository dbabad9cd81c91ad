package guide

import (
	"slices"
	"strconv"

	"minesweeper/internal/coach"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// Path returns the Learn tab.
func (g *Guide) Path() *frame.Path {
	path, p := new(frame.Path), g.progress
	if p == nil {
		return path
	}
	figure := func(value, name string, command frame.Command) frame.Figure {
		return frame.Figure{Value: value, Name: text.Get(name), Link: g.env.Out.Offer(command, name)}
	}
	rating := records.RatingText(p.Rating)
	if !showsRatings(g.env) {
		rating = text.Get("path.without_end")
	}
	path.Book = frame.Card{
		Title: text.Get("book.title"), Detail: text.Labels(text.Get("book.about"), solvedCount(p.book())),
		Picture: bookPicture, IsDone: p.book().Next == nil, Do: g.env.Out.Requesting(frame.ShowBook),
	}
	path.Figures = []frame.Figure{
		figure(rating, "path.puzzles", frame.Puzzles), figure(strconv.Itoa(p.BestRush), "rush.name", frame.Rush),
		figure(text.Get("path.due_count", "Number", len(g.dueNames())), "path.practise", frame.Practise),
	}
	path.ForSpeed = []frame.Action{g.env.Out.Offer(mode.PractisePar{}, "speed.offer.par"), g.env.Out.Offer(mode.PlayCounted{}, "speed.offer.counted")}
	next := p.NextChapter()
	for i, chapter := range coach.Lessons() {
		path.Chapters = append(path.Chapters, g.chapterCard(chapter, i == next))
	}
	path.Main = g.env.Out.Offer(frame.Puzzles, "offer.puzzles")
	if next >= 0 {
		path.Main = frame.Action{Label: g.nextChapterCard(next).Title, Do: path.Chapters[next].Do}
	}
	if dealing, isReady := p.ReadyFor(); isReady {
		path.Ready = g.env.Out.Offer(mode.Play{Dealing: dealing, Keep: true}, "path.ready", "Board", text.Dealing(dealing))
	}
	return path
}

func (g *Guide) chapterCard(chapter coach.Lesson, isNext bool) frame.Card {
	p := g.progress
	step, hasStep := p.NextStep(chapter)
	card := frame.Card{Title: chapter.Title(), Picture: frame.ThumbnailOf(chapter.Picture), IsNext: isNext, IsDone: !hasStep, Do: func() { g.takeStep(chapter, step) }}
	isBegun := false
	for _, each := range chapter.Steps() {
		dot := frame.ToCome
		if p.HasDone(chapter, each) {
			dot, isBegun = frame.Passed, true
		} else if each == step {
			dot = frame.UnderWay
		}
		if isNext {
			card.Dots = append(card.Dots, dot)
		}
	}
	switch {
	case !hasStep && !slices.Contains(p.Done, chapter.Name):
		card.Detail = text.Get("path.known")
	case !hasStep:
		card.Detail = text.Get("path.done")
	case isBegun || isNext:
		card.Detail = text.Get("path.next_step", "Step", stepName(step))
	default:
		card.Detail = text.Get("path.not_begun")
	}
	if !hasStep && slices.Contains(g.duePatterns(), chapter.Pattern()) {
		card.Detail = text.Labels(card.Detail, text.Get("path.is_due"))
	}
	return card
}

func stepName(step coach.ChapterStep) string { return text.Get("path.step." + string(step)) }
