package cli

import (
	"slices"
	"sort"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/text"
)

type reviewJSON struct {
	// MoveCounts has every kind of move, even one that was never made.
	MoveCounts     map[string]int       `json:"move_counts"`
	Guesses        []riskJSON           `json:"guesses"`
	AvoidableRisks []riskJSON           `json:"avoidable_risks"`
	Patterns       []patternJSON        `json:"patterns"`
	TimeSplit      map[string]spentJSON `json:"time_split"`
	// ReviewPartial says that the keys above cover only the moves up to a work limit.
	ReviewPartial bool `json:"review_partial"`
}

type spentJSON struct {
	Count   int     `json:"count"`
	Seconds float64 `json:"seconds"`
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
	found := reviewJSON{MoveCounts: map[string]int{"blind": len(report.Blind)}, TimeSplit: map[string]spentJSON{}, Guesses: []riskJSON{}, AvoidableRisks: []riskJSON{}}
	found.Patterns, found.ReviewPartial = []patternJSON{}, report.Partial
	for _, pattern := range solver.Patterns() {
		if tally := report.Patterns[pattern]; tally.Solved > 0 {
			found.Patterns = append(found.Patterns, patternJSON{pattern, tally.Solved, seconds(tally.Time)})
		}
	}
	for _, kind := range review.Kinds() {
		found.MoveCounts[kind.String()] = report.Counts[kind]
	}
	for _, part := range review.Parts() {
		found.TimeSplit[part.String()] = spentJSON{report.Split[part].Count, seconds(report.Split[part].Time)}
	}
	risks := slices.Concat(report.Blind, report.Decisions, report.TooHard)
	sort.Slice(risks, func(i, j int) bool { return risks[i].Move < risks[j].Move })
	for _, d := range risks {
		risk := riskJSON{d.Move + 1, seconds(d.At), toCellJSON(size, d.Cell), d.Verdict.Risk, explain.Verdict(size, d.Verdict).Spoken}
		if d.Kind >= review.NeedlessRisk {
			found.AvoidableRisks = append(found.AvoidableRisks, risk)
		} else {
			found.Guesses = append(found.Guesses, risk)
		}
	}
	return found
}

func summaryLines(report *review.Report) []string {
	lines := []string{text.Sentences(text.Get("advice.spoken_heading", "Heading", report.Headline()), report.Cost())}
	if report.IsTimed() {
		lines = append(lines, text.Get("speed.title"))
		for _, part := range review.Parts() {
			if report.Split[part].Count == 0 {
				continue
			}
			lines = append(lines, "  "+text.Sentences(text.Get("speed.took", "Name", part.Name(), "Time", text.Seconds(report.Split[part].Time, 1)), report.PartWords(part)))
		}
	}
	if times := review.Times(report.Patterns); len(times) > 0 {
		lines = append(lines, text.Get("review.times.title"))
		for _, pace := range times {
			lines = append(lines, "  "+pace.Words())
		}
	}

	return lines
}

func timelineLines(size game.Size, report *review.Report) []string {
	return append(momentLines(size, "review.key_moments", report.Moments()), momentLines(size, "speed.detours", report.MomentsOf(review.Useful))...)
}

func momentLines(size game.Size, heading string, moments []review.Moment) []string {
	if len(moments) == 0 {
		return nil
	}
	lines := []string{text.Get(heading)}
	for _, moment := range moments {
		spot := moment.Where()
		line := text.Get("review.moment", "Time", text.Seconds(spot.At, 2), "Place", text.Place(size, spot.Cell), "Title", moment.Title())
		if d, isMove := moment.(review.Decision); isMove && d.Pattern != "" {
			line = text.Sentences(line, text.Get("review.missed_pattern", "Name", explain.PatternName(d.Pattern)))
		}
		lines = append(lines, "  "+line, "    "+moment.Words(size).Spoken)
	}
	return lines
}
