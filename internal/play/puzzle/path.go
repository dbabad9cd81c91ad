package puzzle

import (
	"slices"
	"strconv"

	"minesweeper/internal/coach"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// Path returns the Learn tab.
func (g *Guide) Path() *stage.Path {
	path, p := new(stage.Path), g.progress
	if p == nil {
		return path
	}
	figure := func(value, name string, command stage.Command) stage.Figure {
		return stage.Figure{Value: value, Name: text.Get(name), Link: stage.Action{Label: text.Get(name), Command: command, Do: g.do(command)}}
	}
	path.Figures = []stage.Figure{
		figure(records.RatingText(p.rating), "path.puzzles", stage.Puzzles), figure(strconv.Itoa(p.bestRush), "rush.name", stage.Rush),
		figure(text.Get("path.due_count", "Number", len(g.dueNames())), "path.practise", stage.Practise),
	}
	next := p.NextChapter()
	for i, chapter := range coach.Lessons() {
		path.Chapters = append(path.Chapters, g.chapterCard(chapter, i == next))
	}
	path.Main = g.env.Offer(stage.Puzzles, "offer.puzzles")
	if next >= 0 {
		path.Main = stage.Action{Label: g.nextChapterCard(next).Title, Do: path.Chapters[next].Do}
	}
	if dealing, isReady := p.ReadyFor(); isReady {
		path.Ready = stage.Action{Label: text.Get("path.ready", "Board", text.Dealing(dealing)), Do: func() { g.env.Requests.Choose(dealing) }}
	}
	return path
}

func (g *Guide) chapterCard(chapter coach.Lesson, isNext bool) stage.Card {
	p := g.progress
	step, hasStep := p.NextStep(chapter)
	card := stage.Card{Title: chapter.Title(), Picture: stage.ThumbnailOf(chapter.Picture), IsNext: isNext, IsDone: !hasStep, Do: func() { g.takeStep(chapter, step) }}
	isBegun := false
	for _, each := range chapter.Steps() {
		dot := stage.ToCome
		if p.HasDone(chapter, each) {
			dot, isBegun = stage.Passed, true
		} else if each == step {
			dot = stage.UnderWay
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
	if !hasStep && slices.Contains(g.dueNames(), chapter.Title()) {
		card.Detail = text.Labels(card.Detail, text.Get("path.is_due"))
	}
	return card
}

func stepName(step coach.Step) string { return text.Get("path.step." + string(step)) }
