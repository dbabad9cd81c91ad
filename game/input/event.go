package input

// EventKind is something that a mouse button did.
type EventKind uint8

// Most replay formats number the first nine alike, from 1.
const (
	Moved EventKind = iota + 1
	LeftDown
	LeftUp
	RightDown
	RightUp
	MiddleDown
	MiddleUp
	PresetFlag // a flag that stood before the recording began
	BothDown
	LeftChanged
	RightChanged
	MiddleChanged
	ShiftLeftDown
	MarksSwitched // the question-mark setting was turned on or off
)
