package cli

import (
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/text"
)

type reviewJSON struct {
	// MoveCounts has every kind of move, even one that was never made.
	MoveCounts     map[string]int `json:"move_counts"`
	Guesses        []riskJSON     `json:"guesses"`
	AvoidableRisks []riskJSON     `json:"avoidable_risks"`
	Patterns       []patternJSON  `json:"patterns"`
	// ReviewPartial says that the keys above cover only the moves up to a work limit.
	ReviewPartial bool `json:"review_partial"`
}

type patternJSON struct {
	Pattern solver.Pattern `json:"pattern"`
	Moves   int            `json:"moves"`
	Seconds float64        `json:"seconds"`
}

type riskJSON struct {
	Move        int      `json:"move"`
	TimeSeconds float64  `json:"time_seconds"`
	Cell        cellJSON `json:"cell"`
	Risk        float64  `json:"risk"`
	Text        string   `json:"text"`
}

func toReviewJSON(size game.Size, report *review.Report) reviewJSON {
	found := reviewJSON{MoveCounts: map[string]int{}, Guesses: []riskJSON{}, AvoidableRisks: []riskJSON{}}
	found.Patterns, found.ReviewPartial = []patternJSON{}, report.Partial
	for _, pattern := range solver.Patterns() {
		if tally := report.Patterns[pattern]; tally.Solved > 0 {
			found.Patterns = append(found.Patterns, patternJSON{pattern, tally.Solved, seconds(tally.Time)})
		}
	}
	for _, kind := range review.Kinds() {
		found.MoveCounts[kind.String()] = report.AllCounts[kind]
	}
	risk := func(move int, at time.Duration, v game.Verdict) riskJSON {
		return riskJSON{move + 1, seconds(at), toCellJSON(size, v.Cell), v.Risk, explain.Verdict(size, v)}
	}
	for _, d := range report.Decisions {
		switch d.Kind {
		case review.GoodGuess, review.PoorGuess:
			found.Guesses = append(found.Guesses, risk(d.Move, d.At, d.Verdict))
		case review.NeedlessRisk, review.Blunder:
			found.AvoidableRisks = append(found.AvoidableRisks, risk(d.Move, d.At, d.Verdict))
		}
	}
	for _, u := range report.Unrated {
		found.Guesses = append(found.Guesses, risk(u.Move, u.At, u.Verdict))
	}
	slices.SortFunc(found.Guesses, func(a, b riskJSON) int { return a.Move - b.Move })
	return found
}

func summaryLines(report *review.Report) []string {
	lines := []string{text.Sentences(text.Get("advice.spoken_heading", "Heading", report.Headline()), report.Cost())}
	if times := review.Times(report.Patterns); len(times) > 0 {
		lines = append(lines, text.Get("review.times.title"))
		for _, pace := range times {
			lines = append(lines, "  "+pace.Words())
		}
	}

	return lines
}

func timelineLines(size game.Size, report *review.Report) []string {
	moments := report.KeyMoments()
	if len(moments) == 0 {
		return nil
	}
	lines := []string{text.Get("review.key_moments")}
	for _, d := range moments {
		line := text.Get("review.moment", "Time", text.Seconds(d.At, 2), "Place", text.Place(size, d.Verdict.Cell), "Title", d.Title())
		if d.IsMistake() && d.Pattern != "" {
			line = text.Sentences(line, text.Get("review.missed_pattern", "Name", explain.PatternName(d.Pattern)))
		}
		lines = append(lines, "  "+line, "    "+report.MomentWords(size, d).Spoken)
	}
	return lines
}
