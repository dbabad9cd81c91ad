package play

import (
	"time"

	"minesweeper/internal/explain"
	"minesweeper/internal/review"
	"minesweeper/internal/text"
)

// This file words a review.

// Sheet is a review, as it is laid out beside the board.
type Sheet struct {
	// Summary gives the accuracy.
	Summary string
	Counts  []Count
	Moments []Moment
	// Current is the index of the moment on show, or -1.
	Current int
}

// Count is how many moves were of one kind.
type Count struct {
	Sign, Name  string
	Moves       int
	AreMistakes bool
}

// Moment is a move that is marked on a replay's timeline.
type Moment struct {
	// Move is how many moves come before it.
	Move int
	At   time.Duration
	// Sign is its mark, Title and Pattern its labels in a list, and Text all that there is to say of it.
	Sign, Title, Pattern, Text string
}

var kindSigns = map[review.Kind]string{
	review.Proved: "✓", review.GoodGuess: "≈", review.PoorGuess: "?", review.NeedlessRisk: "!", review.Blunder: "✗",
}

func (v *viewer) newSheet() Sheet {
	report := v.review.report
	sheet := Sheet{Summary: report.Summary()}
	for _, kind := range review.Kinds() {
		sheet.Counts = append(sheet.Counts, Count{kindSigns[kind], kind.Name(), report.Counts[kind], kind.IsMistake()})
	}
	for _, d := range v.review.marked {
		sheet.Moments = append(sheet.Moments, Moment{
			Move: d.Move, At: d.At, Sign: kindSigns[d.Kind],
			Title: d.Title(), Pattern: explain.PatternName(d.Pattern), Text: v.spokenDecision(d),
		})
	}
	return sheet
}

func (v *viewer) messageOf(d review.Decision) Message {
	message := Message{Heading: d.Title(), Link: patternLabel(d.Pattern), Text: explain.VerdictWords(v.Size(), d.Verdict).Shown}
	if message.Link != "" {
		message.Heading = text.Labels(message.Heading, message.Link)
	}
	return message
}

func (v *viewer) spokenDecision(d review.Decision) string {
	return text.Sentences(
		text.Get("viewer.move_at", "Move", d.Move+1, "Place", text.Place(v.Size(), d.Verdict.Cell)),
		text.Get("advice.spoken_heading", "Heading", v.messageOf(d).Heading),
		explain.Verdict(v.Size(), d.Verdict),
	)
}

func (v *viewer) momentText() string {
	if decision, found := v.decisionOnShow(); found {
		return v.spokenDecision(decision)
	}
	return ""
}

func (v *viewer) summary() Message {
	pattern, _ := v.review.report.ToPractise()
	link := patternLabel(pattern)
	return Message{Heading: link, Link: link, Text: v.review.report.Advice()}
}

func (v *viewer) spokenSummary() string {
	report := v.review.report
	var counts []string
	for _, kind := range review.Kinds() {
		if report.Counts[kind] > 0 {
			counts = append(counts, kind.Counted(report.Counts[kind]))
		}
	}
	return text.Sentences(report.Summary(), text.Get("advice.spoken_heading", "Heading", text.Series(counts...)), report.Advice())
}
