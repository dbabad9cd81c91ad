package puzzle

import (
	"slices"

	"minesweeper/game"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// withinPar asks for every safe cell in few clicks. Each one counts, even one that changes nothing.
type withinPar struct {
	*attempt
	clicks int
}

var wayMarks = map[game.Action]frame.Mark{game.Flag: frame.ProvedMine, game.Chord: frame.Clue, game.Open: frame.ProvedSafe}

func (j *withinPar) allowsAdvice() bool     { return false }
func (j *withinPar) offers() []frame.Action { return []frame.Action{j.offerToSkip()} }

func (j *withinPar) headline() string {
	return text.Get("speed.par.headline", "Number", j.clicks, "Of", len(j.task.Way))
}

func (j *withinPar) begin() { j.env.Out.Announce(frame.SpokenHeading(j.headline())) }

func (j *withinPar) take(move game.Move) {
	j.clicks++
	if slices.ContainsFunc(j.game.Targets(move), j.task.Layout.IsMine) {
		j.ask(move, j.refuse)
		return
	}
	j.objection = nil
	j.advice.ResetHintState()
	j.apply(move)
	if j.game.Status() != game.Won {
		j.env.Out.Announce(frame.SpokenHeading(j.headline()))
		return
	}
	if j.clicks <= len(j.task.Way) {
		j.solve(func() frame.Basics {
			return frame.Basics{Headline: text.Get("speed.par.met"), Tone: frame.Good, Text: frame.SpokenHeading(j.headline())}
		})
		return
	}
	j.missed = true
	j.solve(func() frame.Basics {
		return frame.Basics{Headline: text.Get("speed.par.over", "Count", j.clicks-len(j.task.Way)), Tone: frame.Poor, Text: j.wayWords()}
	})
	j.showWay()
}

// hint starts the position anew, with the way on it.
func (j *withinPar) hint() int {
	j.clicks = 0
	j.showWay()
	j.env.Out.Tell(j.wayWords())
	return j.task.Way[0].Cell
}

func (j *withinPar) wayWords() string { return text.Get("speed.par.way", "Number", len(j.task.Way)) }

// showWay puts the position back as it was set.
func (j *withinPar) showWay() {
	j.game, j.undos, j.env.Out.Motion = j.task.Game(), j.undos+1, frame.Motion{}
	for _, move := range j.task.Way {
		j.marks.Mark(wayMarks[move.Action], move.Cell)
		name := [...]string{game.Open: "open", game.Flag: "flag", game.Chord: "chord"}[move.Action]
		j.env.Out.Announce(frame.SpokenHeading(text.Get("info.click."+name, "Place", text.Place(j.Size(), move.Cell))))
	}
}
