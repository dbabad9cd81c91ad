package stage

import (
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/text"
)

// Advice is what the solver has put on a mode's board. It keeps facts, each tied to the position that it
// is about, and words them when they are read. The mode decides when it may be asked for, and what that costs.
type Advice struct {
	base *Base
	mode Mode
	// Guesses is the rule of the game on show, which changes what a risk means.
	Guesses game.Guesses

	// Only, unless it is nil, is the one cell that a hint or a nudge may be about.
	Only *int

	shown *finding
	// thinking is a finding on its way.
	thinking      Job
	thinkingAbout Version
	// asking is set while a click asks Why?, and opens nothing.
	asking bool
	odds   odds
}

// finding is one answer of the solver: a proof in pages, or a few words.
type finding struct {
	about Version
	// hinted is the safe cell that Hint is offering, and asked the one that Why? was asked of. They may be game.Outside.
	hinted, asked int
	marks         Marks

	proof *explain.Explanation
	page  int
	// say words a finding that has no proof. It is nil if only the hinted cell is left of one.
	say func() Saying
	// offersGuess is set when no cell is safe.
	offersGuess bool
}

// Saying is a few words of advice.
type Saying struct {
	Headline string
	explain.Words
}

// Say returns a message as a saying that is worded when it is read.
func Say(id string, values ...any) func() Saying {
	return func() Saying { return Saying{Words: explain.Plain(text.Get(id, values...))} }
}

// current returns the finding, unless it is about another position than the one on show.
func (a *Advice) current() *finding {
	if a.shown == nil || a.shown.about != a.mode.Version() {
		return nil
	}
	return a.shown
}

// begin puts a new finding in place of the last.
func (a *Advice) begin() *finding {
	a.thinking.Cancel()
	a.shown = &finding{about: a.mode.Version(), hinted: game.Outside, asked: game.Outside}
	return a.shown
}

// ResetHintState takes all but the odds off the board.
func (a *Advice) ResetHintState() {
	a.thinking.Cancel()
	a.shown, a.asking = nil, false
}

// SyncWithBoard drops the work on a position that has gone, and starts on the odds of the new one.
// The session calls it after everything that may have changed the board.
func (a *Advice) SyncWithBoard() {
	now := a.mode.Version()
	if a.thinkingAbout != now {
		a.thinking.Cancel()
	}
	if old := a.shown; old != nil && old.about != now {
		a.shown = nil
		if old.staysSafe(a.mode) {
			a.shown = &finding{about: now, hinted: old.hinted, asked: game.Outside}
		}
		a.asking = a.asking && old.about.Board == now.Board
	}
	a.followOdds(now)
}

// staysSafe reports whether a hinted cell is still worth offering: what was proved holds while cells only open.
func (f *finding) staysSafe(mode Mode) bool {
	now, isProved := mode.Version(), f.say == nil
	if f.hinted == game.Outside || !isProved || now.Board != f.about.Board || now.Undos != f.about.Undos {
		return false
	}
	tile := mode.Tile(f.hinted)
	return tile == game.Covered || tile == game.Flagged || tile == game.Questioned
}

// Think works on the position in the background, in place of whatever advice was on show.
func (a *Advice) Think(work func(context.Context, *game.Position) func()) {
	position := a.mode.Position()
	a.shown, a.thinkingAbout = nil, a.mode.Version()
	a.base.Background(&a.thinking, FullWait, func(ctx context.Context) func() { return work(ctx, position) })
}

// StopThinking drops a finding that is on its way.
func (a *Advice) StopThinking() { a.thinking.Cancel() }

// IsThinking reports whether a finding is on its way.
func (a *Advice) IsThinking() bool { return a.thinking.IsRunning() }

// IsShown reports whether there are words of advice to read.
func (a *Advice) IsShown() bool {
	f := a.current()
	return a.asking || f != nil && (f.proof != nil || f.say != nil)
}

// Hinted returns the safe cell that Hint is offering, or game.Outside.
func (a *Advice) Hinted() int {
	if f := a.current(); f != nil {
		return f.hinted
	}
	return game.Outside
}

// Proof returns the explanation on show, or nil.
func (a *Advice) Proof() *explain.Explanation {
	if f := a.current(); f != nil {
		return f.proof
	}
	return nil
}

// Helps reports whether the advice on the board may have given a move that opens some cells.
func (a *Advice) Helps(cells []int) bool {
	return a.ShowsOdds() || a.IsShown() || slices.Contains(cells, a.Hinted())
}

// RefusesToOpen keeps a click off the cells whose marks are only supposed, and says so. The hinted cell is truly safe.
func (a *Advice) RefusesToOpen(cells []int) bool {
	f := a.current()
	refuses := f != nil && slices.ContainsFunc(cells, func(cell int) bool {
		mark := f.marks.pointers[cell].Mark
		return cell != f.hinted && (mark == SupposedMine || mark == SupposedSafe)
	})
	if refuses {
		a.base.Out.Tell(text.Get("advice.only_supposed"))
	}
	return refuses
}

// Tell shows and announces words that have no proof. The marks go with them.
func (a *Advice) Tell(say func() Saying, marks Marks) {
	f := a.begin()
	f.say, f.marks = say, marks
	saying := say()
	a.base.Out.Announce(SpokenHeading(saying.Headline), saying.Spoken)
}

// OfferStart offers a first click that the deal guarantees.
func (a *Advice) OfferStart(cell int, say func() Saying) {
	a.Tell(say, Marks{})
	a.shown.hinted = cell
	a.base.Spotlight(cell)
	a.base.Out.Announce(text.Get("advice.marked_cell", "Place", text.Place(a.mode.Size(), cell)))
}

func (a *Advice) action(command Command) func() {
	f := a.current()
	switch {
	case command == Escape:
		return When(a.IsShown() || a.IsThinking(), a.ResetHintState)
	case f == nil || f.proof == nil:
		return nil
	case command == Back:
		return When(f.page > 0, func() { a.showPage(f.page - 1) })
	case command == Next:
		return When(f.page+1 < len(f.proof.Pages), func() { a.showPage(f.page + 1) })
	case command == LearnPattern:
		return When(f.proof.Pattern != "", func() { a.base.Requests.TakeLesson(string(f.proof.Pattern)) })
	}
	return nil
}

// Describe adds to a frame what the advice has to say outside the panel.
func (a *Advice) Describe(f *Frame) {
	f.Status.Busy = f.Status.Busy || a.IsThinking() || a.odds.counting.IsRunning()
	f.Switches.Odds = a.ShowsOdds()
}

// Decorate lays the advice over a cell's look.
func (a *Advice) Decorate(look *Look, cell int) {
	if f := a.current(); f != nil {
		look.Hinted, look.Pointer = cell == f.hinted, f.marks.At(cell)
	}
	a.decorateOdds(look, cell)
}
