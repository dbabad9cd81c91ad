package guide

import (
	"cmp"
	"context"

	"minesweeper/internal/coach"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/play/puzzle"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// onePuzzle is a rated, a daily, a pasted or a book's puzzle on show, and the player's record around it.
type onePuzzle struct {
	env    *mode.Env
	series *series
	puzzle *puzzles.Puzzle
	try    *records.PuzzleTry
	// place is nil unless the book has it.
	place *records.BookPlace
	outcome
	reading background.Job
}

// outcome is what the records make of a puzzle. It is read from them and never foreseen, as another window may have decided it.
type outcome struct {
	progress records.Progress
	book     records.BookProgress
	tries    records.Puzzle
	// rating is the player's under its rules, before is that without this puzzle, and course its way there.
	rating, before puzzles.Rating
	course         []float64
}

func (o *onePuzzle) rules() rules.Set { return o.puzzle.Board.Rules }

func (o *onePuzzle) readOutcome() outcome {
	const mostPlotted = 40
	p := o.env.Learning.Progress()
	code, alike := o.puzzle.Code(), p.Puzzles.Under(o.rules())
	before, _ := alike.Without(code).Rating()
	rating, course := alike.Rating()
	return outcome{p, p.Puzzles.Book(), alike.Find(code), rating, before, course[max(len(course)-mostPlotted, 0):]}
}

func (o *onePuzzle) source() *puzzle.Source {
	task := coach.WholePuzzle(o.puzzle)
	if o.place != nil {
		task.Prompt = cmp.Or(lessonAt(*o.place), task.Prompt)
	}
	s := &puzzle.Source{
		Tasks: []coach.Task{task}, Title: o.title, Conclusion: o.conclusion, Describe: o.describe,
		BeginTry: func(*puzzles.Puzzle) *records.PuzzleTry { return o.try }, SaveTry: o.save,
	}
	if !o.try.Rated {
		o.series.prepareNext(o.env, o.puzzle, o.before)
		return s
	}
	o.series.prepareNext(o.env, o.puzzle, o.before.After(o.puzzle.Rating, true), o.before.After(o.puzzle.Rating, false), o.before)
	s.Finished = func(results []puzzle.Result) {
		if !o.isDecidedElsewhere() {
			o.series.results = append(o.series.results, results[0].Dot())
		}
	}
	return s
}

func (o *onePuzzle) save(try *records.PuzzleTry) {
	env := o.env
	env.Learning.SavePuzzle(try)
	if try.IsFinished() || try.DecidedAt != 0 && o.tries.Ranked() == nil {
		env.Runner.Run(&o.reading, background.FullWait, func(context.Context) func() {
			read := o.readOutcome()
			return func() { o.outcome = read }
		})
	}
}

func (o *onePuzzle) isDecidedElsewhere() bool {
	ranked := o.tries.Ranked()
	return ranked != nil && ranked.DecidedAt != o.try.DecidedAt
}

func (o *onePuzzle) title() string {
	switch {
	case o.try.Day == o.env.Today():
		return text.Get("daily.puzzle")
	case o.try.Day != "":
		return text.Labels(text.Get("daily.puzzle"), records.DayName(o.try.Day))
	case o.place != nil:
		return bookTitle(*o.place)
	}
	return text.Get("puzzle.name.puzzle", "Name", o.puzzle.Name())
}

func (o *onePuzzle) describe(p *frame.Task) {
	switch {
	case o.try.Day != "" && o.tries.IsFinished():
		if streak := o.progress.Streak(o.env.Today()); streak > 0 {
			p.Honours = []string{text.Get("daily.streak_of", "Count", streak)}
		}
	case o.try.Rated && showsRatings(o.env):
		p.Standing, p.Sitting = o.standing(), o.series.latestResults()
	}
	switch {
	case o.try.IsFinished():
	case o.place != nil:
		if lessonAt(*o.place) != "" && !o.env.Settings().OwnEasyMoves { // The lesson's line has taken the place of these words.
			p.RuleNote = text.Sentences(text.Get("solving.easy_played"), p.RuleNote)
		}
		p.Others = append(p.Others, o.env.Out.Offer(frame.ShowBook, "book.title"))
	default:
		p.Introduction = introduction(o.env.Out, o.rules()&^o.progress.Puzzles.Met())
	}
}

func (o *onePuzzle) standing() frame.Standing {
	rating := o.rating
	s := frame.Standing{Name: text.Get("puzzle.your_rating"), Value: records.RatingText(rating), History: o.course, IsBrief: !o.try.IsFinished()}
	if o.rules() != rules.Classic {
		s.Name = text.Labels(s.Name, o.rules().Title())
	}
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
	case rating.IsProvisional() && !s.IsBrief:
		s.Change = text.Get("puzzle.is_provisional")
	}
	return s
}

func (o *onePuzzle) conclusion(results []puzzle.Result) frame.Basics {
	env := o.env
	rated := func(label string, offset int) frame.Action {
		return env.Out.Offer(mode.RatedPuzzles{Rules: o.rules(), Offset: offset}, label)
	}
	b := results[0].Praise()
	if showsRatings(env) && o.place == nil {
		b.Text = text.Sentences(b.Text, text.Get("puzzle.was_rated", "Rating", o.puzzle.Rating))
	}
	switch {
	case o.try.Rated:
		b.Main, b.Others = rated("offer.next_puzzle", 0), []frame.Action{rated("offer.easier", -stepOfDifficulty), rated("offer.harder", stepOfDifficulty)}
	case o.place != nil:
		b.Main, b.Others = afterBookPuzzle(env.Out, *o.place, o.book, o.progress.Puzzles.OfDay(env.Today()))
	default:
		b.Main = rated("offer.puzzles", 0)
	}
	b.Main.Command = frame.Proceed
	if o.try.Day != "" {
		b.Others = append(b.Others, frame.Action{Label: text.Get("offer.copy_result"), Do: func() { env.Out.Share(records.PuzzleShareLine(o.tries)) }})
	} else {
		b.Others = append(b.Others, frame.Action{Label: text.Get("offer.copy_code"), Do: func() { env.Out.Share(o.try.Code) }})
	}
	return b
}
