package cli

import (
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/internal/explain"
	"minesweeper/internal/review"
	"minesweeper/internal/text"
)

type reviewJSON struct {
	Decisions int `json:"decisions"`
	// Accuracy is null if there was no decision.
	Accuracy *float64 `json:"accuracy"`
	// MoveCounts has every kind of move, even one that was never made.
	MoveCounts     map[string]int `json:"move_counts"`
	Guesses        []riskJSON     `json:"guesses"`
	AvoidableRisks []riskJSON     `json:"avoidable_risks"`
}

type riskJSON struct {
	Move        int      `json:"move"`
	TimeSeconds float64  `json:"time_seconds"`
	Cell        cellJSON `json:"cell"`
	Risk        float64  `json:"risk"`
	Text        string   `json:"text"`
}

func toReviewJSON(size game.Size, report *review.Report) reviewJSON {
	found := reviewJSON{Decisions: len(report.Decisions), MoveCounts: map[string]int{}, Guesses: []riskJSON{}, AvoidableRisks: []riskJSON{}}
	if share, ok := report.Accuracy(); ok {
		found.Accuracy = &share
	}
	for _, kind := range review.Kinds() {
		found.MoveCounts[kind.String()] = report.Counts[kind]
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
	var counts []string
	for _, kind := range review.Kinds() {
		counts = append(counts, kind.Counted(report.Counts[kind]))
	}
	return []string{report.Summary(), text.Series(counts...)}
}

func timelineLines(size game.Size, report *review.Report) []string {
	moments := report.KeyMoments()
	if len(moments) == 0 {
		return nil
	}
	lines := []string{text.Get("review.key_moments")}
	for _, d := range moments {
		line := text.Get("review.moment", "Time", text.Seconds(d.At, 2), "Place", text.Place(size, d.Verdict.Cell), "Title", d.Title())
		if d.Pattern != "" {
			line = text.Sentences(line, text.Get("review.easiest", "Name", explain.PatternName(d.Pattern)))
		}
		lines = append(lines, "  "+line)
		if d.Kind != review.Proved {
			lines = append(lines, "    "+explain.Verdict(size, d.Verdict))
		}
	}
	return lines
}
