package play

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/game/solver"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/frame"
)

var everyCommand = []frame.Command{
	frame.Restart, frame.SameBoard, frame.Pause, frame.Resume, frame.Undo, frame.Undo, frame.Redo, frame.Proceed,
	frame.GiveHint, frame.GiveHint, frame.GiveHint, frame.GiveHint, frame.Nudge, frame.Why, frame.BestGuess, frame.ShowOdds, frame.Back, frame.Next, frame.Next,
	frame.Escape, frame.Escape, frame.Return, frame.WatchLast, frame.WatchRoute, frame.ReviewGame, frame.Retry, frame.Practise,
	frame.StudyBoard, frame.ShowPlay, frame.ShowReview, frame.ShowLearn, frame.FlagMode, frame.Counters, frame.LearnPattern, frame.DailyBoard,
	frame.GoOn, frame.Puzzles, frame.Rush, frame.DailyPuzzle,
}

var everyKindOfBoard = []game.Dealing{
	{}, {FirstClick: game.FirstSafe}, {FirstClick: game.FirstAnywhere}, {Guesses: game.Fair}, {Guesses: game.Strict},
	{Guesses: game.Fair, FirstClick: game.FirstAnywhere}, {Grade: game.AnyGrade}, {Grade: game.Hard}, {Grade: game.Fiendish},
}

// The session never lies: nothing shown or spoken as safe is a mine, nothing shown as a mine is safe, and a forced fair guess never loses.
func TestTheSessionNeverLies(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		dealing := rapid.SampledFrom(everyKindOfBoard).Draw(r, "dealing")
		dealing.Size = sized(8, 6, 11)
		options := launch.Options{DataDir: t.TempDir(), Resume: true, Dealing: dealt(dealing)}
		p := sit(t, options)
		defer func() { p.Close() }()
		for range 60 {
			cell := rapid.IntRange(0, p.Size().Cells()-1).Draw(r, "cell")
			switch kind := rapid.IntRange(0, 39).Draw(r, "kind"); {
			case kind == 0:
				p.Close()
				p = sit(t, options)
			case kind < 10:
				p.clickFairly(r, cell)
			case kind < 13:
				p.clickWith(input.Right, cell)
			case kind < 14:
				p.clickWith(input.Middle, cell)
			case kind < 16:
				p.wait(time.Second)
			case kind < 18:
				if do := p.offered(rapid.SampledFrom([]string{"Show why", "Play from here", "Play “", "Skip"}).Draw(r, "offer")); do != nil {
					p.do(do)
				}
			default:
				p.run(rapid.SampledFrom(everyCommand).Draw(r, "command"))
			}
			if question := p.TakeEvents().Question; question != nil {
				p.do(question.Confirm)
			}
			p.expectTruth(r)
		}
	})
}

// clickFairly clicks, and fails if that was a forced guess under fair rules, and lost.
func (p *table) clickFairly(r *rapid.T, cell int) {
	isForced := false
	if p.nav.mode == p.nav.live && p.RankedBoard().Guesses != game.ByLuck && !p.Game().Status().Over() && !p.Frame().Switches.FlagMode {
		analysis, err := solver.Analyze(p.t.Context(), p.Game().Position(), solver.DefaultLimit)
		isForced = err == nil && len(analysis.Safe) == 0 && analysis.Probability[cell] < 1
	}
	if p.click(cell); isForced && p.Game().Status() == game.Lost {
		r.Fatalf("a forced guess at %d lost", cell)
	}
}

// expectTruth holds every mark to the mines. Where the mode does not give them out, it holds it to every layout that fits.
func (p *table) expectTruth(r *rapid.T) {
	var chances *solver.Analysis
	var err error
	var puzzleMines []int
	if position := p.nav.mode.Position(); position != nil {
		chances, err = solver.Analyze(p.t.Context(), position.Position, solver.DefaultLimit)
	} else { // The solver knows no other rules.
		puzzleMines = p.nav.mode.Common().Board.(interface{ Solving() *puzzles.Solving }).Solving().Puzzle.Board.Mines.List()
	}
	contents, _ := p.nav.mode.Contents(formats.LayoutFile)
	for cell := range p.Size().Cells() {
		look, name := p.Look(cell), p.state(cell)
		if look.Tile.IsNumber() {
			continue
		}
		saysSafe := look.Hinted || look.Mark == frame.ProvedSafe || look.Mark == frame.WasSafe || look.Mark == frame.FlagOnSafe ||
			look.Odds == "0" || strings.Contains(name, "must be safe") || strings.Contains(name, "was safe") || look.Tile == game.WrongFlag
		saysMine := look.Mark == frame.ProvedMine || look.Odds == "100" || strings.Contains(name, "must be a mine") || strings.HasPrefix(name, "mine")
		var maybeMine, maybeSafe bool
		switch {
		case puzzleMines != nil:
			maybeMine, maybeSafe = slices.Contains(puzzleMines, cell), !slices.Contains(puzzleMines, cell)
		case contents.Layout != nil:
			maybeMine, maybeSafe = contents.Layout.IsMine(cell), !contents.Layout.IsMine(cell)
		case p.nav.mode == p.nav.live || look.Tile == game.Mine || look.Tile == game.FlaggedMine || err != nil:
			continue // No mine is laid yet, or a puzzle is won.
		case !slices.ContainsFunc(p.nav.mode.Position().Cells, func(number int8) bool { return number >= 0 }):
			continue // The first lesson's first click is safe by rule, and not by proof.
		default:
			maybeMine, maybeSafe = chances.Probability[cell] > 0, chances.Probability[cell] < 1
		}
		if saysSafe && maybeMine || saysMine && maybeSafe {
			r.Fatalf("cell %d is %q, beside %q", cell, name, p.message())
		}
	}
}
