package frame

// Events are what has happened once, and is in no frame.
type Events struct {
	// Announcement is for a screen reader to say.
	Announcement string
	// Spotlight is a cell to scroll to, or game.Outside.
	Spotlight int
	Motion    Motion
	// Copied is text for the clipboard.
	Copied   string
	Question *Question
	// Dialog names one for the window to open, or is "".
	Dialog Command
}

// Motion is the start of an animation.
type Motion struct {
	Kind MotionKind
	// From is the cell that it spreads from.
	From int
}

// MotionKind is what an animation shows.
type MotionKind int

// What can be animated.
const (
	NoMotion MotionKind = iota
	Opening
	Loss
	Win
)

// Question is to be put to the player before something that is hard to take back.
type Question struct {
	Title, Text, Yes string
	// Confirm is for the session's Run.
	Confirm func()
}
