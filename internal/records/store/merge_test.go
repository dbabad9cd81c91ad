package store

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/dev/proptest"
	"minesweeper/internal/records/history"
)

func withoutNumbers(results []history.Result) []history.Result {
	for i := range results {
		results[i].Number = 0
	}
	return results
}

func unheard(float64) {}

func backUp(t *testing.T, s *Store) string {
	path := filepath.Join(t.TempDir(), "my backup ?#é.db")
	if err := errors.Join(s.Flush(), s.BackUp(t.Context(), path, unheard)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestABackupMergesOnceAndAsItWasEarned(t *testing.T) {
	old, here := open(t, t.TempDir()), open(t, t.TempDir())
	for i := range 5 {
		g := sample(int64(i+1), i+1)
		g.Assisted, g.Helped, g.Layout = i == 1, i == 1, must(game.NewLayout(5, 3, []int{13 - i, 14}))
		finish(t, old, g, []history.Outcome{history.Won, history.Lost}[i%2], i+1)
	}
	old.SaveFact(NamedFact(StepFact, "first", time.Now()))
	path := backUp(t, old)
	must(here.Import([]history.Finished{{Game: *must(old.Replay(1)), Outcome: history.Won}}))

	for _, want := range []int{5, 0} {
		added, duplicates, err := here.Merge(t.Context(), path, unheard)
		if err != nil || added != want || duplicates != 5-want {
			t.Fatalf("%d added, %d there already, %v", added, duplicates, err)
		}
		if got, want := withoutNumbers(all(here)), withoutNumbers(all(old)); !slices.Equal(got, want) {
			t.Errorf("got %+v\nwant %+v", got, want)
		}
	}
	for i, result := range all(here) {
		if !reflect.DeepEqual(must(here.Replay(result.Number)), must(old.Replay(all(old)[i].Number))) {
			t.Errorf("replay %d differs", i)
		}
	}
	if !slices.Equal(must(here.Facts(StepFact, 0)), must(old.Facts(StepFact, 0))) {
		t.Error("the learning differs")
	}
}

func TestEveryReleasedFileMergesAndStaysAsItIs(t *testing.T) {
	for _, name := range []string{"played-in-format-1.db", "played-in-format-2.db", "played-in-format-3.db"} {
		dir, data := t.TempDir(), must(os.ReadFile("testdata/"+name))
		path := filepath.Join(dir, FileName)
		_ = os.WriteFile(path, data, 0o400)
		here := open(t, t.TempDir())
		added, _, err := here.Merge(t.Context(), path, unheard)
		if err != nil || added == 0 || len(must(os.ReadDir(dir))) != 1 || !bytes.Equal(must(os.ReadFile(path)), data) {
			t.Fatalf("%s: %d added, %v", name, added, err)
		}
		_ = os.Chmod(path, 0o600)
		if got, want := must(here.Totals()), must(open(t, dir).Totals()); !slices.Equal(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestADamagedBackupGivesNothing(t *testing.T) {
	data := must(os.ReadFile("testdata/played-in-format-2.db"))
	zeroed := slices.Clone(data)
	clear(zeroed[len(data)/2:])
	for _, bad := range [][]byte{data[:len(data)/2], data[:200], zeroed} {
		path, here := filepath.Join(t.TempDir(), "b.db"), open(t, t.TempDir())
		_ = os.WriteFile(path, bad, 0o600)
		_, _, err := here.Merge(t.Context(), path, unheard)
		if _, isUnreadable := errors.AsType[UnreadableError](err); !isUnreadable || len(all(here)) > 0 {
			t.Errorf("%d bytes: %v", len(bad), err)
		}
	}
}

func TestABackupNeverReplacesTheDataFile(t *testing.T) {
	s := open(t, t.TempDir())
	if err := s.BackUp(t.Context(), s.path(), unheard); err == nil {
		t.Error("it did")
	}
}

func TestAMergeThatIsStoppedAddsNothing(t *testing.T) {
	here, there := OpenToWrite(t.TempDir(), nil), OpenToWrite(t.TempDir(), nil)
	defer func() { _ = here.Close() }()
	defer func() { _ = there.Close() }()
	must(there.Import([]history.Finished{{Game: sample(1, 7), Outcome: history.Lost}}))
	stopped, stop := context.WithCancel(t.Context())
	stop()
	path := backUp(t, there)
	if _, _, err := here.Merge(stopped, path, unheard); err == nil || must(here.Count(history.Filter{})) != 0 {
		t.Errorf("stopped: %v", err)
	}
	if added, _, err := here.Merge(t.Context(), path, unheard); err != nil || added != 1 {
		t.Errorf("again: added %d, %v", added, err)
	}
}

func TestAMergeTellsItsProgressAndAddsNothingWhereverItIsStopped(t *testing.T) {
	const games = 1100
	path, here := filepath.Join(playedFolder(t, games), FileName), open(t, t.TempDir())
	var shares proptest.Shares
	if added, _, err := open(t, t.TempDir()).Merge(t.Context(), path, shares.Hear); err != nil || added != games {
		t.Fatalf("added %d, %v", added, err)
	}
	shares.Check(t, 6)
	for _, stopAt := range shares[:len(shares)-1] {
		ctx, stop := context.WithCancel(t.Context())
		_, _, err := here.Merge(ctx, path, func(share float64) {
			if share == stopAt {
				stop()
			}
		})
		if stop(); err == nil || len(all(here))+len(must(here.Facts(StepFact, 0)))+len(must(here.Settings())) > 0 {
			t.Fatalf("stopped at %v: %d games, %v", stopAt, len(all(here)), err)
		}
	}
	if added, _, err := here.Merge(t.Context(), path, unheard); err != nil || added != games {
		t.Errorf("again: added %d, %v", added, err)
	}
}

func TestFingerprintsGoOnFromWhereTheyWereStopped(t *testing.T) {
	s := open(t, playedFolder(t, 1100))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if err := s.AddFingerprints(ctx, func(int, int) { stop() }); !errors.Is(err, context.Canceled) {
		t.Fatalf("stopped: %v", err)
	}
	var counts [][2]int
	err := s.AddFingerprints(t.Context(), func(done, total int) { counts = append(counts, [2]int{done, total}) })
	if err != nil || !slices.Equal(counts, [][2]int{{500, 600}, {600, 600}}) {
		t.Errorf("counted %v, %v", counts, err)
	}
}
