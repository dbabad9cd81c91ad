package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/records/history"
)

type events chan history.Event

func watch(t testing.TB, dir string) (*Store, events) {
	heard := make(events, 20)
	s := OpenToWrite(dir, func(e history.Event) { heard <- e })
	t.Cleanup(func() { _ = s.Close() })
	return s, heard
}

// expect checks that exactly one event has come since the last call.
func (heard events) expect(t *testing.T, kind history.EventKind, words string) {
	t.Helper()
	if len(heard) != 1 {
		t.Fatalf("%d events came, in place of one about %q", len(heard), words)
	}
	if e := <-heard; e.Kind != kind || !strings.Contains(e.Message, words) {
		t.Fatalf("got %+v, not %q", e, words)
	}
}

// playedFolder makes a closed store with finished games, a running one, a setting and a lesson.
func playedFolder(t *testing.T, games int) (dir string) {
	dir = t.TempDir()
	s := open(t, dir)
	for i := range games {
		s.Finish(sample(int64(i+1), 12), history.Won, history.Figures{Time: time.Duration(i) * time.Second}, nil)
	}
	s.Save(sample(-1, 5))
	s.SaveSetting("theme", "dark")
	s.SaveFact(NamedFact(StepFact, "first", time.Now()))
	must(0, s.Close())
	return dir
}

// outside connects as another program would.
func outside(t *testing.T, dir string) *sql.DB {
	db := must(openDatabase(filepath.Join(dir, FileName), "_txlock=immediate"))
	t.Cleanup(func() { db.Close() })
	return db
}

// spoil overwrites the page that a query names.
func spoil(t *testing.T, dir, query string) {
	db := outside(t, dir)
	page := must(allRows(db, oneColumn[int], query))[0]
	db.Close()
	contents := contentsOf(dir)
	copy(contents[(page-1)*pageSize:], bytes.Repeat([]byte{7}, pageSize))
	must(0, os.WriteFile(filepath.Join(dir, FileName), contents, 0o600))
}

func keptCopy(t *testing.T, dir string) []byte {
	t.Helper()
	kept := must(filepath.Glob(filepath.Join(dir, "damaged-*.db")))
	if len(kept) != 1 {
		t.Fatalf("the copies are %v", kept)
	}
	return must(os.ReadFile(kept[0]))
}

// readAll meets any damage, and returns how many results and replays there are.
func readAll(s *Store) (results, replays int) {
	must(s.Totals())
	must(s.Fastest(history.Filter{Board: &small}))
	must(s.Games(history.Filter{}, history.Order{By: history.ByBBBV}, 0, 1))
	must(s.Import(nil))
	must(0, s.EachGame(history.Filter{}, func(_ history.Result, replay *history.Game) error {
		results++
		if replay != nil {
			replays++
		}
		return nil
	}))
	return results, replays
}

func TestOneDamagedPageLosesNoResult(t *testing.T) {
	const games = 120
	healthy := contentsOf(playedFolder(t, games))
	for page := 1; page <= len(healthy)/pageSize; page++ {
		dir := placeFile(t, healthy)
		spoil(t, dir, fmt.Sprint("SELECT ", page))
		s, heard := watch(t, dir)
		results, replays := readAll(s)
		running, settings, lessons := must(s.Resume()), must(s.Settings()), must(s.Facts(StepFact, 0))
		message := ""
		if len(heard) > 0 {
			message = (<-heard).Message
		}
		if results != games {
			t.Errorf("page %d: %d results are left: %s", page, results, message)
		}
		for words, isLost := range map[string]bool{
			fmt.Sprintf(" %d games have lost their replays", results-replays): replays < results,
			"unfinished": running == nil, "Settings": len(settings) == 0, "lessons": len(lessons) == 0,
		} {
			if isLost && !strings.Contains(message, words) && !strings.Contains(message, "nothing else could be read") {
				t.Errorf("page %d: %q does not say %q", page, message, words)
			}
		}
		_ = s.Close()
	}
}

