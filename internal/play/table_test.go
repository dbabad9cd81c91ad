package play

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/dev/proptest"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

// hostWait is how long the sessions of this run wait for background work.
var hostWait time.Duration

// TestMain runs every test twice: with all results arriving late, and with the product's wait, in which most arrive at once.
func TestMain(m *testing.M) {
	if dir := os.Getenv(playerDir); dir != "" { // A test has started this process in order to kill it.
		playUntilKilled(dir)
	}
	proptest.Seed(100)
	for _, hostWait = range []time.Duration{0, 30 * time.Millisecond} {
		if status := m.Run(); status != 0 {
			fmt.Println("with a wait of", hostWait)
			os.Exit(status)
		}
	}
}

// Opening cell 0 clears the three left columns, and cells 3 and 15 are then provably safe.
const wall = "......\n...*..\n......\n...*.*\n...*.."

// Opening cell 0 leaves one mine between cells 3 and 7.
const coinToss = "...*\n...."

// table is a session, with the test as its window and its clock.
type table struct {
	*Session
	t      testing.TB
	now    time.Time
	posted chan func()
}

func fileOf(contents string) *formats.Document {
	doc, err := formats.Read(strings.NewReader(contents), "test")
	if err != nil {
		panic(err)
	}
	return doc
}

// seeds gives every session of a test run other numbers, and the same ones at each run.
var seeds = rand.New(rand.NewPCG(1, 2))

func sit(t testing.TB, options launch.Options) *table {
	if options.DataDir == "" {
		options.DataDir = t.TempDir()
	}
	p := &table{t: t, now: time.Date(2027, 3, 3, 12, 0, 0, 0, time.UTC), posted: make(chan func(), 1000)}
	p.Session = Open(options, Host{Now: func() time.Time { return p.now }, Post: func(f func()) { p.posted <- f }, Seed: seeds.Uint64, Wait: hostWait})
	t.Cleanup(p.Close)
	return p.settle()
}

func sitAt(t testing.TB, layout string) *table { return sit(t, launch.Options{File: fileOf(layout)}) }

func dealt(dealing game.Dealing) func(game.Dealing) game.Dealing {
	return func(game.Dealing) game.Dealing { return dealing }
}

func sized(width, height, mines int) game.Size {
	return game.Size{Width: width, Height: height, Mines: mines}
}

func noGuess(size game.Size) game.Dealing { return game.Dealing{Size: size, Grade: game.AnyGrade} }

// settle runs what background work posts, until none is under way.
func (p *table) settle() *table {
	for p.env.Runner.Wait(); len(p.posted) > 0; p.env.Runner.Wait() {
		(<-p.posted)()
	}
	return p
}

func (p *table) do(actions ...func()) {
	for _, action := range actions {
		p.Run(action)
		p.settle()
	}
}

func (p *table) run(commands ...frame.Request) {
	for _, command := range commands {
		p.Do(command)
		p.settle()
	}
}

func (p *table) paste(contents string) { p.do(func() { p.Files.OpenPasted([]byte(contents)) }) }

func (p *table) copied(command frame.Command) string {
	p.run(command)
	return p.TakeEvents().Copied
}

// confirm answers yes to the question that must have been asked.
func (p *table) confirm() {
	p.t.Helper()
	question := p.TakeEvents().Question
	if question == nil {
		p.t.Fatal("nothing was asked")
	}
	p.do(question.Confirm)
}

// shown calls visit for every string and action in a value.
func shown(value reflect.Value, visit func(any)) {
	switch value.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !value.IsNil() {
			shown(value.Elem(), visit)
		}
	case reflect.Slice:
		for i := range value.Len() {
			shown(value.Index(i), visit)
		}
	case reflect.Struct:
		if value.CanInterface() {
			visit(value.Interface())
			for i := range value.NumField() {
				shown(value.Field(i), visit)
			}
		}
	case reflect.String:
		if value.CanInterface() {
			visit(value.Interface())
		}
	}
}

