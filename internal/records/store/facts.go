package store

import (
	"cmp"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"fmt"
	"slices"
	"sort"
	"time"
)

// Kind is what a fact is about. The file holds these names.
type Kind string

// The kinds of fact. Package records has the form of their data.
const (
	PuzzleFact   Kind = "puzzle"
	RushFact     Kind = "rush"
	PracticeFact Kind = "practice"
	// The data of these two is a plain name: a step of the path, and a day whose board kept the streak.
	StepFact    Kind = "step"
	ClearedFact Kind = "cleared"
	// setFact has no data, and the ID of a game that was imported with its whole sitting.
	setFact Kind = "set"
)

// Fact is something that the player did. Only the window that began it may save it again, with a higher Version.
type Fact struct {
	// Number grows with each fact that reaches this file. It is 0 for one that could not be saved.
	Number int64
	ID     int64
	Kind   Kind
	At     time.Time
	// Date is the player's own at that moment, so that a change of time zone cannot move it.
	Date    string
	Version int
	Data    string
}

// Compare orders facts by their moments, in the same way on every machine.
func (f Fact) Compare(other Fact) int {
	return cmp.Or(f.At.Compare(other.At), cmp.Compare(f.ID, other.ID))
}

// NewFact returns a fact with an identity of its own, and no data yet.
func (s *Store) NewFact(kind Kind, now time.Time) Fact {
	return Fact{ID: s.lastID.Add(1), Kind: kind, At: now, Date: now.Format(time.DateOnly)}
}

// NamedFact returns a fact that counts once, however often and wherever it happens. Its earliest moment is kept.
func NamedFact(kind Kind, name string, now time.Time) Fact {
	return Fact{ID: hashOf([]byte(string(kind) + name)), Kind: kind, At: now, Date: now.Format(time.DateOnly), Data: name}
}

func hashOf(data []byte) int64 {
	sum := sha256.Sum256(data)
	return int64(binary.BigEndian.Uint64(sum[:]))
}

// addFacts takes the facts of a table or a subquery that are new, or further on than those that are here.
const addFacts = `INSERT OR REPLACE INTO facts (id, kind, at, date, version, data) SELECT id, kind, at, date, version, data FROM %s AS theirs
WHERE NOT EXISTS (
	SELECT 1 FROM facts WHERE id = theirs.id AND (version, -at, data, date) >= (theirs.version, -theirs.at, theirs.data, theirs.date));`

func (f Fact) insert(tx executor) error {
	_, err := tx.Exec(fmt.Sprintf(addFacts, "(SELECT ? AS id, ? AS kind, ? AS at, ? AS date, ? AS version, ? AS data)"),
		f.ID, f.Kind, f.At.UnixMilli(), f.Date, f.Version, f.Data)
	return err
}

// SaveFact returns at once.
func (s *Store) SaveFact(f Fact) {
	s.enqueue(job{fact: &f, apply: func(tx *sql.Tx, _ map[int64]saved) error { return f.insert(tx) }})
}

// Facts returns those of a kind whose number is above one, the earliest first. Those that could not be saved are among them.
func (s *Store) Facts(kind Kind, after int64) ([]Fact, error) {
	s.mutex.Lock()
	unsaved := s.unsavedFacts
	s.mutex.Unlock()
	facts, err := fetch(s, func(f *Fact, row scanner) error {
		f.Kind = kind
		return row.Scan(&f.Number, &f.ID, (*moment)(&f.At), &f.Date, &f.Version, &f.Data)
	}, "SELECT number, id, at, date, version, data FROM facts WHERE kind = ? AND number > ?", kind, after)
	for _, f := range unsaved {
		if f.Kind == kind {
			facts = append(slices.DeleteFunc(facts, func(stored Fact) bool { return stored.ID == f.ID }), f)
		}
	}
	sort.Slice(facts, func(i, j int) bool { return facts[i].Compare(facts[j]) < 0 })
	return facts, err
}

// Cache returns what was worked out from the facts of a kind up to a number, or "".
func (s *Store) Cache(kind Kind) (value string, upTo int64, err error) {
	err = s.fetchRow([]any{&value, &upTo}, "SELECT value, number FROM caches WHERE kind = ?", kind)
	return value, upTo, err
}

// SaveCache keeps what was worked out from the facts up to the one with the highest number. It lapses if that is deleted.
func (s *Store) SaveCache(upTo Fact, value string) {
	s.execute("INSERT OR REPLACE INTO caches SELECT kind, number, ? FROM facts WHERE number = ? AND id = ?", value, upTo.Number, upTo.ID)
}

// ClearProgress deletes every fact but those of the daily boards and puzzles, which make the streak, and those about imported games.
func (s *Store) ClearProgress() error {
	return s.executeNow(`DELETE FROM facts WHERE CASE kind WHEN 'cleared' THEN false WHEN 'set' THEN false
		WHEN 'puzzle' THEN data ->> 'code' NOT IN (SELECT data ->> 'code' FROM facts WHERE kind = 'puzzle' AND data ->> 'day' != '')
		ELSE true END`)
}
