package play

import (
	"bufio"
	"flag"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/records/history"
	"minesweeper/internal/records/store"
)

var kills = flag.Int("kills", 20, "how many times to kill a playing process")

const playerDir = "MINESWEEPER_TEST_PLAYER_DIR"

// idOf tells games apart by their mines.
func idOf(g *game.Game) int64 {
	hash := fnv.New32()
	_, _ = fmt.Fprint(hash, g.Layout().Mines())
	return int64(hash.Sum32())
}

// playUntilKilled prints a game's ID, status and number of moves after each move, as the window would show them.
func playUntilKilled(dir string) {
	p := &table{posted: make(chan func(), 1000)}
	p.Session = Open(launch.Options{DataDir: dir, Resume: true, Dealing: dealt(game.Dealing{Size: sized(9, 9, 14)})},
		Host{Now: time.Now, Seed: rand.Uint64, Post: func(f func()) { p.posted <- f }})
	for p.Frame().Status.Trouble == "" {
		cell := rand.IntN(81)
		switch layout := p.Game().Layout(); {
		case p.Can(frame.Resume):
			p.run(frame.Pause)
		case p.Game().Status().Over():
			p.run(frame.Restart)
		case layout == nil || !p.Game().Tile(cell).IsNumber() && (!layout.IsMine(cell) || rand.IntN(100) == 0):
			p.click(cell)
			fmt.Println(idOf(p.Game()), int(p.Game().Status()), len(p.Game().Moves()))
		}
	}
	fmt.Fprintln(os.Stderr, p.Frame().Status.Trouble)
	os.Exit(1)
}

type seen struct {
	status game.Status
	moves  int
}

// playAndKill returns the last state that was shown of each game.
func playAndKill(t *testing.T, dir string, after time.Duration, awaitsAResult bool) map[int64]seen {
	player := exec.Command(os.Args[0])
	player.Env, player.Stderr = append(os.Environ(), playerDir+"="+dir), os.Stderr
	output, _ := player.StdoutPipe()
	if err := player.Start(); err != nil {
		t.Error(err)
		return nil
	}
	timer := time.AfterFunc(after, func() { _ = player.Process.Kill() })
	if awaitsAResult { // However slow the machine is, there is then something to lose.
		timer.Reset(time.Minute)
	}
	games := map[int64]seen{}
	for lines := bufio.NewScanner(output); lines.Scan(); {
		var id int64
		var s seen
		if _, err := fmt.Sscan(lines.Text(), &id, &s.status, &s.moves); err == nil {
			games[id] = s
		}
		if awaitsAResult && s.status.Over() {
			awaitsAResult = false
			timer.Reset(after)
		}
	}
	if _ = player.Wait(); timer.Stop() {
		t.Error("the player stopped by itself")
	}
	return games
}

func TestKillsLoseNoResultThatWasShown(t *testing.T) {
	dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 1))
	ended := map[int64]seen{}
	for round := range *kills / 2 {
		both := make(chan map[int64]seen) // two processes write at once
		for range 2 {
			after := time.Duration(random.IntN(400)) * time.Millisecond
			go func() { both <- playAndKill(t, dir, after, round == *kills/2-1) }()
		}
		first, second := <-both, <-both
		for _, games := range []map[int64]seen{first, second} {
			for id, s := range games {
				if _, again := ended[id]; again {
					t.Errorf("game %d went on after its end", id)
				}
				if s.status.Over() {
					ended[id] = s
				}
			}
		}
	}

	db := store.OpenToWrite(dir, func(event history.Event) { t.Error("the file did not survive:", event.Message) })
	t.Cleanup(func() { _ = db.Close() })
	results, _ := db.Games(history.Filter{}, history.Order{}, 0, -1)
	t.Logf("%d results shown, %d stored", len(ended), len(results))
	for _, result := range results {
		saved, err := db.Replay(result.Number)
		if err != nil {
			t.Fatal(err)
		}
		g := saved.Played()
		if want, wasShown := ended[idOf(g)]; wasShown && want != (seen{g.Status(), len(g.Moves())}) || (g.Status() == game.Won) != (result.Outcome == history.Won) {
			t.Errorf("game %d was shown as %+v, but is stored as %s in %d moves", saved.ID, want, result.Outcome, len(g.Moves()))
		}
		delete(ended, idOf(g))
	}
	if len(ended) > 0 || len(results) == 0 {
		t.Errorf("%d results were lost, and %d kept", len(ended), len(results))
	}
}
