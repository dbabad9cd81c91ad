package stage

import (
	"minesweeper/game"
	"minesweeper/internal/text"
)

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

// Outbox gathers the events until the window takes them, and holds the latest news.
type Outbox struct {
	Events
	news string
	// lasting news outlives moves, as it may arrive between two fast clicks.
	lasting bool
}

// NewOutbox returns an empty one.
func NewOutbox() *Outbox { return &Outbox{Events: Events{Spotlight: game.Outside}} }

// Take returns what has happened since it was last called.
func (o *Outbox) Take() Events {
	events := o.Events
	o.Events = Events{Spotlight: game.Outside}
	return events
}

// Announce has a screen reader say something that the screen shows in its own way.
func (o *Outbox) Announce(sentences ...string) {
	o.Announcement = text.Sentences(o.Announcement, text.Sentences(sentences...))
}

// Tell shows news, and announces it. It never displaces a hint or a result.
func (o *Outbox) Tell(sentences ...string) {
	o.news, o.lasting = text.Sentences(sentences...), false
	o.Announce(o.news)
}

// Warn is Tell for news that must not be missed.
func (o *Outbox) Warn(sentences string) {
	o.Tell(sentences)
	o.lasting = true
}

// Share copies a line for the player to pass on.
func (o *Outbox) Share(line string) {
	o.Copied = line
	o.Tell(text.Get("daily.copied"))
}

// Ask puts a question to the player. Its words are the messages that begin with the prefix: title, question and yes.
func (o *Outbox) Ask(prefix string, confirm func()) {
	o.Question = &Question{text.Get(prefix + "title"), text.Get(prefix + "question"), text.Get(prefix + "yes"), confirm}
}

// News returns the latest.
func (o *Outbox) News() string { return o.news }

// ClearNews takes it away.
func (o *Outbox) ClearNews() { o.news, o.lasting = "", false }

// AfterMove takes it away, unless it is a warning.
func (o *Outbox) AfterMove() {
	if !o.lasting {
		o.ClearNews()
	}
}

// SpokenHeading ends a heading as a sentence.
func SpokenHeading(heading string) string {
	if heading == "" {
		return ""
	}
	return text.Get("advice.spoken_heading", "Heading", heading)
}
