package review

import "minesweeper/internal/text"

// Headline leads a review: "128 of 130 moves sound".
func (r *Report) Headline() string {
	sound := r.Counts[Proved] + r.Counts[GoodGuess]
	if all := sound + len(r.Mistakes()); all > 0 {
		return text.Get("review.headline", "Sound", sound, "Count", all)
	}
	return text.Get("review.no_move")
}

// Cost says what the other moves risked. It is empty if there were none.
func (r *Report) Cost() string {
	var counted []string
	for _, kind := range Kinds() {
		if kind.IsMistake() && r.Counts[kind] > 0 {
			counted = append(counted, kind.Counted(r.Counts[kind]))
		}
	}
	if counted == nil {
		return ""
	}
	survival := 1.0
	for _, d := range r.Mistakes() {
		survival *= 1 - d.Verdict.Risk
	}
	return text.Get("review.cost", "Mistakes", text.List(counted...), "Risk", text.Percent(1-survival))
}
