package play

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/frame"
)

func TestAGameThatIsBroughtBackPaysForWhatWasSeenMeanwhile(t *testing.T) {
	for name, peek := range map[string]func(*table){
		"its mines, copied from a second try": func(p *table) {
			p.run(frame.SameBoard, frame.CopyBoard)
			p.confirm()
		},
		"its position, solved": func(p *table) {
			position := p.copied(frame.CopyPosition)
			p.run(frame.Restart)
			p.paste(position)
			p.confirm()
			p.run(frame.Return)
		},
	} {
		p := sit(t, launch.Options{Day: "2027-03-03"})
		first := p.Game()
		p.click(p.cellsIn("hint")...)
		peek(p)
		if p.run(frame.Undo); p.Game() != first || !p.isAssisted() {
			t.Errorf("%s: back %v, assisted %v", name, p.Game() == first, p.isAssisted())
		}
	}
}

func TestOnceItsMinesWereShownNoUnfinishedGameOnALayoutRanks(t *testing.T) {
	dir := t.TempDir()
	p := sit(t, launch.Options{DataDir: dir})
	p.click(0)
	id := p.recording().Game.Layout()
	p.Close()

	p = sit(t, launch.Options{DataDir: dir, File: &formats.Document{Size: id.Size(), Layout: id, Start: game.Outside}})
	p.finishGame(false)
	p.Close()
	p = sit(t, launch.Options{DataDir: dir, Resume: true})
	p.run(frame.Resume)
	if p.finishGame(true); !p.isAssisted() || p.totals().Won != 0 {
		t.Errorf("got %+v", p.totals())
	}
}

func TestTheDailyFlagGoesOnWithTheRunningTry(t *testing.T) {
	options := launch.Options{DataDir: t.TempDir(), Day: "2027-03-03"}
	p := sit(t, options)
	p.click(p.cellsIn("hint")...)
	score := p.Game().Score()
	p.Close()
	if p = sit(t, options); p.Game().Score() != score || p.isAssisted() || !p.Can(frame.Resume) {
		t.Fatalf("got %+v", p.Frame())
	}
	if p.run(frame.Restart, frame.DailyBoard); p.Game().Score() != score || p.isAssisted() {
		t.Errorf("after a restart: %+v", p.Frame())
	}
}

func TestClearingTheRecordsGivesNoSecondFirstTry(t *testing.T) {
	p := sit(t, launch.Options{Day: "2027-03-03"})
	p.click(p.cellsIn("hint")...)
	p.finishGame(false)
	if err := p.records.Games.Clear(); err != nil {
		t.Fatal(err)
	}
	if p.run(frame.DailyBoard); !p.isAssisted() {
		t.Error("it is ranked again")
	}
}

func TestADailyBoardThatIsBegunAfterMidnightIsUnranked(t *testing.T) {
	p := sit(t, launch.Options{Day: "2027-03-03"})
	p.wait(13 * time.Hour)
	if p.click(p.cellsIn("hint")...); !p.isAssisted() {
		t.Error("yesterday's board is ranked")
	}
	if p.run(frame.DailyBoard); p.isAssisted() || !strings.Contains(p.Frame().Strip.(*frame.BoardName).Name.Label, "04") {
		t.Errorf("got %+v", p.Frame().Strip)
	}
}

func TestHelpAsksOnceBeforeItCostsTheDailyRank(t *testing.T) {
	for _, help := range []frame.Command{frame.GiveHint, frame.Nudge, frame.BestGuess, frame.ShowOdds, frame.Undo, frame.StudyBoard, frame.CopyBoard} {
		p := sit(t, launch.Options{Day: "2027-03-03"})
		p.click(p.cellsIn("hint")...)
		if p.run(help); p.isAssisted() || p.headline() != "" {
			t.Fatalf("%s did not wait for an answer", help)
		}
		p.confirm()
		if p.run(help); !p.isAssisted() || p.TakeEvents().Question != nil {
			t.Errorf("%s asked again, or cost nothing", help)
		}
	}
}

func TestASecondTrysCountersRevealNothingWhileTheFirstCanComeBack(t *testing.T) {
	p := sit(t, launch.Options{})
	p.click(0)
	p.run(frame.Counters, frame.SameBoard)
	if slices.ContainsFunc(p.Frame().Panel.Common().Counters, func(r frame.Figure) bool { return strings.Contains(r.Name, "3BV") }) {
		t.Error("the 3BV shows")
	}
	p.run(frame.Undo)
	if p.isAssisted() {
		t.Error("a slip that showed nothing cost the rank")
	}
}

func TestTheDaysBoardCannotBeSeenBeforeItCountsAsTried(t *testing.T) {
	p := sit(t, launch.Options{Day: "2027-03-03"})
	if p.Can(frame.SameBoard) {
		t.Error("it can be rehearsed")
	}
	if p.copied(frame.CopyBoard) != "" {
		t.Error("its mines can be copied")
	}
	p.click(p.cellsIn("hint")[0])
	p.run(frame.CopyBoard)
	if p.confirm(); !p.Can(frame.SameBoard) || p.TakeEvents().Copied == "" {
		t.Error("it stays hidden after the first click")
	}
}

func TestANumberThatFitsByChanceCostsNoRank(t *testing.T) {
	p := sit(t, launch.Options{Dealing: dealt(game.Dealing{Size: sized(9, 9, 10), FirstClick: game.FirstOpening})})
	p.click(40)
	p.run(frame.NewPosition)
	p.typeTile(0)
	if p.isAssisted() {
		t.Error("one number in a new position marked the game")
	}
}
