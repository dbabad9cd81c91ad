package records

import "time"

// SaveNotes stores what the player has written on a board, by a key that names it. It returns at once.
func (l *Learning) SaveNotes(board, notes string, now time.Time) { l.db.SaveNotes(board, notes, now) }

// Notes returns them, or "".
func (l *Learning) Notes(board string) string {
	notes, _ := flushed(l.db).Notes(board) // Trouble with the file is told by itself.
	return notes
}
