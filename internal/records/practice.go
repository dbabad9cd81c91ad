package records

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/findings"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/records/store"
)

// practice is the fact of what one answer, or one game, showed of some patterns.
type practice struct {
	Tallies []tally `json:"tallies"`
	// IsDrill is set for an answer to a drill, a puzzle or a rush.
	IsDrill bool `json:"drill,omitempty"`
	// Carried is the schedule that an earlier format had reached. The one tally is then its sums.
	Carried *struct {
		Strength int   `json:"strength"`
		Missed   bool  `json:"missed"`
		DueAt    int64 `json:"due_at"`
	} `json:"carried,omitempty"`
}

type tally struct {
	Pattern      solver.Pattern `json:"pattern"`
	Seen         int            `json:"seen"`
	Solved       int            `json:"solved"`
	Milliseconds int64          `json:"time_ms"`
}

func (l *Learning) notePractice(p practice, now time.Time) {
	if len(p.Tallies) > 0 {
		fact := l.db.NewFact(store.PracticeFact, now)
		save(l.db, &fact, p)
	}
}

// NoteDrill notes one answer to a drill, or to an idea of a puzzle or a rush.
func (l *Learning) NoteDrill(pattern solver.Pattern, isSolved bool, took time.Duration, now time.Time) {
	answer := tally{Pattern: pattern, Seen: 1}
	if isSolved {
		answer.Solved, answer.Milliseconds = 1, took.Milliseconds()
	}
	l.notePractice(practice{Tallies: []tally{answer}, IsDrill: true}, now)
}

// NoteHint notes that a hint was asked for in a game, which is a miss of its pattern.
func (l *Learning) NoteHint(pattern solver.Pattern, now time.Time) {
	l.notePractice(practice{Tallies: []tally{{Pattern: pattern, Seen: 1}}}, now)
}

// NoteGame notes what a finished game has shown. What is solved in an unranked game shows nothing, as
// its mines may have been known, so there only the mistakes count, from the player's own first move on.
func (l *Learning) NoteGame(report *review.Report, isRanked bool, firstOwnMove int, now time.Time) {
	var shown practice
	if report.Ending == review.FalseStart {
		return
	}
	if isRanked {
		for pattern, t := range report.Patterns {
			if report.Ending == review.Won && t.Solved > 0 {
				l.FinishStep(string(pattern), coach.BoardStep)
			}
			shown.Tallies = append(shown.Tallies, tally{pattern, t.Seen, t.Solved, t.Time.Milliseconds()})
		}
	} else {
		for _, mistake := range report.Mistakes() {
			if mistake.Move >= firstOwnMove && mistake.Pattern != "" {
				shown.Tallies = append(shown.Tallies, tally{Pattern: mistake.Pattern, Seen: 1})
			}
		}
	}
	l.notePractice(shown, now)
}

// archiveTallies adds up the moves of a sample of the imported games.
func (l *Learning) archiveTallies() map[solver.Pattern]review.Tally {
	const sample = 100
	summaries, _ := flushed(l.db).ImportedSummaries(sample)
	games := make([]findings.Game, len(summaries))
	for i, summary := range summaries {
		_ = json.Unmarshal([]byte(summary), &games[i].Summary) // One that cannot be read adds nothing.
	}
	return findings.Tallies(games)
}

// skillCache is the skills that the facts up to Last come to. A release that changes the coach's rules must delete it.
type skillCache struct {
	Skills []coach.Skill
	Last   store.Fact
}

// Skills returns the skill at each pattern that has been met.
func (l *Learning) Skills() []coach.Skill {
	const worthCaching = 50
	var cache skillCache
	stored, upTo, _ := flushed(l.db).Cache(store.PracticeFact)
	isCached := json.Unmarshal([]byte(stored), &cache) == nil
	facts := l.facts(store.PracticeFact, upTo)
	// The schedule depends on the order, so a fact from the past, as a merge brings, means starting again.
	if upTo > 0 && (!isCached || len(facts) > 0 && facts[0].Compare(cache.Last) <= 0) {
		cache, facts = skillCache{}, l.facts(store.PracticeFact, 0)
	}
	for fact, p := range decoded[practice](facts) {
		cache.Skills, cache.Last = p.addTo(cache.Skills, fact.At), store.Fact{ID: fact.ID, At: fact.At}
	}
	if len(facts) >= worthCaching && !slices.ContainsFunc(facts, func(f store.Fact) bool { return f.Number == 0 }) {
		encoded, _ := json.Marshal(cache) // These types always encode.
		l.db.SaveCache(slices.MaxFunc(facts, func(a, b store.Fact) int { return cmp.Compare(a.Number, b.Number) }), string(encoded))
	}
	return cache.Skills
}

func (p *practice) addTo(skills []coach.Skill, at time.Time) []coach.Skill {
	for _, t := range p.Tallies {
		i := slices.IndexFunc(skills, func(s coach.Skill) bool { return s.Pattern == t.Pattern })
		if i < 0 {
			i, skills = len(skills), append(skills, coach.Skill{Pattern: t.Pattern})
		}
		skill, before := &skills[i], skills[i]
		skill.Note(t.Seen, t.Solved, time.Duration(t.Milliseconds)*time.Millisecond, at.UTC())
		if p.IsDrill {
			skill.Drilled += t.Seen
		}
		switch c := p.Carried; {
		case c == nil:
		case before.Seen == 0 || c.Strength > before.Strength:
			skill.Strength, skill.Missed, skill.Due = c.Strength, c.Missed, time.UnixMilli(c.DueAt).UTC()
		default:
			skill.Strength, skill.Missed, skill.Due = before.Strength, before.Missed, before.Due
		}
	}
	return skills
}
