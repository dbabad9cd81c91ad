// Package advice is what the solver puts on a board: a hint, a nudge, Why?, the best guess and the odds.
package advice

import (
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/partial"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// Board is what advice is about. It tells only what the player can see.
type Board interface {
	Size() game.Size
	Tile(cell int) game.Tile
	Position() *game.Position
	Version() Version
	// HasOdds reports whether the position has odds to show.
	HasOdds() bool
}

// partialBoard is one of which more may be unknown than its mines.
type partialBoard interface{ Partial() *partial.Position }

func (a *Advice) position() *partial.Position {
	if board, isPartial := a.board.(partialBoard); isPartial {
		return board.Partial()
	}
	return partial.Whole(a.board.Position())
}

// Version names a board's position, so that what is known of one is never shown on another.
type Version struct {
	// Undos changes when anything but an opening happens to the numbers, and Openings when cells open.
	Undos, Openings int
}

// Advice is about one board. It keeps facts, each tied to the position that it
// is about, and words them when they are read. The mode decides when it may be asked for, and what that costs.
type Advice struct {
	board Board
	work  *background.Scope
	out   *frame.Outbox
	// Guesses is the rule of the game on show, which changes what a risk means.
	Guesses game.Guesses

	// Only, unless it is nil, is the one cell that a hint or a nudge may be about.
	Only *int

	shown *answer
	// lastHint outlasts its position, so that the next need not prove the same again.
	lastHint *explain.Explanation
	// thinking is an answer on its way.
	thinking      background.Job
	thinkingAbout Version
	// asking is set while a click asks Why?, and opens nothing.
	asking bool
	odds   odds
}

// New returns advice that shows nothing yet.
func New(board Board, work *background.Scope, out *frame.Outbox) *Advice {
	return &Advice{board: board, work: work, out: out}
}

// answer is what the solver has said: a proof in pages, or a few words.
type answer struct {
	about Version
	// hinted is the safe cell that Hint is offering, and asked the one that Why? was asked of. They may be game.Outside.
	hinted, asked int
	marks         frame.Marks

	proof *partial.Proof
	page  int
	// isConcluded is set if the mode has said what the proof comes to.
	isConcluded bool
	// assumes is what the answer takes for granted.
	assumes partial.Assumption
	// say words an answer that has no proof. It is nil if only the hinted cell is left of one.
	say func() Saying
	// offersGuess is set when no cell is safe, and asksForMinesLeft when they might prove one.
	offersGuess, asksForMinesLeft bool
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

// noAnswer is only read.
var noAnswer = &answer{hinted: game.Outside, asked: game.Outside}

// current returns the answer, or noAnswer if there is none about the position on show.
func (a *Advice) current() *answer {
	if a.shown == nil || a.shown.about != a.board.Version() {
		return noAnswer
	}
	return a.shown
}

// begin puts a new answer in place of the last.
func (a *Advice) begin() *answer {
	a.thinking.Cancel()
	a.shown = &answer{about: a.board.Version(), hinted: game.Outside, asked: game.Outside}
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
	now := a.board.Version()
	if a.thinkingAbout != now {
		a.thinking.Cancel()
	}
	if old := a.shown; old != nil && old.about != now {
		a.shown = nil
		if old.staysSafe(a.board) {
			a.shown = &answer{about: now, hinted: old.hinted, asked: game.Outside}
		}
	}
	a.followOdds(now)
}

// staysSafe reports whether a hinted cell is still worth offering: what was proved holds while cells only open.
func (old *answer) staysSafe(board Board) bool {
	now, isProved := board.Version(), old.say == nil
	if old.hinted == game.Outside || !isProved || now.Undos != old.about.Undos {
		return false
	}
	tile := board.Tile(old.hinted)
	return tile.CanOpen() || tile == game.Flagged
}

// Think works on the position in the background, in place of whatever advice was on show.
func (a *Advice) Think(work func(context.Context, *partial.Position) func()) {
	position := *a.position()
	position.LastHint = a.lastHint
	a.think(func(ctx context.Context) func() { return work(ctx, &position) })
}

func (a *Advice) think(work background.Work) {
	a.shown, a.thinkingAbout = nil, a.board.Version()
	a.work.Run(&a.thinking, background.FullWait, func(ctx context.Context) func() {
		// It has no share to report. An answer may come at any point of the solver's work limit, or spend it several times.
		background.Name(ctx, "window.work.solving")
		return work(ctx)
	})
}

// StopThinking drops an answer that is on its way.
func (a *Advice) StopThinking() { a.thinking.Cancel() }

// IsThinking reports whether an answer is on its way.
func (a *Advice) IsThinking() bool { return a.thinking.IsRunning() }

// IsShown reports whether there are words of advice to read.
func (a *Advice) IsShown() bool {
	shown := a.current()
	return a.asking || shown.proof != nil || shown.say != nil
}

// Hinted returns the safe cell that Hint is offering, or game.Outside.
func (a *Advice) Hinted() int { return a.current().hinted }

// Proof returns the explanation on show, or nil.
func (a *Advice) Proof() *explain.Explanation {
	if shown := a.current(); shown.proof != nil {
		return shown.proof.Explanation
	}
	return nil
}

// RestsOnDoubt reports whether the explanation on show could fail if a doubtful cell was misread.
func (a *Advice) RestsOnDoubt() bool { return a.Proof() != nil && a.current().proof.RestsOnDoubt }

// Assumes returns what the answer on show takes for granted.
func (a *Advice) Assumes() partial.Assumption { return a.current().assumes }

// Helps reports whether the advice on the board may have given a move that opens some cells.
func (a *Advice) Helps(cells []int) bool {
	return a.ShowsOdds() || a.IsShown() || slices.Contains(cells, a.Hinted())
}

// RefusesToOpen keeps a click off the cells whose marks are only supposed, and says so. The hinted cell is truly safe.
func (a *Advice) RefusesToOpen(cells []int) bool {
	shown := a.current()
	refuses := slices.ContainsFunc(cells, func(cell int) bool {
		mark := shown.marks.MarkAt(cell)
		return cell != shown.hinted && (mark == frame.SupposedMine || mark == frame.SupposedSafe)
	})
	if refuses {
		a.out.Tell(text.Get("advice.only_supposed"))
	}
	return refuses
}

// Tell shows and announces words that have no proof. The marks go with them.
func (a *Advice) Tell(say func() Saying, marks frame.Marks) {
	shown := a.begin()
	shown.say, shown.marks = say, marks
	saying := say()
	a.out.Announce(frame.SpokenHeading(saying.Headline), saying.Spoken)
}

// OfferStart offers a first click that the deal guarantees.
func (a *Advice) OfferStart(cell int, say func() Saying) {
	a.Tell(say, frame.Marks{})
	a.shown.hinted = cell
	a.out.Announce(text.Get("advice.marked_cell", "Place", text.Place(a.board.Size(), cell)))
}

// Action returns what a command does to the advice on show, or nil.
func (a *Advice) Action(command frame.Command) func() {
	shown := a.current()
	switch {
	case command == frame.Escape:
		return frame.When(a.IsShown() || a.IsThinking(), a.ResetHintState)
	case shown.proof == nil:
		return nil
	case command == frame.Back:
		return frame.When(shown.page > 0, func() { a.showPage(shown.page - 1) })
	case command == frame.Next:
		return frame.When(shown.page+1 < len(shown.proof.Pages), func() { a.showPage(shown.page + 1) })
	}
	return nil
}

// Describe adds to a frame what the advice has to say outside the panel.
func (a *Advice) Describe(f *frame.Frame) {
	a.odds.counting.Describe(f, a.stopSolving)
	a.thinking.Describe(f, a.stopSolving)
	f.Switches.Odds = a.ShowsOdds()
}

// stopSolving drops both the answer and the odds that are on their way, so that one Cancel is enough.
func (a *Advice) stopSolving() {
	a.StopThinking()
	if a.odds.counting.IsRunning() {
		a.SetOdds(false)
	}
	a.out.Tell(text.Get("advice.cancelled"))
}

// WithMarks lays a mode's own marks on a cell, unless advice is on show.
func (a *Advice) WithMarks(look frame.Look, marks *frame.Marks, cell int) frame.Look {
	if pointer := marks.At(cell); pointer != (frame.Pointer{}) && !a.IsShown() {
		look.Pointer = pointer
	}
	return look
}

// Decorate lays the advice over a cell's look.
func (a *Advice) Decorate(look *frame.Look, cell int) {
	shown := a.current()
	look.Hinted, look.Pointer = cell == shown.hinted, shown.marks.At(cell)
	a.decorateOdds(look, cell)
}
