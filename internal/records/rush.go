package records

import (
	"time"

	"minesweeper/internal/records/store"
)

// Rush is one rush, as far as it has come.
type Rush struct {
	Score int `json:"score"`
	// IsRunning holds until the player has been told the score.
	IsRunning bool `json:"running,omitempty"`

	fact store.Fact
}

// SaveRush stores how a rush stands.
func (l *Learning) SaveRush(rush *Rush) {
	if rush.fact.ID == 0 {
		rush.fact = l.db.NewFact(store.RushFact, l.db.Now())
	}
	save(l.db, &rush.fact, rush)
}

// BestRush returns the best score, or 0.
func (l *Learning) BestRush() (best int) {
	for _, rush := range decoded[Rush](l.facts(store.RushFact, 0)) {
		best = max(best, rush.Score)
	}
	return best
}

// TakeUnfinishedRush returns the score of the latest rush if its window was closed on it, and only once.
func (l *Learning) TakeUnfinishedRush() (score int, isThere bool) {
	var latest Rush
	for fact, rush := range decoded[Rush](l.facts(store.RushFact, 0)) {
		latest, latest.fact = *rush, fact
	}
	if latest.IsRunning { // Only the window that began a fact may change it, so this adds a later one.
		l.SaveRush(&Rush{Score: latest.Score, fact: l.db.NewFact(store.RushFact, latest.fact.At.Add(time.Millisecond))})
	}
	return latest.Score, latest.IsRunning
}
