package archive

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/dev/proptest"
	"minesweeper/internal/formats"
	"minesweeper/internal/formats/replay"
	"minesweeper/internal/records/history"
	"minesweeper/internal/records/store"
	"minesweeper/internal/text"
)

var (
	small  = game.Size{Width: 6, Height: 6, Mines: 8}
	played = time.Date(2019, 3, 4, 5, 6, 7, 0, time.UTC)
)

// win is a fair game that opens each safe cell in turn, with a pointer that moves all the time.
func win(size game.Size, seed uint64) *formats.Recording {
	layout, _ := game.Deal(size, game.FirstSafe, 0, seed)
	g := game.NewOn(layout)
	for cell := range size.Cells() {
		if !layout.IsMine(cell) && !g.Tile(cell).IsNumber() {
			g.Apply(game.Move{Cell: cell})
		}
	}
	r := replay.OfRoute(layout, g.Moves())
	r.Aids, r.Official, r.Ended = formats.AidsNone, true, played
	return r
}

func encoded(t testing.TB, format string, r *formats.Recording) []byte {
	data, err := formats.Encode(format, formats.Contents{Recording: r})
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func folderOf(t testing.TB, files map[string][]byte) string {
	dir := t.TempDir()
	for name, data := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, data, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func folderOfWins(t testing.TB, size game.Size, format string, games int) string {
	files := make(map[string][]byte)
	for seed := range games {
		files[fmt.Sprintf("%d/%d.%s", seed%3, seed, format)] = encoded(t, format, win(size, uint64(seed)))
	}
	return folderOf(t, files)
}

func newStore(t testing.TB) *store.Store {
	db := store.OpenToWrite(t.TempDir(), nil)
	t.Cleanup(func() {
		if err := db.Close(); err != nil {
			t.Error(err)
		}
	})
	return db
}

func reasons(report Report) (all []string) {
	for _, skipped := range report.Skipped {
		all = append(all, filepath.Base(skipped.File)+": "+text.Of(skipped.Reason))
	}
	return all
}

func TestAnArchiveIsImportedOnceWithItsDatesAndMarks(t *testing.T) {
	fair, unknown := win(small, 1), win(small, 2)
	unknown.Aids, unknown.Ended = formats.AidsUnknown, time.Time{}
	dir := folderOf(t, map[string][]byte{
		"a copy.rawvf":     bytes.Replace(encoded(t, "rawvf", fair), []byte("Fair: Yes\n"), nil, 1),
		"old/é/FAIR.EVF":   encoded(t, "evf", fair),
		"old/no date.evf":  encoded(t, "evf", unknown),
		"old/short.evf":    encoded(t, "evf", fair)[:9],
		"old/unplayed.evf": encoded(t, "evf", &formats.Recording{Game: game.NewOn(fair.Game.Layout())}),
		"board.txt":        []byte("*..\n"),
		"photo.png":        []byte("not read"),
	})
	saved := played.Add(time.Hour)
	if err := os.Chtimes(filepath.Join(dir, "old", "no date.evf"), saved, saved); err != nil {
		t.Fatal(err)
	}
	db := newStore(t)
	report, err := Import(t.Context(), db, []string{dir, filepath.Join(dir, "board.txt"), filepath.Join(dir, "gone")}, nil)
	want := []string{
		"gone: no such file or directory", "short.evf: byte 9: the file ends too soon",
		"unplayed.evf: no cell is opened in it", "board.txt: it is a board, not a replay",
	}
	if err != nil || report.Imported != 2 || report.Duplicates != 1 || !slices.Equal(reasons(report), want) {
		t.Fatalf("got %+v, %v", report, err)
	}
	all, err := db.Games(history.Filter{}, history.Order{Ascending: true}, 0, -1)
	if err != nil || len(all) != 2 || !all[0].Ended.Equal(played) || !all[1].Ended.Equal(saved) || !all[0].Imported {
		t.Fatalf("got %+v, %v", all, err)
	}
	best, err := db.Fastest(history.Filter{Board: &history.Board{Dealing: game.Dealing{Size: small, FirstClick: game.FirstSafe}}})
	if err != nil || len(best) != 1 || best[0].Time != fair.Time || !all[1].Assisted {
		t.Fatalf("the best times are %+v, %v", best, err)
	}
	if stored, err := db.Replay(best[0].Number); err != nil || len(stored.Path) < len(fair.Path)/3 {
		t.Errorf("the pointer's path is lost: %v", err)
	}
}

func TestProgressRisesThroughBackupsAndThenReplays(t *testing.T) {
	there, backup := newStore(t), filepath.Join(t.TempDir(), "b.db")
	paths := []string{folderOfWins(t, small, "evf", 3)}
	_, err := Import(t.Context(), there, paths, nil)
	if err = errors.Join(err, there.BackUp(t.Context(), backup, func(float64) {})); err != nil {
		t.Fatal(err)
	}
	var shares proptest.Shares
	report, err := Import(t.Context(), newStore(t), append(paths, backup, backup), func(share float64, _ int) { shares.Hear(share) })
	if shares.Check(t, 4); err != nil || report.Imported != 3 {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestACancelledImportKeepsWhatItHasAndCanBeFinished(t *testing.T) {
	const games = 2*batchSize + 7
	paths, db := []string{folderOfWins(t, small, "evf", games)}, newStore(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report, err := Import(ctx, db, paths, func(share float64, _ int) {
		if share > 0 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || report.Imported != batchSize {
		t.Fatalf("got %+v, %v", report, err)
	}
	var last [2]float64
	report, err = Import(t.Context(), db, paths, func(share float64, files int) { last = [2]float64{share, float64(files)} })
	if err != nil || report.Imported != games-batchSize || report.Duplicates != batchSize || last != [2]float64{1, games} {
		t.Errorf("got %+v, %v, at %v", report, err, last)
	}
}

func BenchmarkImport(b *testing.B) {
	const games = 300
	for _, format := range []string{"evf", "rawvf"} {
		b.Run(format, func(b *testing.B) {
			paths := []string{folderOfWins(b, game.Size{Width: 30, Height: 16, Mines: 99}, format, games)}
			for b.Loop() {
				if report, err := Import(b.Context(), newStore(b), paths, nil); err != nil || report.Imported != games {
					b.Fatal(report, err)
				}
			}
			b.ReportMetric(float64(games*b.N)/b.Elapsed().Minutes(), "replays/min")
		})
	}
}
