package store

import (
	"database/sql"
	"time"

	"minesweeper/game/solver"
)

// Skill is how a player does at one pattern.
type Skill struct {
	Pattern      solver.Pattern
	Seen, Solved int
	// Time is the sum over the times that it was solved.
	Time time.Duration
	// Strength, Missed and Due are the coach's notes on when to practise it again.
	Strength int
	Missed   bool
	Due      time.Time
}

const selectSkills = "SELECT pattern, seen, solved, time_ms, strength, missed, due_at FROM skills "

func (k *Skill) scan(row scanner) error {
	var due int64
	err := row.Scan(&k.Pattern, &k.Seen, &k.Solved, (*milliseconds)(&k.Time), &k.Strength, &k.Missed, &due)
	if due != k.Due.UnixMilli() { // A zero time comes back as the zero value.
		k.Due = time.UnixMilli(due)
	}
	return err
}

// Skills returns the skill at each pattern that has been met, in the order of their names.
func (s *Store) Skills() ([]Skill, error) {
	return fetch(s, (*Skill).scan, selectSkills+"ORDER BY pattern")
}

// UpdateSkill changes the stored skill at a pattern, so that two windows add to each other's progress. It returns at once.
// It calls update on another goroutine, and again on a fresh copy if the commit fails.
func (s *Store) UpdateSkill(pattern solver.Pattern, update func(*Skill)) {
	s.enqueue(job{apply: func(tx *sql.Tx, _ map[int64]saved) error {
		skill := Skill{Pattern: pattern}
		if err := eachRow(tx, skill.scan, selectSkills+"WHERE pattern = ?", pattern); err != nil {
			return err
		}
		update(&skill)
		_, err := tx.Exec("INSERT OR REPLACE INTO skills VALUES (?, ?, ?, ?, ?, ?, ?)",
			pattern, skill.Seen, skill.Solved, skill.Time.Milliseconds(), skill.Strength, skill.Due.UnixMilli(), skill.Missed)
		return err
	}})
}

// FinishedLessons returns the names of the lessons that were finished, sorted.
func (s *Store) FinishedLessons() ([]string, error) {
	return fetch(s, oneColumn[string], "SELECT name FROM lessons ORDER BY name")
}

// FinishLesson notes that a lesson was finished. It returns at once.
func (s *Store) FinishLesson(name string) {
	s.execute("INSERT OR IGNORE INTO lessons VALUES (?)", name)
}

// ClearProgress deletes all skills, finished lessons and rushes, and every puzzle but the dailies, which make the streak.
func (s *Store) ClearProgress() error {
	return s.executeNow("DELETE FROM skills; DELETE FROM lessons; DELETE FROM rushes; DELETE FROM puzzles WHERE day = ''")
}
