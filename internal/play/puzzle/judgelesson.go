package puzzle

import "minesweeper/internal/play/frame"

// inLesson keeps the lesson's text in view, and no score.
type inLesson struct {
	judge
	attempt *attempt
	title   func() string
}

func (j inLesson) showsTools() bool { return j.attempt.task.ShowsTools }

// refuses another lesson, for which this one would be lost.
func (j inLesson) refuses(command frame.Command) bool { return command == frame.LearnPattern }

func (j inLesson) describe(p *frame.Task) {
	p.Headline, p.Lesson = j.title(), p.Text
	if p.Hint != nil {
		p.Hint.Pattern.Do = nil
	}
}

func (j inLesson) dots(row *frame.Dots) *frame.Dots {
	for i, dot := range row.Dots {
		if dot == frame.Failed || dot == frame.Helped {
			row.Dots[i] = frame.Passed
		}
	}
	return row
}
