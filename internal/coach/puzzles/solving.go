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

// Open opens a cell that is provably safe, with all that its proof settles.
func (s *Solving) Open(ctx context.Context, cell int) {
	if reason, err := solver.FindReason(ctx, s.Game.Position(), s.known, cell, solver.DefaultLimit); err == nil {
		s.follow(reason)
	}
	s.settle(nil, []int{cell})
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
// Once every mine is found, opening the rest is one of them.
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

// IdeasLeft counts them, along the easiest way from here.
func (s *Solving) IdeasLeft(ctx context.Context) int {
	ahead := Solving{game.Rebuild(s.Game.Layout(), s.Game.Moves()), slices.Clone(s.known)}
	ahead.PlayEasyMoves(ctx)
	ideas, _ := ahead.finish(ctx)
	return len(ideas)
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
