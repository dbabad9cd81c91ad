package records

import (
	"cmp"
	"slices"
	"time"

	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/records/history"
	"minesweeper/internal/records/store"
	"minesweeper/internal/text"
)

// Puzzle is every try at one puzzle, the earliest first. It is empty for one that was never opened.
type Puzzle []*PuzzleTry

// Puzzles is every puzzle that the player has opened, the earliest first.
type Puzzles []Puzzle

// Puzzles reads all the tries. The caller must not change them.
func (l *Learning) Puzzles() (all Puzzles) {
	facts := l.facts(store.PuzzleFact, 0)
	l.decoding.Lock()
	defer l.decoding.Unlock()
	if slices.Equal(facts, l.puzzleFacts) {
		return l.puzzles
	}
	places := make(map[string]int)
	for fact, try := range decoded[PuzzleTry](facts) {
		if _, isKnown := places[try.Code]; !isKnown {
			places[try.Code], all = len(all), append(all, nil)
		}
		try.fact = fact
		all[places[try.Code]] = append(all[places[try.Code]], try)
	}
	l.puzzleFacts, l.puzzles = facts, all
	return all
}

// Ranked returns the one try that counts, or nil while none is decided. Once one is decided, the answer counts as seen.
func (p Puzzle) Ranked() *PuzzleTry {
	var seen []history.Sighting
	for _, try := range p {
		if try.DecidedAt != 0 {
			seen = append(seen, history.Sighting{Try: try.fact.ID, At: time.UnixMilli(try.DecidedAt)})
		}
	}
	return p.first(func(try *PuzzleTry) bool {
		return try.DecidedAt != 0 && history.IsRanked(try.fact.ID, time.UnixMilli(try.DecidedAt), seen)
	})
}

// Score returns how the puzzle counts in the rating. A miss counts at once, and help that comes before any makes it unrated.
func (p Puzzle) Score() (solved, counts bool) {
	return p.Ranked().score()
}

func (t *PuzzleTry) score() (solved, counts bool) {
	if t == nil {
		return false, false
	}
	return firstFault(t.Marks) == CleanMark, t.Rated && firstFault(t.Marks) != HelpedMark
}

// Marks returns those of the first try to be finished, or "". Where the ranked try has a mark, that one stands.
func (p Puzzle) Marks() string {
	finished, ranked := p.first((*PuzzleTry).IsFinished), p.Ranked()
	if finished == nil || ranked == nil {
		return ""
	}
	if ranked.IsFinished() {
		return ranked.Marks
	}
	return ranked.Marks + finished.Marks[min(len(ranked.Marks), len(finished.Marks)):]
}

// IsFinished reports whether any try was finished.
func (p Puzzle) IsFinished() bool { return p.first((*PuzzleTry).IsFinished) != nil }

// HasStar reports whether any try was finished with no miss or help.
func (p Puzzle) HasStar() bool {
	return p.first(func(try *PuzzleTry) bool { return try.IsFinished() && firstFault(try.Marks) == CleanMark }) != nil
}

// Unfinished returns the try to go on from: the furthest since the last that was finished. It may be nil.
func (p Puzzle) Unfinished() (furthest *PuzzleTry) {
	for _, try := range p {
		switch {
		case try.IsFinished():
			furthest = nil
		case furthest == nil, cmp.Or(len(try.Opened)-len(furthest.Opened), try.fact.Version-furthest.fact.Version) >= 0:
			furthest = try
		}
	}
	return furthest
}

// Day returns the day whose puzzle it is, or "".
func (p Puzzle) Day() string {
	if try := p.first(func(try *PuzzleTry) bool { return try.Day != "" }); try != nil {
		return try.Day
	}
	return ""
}

// keepsStreak reports whether the puzzle is finished, and was opened or finished on its day.
func (p Puzzle) keepsStreak() bool {
	day := p.Day()
	return p.IsFinished() && p.first(func(try *PuzzleTry) bool { return history.KeepsStreak(day, try.fact.Date, try.FinishedOn) }) != nil
}

