package coach

import (
	"slices"
	"time"

	"minesweeper/game/solver"
)

// MaxStrength is the strength of a pattern that is mastered.
const MaxStrength = 5

// restDays is how long a pattern rests, by its strength.
var restDays = [MaxStrength + 1]time.Duration{0, 1, 3, 7, 21, 60}

// restLeeway lets someone who plays each evening come a little earlier than the day before.
const restLeeway = 4 * time.Hour

// Skill is how a player does at one pattern.
type Skill struct {
	Pattern      solver.Pattern
	Seen, Solved int
	// Drilled is how many of Seen are known to be from practice, and not from games.
	Drilled int
	// Time is the sum over the times that it was solved.
	Time time.Duration
	// Strength is from 0 to MaxStrength, and says how long the pattern may rest.
	Strength int
	// Missed holds from a miss until the next right answer.
	Missed bool
	// Due is when to practise it again.
	Due time.Time
}

// isReliable reports whether misses are rare enough to be slips of the hand.
func isReliable(seen, solved int) bool {
	const triesPerSlip = 20
	return seen >= triesPerSlip*max(seen-solved, 1)
}

// Note records how often a drill or a game called for the pattern, how often it was solved, and how long those took in all.
// Any miss makes the pattern due at once. An occasion without one lengthens its rest, but only if it was due.
func (s *Skill) Note(seen, solved int, took time.Duration, now time.Time) {
	if seen <= 0 {
		return
	}
	s.Seen += seen
	s.Solved += solved
	if solved > 0 {
		s.Time += took
	}
	switch {
	case solved < seen && isReliable(seen, solved):
		// Slips cost one step, however many come before the next right answer.
		if !s.Missed {
			s.Strength = max(s.Strength-1, 0)
		}
		s.Missed, s.Due = true, now
	case solved < seen:
		s.Strength, s.Missed, s.Due = 0, true, now
	case s.IsDue(now):
		s.Strength, s.Missed = min(s.Strength+1, MaxStrength), false
		s.Due = now.Add(restDays[s.Strength]*24*time.Hour - restLeeway)
	}
}

// IsDue reports whether it is time to practise. A pattern that was never seen is not due.
func (s Skill) IsDue(now time.Time) bool {
	return s.Missed || s.Seen > 0 && !now.Before(s.Due)
}

// Average is the time of a right answer, or 0 if there was none.
func (s Skill) Average() time.Duration { return s.Time / time.Duration(max(s.Solved, 1)) }

// EverySkill returns a skill for each pattern, met or not, the easiest first.
func EverySkill(stored []Skill) []Skill {
	var skills []Skill
	for _, pattern := range solver.Patterns() {
		skills = append(skills, skillAt(stored, pattern))
	}
	return skills
}

func skillAt(stored []Skill, pattern solver.Pattern) Skill {
	if i := slices.IndexFunc(stored, func(s Skill) bool { return s.Pattern == pattern }); i >= 0 {
		return stored[i]
	}
	return Skill{Pattern: pattern}
}
