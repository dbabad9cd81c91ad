package store

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"minesweeper/internal/dev/proptest"
	"minesweeper/internal/records/history"
)

// killedSitting leaves a first sitting as a kill does, with all but its first page in the log, and no index of that.
func killedSitting(t *testing.T) (dir string) {
	s := open(t, t.TempDir())
	for i := range 6 {
		finish(t, s, sample(int64(i+1), 3), history.Won, 1)
	}
	dir = placeFile(t, contentsOf(s.dir))
	must(0, os.WriteFile(filepath.Join(dir, FileName+"-wal"), must(os.ReadFile(s.path()+"-wal")), 0o600))
	return dir
}

func TestALogIsReadWithoutItsIndexAndNothingIsLeftBehind(t *testing.T) {
	dir, here, temporary := killedSitting(t), open(t, t.TempDir()), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	path := filepath.Join(dir, FileName)
	before := must(os.ReadFile(path + "-wal"))
	added, _, err := here.Merge(t.Context(), path, unheard)
	if Recognise(path) != nil || err != nil || added != 6 {
		t.Fatalf("%v; %d added, %v", Recognise(path), added, err)
	}
	if len(must(os.ReadDir(dir))) != 2 || len(must(os.ReadDir(temporary))) != 0 || !bytes.Equal(must(os.ReadFile(path+"-wal")), before) {
		t.Error("the merge has left traces")
	}
	// A link to nowhere keeps even root from making the index, as a read-only folder does anyone else.
	if os.Symlink(filepath.Join(dir, "no", "folder"), path+"-shm") != nil {
		t.Skip("this system makes no links")
	}
	reader := must(OpenToRead(dir))
	defer func() { _ = reader.Close() }()
	copied := filepath.Join(t.TempDir(), FileName)
	if err := reader.BackUp(t.Context(), copied, unheard); err != nil || len(all(open(t, filepath.Dir(copied)))) != 6 {
		t.Errorf("the backup lacks games: %v", err)
	}
}

func TestAPartialBackupReplacesNothingAndFails(t *testing.T) {
	for _, opening := range []func(dir string) *Store{
		func(dir string) *Store { return must(OpenToRead(dir)) }, func(dir string) *Store { return open(t, dir) },
	} {
		for _, exists := range []bool{true, false} {
			dir, path := playedFolder(t, 200), filepath.Join(t.TempDir(), FileName)
			spoil(t, dir, "SELECT pageno FROM dbstat WHERE name = 'replays' AND pagetype = 'leaf' LIMIT 1 OFFSET 2")
			if exists {
				must(0, os.WriteFile(path, []byte("good"), 0o600))
			}
			s := opening(dir)
			err := s.BackUp(t.Context(), path, unheard)
			_ = s.Close()
			if err == nil || len(must(os.ReadDir(filepath.Dir(path)))) != 1 || exists != (string(must(os.ReadFile(path))) == "good") {
				t.Errorf("with a file there (%v): %v", exists, err)
			}
		}
	}
}

func TestABackupTellsItsProgressAndIfStoppedLeavesTheOldFile(t *testing.T) {
	s, path := open(t, playedFolder(t, 200)), filepath.Join(t.TempDir(), FileName)
	must(0, os.WriteFile(path, []byte("old"), 0o600))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	err := s.BackUp(ctx, path, func(float64) { stop() })
	if err == nil || string(must(os.ReadFile(path))) != "old" || len(must(os.ReadDir(filepath.Dir(path)))) != 1 {
		t.Errorf("stopped: %v", err)
	}
	var shares proptest.Shares
	must(0, s.BackUp(t.Context(), path, shares.Hear))
	if shares.Check(t, 1); len(all(open(t, filepath.Dir(path)))) != 200 {
		t.Error("the backup lacks games")
	}
}

func TestAfterAStoppedBackupADeletedGameLeavesNoReplay(t *testing.T) {
	s := open(t, playedFolder(t, 2000))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_ = s.BackUp(ctx, filepath.Join(t.TempDir(), FileName), func(float64) { time.AfterFunc(time.Millisecond, stop) })
	must(0, s.Delete(1))
	if left := must(fetch(s, oneColumn[int], "SELECT number FROM replays WHERE number = 1")); left != nil {
		t.Error("the replay is still in the file")
	}
}

func TestABackupClearsWhatAKilledOneLeft(t *testing.T) {
	dir := t.TempDir()
	must(0, os.WriteFile(filepath.Join(dir, "b.db.unfinished-ABCDEFGH"), nil, 0o600))
	if err := open(t, t.TempDir()).BackUp(t.Context(), filepath.Join(dir, "b.db"), unheard); err != nil || len(must(os.ReadDir(dir))) != 1 {
		t.Errorf("%v are there: %v", must(os.ReadDir(dir)), err)
	}
}

func TestTheBetterCopyOfAReplayStaysInAnyOrder(t *testing.T) {
	fair := history.Finished{Game: sample(0, 7), Outcome: history.Won, Ended: time.Unix(9, 0)}
	unmarked := fair
	unmarked.Game.Assisted, unmarked.Ended = true, time.Unix(5, 0)
	holding := func(copies ...history.Finished) *Store {
		s := open(t, t.TempDir())
		if got := must(s.Import(copies)); !slices.Equal(got, []bool{false, true}[:len(copies)]) {
			t.Errorf("the duplicates are %v", got)
		}
		return s
	}
	merging := func(into, from *Store) *Store {
		_, _, err := into.Merge(t.Context(), backUp(t, from), unheard)
		return must(into, err)
	}
	for i, s := range []*Store{
		holding(fair, unmarked), holding(unmarked, fair), merging(holding(fair), holding(unmarked)), merging(holding(unmarked), holding(fair)),
	} {
		if results := all(s); len(results) != 1 || results[0].Assisted || must(s.Replay(results[0].Number)) == nil {
			t.Errorf("way %d: %+v", i, results)
		}
	}
}
