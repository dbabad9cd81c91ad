package review

import "minesweeper/internal/text"

// Figure says what a habit's part takes, and never what dropping it would save, as people click while they think.
func (h Habit) Figure() string {
	took := text.Seconds(h.Own.Time, 1)
	if h.Kind == SlowPace {
		took = text.Seconds(h.Own.each(), 2)
	}
	return text.Get("speed.habit."+string(h.Kind), "Count", h.Own.Count, "Time", took)
}

// Lesson follows the figure. It says what that is measured against, and what to do about it.
func (h Habit) Lesson() string {
	e, tip := h.effort, text.Get("speed.tip."+string(h.Kind))
	switch {
	case h.Kind == SlowPace:
		return h.paceLesson()
	case h.Kind == ExtraClicks && h.IsCompared:
		if !e.UsesFlags() {
			tip = text.Get("speed.tip.openings")
		}
		return text.Sentences(text.Get("speed.their_clicks", "Number", h.Theirs.Count), tip)
	case h.Kind == ExtraClicks:
		return text.Sentences(text.Get("speed.savable", "Number", e.Savable/h.games), tip)
	case h.IsCompared:
		return text.Sentences(text.Get("speed.their_time", "Time", text.Seconds(h.Theirs.Time, 1)), tip)
	}
	return tip
}

// paceLesson tells a racer whether the time goes on jumps to a new place, or on the clicks within one.
func (h Habit) paceLesson() string {
	const fewestJumps = 5
	e, standing := h.effort, text.Get("speed.fastest")
	if h.IsCompared {
		standing = text.Get("speed.their_time", "Time", text.Seconds(h.Theirs.each(), 2))
	} else if !h.IsFastest {
		return text.Get("speed.tip.by_sight")
	}
	if e.Jumps.Count < fewestJumps {
		return text.Sentences(standing, text.Get("speed.tip.pace"))
	}
	figures := text.Get("speed.jumps", "Time", text.Seconds(e.Jumps.each(), 2), "Other", text.Seconds(e.steps().each(), 2))
	if e.JumpRatio() > tournamentJumpRatio {
		return text.Sentences(standing, figures, text.Get("speed.slow_jumps"))
	}
	return text.Sentences(standing, figures, text.Get("speed.quick_jumps"), text.Get("speed.tip.pace"))
}
