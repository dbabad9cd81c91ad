package game_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/game"
	"minesweeper/internal/dev/proptest"
	"minesweeper/internal/text"
)

func init() { proptest.Seed(500) }

func layoutOf(rows ...string) *game.Layout {
	var mines []int
	for cell, sign := range strings.Join(rows, "") {
		if sign == '*' {
			mines = append(mines, cell)
		}
	}
	layout, err := game.NewLayout(len(rows[0]), len(rows), mines)
	if err != nil {
		panic(err)
	}
	return layout
}

func played(layout *game.Layout, moves ...game.Move) *game.Game {
	g := game.NewOn(layout)
	for _, move := range moves {
		g.Apply(move)
	}
	return g
}

func open(cell int) game.Move   { return game.Move{Action: game.Open, Cell: cell} }
func flagAt(cell int) game.Move { return game.Move{Action: game.Flag, Cell: cell} }
func chord(cell int) game.Move  { return game.Move{Action: game.Chord, Cell: cell} }

func picture(g *game.Game) string {
	var text []byte
	for cell := range g.Size().Cells() {
		text = append(text, "012345678.?FX*@x"[g.Tile(cell)])
	}
	return string(text)
}

func around(size game.Size, cell int) (cells []int) {
	for other := range size.Cells() {
		rows, columns := other/size.Width-cell/size.Width, other%size.Width-cell%size.Width
		if other != cell && rows*rows <= 1 && columns*columns <= 1 {
			cells = append(cells, other)
		}
	}
	return cells
}

// naiveGame plays by recursion, and undoes by keeping whole copies.
type naiveGame struct {
	layout        *game.Layout
	board         []byte
	past, futures []string
}

func (n *naiveGame) count(cell int, holds func(int) bool) byte {
	return byte(len(slices.DeleteFunc(around(n.layout.Size(), cell), func(c int) bool { return !holds(c) })))
}

func (n *naiveGame) open(cell int) {
	switch {
	case n.board[cell] != '.' && n.board[cell] != '?':
	case n.layout.IsMine(cell):
		n.board[cell] = 'X'
	default:
		if n.board[cell] = '0' + n.count(cell, n.layout.IsMine); n.board[cell] == '0' {
			for _, other := range around(n.layout.Size(), cell) {
				n.open(other)
			}
		}
	}
}

func (n *naiveGame) score() int {
	return len(slices.DeleteFunc(slices.Clone(n.board), func(b byte) bool { return b < '0' || b > '8' }))
}

func (n *naiveGame) status() game.Status {
	switch size := n.layout.Size(); {
	case slices.Contains(n.board, 'X'):
		return game.Lost
	case n.score() == size.Cells()-size.Mines:
		return game.Won
	case n.score() > 0:
		return game.Playing
	}
	return game.Ready
}

func (n *naiveGame) apply(m game.Move) {
	before := string(n.board)
	travel := func(from, to *[]string) {
		if last := len(*from) - 1; last >= 0 {
			n.board, *from, *to = []byte((*from)[last]), (*from)[:last], append(*to, before)
		}
	}
	switch {
	case m.Action == game.Undo:
		travel(&n.past, &n.futures)
		return
	case n.status().Over():
	case m.Action == game.Redo:
		travel(&n.futures, &n.past)
		return
	case m.Cell == game.Outside:
	case m.Action == game.Open:
		n.open(m.Cell)
	case m.Action == game.Chord:
		if n.board[m.Cell] == '0'+n.count(m.Cell, func(c int) bool { return n.board[c] == 'F' }) {
			for _, other := range around(n.layout.Size(), m.Cell) {
				n.open(other)
			}
		}
	case n.board[m.Cell] == '.':
		n.board[m.Cell] = 'F'
	case n.board[m.Cell] == 'F' && m.Action == game.FlagOrQuestion:
		n.board[m.Cell] = '?'
	case n.board[m.Cell] == 'F' || n.board[m.Cell] == '?':
		n.board[m.Cell] = '.'
	}
	if string(n.board) != before {
		n.past, n.futures = append(n.past, before), nil
	}
}

func (n *naiveGame) picture() string {
	shown := slices.Clone(n.board)
	for cell, sign := range shown {
		switch isMine := n.layout.IsMine(cell); {
		case !n.status().Over() || sign == 'X':
		case sign == 'F' && isMine:
			shown[cell] = '@'
		case sign == 'F':
			shown[cell] = 'x'
		case isMine:
			shown[cell] = '*'
		}
	}
	return string(shown)
}

