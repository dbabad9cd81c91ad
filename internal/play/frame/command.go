package frame

// Command is something that a menu, a key or a button asks for.
type Command string

// The commands of a game.
const (
	Restart      Command = "restart"
	SameBoard    Command = "same_board"
	DailyBoard   Command = "daily_board"
	Beginner     Command = "beginner"
	Intermediate Command = "intermediate"
	Expert       Command = "expert"
	Pause        Command = "pause"
	Resume       Command = "resume"
	Undo         Command = "undo"
	Redo         Command = "redo"
	// Proceed is what Space does where it opens no cell: play again, go on, or start and stop a replay.
	Proceed Command = "proceed"
)

// The commands of advice. Back and Next also step through a replay.
const (
	GiveHint  Command = "hint"
	Nudge     Command = "nudge"
	Why       Command = "why"
	BestGuess Command = "best_guess"
	ShowOdds  Command = "odds"
	Back      Command = "back"
	Next      Command = "next"
)

// The commands that change the mode. Escape backs out of whatever is on top.
const (
	Escape     Command = "escape"
	Return     Command = "return"
	WatchLast  Command = "watch_last"
	WatchRoute Command = "watch_route"
	ReviewGame Command = "review"
	Retry      Command = "retry"
	Practise   Command = "practise"
	// GoOn takes the next step of the path.
	GoOn         Command = "go_on"
	Puzzles      Command = "puzzles"
	Rush         Command = "rush"
	DailyPuzzle  Command = "daily_puzzle"
	LearnPattern Command = "learn_pattern"
	StudyBoard   Command = "study"
	NewPosition  Command = "new_position"
)

// The commands of a study. Confirm makes a fact of what the answer on show assumes, and the others switch an edge between cut and real.
const (
	Confirm   Command = "confirm"
	CutTop    Command = "cut_top"
	CutBottom Command = "cut_bottom"
	CutLeft   Command = "cut_left"
	CutRight  Command = "cut_right"
)

// EdgeCommands returns those that switch an edge, in the order of [game.Edges].
func EdgeCommands() []Command { return []Command{CutTop, CutBottom, CutLeft, CutRight} }

// The commands of the panel's tabs.
const (
	ShowPlay   Command = "show_play"
	ShowReview Command = "show_review"
	ShowLearn  Command = "show_learn"
	// ShowBook is the Learn tab's second page.
	ShowBook Command = "show_book"
)

// The commands of any mode.
const (
	CopyBoard    Command = "copy_board"
	CopyPosition Command = "copy_position"
	Counters     Command = "counters"
	FlagMode     Command = "flag_mode"
	// TogglePanel is the window's to do.
	TogglePanel Command = "panel"
)

// The commands that ask the window for a dialog. See [Events.Dialog].
const (
	NewGame      Command = "new_game"
	EditShape    Command = "edit_shape"
	FrameBoard   Command = "frame_board"
	ShowProgress Command = "progress"
	ShowCalendar Command = "calendar"
)

// Request is something that a mode asks of the session: a [Command], or one of package mode's.
type Request interface{ IsRequest() }

// IsRequest lets a mode ask for a command, as if its key had been pressed.
func (Command) IsRequest() {}

// When returns the action if it is possible, and else nil.
func When(possible bool, action func()) func() {
	if possible {
		return action
	}
	return nil
}
