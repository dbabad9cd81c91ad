package puzzle

import (
	"cmp"
	"time"

	"minesweeper/internal/play/frame"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

func (j *wholePuzzle) praise() frame.Basics {
	switch {
	case j.missed:
		return frame.Basics{Headline: text.Get("puzzle.cleared"), Text: text.Get("puzzle.comes_back")}
	case j.helped:
		return frame.Basics{Headline: text.Get("puzzle.cleared"), Text: text.Get("puzzle.cleared_with_help")}
	}
	var took time.Duration // The ideas' own times include those of an earlier sitting.
	if j.isByHand {
		took = j.Took - j.ideaBegan
	}
	for _, milliseconds := range j.try.Times {
		took += time.Duration(milliseconds) * time.Millisecond
	}
	return frame.Basics{Headline: text.Get("solving.solved_in", "Time", text.Seconds(took, 0)), Tone: frame.Good}
}

// ideas names the way that the player took, whatever was easier.
func (j *wholePuzzle) ideas() (cards []frame.Idea) {
	if j.progress != solved {
		return nil
	}
	untimed := len(j.found) - len(j.try.Times) // A try that an earlier release began has no times for its first ideas.
	for i, idea := range j.found {
		if idea == nil || i >= len(j.try.Marks) {
			continue
		}
		card := frame.Idea{Name: idea.Name(), Dot: markDots[rune(j.try.Marks[i])], IsOpen: j.cleared != nil && i == j.revisited, Show: func() { j.revisit(i) }}
		if i >= untimed {
			card.Time = text.Seconds(time.Duration(j.try.Times[i-untimed])*time.Millisecond, 0)
		}
		cards = append(cards, card)
	}
	return cards
}

// revisit takes the board back to an idea, and proves it. For the one on show, it returns to the end.
func (j *wholePuzzle) revisit(index int) {
	if j.cleared != nil && index == j.revisited {
		j.advice.ResetHintState()
		return
	}
	j.cleared, j.solving, j.revisited = cmp.Or(j.cleared, j.solving), j.found[index].Before, index
	j.undos++
	j.advice.ShowIdea(j.found[index])
}

// afterAction brings the cleared board back once an idea's proof has been put away.
func (j *wholePuzzle) afterAction() {
	if j.cleared != nil && !j.advice.IsShown() && !j.advice.IsThinking() {
		j.solving, j.cleared = j.cleared, nil
		j.undos++
	}
}

var markDots = map[rune]frame.Dot{records.CleanMark: frame.Passed, records.MissMark: frame.Failed, records.HelpedMark: frame.Helped}

// dots are those of the ideas, until a round of several tasks is over.
func (j *wholePuzzle) dots(row *frame.Dots) *frame.Dots {
	if j.isOver && !j.isOnlyTask {
		return row
	}
	return j.ideaDots()
}

// ideaDots gives no total until the end, as that depends on the way that the player takes.
func (j *wholePuzzle) ideaDots() *frame.Dots {
	d, done := new(frame.Dots), len(j.try.Opened)
	for _, mark := range j.try.Marks {
		d.Dots = append(d.Dots, markDots[mark])
	}
	if j.try.IsFinished() {
		d.Caption = text.Get("puzzle.title.ideas", "Count", done)
		return d
	}
	if len(d.Dots) == done {
		d.Dots = append(d.Dots, frame.UnderWay)
	}
	d.Caption = text.Get("puzzle.title.idea", "Number", done+1)
	return d
}