// offered returns the panel's action or card whose label begins so, or nil.
func (p *table) offered(label string) (do func()) {
	shown(reflect.ValueOf(p.Frame().Panel), func(part any) {
		if action, ok := part.(frame.Action); ok && do == nil && strings.HasPrefix(action.Label, label) {
			do = action.Do
		}
		if card, ok := part.(frame.Card); ok && do == nil && strings.HasPrefix(card.Title, label) {
			do = card.Do
		}
	})
	return do
}

func (p *table) take(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		do := p.offered(label)
		if do == nil {
			p.t.Fatalf("%q is not on offer in %q", label, p.message())
		}
		p.do(do)
	}
}

// message is all that the panel says.
func (p *table) message() string {
	f := p.Frame()
	words := []string{f.Status.News}
	shown(reflect.ValueOf(f.Panel), func(part any) {
		if sentence, ok := part.(string); ok {
			words = append(words, sentence)
		}
	})
	return text.Sentences(words...)
}

func (p *table) hasTrait(trait string) bool {
	name, isGame := p.Frame().Strip.(*frame.BoardName)
	return isGame && slices.Contains(name.Traits, trait)
}

// answerLate is for a test of what shows while work is under way.
func answerLate(t *testing.T) {
	usual := hostWait
	hostWait = 0
	t.Cleanup(func() { hostWait = usual })
}

// isAssisted is about the live game, whatever is on show.
func (p *table) isAssisted() bool {
	return slices.Contains(p.nav.live.Frame().Strip.(*frame.BoardName).Traits, "Assisted")
}

func (p *table) headline() string { return p.Frame().Panel.Common().Headline }

func (p *table) isEditing() bool { return p.Frame().Board.Type != nil }

func (p *table) last() *history.Game {
	last, _ := p.records.Games.Last()
	return last
}

// recording is that of the board on show.
func (p *table) recording() *formats.Recording {
	contents, _ := p.nav.mode.Contents(formats.ReplayFile)
	return contents.Recording
}

func (p *table) timeline() *frame.Timeline {
	timeline, _ := p.Frame().Strip.(*frame.Timeline)
	return timeline
}

func (p *table) editor() *frame.Editor { return p.Frame().Strip.(*frame.Editor) }

func (p *table) typeTile(tile game.Tile) { p.do(func() { p.Frame().Board.Type(tile) }) }

func (p *table) wait(d time.Duration) {
	p.now = p.now.Add(d)
	p.do(p.Tick)
}

func (p *table) clickWith(button input.Button, cells ...int) {
	for _, cell := range cells {
		p.do(func() { p.Controls.Press(button, cell, input.Modifiers{}) }, func() { p.Controls.Release(button, cell) })
	}
}

func (p *table) click(cells ...int) { p.clickWith(input.Left, cells...) }

// finishGame opens the safe cells, or else a mine.
func (p *table) finishGame(win bool) {
	for cell := 0; !p.Game().Status().Over(); cell++ {
		if p.Game().Layout().IsMine(cell) != win && p.Game().Tile(cell) == game.Covered {
			p.click(cell)
		}
	}
}

func (p *table) state(cell int) string {
	_, state, _ := strings.Cut(p.CellName(cell), ": ")
	return state
}

func (p *table) expectState(cell int, want string) {
	p.t.Helper()
	if got := p.state(cell); got != want {
		p.t.Errorf("cell %d is %q, want %q", cell, got, want)
	}
}

func (p *table) expectMessage(want string) {
	p.t.Helper()
	if got := p.message(); !strings.Contains(got, want) {
		p.t.Errorf("the message is %q, want it to have %q", got, want)
	}
}

func (p *table) cellsIn(state string) (cells []int) {
	for cell := range p.Size().Cells() {
		if strings.HasPrefix(p.state(cell), state) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// totals are those of the live game's board, or else of the most played one.
func (p *table) totals() (totals history.Totals) {
	board := p.RankedBoard()
	stats, err := p.records.Games.History(history.Filter{Board: &board}, history.Order{})
	if err != nil {
		p.t.Fatal(err)
	}
	for _, each := range stats.All {
		if each.Board == *stats.Board {
			totals = each
		}
	}
	totals.Board = history.Board{}
	return totals
}
