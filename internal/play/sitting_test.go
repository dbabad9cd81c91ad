package play

import (
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
)

func (p *table) sitting() frame.Sitting { return p.Frame().Panel.(*frame.Today).Sitting }

// playHalf opens half of a new board's safe cells, in some time.
func (p *table) playHalf(took time.Duration) {
	p.run(frame.Restart)
	p.click(0)
	p.wait(took)
	for cell := 0; 2*p.Game().Score() < p.Size().Cells(); cell++ {
		if !p.Game().Layout().IsMine(cell) && p.Game().Tile(cell) == game.Covered {
			p.click(cell)
		}
	}
}

func TestASittingCountsItsGamesAndKeepsTheLastWorthAWord(t *testing.T) {
	p := sit(t, launch.Options{})
	p.Change(func(s *mode.Settings) { s.RestartOnLoss, s.Counters = true, true })
	for _, took := range []time.Duration{40 * time.Second, 60 * time.Second} {
		p.playHalf(took)
		p.finishGame(true)
	}
	p.playHalf(30 * time.Second)
	if p.finishGame(false); p.Game().Status() != game.Lost {
		t.Fatal("a game that was half solved was thrown away")
	}
	p.expectMessage("estimated time")
	p.run(frame.Restart)
	for range 5 {
		p.click(0)
		p.wait(100 * time.Millisecond)
		if p.click(p.Game().Layout().Mines()[0]); p.Game().Status() != game.Ready {
			t.Fatal("a false start did not restart")
		}
	}
	s := p.sitting()
	if s.Counts[0].Value != "8" || s.Counts[1].Value != "2" || s.Counts[2].Value != "40.00 s" || s.Wins.Average != 50 {
		t.Errorf("got %+v", s)
	}
	if len(s.Form) != 4 || s.Form[0].Value != "0" || !strings.HasSuffix(s.Form[0].Name, "best 2") || s.Form[1].Value != "2" {
		t.Errorf("the form is %+v", s.Form)
	}
	if !strings.HasPrefix(s.Last.Title, "Lost at") || !strings.Contains(s.Last.Text, ". On course for") {
		t.Errorf("the last game is %+v", s.Last)
	}
	if p.do(s.Last.Review.Do); p.Frame().Tab != frame.ReviewTab {
		t.Error("its link opened no review")
	}
	p.run(frame.Return)
	if p.wait(2 * time.Hour); p.sitting().Title != "" {
		t.Error("a sitting outlasted a long break")
	}
}

func TestANewRecordStandsOutAndANewcomerIsSparedTheExperts(t *testing.T) {
	for _, isExpert := range []bool{false, true} {
		p := sit(t, launch.Options{})
		p.Change(func(s *mode.Settings) { s.Counters = isExpert })
		for _, took := range []time.Duration{900 * time.Second, 800 * time.Second, 10 * time.Second} {
			p.playHalf(took)
			p.finishGame(true)
		}
		honours := strings.Join(p.Frame().Panel.(*frame.Result).Honours, "|")
		if !strings.Contains(honours, "Longest streak: 3") || strings.Contains(honours, "Best 3BV/s") != isExpert {
			t.Errorf("expert %v: got %s", isExpert, honours)
		}
		if p.run(frame.Restart); strings.Contains(p.message(), "best 3BV") != isExpert || (p.Frame().Panel.Common().Headline == "Today") == isExpert {
			t.Errorf("expert %v: got %s", isExpert, p.message())
		}
	}
}

func TestTheFirstRealWinLeadsOnAlongThePath(t *testing.T) {
	p := sit(t, launch.Options{})
	p.env.Learning.FinishStep("first", "lesson")
	p.run(frame.GoOn)
	p.click(40)
	p.finishGame(true)
	if main := p.Frame().Panel.Common().Main; main.Label != "Go on along the path" || p.offered("Play again") == nil {
		t.Fatalf("the main action is %q", main.Label)
	}
	p.wait(time.Second)
	p.run(frame.Proceed)
	p.expectMessage("Most moves need only one number")
}

func TestCertainMinesAreFlaggedAndNothingIsOpened(t *testing.T) {
	p := sitAt(t, "*...\n....\n...*\n..*.")
	p.Change(func(s *mode.Settings) { s.EasyMoves = mode.CertainFlags })
	p.click(3)
	p.click(8)
	score := p.Game().Score()
	for range 5 {
		p.wait(mode.EasyMovesPace)
	}
	if p.expectState(0, "flag"); p.Game().Score() != score || p.Game().Flags() != 3 {
		t.Errorf("the score went from %d to %d, with %d flags", score, p.Game().Score(), p.Game().Flags())
	}
}
