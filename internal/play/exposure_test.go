package play

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/replay"
)

func TestAGameThatIsBroughtBackPaysForWhatWasSeenMeanwhile(t *testing.T) {
	for name, peek := range map[string]func(*table){
		"its mines, copied from a second try": func(p *table) { p.run(stage.SameBoard, stage.CopyBoard) },
		"its position, solved": func(p *table) {
			position := p.copied(stage.CopyPosition)
			p.run(stage.Restart)
			p.paste(position)
			p.run(stage.Return)
		},
	} {
		p := sit(t, Options{Day: "2027-03-03"})
		first := p.live
		p.click(first.record.Start)
		peek(p)
		p.run(stage.Undo)
		if p.live != first || !first.record.Helped {
			t.Errorf("%s: back %v, helped %v", name, p.live == first, first.record.Helped)
		}
	}
}

func TestASecondTrysCountersRevealNothingWhileTheFirstCanComeBack(t *testing.T) {
	p := sit(t, Options{})
	p.click(0)
	p.run(stage.Counters, stage.SameBoard)
	if slices.ContainsFunc(p.Frame().Panel.Common().Counters, func(r replay.Reading) bool { return strings.Contains(r.Name, "3BV") }) {
		t.Error("the 3BV shows")
	}
	p.run(stage.Undo)
	if p.live.record.Assisted {
		t.Error("a slip that showed nothing cost the rank")
	}
}

func TestTheDaysBoardCannotBeSeenBeforeItCountsAsTried(t *testing.T) {
	p := sit(t, Options{Day: "2027-03-03"})
	if p.Can(stage.SameBoard) {
		t.Error("it can be rehearsed")
	}
	if p.copied(stage.CopyBoard) != "" {
		t.Error("its mines can be copied")
	}
	p.click(p.live.record.Start)
	if !p.Can(stage.SameBoard) || p.copied(stage.CopyBoard) == "" {
		t.Error("it stays hidden after the first click")
	}
}

func TestANumberThatFitsByChanceCostsNoRank(t *testing.T) {
	p := sit(t, Options{Dealing: dealt(game.Dealing{Size: sized(9, 9, 10), FirstClick: game.FirstOpening})})
	p.click(40)
	p.run(stage.NewPosition)
	p.do(func() { p.Type(0) })
	if p.live.record.Assisted {
		t.Error("one number in a new position marked the game")
	}
}