func drawLayout(t *rapid.T) *game.Layout {
	size := game.Size{Width: rapid.IntRange(1, 7).Draw(t, "width"), Height: rapid.IntRange(1, 5).Draw(t, "height")}
	size.Mines = rapid.IntRange(0, size.Cells()/4).Draw(t, "mines")
	layout, err := game.Deal(size, game.FirstAnywhere, 0, rapid.Uint64().Draw(t, "seed"))
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

func drawMove(t *rapid.T, size game.Size) game.Move {
	return game.Move{
		Action: game.Action(rapid.IntRange(0, int(game.Redo)).Draw(t, "action")),
		Cell:   rapid.IntRange(game.Outside, size.Cells()-1).Draw(t, "cell"),
	}
}

func TestRulesEqualANaiveGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := drawLayout(t)
		g, naive := game.NewOn(layout), naiveGame{layout: layout, board: slices.Repeat([]byte{'.'}, layout.Size().Cells())}
		for range 60 {
			move, before := drawMove(t, layout.Size()), picture(g)
			changed := g.Apply(move)
			naive.apply(move)
			if picture(g) != naive.picture() || g.Status() != naive.status() || g.Score() != naive.score() ||
				g.Flags() != strings.Count(string(naive.board), "F") || changed != (picture(g) != before) {
				t.Fatalf("after %+v: %s with status %d, want %s with %d", move, picture(g), g.Status(), naive.picture(), naive.status())
			}
		}
		if again := played(layout, g.Moves()...); picture(again) != picture(g) || again.Clicks() != g.Clicks() {
			t.Fatal("the moves do not give the game back")
		}
	})
}

func TestBBBVIsTheFewestClicks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := drawLayout(t)
		g, clicks := game.NewOn(layout), 0
		for _, zerosOnly := range []bool{true, false} {
			for cell := range layout.Size().Cells() {
				if !layout.IsMine(cell) && (!zerosOnly || layout.Number(cell) == 0) && g.Apply(open(cell)) {
					clicks++
				}
				if done, _ := g.BBBV(); done != clicks {
					t.Fatalf("%d done after %d clicks", done, clicks)
				}
			}
		}
		if layout.BBBV() != clicks {
			t.Fatalf("3BV %d, but it took %d clicks", layout.BBBV(), clicks)
		}
	})
}

func TestClicksCountAsInTournaments(t *testing.T) {
	g := played(layoutOf("...*."), chord(0), flagAt(game.Outside), open(0), open(0), open(game.Outside), chord(2))
	if want := (game.Clicks{Left: 3, Right: 1, Double: 1}); g.Clicks() != want {
		t.Errorf("got %+v, want %+v", g.Clicks(), want)
	}
}

// In the second original, a flag inside an opening could make the game unwinnable.
func TestAFlagInAnOpeningDoesNotSpoilTheGame(t *testing.T) {
	g := played(layoutOf("....*", "....."), flagAt(1), open(0))
	if picture(g) != "0F01.0001." {
		t.Fatalf("got %s", picture(g))
	}
	if g = played(g.Layout(), append(g.Moves(), flagAt(1), open(1), open(9))...); g.Status() != game.Won {
		t.Errorf("got %s", picture(g))
	}
}

// The second original crashed on a win in the middle of a flood fill, and on boards of 99x99.
func TestOneClickWinsAnEmptyBoardOfAnySize(t *testing.T) {
	for _, side := range []int{1, 99, game.MaxSide} {
		layout, err := game.Deal(game.Size{Width: side, Height: side}, game.FirstOpening, 0, 1)
		if err != nil {
			t.Fatal(err)
		}
		if g := played(layout, open(0)); g.Status() != game.Won || g.Score() != side*side {
			t.Errorf("side %d: status %d, score %d", side, g.Status(), g.Score())
		}
	}
}

func TestBadSizesAndLayoutsAreRefused(t *testing.T) {
	for want, size := range map[string]game.Size{
		"width": {Width: 0, Height: 5}, "height": {Width: 5, Height: 1001},
		"0 to 24 mines, not 25": {Width: 5, Height: 5, Mines: 25}, "not -1": {Width: 5, Height: 5, Mines: -1},
	} {
		if _, err := game.New(size); err == nil || !strings.Contains(text.Of(err), want) {
			t.Errorf("%+v: got %v, want it to say %q", size, err, want)
		}
	}
	for _, mines := range [][]int{{1, 1}, {6}, {-1}} {
		if _, err := game.NewLayout(3, 2, mines); err == nil {
			t.Errorf("the mines %v were accepted", mines)
		}
	}
	g, _ := game.New(game.Size{Width: 2, Height: 1, Mines: 1})
	if g.Apply(open(0)) || g.SetLayout(layoutOf("..*")) == nil || g.SetLayout(layoutOf(".*")) != nil || g.SetLayout(layoutOf("*.")) == nil {
		t.Error("a game must open nothing until it has taken one layout of its size")
	}
}
