package puzzle

func (m *Mode) TakesNotes() bool { return m.isOpen() && m.judge.allowsAdvice() }

// NotesKey stays the same all through a task.
func (m *Mode) NotesKey() string { return m.notesKey }

// wipeNotes leaves none to give the task away when it comes back.
func (m *Mode) wipeNotes() {
	m.Notes.Clear()
	if stored, isChanged := m.Notes.TakeChange(); isChanged {
		m.Learning.SaveNotes(m.NotesKey(), stored, m.Now())
	}
}
