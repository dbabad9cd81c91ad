package play

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/dev/cputime"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
)

// timedTable is a table that draws after each action, as the window does, and notes the longest that it held its thread.
type timedTable struct {
	*table
	dir  string
	held time.Duration
}

func (p *timedTable) hold(action func()) {
	const cellsInView = 8000
	p.held = max(p.held, cputime.OfThread(func() {
		action()
		p.TakeEvents()
		p.Frame()
		for cell := range min(p.Size().Cells(), cellsInView) {
			p.Look(cell)
		}
	}))
}

func (p *timedTable) act(action func()) {
	p.hold(func() { p.Run(action) })
	for p.env.Runner.Wait(); len(p.posted) > 0; p.env.Runner.Wait() {
		p.hold(<-p.posted)
	}
}

// request answers yes to any question.
func (p *timedTable) request(request frame.Request) {
	p.act(func() {
		p.Do(request)
		if question := p.TakeEvents().Question; question != nil {
			question.Confirm()
		}
	})
}

func (p *timedTable) press(commands ...frame.Command) {
	for _, command := range commands {
		if !p.Can(command) {
			p.t.Fatalf("%s cannot be done on %v: %s", command, p.Size(), p.message())
		}
		p.request(command)
	}
}

func (p *timedTable) tap(button input.Button, cell int) {
	p.act(func() { p.Controls.Press(button, cell, input.Modifiers{}) })
	p.act(func() { p.Controls.Release(button, cell) })
}

// covered returns the first covered cell that is a mine, or safe.
func (p *timedTable) covered(isMine bool) (cell int) {
	for g := p.Game(); g.Tile(cell) != game.Covered || g.Layout().IsMine(cell) != isMine; {
		cell++
	}
	return cell
}

// playOn makes moves behind the session's back until a share of the safe cells is open, or one is left.
// They are those that single numbers prove, and a lucky guess where there is none.
func (p *timedTable) playOn(share float64) {
	g := p.Game()
	safeCells, easy := g.Size().Cells()-g.Size().Mines, g.EasyPlay()
	if err := easy.Prepare(p.t.Context()); err != nil {
		p.t.Fatal(err)
	}
	goal := min(int(share*float64(safeCells)), safeCells-1)
	for guess := 0; g.Score() < goal; {
		moves := easy.Next(g)
		for ; len(moves) == 0; guess++ {
			if g.Tile(guess) == game.Covered && !g.Layout().IsMine(guess) {
				moves = []game.Move{{Cell: guess}}
			}
		}
		for _, move := range moves {
			if g.Score() < goal && g.Tile(move.Cell) == game.Covered {
				p.now = p.now.Add(100 * time.Millisecond)
				move.At = 100 * time.Millisecond * time.Duration(len(g.Moves()))
				g.Apply(move)
			}
		}
	}
	if g.Status() == game.Won {
		g.Apply(game.Move{Action: game.Undo})
	}
}

func (p *timedTable) open(name string) {
	p.act(func() { p.Files.Open(filepath.Join(p.dir, name)) })
}

func (p *timedTable) save(name string) {
	p.act(func() { p.Files.SaveAs(filepath.Join(p.dir, name)) })
	if _, err := os.Stat(filepath.Join(p.dir, name)); err != nil {
		p.t.Fatal(p.message())
	}
}

func pressing(commands ...frame.Command) func(*timedTable) {
	return func(p *timedTable) { p.press(commands...) }
}

func starting(dealing game.Dealing) func(*timedTable) {
	return func(p *timedTable) {
		p.Change(func(s *mode.Settings) { s.EasyMoves = mode.NoEasyMoves })
		dealing.Size = boardOf(p.Size().Width)
		p.request(mode.Play{Dealing: dealing})
		if p.tap(input.Left, dealing.Centre()); p.Game().Score() == 0 {
			p.t.Fatal(p.message())
		}
	}
}

func boardOf(side int) game.Size { return sized(side, side, side*side*16/100) }

