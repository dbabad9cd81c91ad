package review

import (
	"slices"

	"minesweeper/internal/coach/explain"
	"minesweeper/internal/text"
)

// Headline leads a review: "128 of 130 moves sound".
func (r *Report) Headline() string {
	sound := r.Counts[Proved] + r.Counts[GoodGuess]
	all := sound + len(r.Mistakes())
	if all > 1 && sound == all {
		return text.Get("review.all_sound", "Number", all)
	}
	if all > 0 {
		return text.Get("review.headline", "Sound", sound, "Count", all)
	}
	return text.Get("review.no_move")
}

// Cost says what the other moves risked, and which were left out. It may be empty.
func (r *Report) Cost() string {
	var sentences, risks []string
	for _, kind := range []Kind{PoorGuess, NeedlessRisk} {
		if r.Counts[kind] > 0 {
			risks = append(risks, kind.Counted(r.Counts[kind]))
		}
	}
	if count := r.Counts[PoorGuess] + r.Counts[NeedlessRisk]; count > 0 {
		risk := chanceOfLosing(slices.DeleteFunc(r.Mistakes(), func(d Decision) bool { return d.Kind == Blunder }))
		sentences = append(sentences, text.Get("review.cost", "Mistakes", text.List(risks...), "Risk", text.Percent(risk), "Count", count))
	}
	if r.Counts[Blunder] > 0 {
		sentences = append(sentences, text.Get("review.blunders", "Count", r.Counts[Blunder]))
	}
	if r.Helped > 0 {
		sentences = append(sentences, text.Get("review.helped_apart", "Count", r.Helped))
	}
	if len(r.TooHard) > 0 {
		sentences = append(sentences, text.Get("review.too_hard", "Count", len(r.TooHard)))
	}
	if r.Partial {
		sentences = append(sentences, text.Get("review.partial"))
	}
	return text.Sentences(sentences...)
}

// chanceOfLosing stays short of a certainty, which only a blunder is.
func chanceOfLosing(risks []Decision) float64 {
	survival := 1.0
	for _, d := range risks {
		survival *= 1 - d.addedRisk()
	}
	return min(1-survival, 0.9999)
}

// Words are empty if there is no cause.
func (a Advice) Words() string {
	at := text.Seconds(a.Mistake.At, 1)
	switch a.Cause {
	case MissedPattern:
		return text.Sentences(text.Get("review.advice.missed", "Name", explain.PatternName(a.Pattern)), text.Get("review.practise."+explain.PatternKey(a.Pattern)))
	case Haste:
		if a.Mistake.Kind == Blunder {
			return text.Get("review.advice.slip")
		}
		return text.Get("review.advice.haste", "Risk", text.Percent(a.Mistake.Verdict.Risk), "Time", at)
	case WrongFlag:
		return text.Get("review.advice.wrong_flag")
	case Guessing:
		return text.Get("review.advice.guessing", "Time", at)
	case SlowPattern:
		return text.Get("review.advice.slow", "Name", explain.PatternName(a.Pattern), "Time", text.Seconds(a.Lost, 1))
	case SlowHabit:
		return text.Sentences(a.Habit.Figure(), a.Habit.Lesson())
	}
	return ""
}

// AdviceText is the closing advice.
func (r *Report) AdviceText() string {
	advice := r.Advise()
	switch {
	case r.Ending == LostToForcedGuess && len(r.Mistakes()) == 0 && len(r.TooHard) == 0:
		return text.Sentences(text.Get("review.advice.bad_luck"), advice.Words())
	case advice.Cause != NoCause:
		return advice.Words()
	case r.IsFlawless() && len(r.Blind) > 0:
		return text.Get("review.advice.flawless_after_start")
	case r.IsFlawless():
		return text.Get("review.advice.flawless")
	case r.Helped > 0 && r.Counts != [len(kindKeys)]int{}:
		return text.Get("review.advice.helped")
	}
	return ""
}

// PartWords count a part's clicks or pauses, and set it beside faster players, if there are any to compare with.
func (r *Report) PartWords(part Part) string {
	words := text.Get("speed.counted."+part.String(), "Count", r.Split[part].Count)
	switch theirs, isCompared := Tournament.Faster(r.Size, r.Effort, 1); {
	case !isCompared:
		return words
	case theirs[part].Time >= r.Split[part].Time:
		return text.Sentences(words, text.Get("speed.no_longer"))
	default:
		return text.Sentences(words, text.Get("speed.their_time", "Time", text.Seconds(theirs[part].Time, 1)))
	}
}
