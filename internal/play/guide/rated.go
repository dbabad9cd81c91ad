package guide

import (
	"context"
	"strings"
	"time"

	"minesweeper/internal/coach"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/puzzle"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// stepOfDifficulty is how far Easier and Harder go from the player's rating.
const stepOfDifficulty = 250

// finder returns a puzzle, given the player's attempts, and what to store of it if it is new. It runs in the background.
type finder func(context.Context, records.Puzzles) (*puzzles.Puzzle, records.PuzzleTry, error)

// setRated sets the rated puzzle that was left unfinished, or else a new one some way from the player's rating.
func (g *Guide) setRated(offset int) {
	seed, upcoming := g.env.Seed(), g.upcoming
	g.setPuzzle(func(ctx context.Context, tries records.Puzzles) (*puzzles.Puzzle, records.PuzzleTry, error) {
		if try := tries.Find(isUnfinishedRated); try != nil {
			return parse(ctx, try.Code)
		}
		rating, _ := tries.Rating()
		wish, try := puzzles.Wish{Rating: rating.NextPuzzle(offset)}, records.PuzzleTry{Rated: true}
		if p := upcoming[wish]; p != nil && tries.Find(hasCode(p.Code())) == nil {
			return p, try, nil
		}
		p, err := puzzles.New(ctx, wish, seed)
		return p, try, err
	})
}

func isUnfinishedRated(try records.PuzzleTry) bool { return try.Rated && !try.Finished }

func hasCode(code string) func(records.PuzzleTry) bool {
	return func(try records.PuzzleTry) bool { return try.Code == code }
}

func parse(ctx context.Context, code string) (*puzzles.Puzzle, records.PuzzleTry, error) {
	p, err := puzzles.Parse(ctx, code)
	return p, records.PuzzleTry{}, err
}

// openPuzzle sets the puzzle of a code. It is unrated, as whoever has the code can have the answer.
func (g *Guide) openPuzzle(code string) {
	g.setPuzzle(func(ctx context.Context, _ records.Puzzles) (*puzzles.Puzzle, records.PuzzleTry, error) {
		return parse(ctx, code)
	})
}

// ReopenPuzzle sets the puzzle that a window was closed on, if there is one.
func (g *Guide) ReopenPuzzle() {
	g.setPuzzle(func(ctx context.Context, tries records.Puzzles) (*puzzles.Puzzle, records.PuzzleTry, error) {
		if try := tries.Find(func(try records.PuzzleTry) bool { return try.OnShow && !try.Finished }); try != nil {
			return parse(ctx, try.Code)
		}
		return nil, records.PuzzleTry{}, nil
	})
}

func (g *Guide) setDaily() {
	now, today := g.env.Now(), g.env.Today()
	g.setPuzzle(func(ctx context.Context, tries records.Puzzles) (*puzzles.Puzzle, records.PuzzleTry, error) {
		if try := tries.OfDay(today); try != nil {
			return parse(ctx, try.Code)
		}
		p, err := puzzles.Daily(ctx, now)
		return p, records.PuzzleTry{Day: today}, err
	})
}

func (g *Guide) setPuzzle(find finder) {
	env, now := g.env, g.env.Now()
	env.Prepare(func(ctx context.Context) func() {
		tries := env.Learning.Puzzles()
		p, try, err := find(ctx, tries)
		if err != nil {
			return func() { env.Out.Tell(text.Get("puzzle.failed", "Cause", err)) }
		}
		if p == nil {
			return func() {}
		}
		try.Code, try.Rating, try.Begun = p.Code(), p.Rating, now
		s := newOnePuzzle(g, p, try, tries)
		s.cleared = env.Learning.DaysCleared()
		return func() { g.show(s.source()) }
	})
}

// prepareNext makes the next puzzle while the player thinks, for either outcome of this one.
func (g *Guide) prepareNext(rating puzzles.Rating, current int) {
	seed := g.env.Seed()
	g.env.Runner.Run(g.env.Runner.Context(), &g.preparing, background.NoWait, func(ctx context.Context) func() {
		upcoming := make(map[puzzles.Wish]*puzzles.Puzzle)
		for _, solved := range []bool{true, false} {
			wish := puzzles.Wish{Rating: rating.After(current, solved).NextPuzzle(0)}
			upcoming[wish], _ = puzzles.New(ctx, wish, seed) // It fails only if it is cancelled, and is then dropped.
		}
		return func() { g.upcoming = upcoming }
	})
}

// onePuzzle is a rated, a daily or a pasted puzzle on show, and the player's record around it.
type onePuzzle struct {
	guide  *Guide
	puzzle *puzzles.Puzzle
	// try is the first attempt. This one is it, unless isRepeat.
	try      records.PuzzleTry
	isRepeat bool
	// others are the attempts at all other puzzles, and rating and history what they come to.
	others  records.Puzzles
	rating  puzzles.Rating
	history []float64
	cleared []string
}

func newOnePuzzle(g *Guide, p *puzzles.Puzzle, try records.PuzzleTry, tries records.Puzzles) *onePuzzle {
	o := &onePuzzle{guide: g, puzzle: p, try: try}
	for _, stored := range tries {
		if stored.Code == try.Code {
			o.try, o.isRepeat = stored, stored.Finished
		} else {
			o.others = append(o.others, stored)
		}
	}
	o.rating, o.history = o.others.Rating()
	return o
}

func (o *onePuzzle) source() *puzzle.Source {
	s := &puzzle.Source{Tasks: []coach.Task{coach.WholePuzzle(o.puzzle)}, Title: o.title, Conclusion: o.conclusion, Describe: o.describe}
	if o.isRepeat {
		return s
	}
	s.Resumed = o.try
	s.Save = func(try records.PuzzleTry) {
		o.try = try
		o.guide.env.Learning.SavePuzzle(try)
	}
	if o.try.Rated {
		o.guide.prepareNext(o.rating, o.puzzle.Rating)
		s.Finished = func(results []puzzle.Result) { o.guide.sitting.Add(results[0].Dot()) }
	}
	return s
}

func (o *onePuzzle) title() string {
	if o.try.Day != "" {
		return text.Get("daily.puzzle")
	}
	return text.Get("puzzle.name.puzzle", "Name", o.puzzle.Name())
}

func (o *onePuzzle) describe(p *frame.Task) {
	switch {
	case o.try.Day != "" && o.try.Finished:
		streak := records.Streak(o.cleared, append(o.others[:len(o.others):len(o.others)], o.try), o.guide.env.Today())
		p.Honours = []string{text.Get("daily.streak_of", "Count", max(streak, 1))}
	case o.try.Rated && !o.isRepeat:
		p.Standing, p.Sitting = o.standing(), o.guide.sitting.Row()
	}
}

func (o *onePuzzle) standing() frame.Standing {
	const mostPlotted = 40
	rating, history := o.rating, o.history[max(len(o.history)-mostPlotted, 0):]
	s := frame.Standing{Name: text.Get("puzzle.your_rating")}
	switch solved, counts := records.Score(o.try); {
	case counts:
		rating = rating.After(o.puzzle.Rating, solved)
		history = append(history[:len(history):len(history)], rating.Value)
		change := int(rating.Value) - int(o.rating.Value)
		s.Change, s.Tone = text.Get("puzzle.gained", "Points", change), frame.Good
		if !solved {
			s.Change, s.Tone = text.Get("puzzle.dropped", "Points", -change), frame.Bad
		}
	case strings.ContainsRune(o.try.Marks, records.HelpedMark):
		s.Change = text.Get("puzzle.unrated")
	case rating.IsProvisional():
		s.Change = text.Get("puzzle.is_provisional")
	}
	s.Value, s.History = records.RatingText(rating), history
	return s
}

func (o *onePuzzle) conclusion(results []puzzle.Result) frame.Basics {
	g, env := o.guide, o.guide.env
	b := results[0].Praise()
	b.Text = text.Sentences(b.Text, text.Get("puzzle.was_rated", "Rating", o.puzzle.Rating))
	b.Main = frame.Action{Label: text.Get("offer.next_puzzle"), Command: frame.Proceed, Do: func() { g.setRated(0) }}
	if o.try.Rated {
		b.Others = []frame.Action{
			{Label: text.Get("offer.easier"), Do: func() { g.setRated(-stepOfDifficulty) }},
			{Label: text.Get("offer.harder"), Do: func() { g.setRated(stepOfDifficulty) }},
		}
	} else {
		b.Main.Label = text.Get("offer.puzzles")
	}
	if o.try.Day != "" {
		b.Others = append(b.Others, frame.Action{Label: text.Get("offer.copy_result"), Do: func() { env.Out.Share(records.PuzzleShareLine(o.try)) }})
	} else {
		b.Others = append(b.Others, frame.Action{Label: text.Get("offer.copy_code"), Do: func() { env.Out.Share(o.try.Code) }})
	}
	return b
}

// missedPuzzles returns a few of those that have come back, for a round of practice.
func missedPuzzles(ctx context.Context, tries records.Puzzles, now time.Time) (tasks []coach.Task) {
	const mostInARound = 2
	due := tries.Due(now)
	for _, code := range due[:min(len(due), mostInARound)] {
		if p, err := puzzles.Parse(ctx, code); err == nil {
			tasks = append(tasks, coach.WholePuzzle(p))
		}
	}
	return tasks
}
