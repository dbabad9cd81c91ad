package guide

import (
	"context"

	"minesweeper/internal/coach"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/puzzle"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// onePuzzle is a rated, a daily or a pasted puzzle on show, and the player's record around it.
type onePuzzle struct {
	guide  *Guide
	puzzle *puzzles.Puzzle
	try    *records.PuzzleTry
	outcome
	reading background.Job
}

// outcome is what the records make of a puzzle. It is read from them and never foreseen, as another window may have decided it.
type outcome struct {
	progress records.Progress
	tries    records.Puzzle
	// before is the rating without this puzzle, and course its way to the present one.
	before puzzles.Rating
	course []float64
}

func (o *onePuzzle) outcomeIn(p records.Progress) outcome {
	const mostPlotted = 40
	code := o.puzzle.Code()
	before, _ := p.Puzzles.Without(code).Rating()
	_, course := p.Puzzles.Rating()
	return outcome{p, p.Puzzles.Find(code), before, course[max(len(course)-mostPlotted, 0):]}
}

func (o *onePuzzle) source() *puzzle.Source {
	s := &puzzle.Source{
		Tasks: []coach.Task{coach.WholePuzzle(o.puzzle)}, Title: o.title, Conclusion: o.conclusion, Describe: o.describe,
		BeginTry: func(*puzzles.Puzzle) *records.PuzzleTry { return o.try }, SaveTry: o.save,
	}
	if o.try.Rated {
		o.guide.prepareNext(o.before, o.puzzle.Rating)
		s.Finished = func(results []puzzle.Result) {
			if !o.isDecidedElsewhere() {
				o.guide.sitting.Add(results[0].Dot())
			}
		}
	}
	return s
}

func (o *onePuzzle) save(try *records.PuzzleTry) {
	env := o.guide.env
	env.Learning.SavePuzzle(try)
	if try.IsFinished() || try.DecidedAt != 0 && o.tries.Ranked() == nil {
		env.Runner.Run(env.Runner.Context(), &o.reading, background.FullWait, func(context.Context) func() {
			read := o.outcomeIn(env.Learning.Progress())
			return func() { o.outcome = read }
		})
	}
}

func (o *onePuzzle) isDecidedElsewhere() bool {
	ranked := o.tries.Ranked()
	return ranked != nil && ranked.DecidedAt != o.try.DecidedAt
}

func (o *onePuzzle) title() string {
	if o.try.Day != "" {
		return text.Get("daily.puzzle")
	}
	return text.Get("puzzle.name.puzzle", "Name", o.puzzle.Name())
}

func (o *onePuzzle) describe(p *frame.Task) {
	switch {
	case o.try.Day != "" && o.tries.IsFinished():
		if streak := o.progress.Streak(o.guide.env.Today()); streak > 0 {
			p.Honours = []string{text.Get("daily.streak_of", "Count", streak)}
		}
	case o.try.Rated:
		p.Standing, p.Sitting = o.standing(), o.guide.sitting.Row()
	}
}

func (o *onePuzzle) standing() frame.Standing {
	rating := o.progress.Rating
	s := frame.Standing{Name: text.Get("puzzle.your_rating"), Value: records.RatingText(rating), History: o.course}
	change := int(rating.Value) - int(o.before.Value)
	switch _, counts := o.tries.Score(); {
	case o.isDecidedElsewhere():
		s.Change = text.Get("progress.decided_elsewhere")
	case change > 0:
		s.Change, s.Tone = text.Get("puzzle.gained", "Points", change), frame.Good
	case change < 0:
		s.Change, s.Tone = text.Get("puzzle.dropped", "Points", -change), frame.Bad
	case !counts && o.tries.Ranked() != nil:
		s.Change = text.Get("puzzle.unrated")
	case rating.IsProvisional():
		s.Change = text.Get("puzzle.is_provisional")
	}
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
		b.Others = append(b.Others, frame.Action{Label: text.Get("offer.copy_result"), Do: func() { env.Out.Share(records.PuzzleShareLine(o.tries)) }})
	} else {
		b.Others = append(b.Others, frame.Action{Label: text.Get("offer.copy_code"), Do: func() { env.Out.Share(o.try.Code) }})
	}
	return b
}
