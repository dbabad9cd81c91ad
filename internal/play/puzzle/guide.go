package puzzle

import (
	"context"
	"slices"
	"strconv"

	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/explain"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// Guide starts lessons, drills, puzzles and rushes, and says which to take next.
type Guide struct {
	env      *stage.Env
	reading  stage.Job
	progress *progress
	// upcoming are the rated puzzles that may be wanted next. The map is replaced, and never changed.
	preparing stage.Job
	upcoming  map[coach.Wish]*coach.Puzzle
	// sitting is how the latest rated puzzles went.
	sitting []stage.Dot
}

// progress is what was last read of the player's records.
type progress struct {
	coach.Learner
	puzzles  records.Puzzles
	rating   coach.Rating
	cleared  []string
	bestRush int
	hasWon   bool
}

// NewGuide returns a guide that knows nothing of the player until it is refreshed.
func NewGuide(env *stage.Env) *Guide { return &Guide{env: env} }

// Refresh reads the player's progress anew.
func (g *Guide) Refresh() {
	env := g.env
	env.Runner.Run(env.Runner.Context(), &g.reading, stage.BriefWait, func(context.Context) func() {
		l := env.Learning
		p := &progress{Learner: l.Learner(), puzzles: l.Puzzles(), cleared: l.DaysCleared(), bestRush: l.BestRush(), hasWon: env.Games.Wins() > 0}
		p.rating, _ = p.puzzles.Rating()
		coach.Lessons() // They are parsed here, and not while the window waits.
		return func() { g.progress = p }
	})
}

// IsReading reports whether a refresh is under way.
func (g *Guide) IsReading() bool { return g.reading.IsRunning() }

// Action returns what one of the guide's commands does, or nil for any other.
func (g *Guide) Action(command stage.Command) func() {
	switch command {
	case stage.Practise:
		return g.practise
	case stage.Puzzles:
		return func() { g.setRated(0) }
	case stage.DailyPuzzle:
		return g.setDaily
	case stage.Rush:
		return g.startRush
	case stage.GoOn:
		return g.goOn
	}
	return nil
}

func (g *Guide) do(command stage.Command) func() { return func() { g.env.Requests.Do(command) } }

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

func stepName(step coach.Step) string { return text.Get("path.step." + string(step)) }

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
