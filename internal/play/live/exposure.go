package live

import (
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
)

// Exposure takes a game's rank when something else shows its mines or solves its position.
// That goes for the game that it replaced too, as Undo can bring that back.
type Exposure struct {
	env *mode.Env
	// current is on the board. Replaced may be nil.
	current, replaced *match
}

// Exposure is for the games as they stand now.
func (m *Mode) Exposure() Exposure { return Exposure{m.Env, m.match, m.replaced} }

// BeforeShowingMines takes the rank from every unfinished game on a layout, and then shows it.
func (e Exposure) BeforeShowingMines(layout *game.Layout, show func()) {
	makeAssisted(e.env.Out, e.gamesOn(func(own *game.Game) bool { return hasLayout(own, layout) }), func() {
		e.env.Games.MinesShown(layout)
		show()
	})
}

// IsInPlay reports whether a layout is that of the game on the board, which is not over.
func (e Exposure) IsInPlay(layout *game.Layout) bool {
	return !e.current.isOver() && hasLayout(e.current.game, layout)
}

// BeforeSolving takes the rank from a game that a position could be from, and then solves it.
func (e Exposure) BeforeSolving(p solver.Position, solve func()) {
	makeAssisted(e.env.Out, e.gamesOn(func(own *game.Game) bool { return mode.CouldBeFrom(p, own) }), solve)
}

// NoteSolved is BeforeSolving for a position that is on show already.
func (e Exposure) NoteSolved(p solver.Position) {
	for _, g := range e.gamesOn(func(own *game.Game) bool { return mode.CouldBeFrom(p, own) }) {
		g.assist()
	}
}

// makeAssisted asks first if that costs the day's ranked try.
func makeAssisted(out *frame.Outbox, games []*match, then func()) {
	assist := func() {
		for _, g := range games {
			g.assist()
		}
		then()
	}
	if slices.ContainsFunc(games, (*match).isRankedDaily) {
		out.Ask("question.daily_help.", assist)
	} else {
		assist()
	}
}

func (e Exposure) gamesOn(fits func(*game.Game) bool) []*match {
	return slices.DeleteFunc([]*match{e.current, e.replaced}, func(g *match) bool {
		return g == nil || g.game.Layout() == nil || !fits(g.game)
	})
}

func hasLayout(g *game.Game, layout *game.Layout) bool {
	own := g.Layout()
	return own != nil && own.Size() == layout.Size() && slices.Equal(own.Mines(), layout.Mines())
}
