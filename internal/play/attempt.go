package play

import (
	"context"
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/explain"
	"minesweeper/internal/store"
	"minesweeper/internal/text"
)

// attempt is how a puzzle's task is going.
type attempt struct {
	clock   clock
	judging task
	// lastChange is when the task was set or solved.
	lastChange time.Time

	missed, helped, nudged bool
	// solution is set once the task is solved, and proof says why the answer was safe.
	solution *Message
	proof    *explain.Explanation
}

// readingTime keeps the second half of a double click from turning the page.
const readingTime = 400 * time.Millisecond

func (p *puzzle) move(m game.Move) {
	task, opens := p.task(), len(p.game.Targets(m)) > 0
	if m.Cell == game.Outside {
		return
	}
	p.cursor = m.Cell
	p.attempt.clock.run(p.isOpen())
	switch {
	case !p.isOpen():
		if p.session.host.Now().Sub(p.attempt.lastChange) >= readingTime {
			p.goOn()
		}
	case len(task.Targets) > 0:
		p.moveOnTarget(m)
	case m.Action == game.Open && p.game.Tile(m.Cell) == game.Flagged:
		p.session.Tell(text.Get("puzzle.how_to.unflag"))
	case opens:
		p.judge(m)
	default:
		p.apply(m)
	}
}

// moveOnTarget allows only the moves that a lesson asks for, and says how to make them.
func (p *puzzle) moveOnTarget(m game.Move) {
	task := p.task()
	wanted := map[coach.Goal]game.Action{coach.Open: game.Open, coach.Flag: game.Flag, coach.Chord: game.Chord}[task.Goal]
	if m.Action == game.FlagOrQuestion {
		m.Action = game.Flag
	}
	switch {
	case task.Goal == coach.Chord && slices.Contains(task.Marks.Safe, m.Cell):
		p.session.Tell(text.Get("puzzle.wrong.no_chord"))
	case !slices.Contains(task.Targets, m.Cell):
		p.session.Tell(text.Get("puzzle.wrong.cell"))
	case m.Action != wanted:
		p.session.Tell(text.Get("puzzle.how_to." + string(task.Goal)))
	default:
		p.apply(m)
		if !slices.ContainsFunc(task.Targets, func(cell int) bool { return p.game.Tile(cell) == game.Covered }) {
			p.solve(Message{Heading: text.Get("puzzle.right"), Tone: Good})
		}
	}
}

func (p *puzzle) apply(m game.Move) {
	score := p.game.Score()
	if !p.game.Apply(m) {
		p.session.announce(text.Get("game.nothing_changed"))
		return
	}
	p.session.announce(moveText(p.game, m, p.game.Score()-score))
	switch {
	case p.game.Status() == game.Won:
		p.session.events.Motion = Motion{Win, m.Cell}
	case m.Action == game.Open && p.game.Score() > score+1:
		p.session.events.Motion = Motion{Opening, m.Cell}
	}
}

// judge lets a move open cells only if it is proved safe.
func (p *puzzle) judge(m game.Move) {
	task, trial := p.task(), p.game.Trial(m)
	p.background(&p.attempt.judging, fullWait, func(ctx context.Context) func() {
		answer, _ := task.Judge(ctx, trial) // It fails only if it is cancelled, and is then dropped.
		if answer.Right {
			return func() { p.accept(m, answer) }
		}
		return func() { p.refuse(answer) }
	})
}

func (p *puzzle) refuse(answer coach.Answer) {
	p.attempt.missed = true
	p.session.Tell(answer.Objection)
	p.advice.resetHintState()
	p.advice.asked = answer.Cell
	p.advice.showExplanation(answer.Reason)
}

func (p *puzzle) accept(m game.Move, answer coach.Answer) {
	if answer.Risk > 0 {
		p.solve(Message{Heading: text.Get("puzzle.good_guess"), Tone: Good, Text: text.Get("puzzle.by_odds", "Risk", text.Percent(answer.Risk))})
		p.advice.mark(answer.Cell, Guess)
		return
	}
	p.apply(m)
	switch {
	case p.task().Goal != coach.Clear:
		p.attempt.proof = answer.Reason
		p.solve(p.praise(answer.Reason))
	case p.game.Status() == game.Won:
		p.goOn()
	default:
		p.attempt.nudged = false
		p.showPrompt()
		p.advice.refreshOdds()
	}
}

func (p *puzzle) praise(proof *explain.Explanation) Message {
	link := patternLabel(proof.Pattern)
	praise := Message{Heading: text.Labels(text.Get("puzzle.right"), link), Link: link, Tone: Good}
	switch {
	case p.attempt.missed:
		praise.Text = text.Get("puzzle.after_a_miss")
	case p.attempt.helped:
		praise.Text = text.Get("puzzle.with_help")
	default:
		praise.Text = text.Get("puzzle.found_in", "Time", text.Seconds(p.attempt.clock.read(), 1))
	}
	return praise
}

// solve ends the task. If the next one goes on from the position that it has reached, that comes at once.
func (p *puzzle) solve(praise Message) {
	p.attempt.solution, p.attempt.lastChange = &praise, p.session.host.Now()
	p.count(!p.attempt.missed && !p.attempt.helped)
	if next := p.index + 1; len(p.task().Targets) > 0 && next < len(p.course.tasks) && p.course.tasks[next].GoesOnFrom(p.game) {
		p.goOn()
		return
	}
	p.advice.resetHintState()
	p.advice.refreshOdds()
	p.session.announce(text.Sentences(text.Get("advice.spoken_heading", "Heading", praise.Heading), praise.Text, text.Get("puzzle.spoken.go_on")))
}

func (p *puzzle) skip() {
	p.count(false)
	p.goOn()
}

// count adds the task to the score, and a drill to the player's skill at its pattern.
func (p *puzzle) count(right bool) {
	p.attempt.clock.run(false)
	took, now := p.attempt.clock.read(), p.session.host.Now()
	p.score.of++
	p.score.time += took
	if right {
		p.score.right++
	}
	if pattern := p.task().Drilled; pattern != "" {
		p.session.saver.store.UpdateSkill(pattern, func(skill *store.Skill) { coach.NoteDrill((*coach.Skill)(skill), right, took, now) })
	}
}

// showProof takes the answer back, to show why it was safe.
func (p *puzzle) showProof() {
	if p.game.Tile(p.attempt.proof.Cell).IsNumber() {
		p.game.Apply(game.Move{Action: game.Undo})
	}
	p.advice.asked = p.attempt.proof.Cell
	p.advice.showExplanation(p.attempt.proof)
}

// lessonOnShow leads nowhere from a lesson, which would be lost.
func (p *puzzle) lessonOnShow() string {
	if p.course.lesson != nil {
		return ""
	}
	if proof := p.attempt.proof; proof != nil && p.conclusion == nil {
		return string(proof.Pattern)
	}
	return p.stage.lessonOnShow()
}