func TestReadingGoesOnBeyondDamageAndCountsTheLoss(t *testing.T) {
	const games = 600
	dir := playedFolder(t, games)
	db := outside(t, dir)
	must(db.Exec("DROP INDEX results_by_date")) // As in format 1, there is no second copy.
	db.Close()
	spoil(t, dir, "SELECT pageno FROM dbstat WHERE name = 'results' AND pagetype = 'leaf' LIMIT 1 OFFSET 3")
	s, heard := watch(t, dir)
	left := len(all(s))
	heard.expect(t, history.Recovered, fmt.Sprintf(" %d finished games were lost. Everything else was kept.", games-left))
	if games-left > 80 || must(s.Resume()) == nil {
		t.Errorf("%d results are left", left)
	}
}

func TestGamesOutliveThePagesThatLeadToThem(t *testing.T) {
	const format1Games = `INSERT INTO results WITH RECURSIVE n(i) AS (SELECT 7 UNION ALL SELECT i + 1 FROM n WHERE i < 300)
		SELECT i, i, ended_at, width, height, mines, first_click, no_guess, outcome, time_ms, assisted, paused, bbbv, bbbv_done, clicks
		FROM n, results WHERE number = 1;
		INSERT INTO replays SELECT results.number, start, layout, moves FROM results, replays WHERE results.number > 6 AND replays.number = 1`
	older := placeFile(t, must(os.ReadFile(playedFile)))
	db := outside(t, older)
	must(db.Exec(format1Games))
	db.Close()
	upgraded := placeFile(t, contentsOf(older))
	must(0, open(t, upgraded).Close())

	for _, healthy := range []string{older, upgraded} {
		for page, words := range map[string]string{
			"SELECT 1": "300 finished games were rescued",
			"SELECT rootpage FROM sqlite_schema WHERE name = 'results'": "Nothing was lost",
			"SELECT rootpage FROM sqlite_schema WHERE name = 'replays'": "Nothing was lost",
		} {
			dir := placeFile(t, contentsOf(healthy))
			spoil(t, dir, page)
			s, heard := watch(t, dir)
			if results, replays := readAll(s); results != 300 || replays != 300 {
				t.Errorf("%s: %d results and %d replays are left", page, results, replays)
			}
			heard.expect(t, history.Recovered, words)
		}
	}
}

func TestARescueBringsBackNoDeletedGame(t *testing.T) {
	dir := playedFolder(t, 200)
	s := open(t, dir)
	for _, result := range all(s)[10:] {
		must(0, s.Delete(result.Number))
	}
	must(0, s.Close())
	spoil(t, dir, "SELECT 1")
	if left := len(all(open(t, dir))); left != 10 {
		t.Errorf("%d results are left", left)
	}
}

func TestADamagedFileIsKeptAsItWas(t *testing.T) {
	for _, c := range []struct {
		damage func([]byte) []byte
		words  string
		left   int
	}{
		{func(b []byte) []byte { return b[:len(b)-pageSize] }, "6 games have lost their replays", 6},
		{func(b []byte) []byte { return b[:len(b)-1] }, "damaged", 6},
		{func(b []byte) []byte { b[68], b[len(b)-1] = 'X', 0xFF; return b }, "1 game has lost its replay", 6},
		{func(b []byte) []byte { return b[:len(b)/2] }, "Some finished games were lost", 0},
		{func(b []byte) []byte { b[68] = 'X'; return b }, "Nothing was lost", 6},
		{func([]byte) []byte { return bytes.Repeat([]byte("text"), 1024) }, "None of it could be read", 0},
		{func([]byte) []byte { return nil }, "was empty", 0},
	} {
		contents := c.damage(must(os.ReadFile(playedFile)))
		dir := placeFile(t, contents)
		s, heard := watch(t, dir)
		heard.expect(t, history.Recovered, c.words)
		finish(t, s, sample(1, 1), history.Won, 1)
		if len(all(s)) != c.left+1 || !bytes.Equal(keptCopy(t, dir), contents) {
			t.Errorf("%s: %d results", c.words, len(all(s)))
		}
	}
}

func TestABadBlobCostsOnlyItsGame(t *testing.T) {
	dir := playedFolder(t, 3)
	s := open(t, dir)
	s.Save(sample(-2, 5))
	_ = s.Close()
	must(outside(t, dir).Exec(`UPDATE running SET saved_at = -game; UPDATE running_moves SET moves = x'ff' WHERE game = -2;
		UPDATE replays SET path = x'ff' WHERE number = 2`))

	s, heard := watch(t, dir)
	if g := must(s.Resume()); g.ID != -1 || len(keptCopy(t, dir)) == 0 {
		t.Errorf("resumed %+v", g)
	}
	_, err := s.Replay(2)
	if results, replays := readAll(s); !errors.Is(err, errBadGame) || results != 3 || replays != 2 {
		t.Errorf("got %v, %d results and %d replays", err, results, replays)
	}
	heard.expect(t, history.Recovered, "An unfinished game could not be read. Everything else was kept.")
}

