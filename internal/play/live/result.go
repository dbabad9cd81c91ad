package live

import (
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

// result words an ending.
func (m *Mode) result() *frame.Result {
	e, record := m.ending, &m.match.record
	r := new(frame.Result)
	if s := m.past.sittingOn(m.RankedBoard()); s != nil {
		r.Sitting = s.summary()
	}
	r.Main = m.Out.Offer(frame.Restart, "offer.play_again")
	if onward := m.Out.Offer(frame.GoOn, "path.go_on"); e.leadsOn {
		r.Main, r.Others = onward, []frame.Action{r.Main}
	} else if e.isWin() && (record.Chapter != "" || m.past.wins == 0) {
		r.Others = []frame.Action{onward}
	}
	r.Main.Command = frame.Proceed
	if e.isWin() {
		m.describeWin(r)
	} else {
		m.describeLoss(r)
	}
	if w := m.match.waste; w != nil {
		r.Text, r.Others = text.Sentences(r.Text, w.words()), append(r.Others, m.offerToStopCounting())
	}
	if record.Lent > 0 {
		r.Text = text.Sentences(r.Text, text.Get("ending.lent", "Count", record.Lent))
	}
	if e.report != nil && e.figures.Clicks > 1 {
		r.Moves = frame.MovesOf(e.report)
		r.Moves.Link = m.Out.Offer(frame.ReviewGame, "offer.review")
	}
	if record.Daily {
		line := records.ShareLine(history.DailyResult{Day: record.Day, Outcome: e.outcome(), Time: e.figures.Time, Ranked: record.Ranked()})
		r.Others = append(r.Others, frame.Action{Label: text.Get("offer.copy_result"), Do: func() { m.Out.Share(line) }})
	}
	return r
}

func (m *Mode) describeWin(r *frame.Result) {
	e := m.ending
	r.Headline, r.Tone, r.Large = text.Get("ending.won"), frame.Good, text.Seconds(e.figures.Time, 2)
	if m.past.showsExpertFigures() {
		r.Figures = []frame.Figure{
			{Value: records.ColumnText(history.BySpeed, history.Result{Figures: e.figures}), Name: text.Get("counter.name.bbbv_per_second"), Tooltip: text.Get("counter.tooltip.bbbv_per_second")},
			{Value: text.Share(e.figures.Efficiency(), 0), Name: text.Get("ending.efficiency"), Tooltip: text.Get("counter.tooltip.efficiency")},
		}
		if e.route != nil && len(e.route.Moves) < e.figures.Clicks && len(e.match.record.HelpedMoves) == 0 {
			r.Others = append(r.Others, m.Out.Offer(frame.WatchRoute, "ending.clicks", "Yours", e.figures.Clicks, "Best", len(e.route.Moves)))
		}
	}
	if !e.match.record.Ranked() {
		r.Text = text.Get("ending.unranked")
	} else if e.standing != nil && e.standing.Overall.Of > 0 {
		describeStanding(r, *e.standing, m.RankedBoard())
	}
	for _, measure := range e.broken {
		if measure != history.Time && slices.Contains(records.Measures(m.past.showsExpertFigures()), measure) { // A time is told by its margin.
			r.Honours = append(r.Honours, records.RecordText(measure, e.best[measure]))
		}
	}
	if e.streak > 0 {
		r.Honours = append(r.Honours, text.Get("daily.streak_of", "Count", e.streak))
	}
}

func describeStanding(r *frame.Result, standing history.Standing, board history.Board) {
	overall, noFlags := standing.Overall, standing.NoFlags
	switch {
	case overall.Of == 1:
		r.Honours, r.Text = append(r.Honours, text.Get("ending.first_win")), records.BoardName(board)
		return
	case overall.Place == 1 && overall.Margin < 10*time.Millisecond:
		r.Honours = append(r.Honours, text.Get("ending.new_best", "Margin", text.Seconds(overall.Margin, 3)))
	case overall.Place == 1:
		r.Honours = append(r.Honours, text.Get("ending.new_best", "Margin", text.Seconds(overall.Margin, 2)))
	}
	r.Figures = append(r.Figures, frame.Figure{
		Value: text.Get("ending.place", "Place", overall.Place), Name: text.Get("ending.of_wins", "Count", overall.Of),
	})
	if noFlags.Of > 0 && noFlags != overall {
		r.Text = text.Get("ending.no_flag_rank", "Place", noFlags.Place, "Of", noFlags.Of)
	}
}

func (m *Mode) describeLoss(r *frame.Result) {
	e := m.ending
	r.Headline, r.Tone = text.Get("ending.lost"), frame.Bad
	if e.verdict != nil {
		r.Large, r.Text = text.Get(lossName(*e.verdict)), explain.Verdict(m.Size(), *e.verdict).Shown
	}
	if !e.isFalseStart && hasPace(e.figures) {
		r.Figures = []frame.Figure{
			{Value: shareSolved(e.figures), Name: text.Get("sitting.solved")}, {Value: estimatedTime(e.figures), Name: text.Get("sitting.estimated")},
		}
	}
	if e.proof != nil {
		r.Others = append(r.Others, frame.Action{Label: text.Get("offer.show_proof"), Do: func() { m.Advice.ShowProof(e.proof, game.Outside) }})
	}
	r.Others = append(r.Others, m.Out.Offer(frame.Undo, "offer.undo"))
}

// lossName returns the message that gives a verdict in a few words.
func lossName(v game.Verdict) string {
	switch {
	case v.Kind == game.BlindStart:
		return "ending.verdict.blind_start"
	case v.Kind == game.Avoidable:
		return "ending.verdict.needless_risk"
	case v.Kind == game.KnownMine:
		return "ending.verdict.known_mine"
	case v.Kind == game.WrongChord:
		return "ending.verdict.wrong_flag"
	case v.Kind != game.ForcedGuess:
		return "ending.verdict.unjudged"
	case v.IsCoinToss():
		return "ending.verdict.coin_toss"
	case v.Good:
		return "ending.verdict.bad_luck"
	}
	return "ending.verdict.poor_guess"
}

// announceResult says the result once, when the verdict or the rank is there to go with it.
func (m *Mode) announceResult() {
	e, r, out := m.ending, m.result(), m.Out
	out.Announce(frame.SpokenHeading(r.Headline), frame.SpokenHeading(r.Large))
	for _, honour := range r.Honours {
		out.Announce(frame.SpokenHeading(honour))
	}
	if e.verdict != nil {
		out.Announce(explain.Verdict(m.Size(), *e.verdict).Spoken)
		for _, figure := range r.Figures {
			out.Announce(frame.SpokenHeading(text.Series(figure.Name, figure.Value)))
		}
	} else {
		out.Announce(r.Text)
	}
}
