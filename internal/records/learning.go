package records

import (
	"time"

	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/records/store"
)

// Learning is the player's progress with the coach. The methods that note something return at once.
// The others block, and give zero values if the store fails.
type Learning struct{ db *store.Store }

// Skills returns the skill at each pattern that has been met.
func (l *Learning) Skills() (skills []coach.Skill) {
	stored, _ := flushed(l.db).Skills()
	for _, skill := range stored {
		skills = append(skills, coach.Skill(skill))
	}
	return skills
}

// NoteDrill notes one try at a pattern. A hint that was asked for is a try that failed.
func (l *Learning) NoteDrill(pattern solver.Pattern, solved bool, took time.Duration, now time.Time) {
	l.db.UpdateSkill(pattern, func(skill *store.Skill) { coach.NoteDrill((*coach.Skill)(skill), solved, took, now) })
}

// NoteGame notes what a finished game has shown. What is solved in an unranked game shows nothing, as
// its mines may have been known, so there only the mistakes count, from the player's own first move on.
func (l *Learning) NoteGame(report *review.Report, isRanked bool, firstOwnMove int, now time.Time) {
	if !isRanked {
		for _, mistake := range report.Mistakes() {
			if mistake.Move >= firstOwnMove && mistake.Pattern != "" {
				l.NoteDrill(mistake.Pattern, false, 0, now)
			}
		}
		return
	}
	for pattern, tally := range report.Patterns {
		if report.Ending == review.Won && tally.Solved > 0 {
			l.FinishStep(string(pattern), coach.BoardStep)
		}
		l.db.UpdateSkill(pattern, func(skill *store.Skill) {
			coach.NoteGame((*coach.Skill)(skill), tally.Seen, tally.Solved, tally.Time, now)
		})
	}
}

// Learner returns how far the player has come along the path.
func (l *Learning) Learner() coach.Learner {
	done, _ := flushed(l.db).FinishedLessons()
	return coach.Learner{Skills: l.Skills(), Done: done}
}

// FinishStep notes that a step of a chapter was taken.
func (l *Learning) FinishStep(chapter string, step coach.Step) {
	l.db.FinishLesson(coach.StepName(chapter, step))
}

// Clear forgets skills, lessons, rushes and puzzles. It keeps the games, and the daily puzzles, which make the streak.
func (l *Learning) Clear() error { return l.db.ClearProgress() }
