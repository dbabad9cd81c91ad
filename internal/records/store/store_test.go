package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/records/history"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t testing.TB, dir string) *Store {
	t.Helper()
	s := OpenToWrite(dir, nil)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// all returns every result, the oldest first.
func all(s *Store) []history.Result {
	return must(s.Games(history.Filter{}, history.Order{Ascending: true}, 0, -1))
}

var small = history.Board{Dealing: game.Dealing{Size: game.Size{Width: 5, Height: 3, Mines: 2}, FirstClick: game.FirstSafe}}

func sample(id int64, moves int) history.Game {
	g := history.Game{ID: id, Board: small, Seed: 1<<63 + 5, Start: 7, Layout: must(game.NewLayout(5, 3, []int{0, 14})), Paused: true}
	for i := range moves {
		g.Time = time.Duration(i) * 1001 * time.Millisecond
		g.Moves = append(g.Moves, game.Move{Action: game.Action(i % 6), Cell: i%16 - 1, At: g.Time})
		g.Path = append(g.Path, game.Point{At: g.Time, X: float32(i%7) - 0.5, Y: float32(i%64) / 64})
	}
	return g
}

func finish(t testing.TB, s *Store, g history.Game, outcome history.Outcome, seconds int) {
	t.Helper()
	done := make(chan error)
	g.Time = time.Duration(seconds) * time.Second
	s.Finish(g, outcome, history.Figures{Time: g.Time, BBBV: 6, BBBVDone: 6, Clicks: 8}, func(err error) { done <- err })
	if err := <-done; err != nil {
		t.Fatal(err)
	}
}

func TestARunningGameComesBackWhole(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "é ?#%20&")
	if runtime.GOOS == "windows" {
		dir = filepath.Join(t.TempDir(), "é #%20&")
	}
	s := open(t, dir)
	bare := sample(1, 2)
	bare.Layout = nil
	for _, g := range []history.Game{bare, sample(1, 5), sample(1, 20)} {
		s.Save(g)
		_ = s.Flush()
	}
	_ = s.Close()

	s = open(t, dir)
	if got := must(s.Resume()); !reflect.DeepEqual(*got, sample(1, 20)) {
		t.Fatalf("got %+v", got)
	}
	s.Save(sample(1, 30))
	_ = s.Close()
	if got := must(open(t, dir).Resume()); !reflect.DeepEqual(*got, sample(1, 30)) {
		t.Errorf("after playing on: got %+v", got)
	}
}

func TestARunningGameMayChangeItsLayoutDealingAndMarks(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	s.Save(sample(1, 3))
	_ = s.Flush()
	changed := sample(1, 4)
	changed.Layout = must(game.NewLayout(5, 3, []int{3, 4}))
	changed.Grade, changed.Guesses, changed.Daily, changed.Day = game.Fiendish, game.Strict, true, "2026-01-31"
	changed.Seed, changed.Lent, changed.Assisted, changed.Helped = 9, 2, true, true
	s.Save(changed)
	_ = s.Close()
	if got := must(open(t, dir).Resume()); !reflect.DeepEqual(*got, changed) {
		t.Errorf("got %+v", got)
	}
}

func TestAPointStaysInItsCellAndTakesThreeBytes(t *testing.T) {
	var path []game.Point
	for i := range 1000 {
		path = append(path, game.Point{At: time.Duration(i) * time.Millisecond, X: float32(i)/10 - 0.001, Y: 0.999})
	}
	data := encodePath(path)
	for i, got := range must(decodePath(data)) {
		if off := path[i].X - got.X; got.At != path[i].At || off < 0 || off > 1.0/64 || got.Y >= 1 {
			t.Fatalf("%v came back as %v", path[i], got)
		}
	}
	if len(data) != 3*len(path) {
		t.Errorf("%d bytes", len(data))
	}
}

func TestAClosedStoreRefusesAtOnce(t *testing.T) {
	s := open(t, t.TempDir())
	_ = s.Close()
	if s.Flush() == nil || s.ClearResults() == nil {
		t.Error("no error")
	}
}

func TestSavingWritesOnlyWhatIsNew(t *testing.T) {
	s := open(t, t.TempDir())
	for _, moves := range []int{1000, 1001} {
		s.Save(sample(1, moves))
		_ = s.Flush()
	}
	var length int
	if err := s.writable.db.QueryRow("SELECT length(moves) + length(path) FROM running_moves JOIN running_paths USING (first) WHERE first = 1000").Scan(&length); err != nil || length > 16 {
		t.Errorf("one more move and point took %d bytes: %v", length, err)
	}
}

func TestTwoWindowsNeverShareAGame(t *testing.T) {
	dir := t.TempDir()
	first := open(t, dir)
	first.Save(sample(1, 3))
	_ = first.Flush()
	second := open(t, dir)
	if got := must(second.Resume()); got != nil {
		t.Fatal("took a live window's game")
	}
	_ = first.Close()
	open(t, dir) // takes the first one's number, and leaves its game alone
	if must(second.Resume()) == nil || must(open(t, dir).Resume()) != nil {
		t.Error("a game whose window is gone must go to exactly one other")
	}
}

func TestTheFileIsPrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no permission bits")
	}
	dir := filepath.Join(t.TempDir(), "new")
	finish(t, open(t, dir), sample(1, 1), history.Won, 1)
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, _ error) error {
		if mode := must(entry.Info()).Mode(); mode.Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", path, mode)
		}
		return nil
	})
}

func TestReadingCreatesNothing(t *testing.T) {
	dir := t.TempDir()
	if _, err := OpenToRead(dir); !errors.Is(err, fs.ErrNotExist) || len(must(os.ReadDir(dir))) != 0 {
		t.Errorf("got %v", err)
	}
}

func TestASaveIsCommittedWithNoFurtherCall(t *testing.T) {
	dir := t.TempDir()
	open(t, dir).Save(sample(1, 3))
	observer := open(t, dir)
	for games, deadline := 0, time.Now().Add(time.Minute); games == 0; time.Sleep(time.Millisecond) {
		if err := observer.writable.db.QueryRow("SELECT count(*) FROM running").Scan(&games); err != nil || time.Now().After(deadline) {
			t.Fatal("the game never reached the file", err)
		}
	}
}
