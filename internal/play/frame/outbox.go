package frame

import (
	"minesweeper/game"
	"minesweeper/internal/text"
)

// Outbox gathers events until the window takes them, and requests until the session does. It holds the latest news.
type Outbox struct {
	Events
	news string
	// lasting news outlives moves, as it may arrive between two fast clicks.
	lasting  bool
	requests []Request
}

// NewOutbox returns an empty one.
func NewOutbox() *Outbox { return &Outbox{Events: Events{Spotlight: game.Outside}} }

// Take returns what has happened since it was last called.
func (o *Outbox) Take() Events {
	events := o.Events
	o.Events = Events{Spotlight: game.Outside}
	return events
}

// Request asks the session for something, which it does once the present action is over.
func (o *Outbox) Request(r Request) { o.requests = append(o.requests, r) }

// TakeRequest returns the oldest that is waiting, or nil.
func (o *Outbox) TakeRequest() (r Request) {
	if len(o.requests) > 0 {
		r, o.requests = o.requests[0], o.requests[1:]
	}
	return r
}

// Requesting returns an action that makes a request.
func (o *Outbox) Requesting(r Request) func() { return func() { o.Request(r) } }

// Offer returns the button of a request, labelled with a message.
func (o *Outbox) Offer(r Request, id string, values ...any) Action {
	command, _ := r.(Command)
	return Action{Label: text.Get(id, values...), Command: command, Do: o.Requesting(r)}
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
