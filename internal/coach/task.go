package coach

import (
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/text"
)

// Goal is what a task asks for.
type Goal string

// The goals. Open asks for one provably safe cell, and Clear for all of them, up to the win.
const (
	Read  Goal = "read"
	Open  Goal = "open"
	Flag  Goal = "flag"
	Chord Goal = "chord"
	Clear Goal = "clear"
	Guess Goal = "guess"
	// Solve asks for a whole puzzle, whose easy moves are played for the player.
	Solve Goal = "solve"
	// Par asks for every safe cell, in no more clicks than the task's way takes.
	Par Goal = "par"
	// FindReason asks for one of the numbers that show the task's answer to be a mine.
	FindReason Goal = "find_reason"
)

// Help is what is on the board from a task's start.
type Help string

// The kinds of help.
const (
	WithNudge Help = "nudge"
	WithHint  Help = "hint"
	WithOdds  Help = "odds"
)

// Task is a position, and something to do in it: a retry, a drill or a part of a lesson.
type Task struct {
	Goal Goal
	Help Help
	// Prompt is the message that asks for it.
	Prompt string
	// Moves on the Layout lead to the position.
	Layout *game.Layout
	Moves  []game.Move
	// Near is where the cursor starts, and hints are looked for.
	Near int
	// Drilled is the pattern that it counts as practice of, if any.
	Drilled solver.Pattern
	// Lookalike, unless it is nil, is numbers that read as that pattern and prove nothing.
	Lookalike []int

	// Puzzle is set for the goal Solve, in place of a layout and moves.
	Puzzle *puzzles.Puzzle
	// Answer, unless it is nil, is a cell close by Near that a retry asks about. Only that place counts.
	Answer *int
	// Way is set for the goal Par.
	Way []game.Move
	// Reasons are the right answers to FindReason.
	Reasons []int
	// AnyLowRisk accepts every guess of the lowest risk, as a lesson teaches no more.
	AnyLowRisk bool
	// SafeEnough accepts every guess up to that risk, as an early guess is rated only beside its own region.
	SafeEnough float64

	// ShowsTools puts the notes' tools under a lesson's board.
	ShowsTools bool
	// A lesson may point at cells, and allow moves only on its Targets.
	Marks   explain.Page
	Guesses []int
	Targets []int
}

func newTask(goal Goal, prompt string, layout *game.Layout, moves []game.Move) Task {
	return Task{
		Goal: goal, Prompt: prompt, Layout: layout, Moves: moves,
		Near: layout.Size().Centre(), Marks: explain.Page{Broken: game.Outside},
	}
}

// Game returns a new game that stands at the task's position. A puzzle must be a classic one.
func (t Task) Game() *game.Game {
	if t.Puzzle != nil {
		return game.Rebuild(t.Puzzle.Layout, t.Puzzle.Begin().Position().Moves())
	}
	return game.Rebuild(t.Layout, t.Moves)
}

// IsInPlace reports whether a cell is in the part of the board that the task is about.
func (t Task) IsInPlace(cell int) bool {
	return t.Answer == nil || t.Layout.Size().IsCloseBy(t.Near, cell)
}

// GoesOnFrom reports whether the task's position is that of a game.
func (t Task) GoesOnFrom(g *game.Game) bool {
	return t.Layout != nil && g != nil && slices.Equal(t.Layout.Mines(), g.Layout().Mines()) && slices.Equal(t.Game().Position().Cells, g.Position().Cells)
}

// Spoken is the prompt for a screen reader: the places of what it points at follow it.
func (t Task) Spoken() string {
	if t.Puzzle != nil {
		return text.Sentences(text.Get(t.Prompt), t.Puzzle.SpokenRules())
	}
	size := t.Layout.Size()
	sentences := []string{text.Get(t.Prompt)}
	if t.Answer != nil {
		sentences = append(sentences, text.Get("puzzle.spoken.place", "Place", text.Place(size, t.Near)))
	}
	for _, clue := range t.Marks.Clues {
		letter, place := string(rune('A'+clue.Letter)), text.Place(size, clue.Cell)
		sentences = append(sentences, text.Get("puzzle.spoken.clue", "Letter", letter, "Number", t.Layout.Number(clue.Cell), "Place", place))
	}
	for _, cell := range t.Marks.Mines {
		sentences = append(sentences, text.Get("puzzle.spoken.mine", "Place", text.Place(size, cell)))
	}
	for _, cell := range slices.Concat(t.Marks.Safe, t.Guesses) {
		sentences = append(sentences, text.Get("advice.marked_cell", "Place", text.Place(size, cell)))
	}
	return text.Sentences(sentences...)
}

// WholePuzzle asks for all of a puzzle.
func WholePuzzle(p *puzzles.Puzzle) Task {
	return Task{Goal: Solve, Prompt: "puzzle.solve", Puzzle: p, Near: p.Board.Size().Centre(), Marks: explain.Page{Broken: game.Outside}}
}

// FirstIdea asks for one safe cell of a puzzle.
func FirstIdea(p *puzzles.Puzzle) Task {
	return newTask(Open, "puzzle.find_safe", p.Layout, p.Begin().Position().Moves())
}
