package mode

import (
	"time"

	"minesweeper/game"
)

// Settings are what a player has chosen. Each is stored as JSON under its own name, and its zero is its default.
type Settings struct {
	Dealing game.Dealing `json:"dealing"`

	QuestionMarks bool      `json:"question_marks"`
	ChordOnClick  bool      `json:"chord_on_click"`
	LongPress     bool      `json:"long_press"`
	NoHelpKeys    bool      `json:"no_help_keys"`
	RestartOnLoss bool      `json:"restart_on_loss"`
	EasyMoves     EasyMoves `json:"easy_moves"`
	// OwnEasyMoves leaves a puzzle's easy moves to the player.
	OwnEasyMoves bool `json:"own_easy_moves"`
	// CountDown is for puzzles and drills, where it is no help.
	CountDown bool `json:"count_down"`

	// Language and Theme are "" to follow the system.
	Language      string `json:"language"`
	Theme         string `json:"theme"`
	NoMotion      bool   `json:"no_motion"`
	DimDone       bool   `json:"dim_done"`
	MarkOverflags bool   `json:"mark_overflags"`
	Counters      bool   `json:"counters"`
	HideClock     bool   `json:"hide_clock"`
	HideRating    bool   `json:"hide_rating"`
	HidePanel     bool   `json:"hide_panel"`

	// Folder is where a file was last saved, or "".
	Folder string `json:"folder"`

	// Zoom is a cell's size in pixels, or 0 to fit the window.
	Zoom       int        `json:"zoom"`
	FollowZoom bool       `json:"follow_zoom"`
	Window     WindowSize `json:"window"`
}

// WindowSize is the window's size, and the board that it was chosen for.
type WindowSize struct {
	Width, Height int
	Maximized     bool
	// X and Y are its place on the desktop, if HasPlace.
	X, Y          int
	HasPlace      bool
	Columns, Rows int
}

// EasyMoves is how much of what single numbers prove is played for the player.
type EasyMoves string

// The choices of easy moves.
const (
	NoEasyMoves EasyMoves = ""
	// EasyFlags lets a click on a number flag its neighbours, when all must be mines.
	EasyFlags EasyMoves = "flags"
	// CertainFlags flags every mine that a single number proves, and opens nothing.
	CertainFlags EasyMoves = "mines"
	// AllEasyMoves plays every move that a single number proves.
	AllEasyMoves EasyMoves = "all"
)

// EasyMovesPace is the time between two rounds of the moves that are played for the player.
const EasyMovesPace = 60 * time.Millisecond
