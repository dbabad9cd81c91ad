//go:build cgo

package widgets

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/dev/xtest"
	"minesweeper/internal/play/frame"
	"minesweeper/widgets/internal/style"
)

var (
	stormEvents = flag.Int("storm", 3000, "how many random events the storm sends")
	stormSeed   = flag.Uint64("storm-seed", 1, "the storm's seed")
)

// Every key but those that quit, or that open a file dialog, which could write anywhere.
var stormKeys = []string{
	"Up", "Down", "Left", "Right", "Home", "End", "PageUp", "PageDown", "ctrl+Home", "ctrl+End", "space", "space", "Return", "f", "f",
	"h", "h", "h", "n", "w", "c", "m", "1", "2", "ctrl+e", "g", "o", "p", "r", ",", ".", "Escape", "Escape", "Tab", "F2", "ctrl+r", "ctrl+z", "ctrl+z", "ctrl+shift+z",
	"ctrl+=", "ctrl+-", "ctrl+0", "ctrl+c", "ctrl+shift+c", "ctrl+v", "v", "t", "l", "ctrl+p", "ctrl+l", "ctrl+t", "ctrl+u", "ctrl+d", "ctrl+g", "F9",
}

// A long storm needs QT_XCB_NO_MITSHM=1. Under such a flood of events, the descriptor of a resized window's
// shared memory can reach libxcb ahead of its reply, and libxcb then drops the connection, with error 7.
func TestAStormLeavesTheGameConsistent(t *testing.T) {
	const betweenChecks = 250
	p := openWindow(t, launch.Options{})
	random := rand.New(rand.NewPCG(*stormSeed, 0))
	moves := 0
	for sent := 0; sent < *stormEvents; sent += betweenChecks {
		for range betweenChecks {
			p.randomEvent(random)
		}
		p.calm()
		p.expect("no cell left pressed, once any motion has run", func() bool { return !p.anyPressed() })
		moves += p.compareWithMoveList()
	}
	if t.Logf("%d moves were checked", moves); moves == 0 {
		t.Error("the storm never played")
	}
}

func (p *player) randomEvent(random *rand.Rand) {
	button := []byte{xtest.Left, xtest.Left, xtest.Right, xtest.Middle}[random.IntN(4)]
	switch roll := random.IntN(1000); {
	case roll < 250:
		r := read(p.board.GlobalRect) // and a little beyond, but not as far as the File menu
		desktop.Move(r.X-style.Pad/2+random.IntN(r.Width+style.Pad), r.Y-3*style.Pad+random.IntN(r.Height+8*style.Pad))
	case roll < 450:
		desktop.Down(button)
	case roll < 750:
		desktop.Up(button)
	case roll < 770:
		desktop.Holding([]string{"ctrl", "shift"}[roll%2], func() { desktop.Click([]byte{xtest.Left, xtest.WheelUp, xtest.WheelDown}[random.IntN(3)]) })
	case roll < 990:
		desktop.Keys(stormKeys[random.IntN(len(stormKeys))])
	case roll < 994:
		p.x.Resize(300+random.IntN(800), 300+random.IntN(600))
	default:
		const entries = "grgngygagpgugdgerlrfrgrrrmlhlnlwlglpluvovcvmvivtvfhhha"
		i := random.IntN(len(entries)/2) * 2
		desktop.Keys("alt+"+entries[i:i+1], entries[i+1:i+2], "alt+a")
	}
}

// calm lets go of the buttons, and backs out of menus and dialogs to the game.
func (p *player) calm() {
	for _, button := range []byte{xtest.Left, xtest.Middle, xtest.Right} {
		desktop.Up(button)
	}
	for try := 0; ; try++ {
		for len(p.synced) > 0 { // answers to earlier tries
			<-p.synced
		}
		ui(p.then(p.returnToGame)) // Escape would only ask, in a study that has been typed in.
		desktop.Keys("Escape", "Escape", "F8")
		select {
		case <-p.synced:
			time.Sleep(20 * time.Millisecond)
			if window, _ := desktop.Active(); window == p.x && len(p.synced) == 0 {
				return
			}
		case <-time.After(100 * time.Millisecond):
		}
		if try%10 == 9 { // Qt loses track of the focus if a dialog closes before it was ever on the screen.
			p.x.Minimise()
			time.Sleep(100 * time.Millisecond)
		}
		if p.x.Activate(); try > 200 { // The window manager passes this on to a dialog that it kept from the focus.
			p.Fatal("cannot get back to the game")
		}
	}
}

func (p *player) returnToGame() {
	p.session.Do(frame.Return)
	if question := p.session.TakeEvents().Question; question != nil {
		question.Confirm()
	}
}

// compareWithMoveList plays the game's moves anew, compares every cell on show, and returns how many moves there were.
func (p *player) compareWithMoveList() (moves int) {
	ui(p.then(func() {
		p.returnToGame()
		p.session.Do(frame.Resume)
	}))
	p.expect("the widgets to show what the move list gives", func() bool {
		original := p.session.Game()
		g, _ := game.New(original.Size())
		if original.Layout() != nil {
			g = game.NewOn(original.Layout())
		}
		for _, move := range original.Moves() {
			g.Apply(move)
		}
		moves = len(original.Moves())
		return p.scoreRow.scoreLabel.Text() == "Score: "+strconv.Itoa(g.Score()) &&
			!slices.ContainsFunc(p.board.cells, func(c *CellWidget) bool { return c.shown.Tile != g.Tile(c.cell()) })
	})
	return moves
}
