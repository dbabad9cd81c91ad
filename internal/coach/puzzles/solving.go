package puzzles

import (
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// Solving is a puzzle in play. The player's own flags are only notes: it goes by the mines that it has flagged itself.
type Solving struct {
	Game  *game.Game
	known []bool
}

// Clone returns a copy that can be played on by itself.
func (s *Solving) Clone() *Solving {
	return &Solving{game.Rebuild(s.Game.Layout(), s.Game.Moves()), slices.Clone(s.known)}
}

// Open opens cells, with all that their proofs settle. It returns the pattern of the hardest,
// and whether each was provably safe beforehand.
func (s *Solving) Open(ctx context.Context, cells ...int) (pattern solver.Pattern, areProved bool) {
	p, known := s.Game.Position(), slices.Clone(s.known)
	areProved = !slices.ContainsFunc(cells, s.Game.Layout().IsMine)
	level := 0
	for _, cell := range cells {
		if proof, err := solver.FindReason(ctx, p, known, cell, solver.DefaultLimit); err == nil {
			s.follow(proof)
			if proof.Level > level {
				pattern, level = proof.Pattern, proof.Level
			}
		} else {
			areProved = false
		}
	}
	s.settle(nil, cells)
	return pattern, areProved
}

// IsCleared reports whether only easy moves are left.
func (s *Solving) IsCleared(ctx context.Context) bool {
	ahead := s.Clone()
	ahead.PlayEasyMoves(ctx)
	return ahead.Game.Status() == game.Won
}

func (s *Solving) follow(proof *solver.Hint) {
	for _, step := range proof.Steps {
		s.settle(step.Mines, step.Safe)
	}
}

func (s *Solving) settle(mines, safe []int) {
	for _, cell := range mines {
		if s.known[cell] = true; s.Game.Tile(cell) != game.Flagged {
			s.Game.Apply(game.Move{Action: game.Flag, Cell: cell})
		}
	}
	for _, cell := range safe {
		if s.Game.Tile(cell) == game.Flagged {
			s.Game.Apply(game.Move{Action: game.Flag, Cell: cell})
		}
		s.Game.Apply(game.Move{Action: game.Open, Cell: cell})
	}
}

// PlayEasyRound makes the moves that single numbers give as the board stands, and reports whether there were any.
// With every mine flagged, opening all the other cells counts as easy too.
func (s *Solving) PlayEasyRound(ctx context.Context) bool {
	if s.Game.Status().Over() {
		return false
	}
	moves, _ := game.FindEasyMoves(ctx, s.Game.Position(), s.known) // With no answer, there is nothing to play.
	if !slices.ContainsFunc(s.Game.Layout().Mines(), func(mine int) bool { return !s.known[mine] }) {
		for cell, isMine := range s.known {
			if !isMine {
				moves.Open = append(moves.Open, cell)
			}
		}
	}
	s.settle(moves.Flag, moves.Open)
	return len(moves.Flag)+len(moves.Open) > 0
}

// PlayEasyMoves plays round after round.
func (s *Solving) PlayEasyMoves(ctx context.Context) {
	for s.PlayEasyRound(ctx) {
		// Each round's numbers give the next.
	}
}

// finish takes the easiest idea each time, from a position with no easy move.
func (s *Solving) finish(ctx context.Context) (ideas []Idea, isCleared bool) {
	for !s.Game.Status().Over() {
		idea, found := s.takeEasiestIdea(ctx)
		if !found {
			return ideas, false
		}
		ideas = append(ideas, idea)
	}
	return ideas, s.Game.Status() == game.Won
}

func (s *Solving) takeEasiestIdea(ctx context.Context) (idea Idea, found bool) {
	p := s.Game.Position()
	hint, err := solver.FindHint(ctx, p, s.known, s.Game.Size().Centre(), solver.DefaultLimit)
	if err != nil {
		return idea, false
	}
	idea = ideaOf(ctx, p, s.known, hint)
	s.follow(hint)
	s.PlayEasyMoves(ctx)
	return idea, true
}