func TestAResultThatMakesNoSenseCostsOnlyItself(t *testing.T) {
	dir := playedFolder(t, 3)
	db := outside(t, dir)
	must(db.Exec("UPDATE results SET board = 'nonsense' WHERE number = 2"))
	db.Close()
	s, heard := watch(t, dir)
	if got := must(s.Totals()); len(got) != 1 || got[0].Won != 2 {
		t.Errorf("got %+v", got)
	}
	heard.expect(t, history.Recovered, " 1 finished game was lost.")
}

func TestAnOpenWindowFollowsARecovery(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows moves no file that is open")
	}
	dir := playedFolder(t, 3)
	first := open(t, dir)
	first.Save(sample(50, 5))
	finish(t, first, sample(51, 5), history.Won, 1)
	must(first.writable.db.Exec("UPDATE results SET board = 'nonsense' WHERE number = 2; DELETE FROM running"))
	second := open(t, dir)
	must(second.Totals())

	kept := keptCopy(t, dir)
	first.Save(sample(50, 9))
	finish(t, first, sample(52, 5), history.Won, 1)
	_ = first.Close()
	running := sample(50, 9)
	running.Assisted, running.Helped = true, true // The finished games are on its layout.
	if len(all(second)) != 4 || !reflect.DeepEqual(*must(second.Resume()), running) || !slices.Equal(keptCopy(t, dir), kept) {
		t.Errorf("the new file has %+v", all(second))
	}
}

func TestWhatAFullDiskRefusedIsSavedLater(t *testing.T) {
	dir := t.TempDir()
	s, heard := watch(t, dir)
	must(s.writable.db.Exec("PRAGMA max_page_count = 1"))
	s.Finish(sample(1, 50_000), history.Won, history.Figures{}, nil)
	s.Save(sample(2, 50_000))
	if s.Flush() == nil {
		t.Fatal("no failure")
	}
	heard.expect(t, history.SavingFailed, "Games are not being saved: the disk is full.")
	must(s.writable.db.Exec("PRAGMA max_page_count = 100000"))
	must(0, s.Close())
	heard.expect(t, history.SavingWorks, "saved again")
	s = open(t, dir)
	if len(all(s)) != 1 || len(must(s.Resume()).Moves) != 50_000 {
		t.Error("what had failed was not written later")
	}
}

func TestAFileThatIsLockedAtTheStartIsReadAndThenSaved(t *testing.T) {
	t.Parallel()
	dir := placeFile(t, must(os.ReadFile(playedFile)))
	lock := must(outside(t, dir).Begin())
	s, heard := watch(t, dir)
	heard.expect(t, history.SavingFailed, "locked")
	checkPlayedRecords(t, s)
	must(0, lock.Rollback())
	finish(t, s, sample(1, 1), history.Won, 1)
	heard.expect(t, history.SavingWorks, "saved again")
	if len(all(s)) != 7 {
		t.Errorf("got %+v", all(s))
	}
}

func TestAFolderThatCannotBeMadeIsTriedAgain(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	must(0, os.WriteFile(dir, nil, 0o600))
	s, heard := watch(t, dir)
	s.Finish(sample(1, 1), history.Won, history.Figures{}, nil)
	_ = s.Flush()
	heard.expect(t, history.SavingFailed, "not being saved")
	must(0, os.Remove(dir))
	if err := s.Close(); err != nil || len(all(open(t, dir))) != 1 {
		t.Errorf("closing did not save it: %v", err)
	}
}

func TestACommitWaitsForTheDriveItself(t *testing.T) {
	s := open(t, t.TempDir())
	s.Save(sample(1, 1))
	_ = s.Flush()
	for pragma, want := range map[string]int{"fullfsync": 1, "synchronous": 2, "foreign_keys": 1} {
		if got := must(fetch(s, oneColumn[int], "PRAGMA "+pragma))[0]; got != want {
			t.Errorf("%s is %d", pragma, got)
		}
	}
}
