package puzzle

import (
	"strings"

	"minesweeper/game"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

func (m *Mode) Frame() frame.Frame {
	f := frame.Frame{Header: frame.HeaderOf(m.attempt.played()), Strip: m.judge.dots(m.dots()), Tab: frame.LearnTab, Panel: m.panel()}
	f.Header.Title = m.source.Title()
	_, f.Header.ShortTitle, _ = strings.Cut(f.Header.Title, text.LabelGap)
	m.attempt.judging.Describe(&f, m.attempt.judging.Cancel)
	m.judge.describeTime(&f)
	return f
}

func (m *Mode) panel() *frame.Task {
	p := new(frame.Task)
	if m.attempt.isOver {
		p.Basics = m.source.Conclusion(m.results)
	} else {
		m.describeTask(p)
	}
	if p.Ideas = m.judge.ideas(); len(p.Ideas) > 0 {
		p.Hint = m.Advice.Hint(false)
	}
	if m.source.Describe != nil {
		m.source.Describe(p)
	}
	return p
}

func (m *Mode) describeTask(p *frame.Task) {
	a := m.attempt
	p.Hint, p.Headline, p.Text = m.Advice.Hint(m.OffersWhy()), m.judge.headline(), text.Get(a.task.Prompt)
	m.judge.describe(p)
	if untouched := m.Advice.OddsKey().Untouched; untouched.Value != "" { // The board does not show it.
		p.Text = text.Sentences(p.Text, text.Get("lesson.untouched", "Chance", untouched.Value))
	}
	if !m.isOpen() {
		m.describeSolved(p)
		p.Main = m.Out.Offer(frame.Proceed, "offer.continue")
		return
	}
	if a.objection != nil && p.Hint != nil {
		p.Headline, p.Tone, p.Text = text.Get("puzzle.try_again"), frame.Poor, a.objection()
	}
	p.Others = m.judge.offers()
	if m.Advice.Hinted() != game.Outside {
		p.Main = m.Out.Offer(frame.GiveHint, "offer.open_safe")
	} else if p.Hint != nil {
		p.Main = p.Hint.Main
	}
}

func (m *Mode) describeSolved(p *frame.Task) {
	a := m.attempt
	if a.Praise != nil {
		p.Basics = a.Praise()
	}
	if a.proof == nil {
		return
	}
	if !m.Refuses(frame.LearnPattern) {
		p.Others = append(p.Others, frame.Action{Label: frame.PatternLabel(a.proof.Pattern), Command: frame.LearnPattern, Do: m.Action(frame.LearnPattern)})
	}
	if p.Hint == nil {
		p.Others = append(p.Others, frame.Action{Label: text.Get("offer.show_proof"), Do: a.showProof})
	}
}

func (m *Mode) caption() string {
	if m.source.Caption == "" {
		return m.source.Title()
	}
	return text.Get(m.source.Caption, "Number", m.attempt.index+1, "Of", len(m.source.Tasks))
}

func (m *Mode) dots() *frame.Dots {
	dots := make([]frame.Dot, len(m.source.Tasks))
	for i := range m.attempt.index + 1 {
		dots[i] = frame.Passed
	}
	if !m.attempt.isOver {
		dots[m.attempt.index] = frame.UnderWay
	}
	for _, r := range m.results {
		dots[r.index] = r.Dot()
	}
	return &frame.Dots{Dots: dots, Caption: m.caption()}
}

// Decorate lays the task's own marks on the board, and takes the tick off a cell that has been opened.
func (m *Mode) Decorate(look frame.Look, cell int) frame.Look {
	if !m.attempt.isOver {
		look = m.Advice.WithMarks(look, &m.attempt.marks, cell)
	}
	if m.isOpen() && look.Pointer == (frame.Pointer{}) && !look.Hinted && !m.attempt.task.IsInPlace(cell) {
		look.Mark = frame.Elsewhere
	}
	if !m.attempt.isClassic() {
		look.Rule = m.ruleLook(cell)
		look.Pressed = look.Pressed && cell == m.Input.Over // A chord's cells may not be those beside it.
	}
	look.Calm = frame.IsCalm(m.attempt.played(), look.Tile)
	if look.Mark == frame.ProvedSafe && look.Tile.IsNumber() {
		look.Mark = frame.NoMark
	}
	return look
}
