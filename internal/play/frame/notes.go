package frame

// Tool is what a click on the board does.
type Tool uint8

// The tools. The last two make the player's notes, and open nothing.
const (
	OpenCells Tool = iota
	Grouping
	Supposing
)

// The commands of the notes.
const (
	OpenTool    Command = "open_tool"
	GroupTool   Command = "group_tool"
	SupposeTool Command = "suppose_tool"
	CountDown   Command = "count_down"
)

// ToolCommands has the command that takes up each [Tool].
var ToolCommands = []Command{OpenCells: OpenTool, Grouping: GroupTool, Supposing: SupposeTool}

// Tools are the notes' buttons. They stand in the strip's place.
type Tools struct {
	InUse      Tool
	CountsDown bool
}

// Notes is the panel of the tool in use.
type Notes struct {
	Basics
	// Lesson and Rules are the task's, which stay in view.
	Lesson string
	Rules  []Rule
	// Broken says which clue the supposition breaks, or is "".
	Broken string
	// Bounds and Counts are for the group that is chosen.
	Groups, Bounds, Counts []Choice
	Tip                    string
}

// Choice is one of a few buttons, of which one is chosen.
type Choice struct {
	Label    string
	IsChosen bool
	Do       func()
}

// NoteLook is what the player's notes add to a cell, beyond a hint's marks.
type NoteLook struct {
	// IsSupposing is set on each cell that a click would suppose, and IsFirst on the one that the supposition began with.
	IsSupposing, IsFirst bool
	// IsCounted is set on the cells of the clue that the player is pointing at.
	IsCounted bool
	// Found is how many of a number's mines are flagged or supposed, while counting down.
	Found int8
}

func (*Tools) isStrip() {}
