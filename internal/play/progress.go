package play

import (
	"context"
	"errors"
	"time"

	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/review"
	"minesweeper/internal/store"
)

// Progress is how far a player has come.
type Progress struct {
	// Finished names the lessons that were taken to the end.
	Finished  []string
	Standings []coach.Standing
	// Now is when it was read.
	Now time.Time
}

// ReadProgress calls done on the session's thread.
func (s *Session) ReadProgress(done func(Progress, error)) {
	now := s.host.Now()
	Query(s.records, func(_ context.Context, db *store.Store) (Progress, error) {
		finished, lessonsErr := db.FinishedLessons()
		skills, skillsErr := db.Skills()
		return Progress{finished, coach.Standings(skillsOf(skills), now), now}, errors.Join(lessonsErr, skillsErr)
	}, done)
}

func skillsOf(stored []store.Skill) (skills []coach.Skill) {
	for _, skill := range stored {
		skills = append(skills, coach.Skill(skill))
	}
	return skills
}

// ClearProgress forgets the lessons taken and the skills shown. It leaves the games alone.
func (s *Session) ClearProgress(done func(error)) {
	Query(s.records, func(_ context.Context, db *store.Store) (struct{}, error) { return struct{}{}, db.ClearProgress() },
		func(_ struct{}, err error) { done(err) })
}

// noteSkills adds what a finished game has shown to the player's skills.
func (g *liveGame) noteSkills() {
	committed := g.ending.committed
	layout, moves, db, now := g.game.Layout(), g.game.Moves(), g.session.saver.store, g.session.host.Now()
	assisted, inherited := g.record.Assisted, g.inherited
	g.session.runner.runToEnd(func(ctx context.Context) func() {
		select { // The result comes first: the player is waiting for it.
		case <-committed:
		case <-ctx.Done():
		}
		report, err := review.Assess(ctx, layout, moves)
		if err != nil {
			return nil // It was cancelled.
		}
		tallies := report.Patterns
		if assisted {
			tallies = missesFrom(report, inherited)
		}
		for pattern, tally := range tallies {
			db.UpdateSkill(pattern, func(skill *store.Skill) {
				coach.NoteGame((*coach.Skill)(skill), tally.Seen, tally.Solved, tally.Time, now)
			})
		}
		return func() {}
	})
}

// missesFrom counts only the mistakes, from a move on: what is solved in a game with help shows nothing.
func missesFrom(report *review.Report, move int) map[solver.Pattern]review.Tally {
	misses := make(map[solver.Pattern]review.Tally)
	for _, mistake := range report.Mistakes() {
		if mistake.Move >= move && mistake.Pattern != "" {
			misses[mistake.Pattern] = review.Tally{Seen: misses[mistake.Pattern].Seen + 1}
		}
	}
	return misses
}
