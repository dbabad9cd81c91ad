package study

func (m *Mode) TakesNotes() bool { return true }
