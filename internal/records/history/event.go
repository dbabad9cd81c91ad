package history

// Event is a change in whether the history is being saved.
type Event struct {
	Kind EventKind
	// Message tells the player, in whole sentences.
	Message string
	// Err is why saving failed.
	Err error
}

// EventKind says what has changed.
type EventKind int

const (
	// SavingFailed holds until SavingWorks. It comes again only if its cause changes.
	SavingFailed EventKind = iota
	// SavingWorks says that all that had failed is saved.
	SavingWorks
	// Recovered says that damage was found and dealt with, and what was lost.
	Recovered
)