// isDue is true of a puzzle that was missed, from when it comes back until it is solved cleanly.
func (p Puzzle) isDue(now time.Time) bool {
	var due, solved int64
	for _, try := range p {
		if due = max(due, try.RetryAt); firstFault(try.Marks) == CleanMark {
			solved = max(solved, try.DecidedAt)
		}
	}
	return p.IsFinished() && solved < due && due <= now.UnixMilli()
}

func (p Puzzle) first(fits func(*PuzzleTry) bool) *PuzzleTry {
	if i := slices.IndexFunc(p, fits); i >= 0 {
		return p[i]
	}
	return nil
}

// Find returns the tries at the puzzle of a code.
func (all Puzzles) Find(code string) Puzzle {
	if i := slices.IndexFunc(all, func(p Puzzle) bool { return p[0].Code == code }); i >= 0 {
		return all[i]
	}
	return nil
}

// OfDay returns the tries at a day's puzzle. If two releases set different ones, a finished one goes first.
func (all Puzzles) OfDay(day string) (found Puzzle) {
	for _, p := range all {
		if p.Day() == day && (found == nil || p.IsFinished() && !found.IsFinished()) {
			found = p
		}
	}
	return found
}

// Waiting returns the try to go on from of each puzzle that was never finished, the latest first.
func (all Puzzles) Waiting() (tries []*PuzzleTry) {
	for _, p := range all {
		if !p.IsFinished() {
			tries = append(tries, p.Unfinished())
		}
	}
	slices.SortFunc(tries, func(a, b *PuzzleTry) int { return b.fact.Compare(a.fact) })
	return tries
}

// WaitingRated returns the try to go on from of a rated puzzle that was never finished, or nil.
func (all Puzzles) WaitingRated() *PuzzleTry {
	return Puzzle(all.Waiting()).first(func(try *PuzzleTry) bool { return try.Rated })
}

// Under keeps the puzzles of one rule or mixture. Each has a rating of its own.
func (all Puzzles) Under(set rules.Set) (under Puzzles) {
	for _, p := range all {
		if p[0].Rules == set {
			under = append(under, p)
		}
	}
	return under
}

// Met returns every rule of the puzzles that were finished.
func (all Puzzles) Met() (met rules.Set) {
	for _, p := range all {
		if p.IsFinished() {
			met |= p[0].Rules
		}
	}
	return met
}

// Latest returns the try that was begun last, or nil.
func (all Puzzles) Latest() (latest *PuzzleTry) {
	for _, try := range slices.Concat(all...) {
		if latest == nil || try.fact.Compare(latest.fact) > 0 {
			latest = try
		}
	}
	return latest
}

// Without leaves out the puzzle of a code.
func (all Puzzles) Without(code string) Puzzles {
	return slices.DeleteFunc(slices.Clone(all), func(p Puzzle) bool { return p[0].Code == code })
}

// Due returns the codes of the missed puzzles that have come back.
func (all Puzzles) Due(now time.Time) (codes []string) {
	for _, p := range all {
		if p.isDue(now) {
			codes = append(codes, p[0].Code)
		}
	}
	return codes
}

// Rating returns the player's rating at the puzzles under one rule, and what it was after each puzzle that counted.
func (all Puzzles) Rating() (rating puzzles.Rating, course []float64) {
	var counted []*PuzzleTry
	for _, p := range all {
		try := p.Ranked()
		if _, counts := try.score(); counts {
			counted = append(counted, try)
		}
	}
	slices.SortStableFunc(counted, func(a, b *PuzzleTry) int { return cmp.Compare(a.DecidedAt, b.DecidedAt) })
	rating = puzzles.FirstRating
	for _, try := range counted {
		rating = rating.After(try.Rating, firstFault(try.Marks) == CleanMark)
		course = append(course, rating.Value)
	}
	return rating, course
}

// RatingText gives a rating, with a question mark while it is provisional.
func RatingText(rating puzzles.Rating) string {
	if rating.IsProvisional() {
		return text.Get("puzzle.provisional", "Rating", int(rating.Value))
	}
	return text.Get("puzzle.settled", "Rating", int(rating.Value))
}
