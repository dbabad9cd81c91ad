package store

import (
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/records/history"
)

// inOwnProcess runs the test again in a process that has no log file to write, and reports whether this is that one.
func inOwnProcess(t *testing.T) bool {
	const mark = "STORE_TEST_CHILD"
	if os.Getenv(mark) != "" {
		return true
	}
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), mark+"=1")
	if output, err := child.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
	return false
}

// fillDisk stops every file of this process from growing, until free is called.
func fillDisk(t *testing.T) (free func()) {
	var before syscall.Rlimit
	must(0, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &before))
	must(0, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Max: before.Max}))
	free = func() { must(0, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &before)) }
	t.Cleanup(free)
	return free
}

func TestADiskThatIsFullAtTheStartLosesNothing(t *testing.T) {
	if !inOwnProcess(t) {
		return
	}
	for dir, games := range map[string]int{t.TempDir(): 0, playedFolder(t, 3): 3, placeFile(t, must(os.ReadFile(playedFile))): 6} {
		free := fillDisk(t)
		s, heard := watch(t, dir)
		for i := range 4 {
			s.Finish(sample(int64(100+i), 3), history.Won, history.Figures{}, nil)
			_ = s.Flush()
		}
		meanwhile := all(s)
		free()
		heard.expect(t, history.SavingFailed, "the disk is full")
		s.SaveSetting("theme", "light")
		must(0, s.Flush())
		heard.expect(t, history.SavingWorks, "saved again")
		if len(meanwhile) != games || len(all(s)) != games+4 {
			t.Errorf("of %d games, %d could be read meanwhile, and now there are %d", games, len(meanwhile), len(all(s)))
		}
	}
}

func TestRecoveryWaitsForRoom(t *testing.T) {
	if !inOwnProcess(t) {
		return
	}
	dir := playedFolder(t, 3)
	spoil(t, dir, "SELECT rootpage FROM sqlite_schema WHERE name = 'settings'")
	free := fillDisk(t)
	s, heard := watch(t, dir)
	free()
	heard.expect(t, history.SavingFailed, "the disk is full")
	finish(t, s, sample(9, 1), history.Won, 1)
	if (<-heard).Kind != history.Recovered || len(all(s)) != 4 {
		t.Errorf("got %+v", all(s))
	}
}

func TestAGameThatEndedOnAFullDiskComesBackUnrankedAfterAKill(t *testing.T) {
	if !inOwnProcess(t) {
		return
	}
	for _, isKilled := range []bool{true, false} {
		dir, daily := t.TempDir(), sample(2, 20)
		daily.Day, daily.Layout = "2026-01-31", must(game.NewLayout(5, 3, []int{1, 2}))
		s := open(t, dir)
		s.Save(sample(1, 3))
		must(0, s.Flush())
		free := fillDisk(t)
		s.Finish(sample(1, 4), history.Won, history.Figures{}, nil)
		s.Save(daily)
		s.SaveFact(NamedFact(StepFact, "first", time.Now()))
		if s.Flush() == nil || len(must(s.Facts(StepFact, 0))) != 1 {
			t.Error("the disk took it, or the window has forgotten it")
		}
		if isKilled {
			_ = s.Close()
		}
		free()
		next := open(t, dir)
		if g := must(next.Resume()); isKilled && (g.Ranked() || !must(next.DailyTried(daily.Day))) {
			t.Errorf("got %+v", g)
		}
		if !isKilled && (s.Flush() != nil || !must(s.IsRanked(1)) || !must(s.IsRanked(2))) {
			t.Error("a game that was saved late has lost its rank")
		}
	}
}
