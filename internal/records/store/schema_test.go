package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/records/history"
)

// playedFile was written by the release of format 1, in its window: a win with no flag, a win with one, a loss,
// an abandoned game, a win with a hint, a no-guess win, a change of zoom and a running game.
const playedFile = "testdata/played-in-format-1.db"

// placeFile makes a data folder with a file.
func placeFile(t testing.TB, contents []byte) (dir string) {
	dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, FileName), contents, 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func contentsOf(dir string) []byte { return must(os.ReadFile(filepath.Join(dir, FileName))) }

func TestRealPlayInFormat1IsReadAndUpgradedWhole(t *testing.T) {
	original := must(os.ReadFile(playedFile))
	dir := placeFile(t, original)
	checkPlayedRecords(t, must(OpenToRead(dir)))
	if !bytes.Equal(contentsOf(dir), original) {
		t.Error("reading changed the file")
	}
	s := open(t, dir)
	checkPlayedRecords(t, s)
	if g := must(s.Resume()); g.Played().Status() != game.Playing || g.Played().Flags() != 1 || g.Mines != 7 {
		t.Errorf("the running game is %+v", g)
	}
}

func TestRealPlayInFormat2IsReadAndUpgradedWhole(t *testing.T) {
	dir := placeFile(t, must(os.ReadFile("testdata/played-in-format-2.db")))
	for _, s := range []*Store{must(OpenToRead(dir)), open(t, dir)} {
		var outcomes []history.Outcome
		var noFlags []bool
		err := s.EachGame(history.Filter{}, func(r history.Result, replay *history.Game) error {
			outcomes, noFlags = append(outcomes, r.Outcome), append(noFlags, r.NoFlags)
			if c := replay.Played().Counters(r.Time, nil); r.Figures != (history.Figures{Time: c.Time, BBBV: c.BBBV, BBBVDone: c.BBBVDone, Clicks: c.Clicks.Total()}) {
				t.Errorf("%+v replays as %+v", r, c)
			}
			return nil
		})
		// Six of the games had a right click that flagged no mine, and were stored as games with flags.
		if err != nil || !slices.Equal(outcomes, []history.Outcome{history.Won, history.Lost, history.Won, history.Won, history.Lost, history.Won, history.Lost, history.Won, history.Lost}) ||
			!slices.Equal(noFlags, []bool{true, true, true, true, true, true, true, false, true}) {
			t.Errorf("got %v, %v, %v", outcomes, noFlags, err)
		}
		if skills := must(s.Facts(PracticeFact, 0)); len(skills) != 2 {
			t.Errorf("got %+v", skills)
		}
	}
	s := open(t, dir)
	if err := s.ClearResults(); err != nil || !must(s.DailyTried("2026-12-29")) {
		t.Errorf("the day's try was forgotten: %v", err)
	}
	if g := must(s.Resume()); g.Played().Status() != game.Playing || g.Grade != game.Medium || !g.Ranked() {
		t.Errorf("the running game is %+v", g)
	}
}

func checkPlayedRecords(t *testing.T, s *Store) {
	t.Helper()
	board := history.Board{Dealing: game.Dealing{Size: game.Size{Width: 6, Height: 5, Mines: 7}}}
	noGuess := board
	noGuess.Grade = game.AnyGrade
	want := []history.Totals{
		{Board: board, Played: 4, Won: 2, Lost: 1, Abandoned: 1, BestStreak: 2, BestInHundred: 2, AssistedPlayed: 1, AssistedWon: 1},
		{Board: noGuess, Played: 1, Won: 1, Streak: 1, BestStreak: 1, BestInHundred: 1},
	}
	if got := must(s.Totals()); !slices.Equal(got, want) || must(s.Settings())["zoom"] == "" {
		t.Errorf("got %+v", got)
	}
	if len(must(s.Fastest(history.Filter{Board: &board}))) != 2 || len(must(s.Fastest(history.Filter{Board: &board, NoFlags: true}))) != 1 {
		t.Error("the best times are wrong")
	}
	var outcomes []history.Outcome
	err := s.EachGame(history.Filter{}, func(r history.Result, replay *history.Game) error {
		outcomes = append(outcomes, r.Outcome)
		c := replay.Played().Counters(r.Time, nil)
		if r.Figures != (history.Figures{Time: c.Time, BBBV: c.BBBV, BBBVDone: c.BBBVDone, Clicks: c.Clicks.Total()}) || r.NoFlags != c.NoFlags() {
			t.Errorf("%+v replays as %+v", r, c)
		}
		return nil
	})
	if err != nil || !slices.Equal(outcomes, []history.Outcome{history.Won, history.Won, history.Lost, history.Abandoned, history.Won, history.Won}) {
		t.Errorf("got %v, %v", outcomes, err)
	}
}

func TestEveryFieldOfFormat1IsKept(t *testing.T) {
	s := open(t, placeFile(t, must(os.ReadFile("testdata/version-1.db"))))
	running := sample(3, 20)
	running.Path = nil
	results := all(s)
	if must(s.Settings())["theme"] != `"dark"` || !reflect.DeepEqual(*must(s.Resume()), running) ||
		len(results) != 2 || results[0].Figures != (history.Figures{Time: 12 * time.Second, BBBV: 6, BBBVDone: 6, Clicks: 8}) || results[1].Outcome != history.Lost ||
		!slices.Equal(must(s.Replay(results[1].Number)).Moves, sample(2, 7).Moves) {
		t.Errorf("got %+v", results)
	}
}

func TestAMigrationIsAllOrNothing(t *testing.T) {
	dir := placeFile(t, must(os.ReadFile(playedFile)))
	db := must(openDatabase(filepath.Join(dir, FileName), "mode=rw"))
	defer db.Close()
	if migrate(db, 1, append(slices.Clone(migrations), "not SQL")) == nil {
		t.Fatal("no error")
	}
	checkPlayedRecords(t, open(t, dir))
}

func TestOnlyAFileThatIsStillToBeUpgradedIsOfAnEarlierFormat(t *testing.T) {
	dir := placeFile(t, must(os.ReadFile("testdata/played-in-format-3.db")))
	before := IsOfEarlierFormat(dir)
	open(t, dir)
	if after, missing := IsOfEarlierFormat(dir), IsOfEarlierFormat(t.TempDir()); !before || after || missing {
		t.Errorf("before: %v; after: %v; with no file: %v", before, after, missing)
	}
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	const versionOffset = 63
	contents := must(os.ReadFile(playedFile))
	contents[versionOffset] = 99
	dir := placeFile(t, contents)
	s, events := watch(t, dir)
	events.expect(t, history.SavingFailed, "newer version")
	s.Save(sample(1, 1))
	_, readErr := OpenToRead(dir)
	if err := s.Close(); !errors.Is(err, ErrNewer) || !errors.Is(readErr, ErrNewer) || !bytes.Equal(contentsOf(dir), contents) {
		t.Errorf("got %v and %v", err, readErr)
	}
}

func TestAWindowStopsSavingOnceANewerVersionUpgradesTheFile(t *testing.T) {
	dir := t.TempDir()
	s, heard := watch(t, dir)
	must(outside(t, dir).Exec("PRAGMA user_version = 99"))
	s.SaveSetting("theme", "dark")
	_ = s.Flush()
	heard.expect(t, history.SavingFailed, "newer version")
}
