package records

import (
	"encoding/json"
	"iter"
	"sync"

	"minesweeper/internal/coach"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/records/store"
)

// Learning is the player's progress with the coach. It stores only facts, and works out the rest from them.
// The methods that note something return at once. The others block, and leave out what the store cannot read.
type Learning struct {
	db *store.Store
	// puzzles is what was last made of puzzleFacts. They change seldom, and are slow to decode.
	decoding    sync.Mutex
	puzzleFacts []store.Fact
	puzzles     Puzzles
}

// Progress is how far the player has come.
type Progress struct {
	coach.Learner
	Puzzles Puzzles
	// DaysCleared are those whose board kept the streak.
	DaysCleared []string
	BestRush    int
}

// Progress reads all the facts.
func (l *Learning) Progress() Progress {
	p := Progress{Puzzles: l.Puzzles(), DaysCleared: l.names(store.ClearedFact), BestRush: l.BestRush()}
	p.Skills, p.Done, p.Archive = l.Skills(), l.names(store.StepFact), l.archiveTallies()
	p.Rating, _ = p.Puzzles.Under(rules.Classic).Rating()
	return p
}

// FinishStep notes that a step of a chapter was taken.
func (l *Learning) FinishStep(chapter string, step coach.ChapterStep) {
	l.db.SaveFact(store.NamedFact(store.StepFact, coach.StepName(chapter, step), l.db.Now()))
}

// Clear forgets skills, lessons, rushes and puzzles. It keeps the games, and the dailies, which make the streak.
func (l *Learning) Clear() error { return l.db.ClearProgress() }

func (l *Learning) facts(kind store.Kind, after int64) []store.Fact {
	facts, _ := flushed(l.db).Facts(kind, after)
	return facts
}

func (l *Learning) names(kind store.Kind) (names []string) {
	for _, fact := range l.facts(kind, 0) {
		names = append(names, fact.Data)
	}
	return names
}

// save stores a fact again, with new data and the next version.
func save(db *store.Store, fact *store.Fact, data any) {
	encoded, _ := json.Marshal(data) // It holds only strings, integers and booleans.
	fact.Version, fact.Data = fact.Version+1, string(encoded)
	db.SaveFact(*fact)
}

// decoded gives every fact whose data can be read.
func decoded[T any](facts []store.Fact) iter.Seq2[store.Fact, *T] {
	return func(yield func(store.Fact, *T) bool) {
		for _, fact := range facts {
			if data := new(T); json.Unmarshal([]byte(fact.Data), data) == nil && !yield(fact, data) {
				return
			}
		}
	}
}