// features are in the order of one sitting. Those with no name only set the next one up.
var features = []struct {
	name string
	use  func(*timedTable)
}{
	{"first click", func(p *timedTable) { p.tap(input.Left, p.Size().Centre()) }},
	{"", func(p *timedTable) { p.playOn(0.5) }},
	{"", func(p *timedTable) { p.tap(input.Left, p.covered(false)) }},
	{"open a cell", func(p *timedTable) { p.tap(input.Left, p.covered(false)) }},
	{"flag", func(p *timedTable) { p.tap(input.Right, p.covered(true)) }},
	{"counters", pressing(frame.Counters)},
	{"open a cell, with counters", func(p *timedTable) { p.tap(input.Left, p.covered(false)) }},
	{"pause and resume", pressing(frame.Counters, frame.Pause, frame.Resume)},
	{"undo and redo", pressing(frame.Undo, frame.Redo)},
	{"note a group", func(p *timedTable) {
		p.press(frame.GroupTool)
		p.tap(input.Left, p.covered(true))
	}},
	{"suppose", func(p *timedTable) {
		p.press(frame.SupposeTool)
		p.tap(input.Left, p.covered(true))
	}},
	{"count down", pressing(frame.CountDown, frame.CountDown, frame.OpenTool)},
	{"nudge", pressing(frame.Nudge)},
	{"hint", pressing(frame.GiveHint)},
	{"why", func(p *timedTable) {
		p.press(frame.Why)
		p.tap(input.Left, p.covered(true))
	}},
	{"odds", pressing(frame.ShowOdds)},
	{"open a cell, with odds", func(p *timedTable) { p.tap(input.Left, p.covered(false)) }},
	{"best guess", pressing(frame.ShowOdds, frame.BestGuess)},
	{"copy the position", pressing(frame.CopyPosition)},
	{"copy the board", pressing(frame.CopyBoard)},
	{"save the position", func(p *timedTable) { p.save("half.mine") }},
	{"study", pressing(frame.StudyBoard)},
	{"type in a study", func(p *timedTable) { p.act(func() { p.Frame().Board.Type(game.Covered) }) }},
	{"open a position", func(p *timedTable) { p.open("half.mine") }},
	{"back to the game", pressing(frame.Return)},
	{"quit and resume", func(p *timedTable) {
		p.hold(p.Close)
		p.hold(func() { p.table = sit(p.t, launch.Options{DataDir: p.dir, Resume: true}) })
		p.press(frame.Resume)
	}},
	{"lose", func(p *timedTable) { p.tap(input.Left, p.covered(true)) }},
	{"review a loss", pressing(frame.ReviewGame)},
	{"undo a loss", pressing(frame.Return, frame.Undo)},
	{"", func(p *timedTable) { p.playOn(1) }},
	{"win", func(p *timedTable) {
		for !p.Game().Status().Over() {
			p.tap(input.Left, p.covered(false))
		}
	}},
	{"review a win", pressing(frame.ReviewGame)},
	{"seek", func(p *timedTable) {
		for _, share := range []time.Duration{0, 9, 1} {
			p.act(func() { p.timeline().Seek(p.timeline().Duration * share / 10) })
		}
	}},
	{"step", pressing(frame.Next, frame.Back)},
	{"save the replay", func(p *timedTable) { p.save("won.rawvf") }},
	{"open a replay", func(p *timedTable) { p.open("won.rawvf") }},
	{"fewest clicks", pressing(frame.Return, frame.WatchRoute)},
	{"same board again", pressing(frame.Return, frame.SameBoard)},
	{"restart", pressing(frame.Restart)},
	{"all easy moves", func(p *timedTable) {
		size := p.Size()
		size.Mines = size.Cells() * 12 / 100
		p.act(func() { p.nav.live.StartSeeded(game.Dealing{Size: size}, 1) })
		p.Change(func(s *mode.Settings) { s.EasyMoves = mode.AllEasyMoves })
		for p.tap(input.Left, size.Centre()); p.Game().Status() == game.Playing && p.Frame().NextTick <= mode.EasyMovesPace; {
			p.now = p.now.Add(mode.EasyMovesPace)
			p.act(p.Tick)
		}
	}},
	{"undo them", func(p *timedTable) {
		score := p.Game().Score()
		if p.press(frame.Undo); score < p.Size().Cells()/2 || p.Game().Score() > 0 {
			p.t.Fatalf("%d cells opened, and %d stayed", score, p.Game().Score())
		}
	}},
	{"no-guess first click", starting(game.Dealing{Grade: game.AnyGrade})},
	{"fiendish first click", starting(game.Dealing{Grade: game.Fiendish})},
	{"", starting(game.Dealing{Guesses: game.Strict})},
	{"", func(p *timedTable) { p.playOn(0.5) }},
	{"a guess under a rule", func(p *timedTable) {
		cell := p.Size().Cells() - 1
		for p.Game().Tile(cell) != game.Covered || p.Game().Layout().IsMine(cell) {
			cell--
		}
		p.tap(input.Left, cell)
	}},
}

// BenchmarkEveryFeature prints a row a feature, for boards that grow tenfold: its CPU time in all, and the longest that it held the window.
func BenchmarkEveryFeature(b *testing.B) {
	if hostWait != 0 {
		b.Skip("one of the two runs is enough, as waiting takes no CPU time")
	}
	sides := []int{100, 316, 1000}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	for b.Loop() {
		var tables []*timedTable
		for _, side := range sides {
			dir := b.TempDir()
			options := launch.Options{DataDir: dir, Dealing: dealt(game.Dealing{Size: boardOf(side)})}
			tables = append(tables, &timedTable{table: sit(b, options), dir: dir})
		}
		fmt.Printf("\n%-28s ms in all / held, at sides of %v\n", "", sides)
		for _, feature := range features {
			row := fmt.Sprintf("%-28s", feature.name)
			for _, p := range tables {
				p.held = 0
				all := cputime.OfProcess(func() { feature.use(p) })
				row += fmt.Sprintf("%8.1f /%6.1f", all.Seconds()*1000, p.held.Seconds()*1000)
			}
			if feature.name != "" {
				fmt.Println(row)
			}
		}
	}
}
