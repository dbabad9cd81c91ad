package live

import (
	"strconv"

	"minesweeper/game"
)

func (m *Mode) TakesNotes() bool { return m.match.game.Status() == game.Playing && !m.match.paused }
func (m *Mode) NotesKey() string { return strconv.FormatInt(m.match.record.ID, 10) }

// toggleCountDown costs the rank, as it saves a player time.
func (m *Mode) toggleCountDown() {
	if m.Notes.CountsDown() {
		m.Notes.ToggleCountDown()
		return
	}
	m.switchOnHelp(m.Notes.ToggleCountDown)
}
