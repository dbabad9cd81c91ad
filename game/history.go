package game

// history is what undo and redo need. All of it follows from the moves.
type history struct {
	changes []change
	turns   []turn
	undone  []Move
}

// change packs a cell and the tile that it had, as one opening can change a million.
type change uint32

func (c change) cell() int    { return int(c >> 8) }
func (c change) before() Tile { return Tile(c) }

// turn is a move that changed the board.
type turn struct {
	move        Move
	firstChange int
	status      Status // before it
}

func (g *Game) change(cell int, to Tile) {
	g.remember(cell, g.tiles[cell])
	g.setTile(cell, to)
}

func (g *Game) remember(cell int, before Tile) {
	g.changes = append(g.changes, change(cell)<<8|change(before))
}

func (g *Game) setTile(cell int, to Tile) {
	g.count(g.tiles[cell], -1)
	g.count(to, 1)
	g.tiles[cell] = to
}

func (g *Game) count(tile Tile, by int) {
	if tile.IsNumber() {
		g.score += by
	} else if tile == Flagged {
		g.flags += by
	}
}

// CanUndo reports whether [Undo] would change the board.
func (g *Game) CanUndo() bool { return len(g.turns) > 0 }

// CanRedo reports whether [Redo] would change the board.
func (g *Game) CanRedo() bool { return len(g.undone) > 0 }

// LastMove returns the move that [Undo] would take back, and false if there is none.
func (g *Game) LastMove() (Move, bool) {
	if !g.CanUndo() {
		return Move{}, false
	}
	return g.turns[len(g.turns)-1].move, true
}

// StandingMoves returns the moves that lead to the same board with no [Undo] or [Redo]. An undo takes with it
// the idle clicks since the move that it takes back, and a move made again has the time of its redo.
func (g *Game) StandingMoves() []Move {
	replayed := newGame(g.size, g.layout)
	var standing []Move
	var turns []int // where in standing each move that changed the board is
	for _, move := range g.moves {
		changed := replayed.Apply(move)
		switch {
		case changed && move.Action == Undo:
			last := len(turns) - 1
			standing, turns = standing[:turns[last]], turns[:last]
		case changed:
			made, _ := replayed.LastMove()
			turns = append(turns, len(standing))
			standing = append(standing, Move{made.Action, made.Cell, move.At})
		case move.Action < Undo:
			standing = append(standing, move)
		}
	}
	return standing
}

func (g *Game) undo() bool {
	if !g.CanUndo() {
		return false
	}
	last := g.turns[len(g.turns)-1]
	for _, c := range g.changes[last.firstChange:] {
		g.setTile(c.cell(), c.before())
	}
	g.status, g.changes, g.turns = last.status, g.changes[:last.firstChange], g.turns[:len(g.turns)-1]
	g.solved.valid = min(g.solved.valid, len(g.changes))
	g.undone = append(g.undone, last.move)
	return true
}

func (g *Game) redo() bool {
	if !g.CanRedo() {
		return false
	}
	move := g.undone[len(g.undone)-1]
	g.undone = g.undone[:len(g.undone)-1]
	return g.perform(move)
}
