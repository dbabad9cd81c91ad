package play

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minesweeper/internal/cli/launch"
	"minesweeper/internal/coach/findings"
	"minesweeper/internal/dev/storetest"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
)

func TestStoredGamesAreReviewedOnceAndNeverInARankedGame(t *testing.T) {
	dir := t.TempDir()
	if err := storetest.Fill(dir, 250); err != nil {
		t.Fatal(err)
	}
	p := sit(t, launch.Options{DataDir: dir})
	var last records.Backlog
	p.Backlog.Changed = func(b records.Backlog) { last = b }
	p.click(100)
	if p.do(p.Backlog.Start); last.Total != 0 {
		t.Fatalf("it ran in a ranked game: %+v", last)
	}
	if p.finishGame(false); !last.IsFinished || last.Done < 250 {
		t.Fatalf("after the game: %+v", last)
	}
	p.do(p.Backlog.Start, p.Backlog.Start)
	overview, err := p.records.Overview(records.Scope{Size: p.Size()})
	if _, reviewed := findings.Endings(overview.Latest); err != nil || last.Total != 0 || reviewed == 0 {
		t.Errorf("then: %+v, with %d reviewed, %v", last, reviewed, err)
	}
}

func TestGamesThatAreExportedTogetherImportElsewhere(t *testing.T) {
	p, path := sit(t, launch.Options{}), filepath.Join(t.TempDir(), "games.zip")
	for range 3 {
		p.click(100)
		p.finishGame(false)
		p.do(func() { p.Do(mode.Play{Dealing: p.NextDealing(), Keep: true}) })
	}
	news, total := "", 0
	export := func(wanted context.Context) {
		p.do(func() {
			p.Files.ExportAll(wanted, path, history.Filter{}, func(_, games int) { total = games }, func(told string) { news = told })
		})
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	export(stopped)
	if _, err := os.Stat(path); err == nil || !strings.Contains(news, "nothing was written") || total != 3 {
		t.Errorf("stopped: %q, of %d games, %v", news, total, err)
	}
	export(t.Context())
	if report, err := sit(t, launch.Options{}).records.Import(t.Context(), []string{path}, nil); err != nil || report.Imported != 3 {
		t.Errorf("%s %+v, %v", news, report, err)
	}
}
