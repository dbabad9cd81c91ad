package store

import "time"

// notesFact is what a player has written on one board. Notes earn nothing, so any window may replace them, and the latest are kept.
const notesFact Kind = "notes"

// SaveNotes returns at once.
func (s *Store) SaveNotes(board, notes string, now time.Time) {
	f := NamedFact(notesFact, board, now)
	s.execute(`INSERT OR REPLACE INTO facts (id, kind, at, date, version, data)
		VALUES (?1, ?2, ?3, ?4, max(?3, coalesce((SELECT version + 1 FROM facts WHERE id = ?1), 0)), ?5)`, f.ID, f.Kind, now.UnixMilli(), f.Date, notes)
}

// Notes returns a board's, or "".
func (s *Store) Notes(board string) (notes string, err error) {
	err = s.fetchRow([]any{&notes}, "SELECT data FROM facts WHERE id = ?", NamedFact(notesFact, board, time.Time{}).ID)
	return notes, err
}
