// Package explain turns the solver's steps into pages of words and marks, for the window, a screen reader
// and the command line. The board does the pointing, and the words do the reasoning.
//
// A step says which clues prove a cell, and package logic argues how. Pages know a clue only by its ID,
// and by what a [Board] says of it, so they serve any rules. Only pair.go and odds.go are for the classic game alone.
package explain

import (
	"context"
	"errors"
	"slices"
	"strings"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/text"
)

// Explanation says why a cell is safe or a mine, or what its odds are.
type Explanation struct {
	Cell int
	// Level is 0, and Pattern empty, if the cell is not certain.
	Level   int
	Pattern solver.Pattern
	Pages   []Page
	// WrongFlag is a flag on a provably safe cell, or game.Outside.
	WrongFlag int
	// Name, unless it is nil, words a closer title than the pattern's.
	Name func() string

	board Board
	hint  solver.Hint
	// earlier is what a hint took from those before it.
	earlier proved
	// hasAnswer is set if the first page only gives the conclusion.
	hasAnswer bool
}

// Hint explains the easiest safe cell. Flags may be nil. It fails as [solver.FindHint] does.
func Hint(ctx context.Context, p solver.Position, flags []bool, near int) (*Explanation, error) {
	return hintTrusting(ctx, p, flags, flags, near)
}

// hintTrusting goes by the trusted cells that are provably mines, and marks those that have no flag.
func hintTrusting(ctx context.Context, p solver.Position, flags, trusted []bool, near int) (*Explanation, error) {
	hint, err := solver.FindHint(ctx, p, trusted, near, solver.DefaultLimit)
	if err != nil {
		return nil, err
	}
	e, err := Explain(ctx, classic(p), flags, hint)
	if err != nil || hint.Pattern != solver.LongChain || !hint.Exact || len(p.Cells) > mostCellsToCompare {
		return e, err
	}
	return shortestToTell(ctx, p, e, flags, trusted), ctx.Err()
}

// On a board of up to mostCellsToCompare, the proofs of up to mostRivals other safe cells are tried for a long chain.
const mostCellsToCompare, mostRivals = 2500, 5

func shortestToTell(ctx context.Context, p solver.Position, best *Explanation, flags, trusted []bool) *Explanation {
	const shortEnough = 3
	certain, err := solver.FindCertain(ctx, p, solver.DefaultLimit)
	if err != nil {
		return best
	}
	for _, cell := range certain.Safe[:min(len(certain.Safe), mostRivals)] {
		if len(best.Pages) <= shortEnough {
			break
		}
		// A hint's steps find only mines, up to the last.
		rival, err := solver.FindReason(ctx, p, trusted, cell, solver.DefaultLimit)
		if err != nil || rival.Pattern != solver.LongChain || slices.IndexFunc(rival.Steps, func(s solver.Deduction) bool { return len(s.Safe) > 0 }) < len(rival.Steps)-1 {
			continue
		}
		if e, err := Explain(ctx, classic(p), flags, rival); err == nil && len(e.Pages) < len(best.Pages) {
			best = e
		}
	}
	return best
}

// Why explains any covered cell: why it is safe, why it is a mine, or its odds and the numbers that set them.
func Why(ctx context.Context, p solver.Position, flags []bool, cell int) (*Explanation, error) {
	if cell < 0 || cell >= len(p.Cells) || p.Cells[cell] != solver.Covered {
		return nil, text.Error("hint.not_covered")
	}
	hint, err := solver.FindReason(ctx, p, flags, cell, solver.DefaultLimit)
	if errors.Is(err, solver.ErrUncertain) {
		return explainOdds(ctx, p, flags, cell)
	}
	if err != nil {
		return nil, err
	}
	return Answer(ctx, classic(p), flags, hint)
}

// Answer is [Explain] with the conclusion first, which would otherwise be pages away.
func Answer(ctx context.Context, board Board, flags []bool, hint *solver.Hint) (*Explanation, error) {
	e, err := Explain(ctx, board, flags, hint)
	if err != nil || len(e.Pages) == 1 {
		return e, err
	}
	d, cell := newTeller(board, flags, nil).draft(), []int{e.Cell}
	isMine := e.ProvesMine()
	if isMine {
		d.say("hint.answer.mine")
	} else {
		d.say("hint.answer.safe")
	}
	d.conclude(cell, isMine)
	d.frame(cell, NoLetter)
	d.finish()
	e.Pages, e.hasAnswer = slices.Concat(d.pages, e.Pages), true
	return e, nil
}

