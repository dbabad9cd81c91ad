package review

import (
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
		risk := chanceOfLosing(r.decisionsThat(func(d Decision) bool { return d.IsMistake() && d.Kind != Blunder }))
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
		survival *= 1 - d.Verdict.Risk
	}
	return min(1-survival, 0.9999)
}

// AdviceText is the closing advice.
func (r *Report) AdviceText() string {
	advice := r.Advise()
	var verdict, tip string
	switch advice.Cause {
	case MissedPattern:
		verdict = text.Get("review.advice.missed", "Name", explain.PatternName(advice.Pattern))
		tip = text.Get("review.practise." + explain.PatternKey(advice.Pattern))
	case Haste:
		verdict = text.Get("review.advice.haste", "Risk", text.Percent(min(advice.Risk, 0.9999)))
		if advice.Risk == 1 {
			verdict = text.Get("review.advice.slip")
		}
	case WrongFlag:
		verdict = text.Get("review.advice.wrong_flag")
	case Guessing:
		verdict = text.Get("review.practise_guessing")
	case SlowPattern:
		verdict = text.Get("review.advice.slow", "Name", explain.PatternName(advice.Pattern), "Time", text.Seconds(advice.Lost, 1))
	case SlowHabit:
		verdict = advice.Habit.Words()
	}
	switch {
	case r.IsFlawless() && verdict == "":
		praise := text.Get("review.advice.flawless")
		if len(r.Blind) > 0 {
			praise = text.Get("review.advice.flawless_after_start")
		}
		return praise
	case r.Ending == LostToForcedGuess && len(r.Mistakes()) == 0:
		return text.Sentences(text.Get("review.advice.bad_luck"), verdict)
	case advice.Cause != NoCause:
		return text.Sentences(verdict, tip)
	case r.Helped > 0 && r.Counts != [len(kindKeys)]int{}:
		return text.Get("review.advice.helped")
	}
	return ""
}

// TimeAdvice names a habit that stands out in a game whose closing advice is about something else. It may be empty.
func (r *Report) TimeAdvice() string {
	if byTime, share := r.costliestTime(); byTime.Cause == SlowHabit && share >= notableWeight && r.Advise().Cause != SlowHabit {
		return byTime.Habit.Words()
	}
	return ""
}

// PartWords count a part's clicks or pauses, and give the time that it takes faster players, if there are any to compare with.
func (r *Report) PartWords(part Part) string {
	words := text.Get("speed.counted."+part.String(), "Count", r.Split[part].Count)
	if theirs, ok := Tournament.Faster(r.Size, r.Effort, 1); ok {
		return text.Sentences(words, text.Get("speed.their_time", "Time", text.Seconds(theirs[part].Time, 1)))
	}
	return words
}
