package store

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"minesweeper/internal/records/history"
)

func everyGame(t *testing.T, s *Store) (results []history.Result) {
	err := s.EachGame(history.Filter{}, func(r history.Result, _ *history.Game) error {
		results = append(results, r)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func TestAPartlyZeroedPageLosesNoResult(t *testing.T) {
	dir := playedFolder(t, 200)
	sound := contentsOf(dir)
	reader := must(OpenToRead(dir))
	want := everyGame(t, reader)
	_ = reader.Close()
	for _, name := range []string{"results", "results_by_date"} {
		var page int
		db := outside(t, dir)
		if err := db.QueryRow("SELECT pageno FROM dbstat WHERE name = ? AND pagetype = 'leaf' LIMIT 1 OFFSET 1", name).Scan(&page); err != nil {
			t.Fatal(err)
		}
		for _, part := range [][2]int{{2048, 4096}, {0, 2048}, {512, 1024}, {1536, 2048}, {3584, 4096}} {
			damaged := bytes.Clone(sound)
			clear(damaged[(page-1)*pageSize:][part[0]:part[1]])
			reader := must(OpenToRead(placeFile(t, damaged)))
			if got := everyGame(t, reader); !reflect.DeepEqual(got, want) || !reader.Partial() {
				t.Errorf("%s, bytes %v: %d of %d games are read, with a warning: %v", name, part, len(got), len(want), reader.Partial())
			}
			_ = reader.Close()
			if got := everyGame(t, open(t, placeFile(t, damaged))); !reflect.DeepEqual(got, want) {
				t.Errorf("%s, bytes %v: %d of %d games are recovered", name, part, len(got), len(want))
			}
		}
	}
}

func TestAFileThatWasReadOnlyIsSavedToAgain(t *testing.T) {
	dir := playedFolder(t, 1)
	log := filepath.Join(dir, FileName+"-shm")
	if err := os.WriteFile(log, nil, 0o400); err != nil {
		t.Fatal(err)
	}
	s := open(t, dir)
	finish(t, s, sample(77, 3), history.Won, 5)
	if len(all(s)) != 2 || must(os.Stat(log)).Mode().Perm()&0o200 == 0 {
		t.Errorf("%d games are stored", len(all(s)))
	}
}