// DropAnswer takes off the page that [Answer] puts first, where the conclusion is said already or is not certain.
func (e *Explanation) DropAnswer() {
	if e.hasAnswer {
		e.Pages, e.hasAnswer = e.Pages[1:], false
	}
}

// Explain tells a hint on any board. Flags may be nil. It fails only if the context ends.
func Explain(ctx context.Context, board Board, flags []bool, hint *solver.Hint) (*Explanation, error) {
	t := newTeller(board, flags, hint.Known)
	t.tellSteps(ctx, hint)
	if !hint.Exact {
		t.pages[0].script.add(everyone, "hint.work_limit")
	}
	e := &Explanation{
		Cell: hint.Cell, Level: hint.Level, Pattern: hint.Pattern, Pages: t.pages, WrongFlag: hint.WrongFlag,
		board: board, hint: *hint,
	}
	return e, ctx.Err()
}

// Nudge returns a page that shows only where to look.
func (e *Explanation) Nudge() Page {
	t := newTeller(e.board, nil, nil)
	steps := e.hint.Steps
	if e.Pattern == solver.Counting {
		steps = steps[max(len(steps)-1, 0):]
	}
	var clues []int
	for _, step := range steps {
		clues = slices.Concat(clues, step.Clues, step.Outline)
	}
	slices.Sort(clues)
	clues = slices.Compact(clues)

	d := t.draft()
	switch {
	case len(clues) == 0:
		d.say("hint.nudge.mines_left")
	case slices.ContainsFunc(clues, func(id int) bool { return !isNumber(t.board, id) }):
		d.show("hint.clue.look")
	default:
		d.show("hint.nudge.look", "Count", len(clues))
	}
	if len(clues) > 0 {
		d.sayToListener("hint.nudge.look_at", "Places", t.cluePlaces(clues))
	}
	d.outline(clues)
	d.finish()
	return d.Page
}

// Conclusion is the headline: what the explanation comes to.
func (e *Explanation) Conclusion() string {
	switch {
	case e.Level == 0:
		return text.Get("hint.conclusion.uncertain")
	case e.ProvesMine():
		return text.Get("hint.conclusion.mine")
	case slices.ContainsFunc(e.Pages, func(p Page) bool { return slices.Contains(p.SupposedMines, e.Cell) }): // Such a page has no tick.
		return text.Get("hint.conclusion.no_mine")
	}
	return text.Get("hint.conclusion.safe")
}

// Title names the reasoning, as a label. It is "" if the cell is not certain.
func (e *Explanation) Title() string {
	if e.Name != nil {
		return e.Name()
	}
	return PatternName(e.Pattern)
}

// ProvesMine reports whether the cell is proved to be one.
func (e *Explanation) ProvesMine() bool {
	return e.Level > 0 && slices.Contains(e.hint.Steps[len(e.hint.Steps)-1].Mines, e.Cell)
}

// Warning is about WrongFlag. It is zero if there is none.
func (e *Explanation) Warning() Words {
	if e.WrongFlag == game.Outside {
		return Words{}
	}
	return Words{text.Get("hint.wrong_flag_shown"), text.Get("hint.wrong_flag", "Place", text.Place(e.board.Size(), e.WrongFlag))}
}

// WordedStep is one of the solver's steps, in words that need no board.
type WordedStep struct {
	solver.Deduction
	Text string
}

// Steps words each step by itself, and more briefly than the pages do.
func (e *Explanation) Steps(ctx context.Context) []WordedStep {
	t := newTeller(e.board, nil, e.hint.Known)
	t.brief = true
	steps := make([]WordedStep, len(e.hint.Steps))
	for i, step := range e.hint.Steps {
		t.pages = t.pages[:0]
		t.tellStep(ctx, &e.hint, i)
		steps[i] = WordedStep{step, t.spoken()}
	}
	return steps
}

// PatternName is a pattern's name, as a label.
func PatternName(pattern solver.Pattern) string {
	if pattern == "" {
		return ""
	}
	return text.Get("hint.pattern." + PatternKey(pattern))
}

// PatternKey is how a pattern is spelt in the ids of messages.
func PatternKey(pattern solver.Pattern) string { return strings.ReplaceAll(string(pattern), " ", "_") }
