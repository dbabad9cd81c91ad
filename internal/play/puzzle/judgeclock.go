package puzzle

import (
	"time"

	"minesweeper/internal/coach"
	"minesweeper/internal/play/frame"
)

// againstClock gives no help, and goes on at once after any answer.
type againstClock struct {
	judge
	attempt  *attempt
	timeLeft func() (left time.Duration, runs bool)
}

func (j againstClock) allowsHint() bool                  { return false }
func (j againstClock) showsTools() bool                  { return false }
func (j againstClock) offers() []frame.Action            { return nil }
func (j againstClock) leadsStraightOn([]coach.Task) bool { return true }

func (j againstClock) refuses(command frame.Command) bool {
	return !j.attempt.isOver && (command == frame.StudyBoard || command == frame.CopyPosition || command == frame.CountDown)
}

func (j againstClock) isOutOfTime() bool {
	left, _ := j.timeLeft()
	return left == 0
}

// dots leaves out the tasks that are made in advance. The one that the time ran out on stays under way.
func (j againstClock) dots(row *frame.Dots) *frame.Dots {
	row.Dots = row.Dots[:j.attempt.index+1]
	if !j.attempt.isCounted {
		row.Dots[j.attempt.index] = frame.UnderWay
	}
	return row
}

func (j againstClock) describeTime(f *frame.Frame) {
	left, runs := j.timeLeft()
	f.Header.Clock, f.Header.ClockFace = left+time.Second-1, frame.WholeSeconds // It shows 1 for all of the last second.
	if runs && !j.attempt.isOver {
		f.TickWithin(max(left%time.Second, time.Millisecond))
	}
}
