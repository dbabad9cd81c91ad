package play

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/game/solver"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
)

// dawdle wins on the wall with a second for each click, most of which do nothing.
func (p *table) dawdle() {
	for cell := range p.Size().Cells() {
		if layout := p.Game().Layout(); cell > 0 && (layout.IsMine(cell) || p.Game().Tile(cell).IsNumber()) {
			continue
		}
		for _, click := range []int{0, 0, 0, cell} {
			p.now = p.now.Add(time.Second)
			p.click(click)
		}
	}
}

func TestChoosingAPartMarksItsClicks(t *testing.T) {
	p := sitAt(t, wall)
	p.dawdle()
	p.run(frame.ReviewGame)
	parts := p.Frame().Panel.(*frame.Review).Split.Parts
	empty := parts[slices.IndexFunc(parts, func(card frame.PartCard) bool { return card.Part == review.Empty })]
	if empty.Detail == "" {
		p.do(empty.Toggle)
	}
	p.expectState(0, "empty, click that did nothing")
	if len(p.timeline().PartClicks) < 3 {
		t.Errorf("the timeline has %v", p.timeline().PartClicks)
	}
	p.do(empty.Toggle)
	p.expectState(0, "empty")
}

func TestOverParShowsTheBetterWayWhichMeetsIt(t *testing.T) {
	p := sit(t, launch.Options{})
	p.run(frame.ShowLearn)
	p.take("Practise: clear it within par")
	certain, _ := solver.FindCertain(t.Context(), p.nav.mode.Position().Position, solver.DefaultLimit)
	p.click(certain.Safe...)
	p.expectMessage("over par This way takes")
	if len(p.cellsIn("covered, must be a mine")) == 0 || p.nav.mode.Tile(certain.Safe[0]) != game.Covered {
		t.Error("the way is not on the board")
	}
	p.take("Continue")
	p.run(frame.GiveHint)
	var chords []int
	for cell := range p.Size().Cells() {
		if strings.HasSuffix(p.state(cell), ", clue") {
			chords = append(chords, cell)
		}
	}
	opens := p.cellsIn("covered, must be safe")
	p.clickWith(input.Right, p.cellsIn("covered, must be a mine")...)
	p.clickWith(input.Middle, chords...)
	p.click(opens...)
	p.expectMessage("Within par!")
}

func TestACountedGameShowsWasteAtOnceAndIsAssisted(t *testing.T) {
	p := sit(t, launch.Options{})
	p.run(mode.PlayCounted{})
	p.click(100, 100)
	p.expectState(100, "empty, click that did nothing")
	far := 0
	for p.Game().Tile(far) != game.Covered || review.CanServe(p.Game(), far) {
		far++
	}
	p.clickWith(input.Right, far)
	p.expectState(far, "flag, flag never used")
	if p.run(frame.Restart); !p.isAssisted() || p.headline() != "Every click counts" {
		t.Errorf("after a restart: %s", p.message())
	}
	if p.take("Back to ordinary games"); p.isAssisted() {
		t.Error("the next game is assisted too")
	}
}

func TestAWinWithEasyMovesIsNotJudgedByItsClicks(t *testing.T) {
	p := sit(t, launch.Options{})
	p.run(mode.Play{Dealing: game.Dealing{Size: sized(16, 16, 40), Grade: game.Easy}})
	p.do(func() { p.Change(func(s *mode.Settings) { s.EasyMoves, s.Counters = mode.AllEasyMoves, true }) })
	p.click(100)
	p.wait(time.Second)
	p.finishGame(true)
	result := p.message()
	p.run(frame.ReviewGame)
	if all := result + p.message(); strings.Contains(all, "You took") || strings.Contains(all, "Nudge before") || p.Frame().Panel.(*frame.Review).Split != nil {
		t.Errorf("got %q", all)
	}
}

func TestSomeoneElsesReplayOffersNoStepUp(t *testing.T) {
	p := sit(t, launch.Options{File: fileOf("Width: 5\nHeight: 1\nMines: 1\nBoard:\n00*00\nEvents:\n0 lc (8 8)\n0 lr (8 8)\n1 lc (72 8)\n1 lr (72 8)\n")})
	p.do(func() {
		p.Change(func(s *mode.Settings) { s.Dealing.FirstClick, s.Dealing.Mines = game.FirstAnywhere, 1 })
	})
	p.run(frame.ReviewGame)
	if p.expectMessage("Flawless"); strings.Contains(p.message(), "Step up") || strings.Contains(p.Frame().Header.Title, "Your") {
		t.Errorf("got %q, under %q", p.message(), p.Frame().Header.Title)
	}
}
