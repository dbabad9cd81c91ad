package live

import (
	"time"

	"minesweeper/game"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// result words an ending.
func (e *ending) result() *stage.Result {
	m, record := e.mode, &e.match.record
	r := &stage.Result{Sitting: m.past.sitting.Row()}
	r.Main = m.Offer(stage.Restart, "offer.play_again")
	r.Main.Command = stage.Proceed
	if e.isWin() {
		e.describeWin(r)
	} else {
		e.describeLoss(r)
	}
	if record.Lent > 0 {
		r.Text = text.Sentences(r.Text, text.Get("ending.lent", "Count", record.Lent))
	}
	if e.report != nil && e.figures.Clicks > 1 {
		r.Moves = stage.MovesOf(e.report)
		r.Moves.Link = m.Offer(stage.ReviewGame, "offer.review")
	}
	if e.match.record.Chapter != "" && e.isWin() {
		r.Others = append(r.Others, m.Offer(stage.GoOn, "path.go_on"))
	}
	if record.Daily {
		line := records.ShareLine(records.DailyResult{Day: record.Day, Outcome: e.outcome(), Time: e.figures.Time, Ranked: record.Ranked()})
		r.Others = append(r.Others, stage.Action{Label: text.Get("offer.copy_result"), Do: func() { m.Out.Share(line) }})
	}
	return r
}

func (e *ending) describeWin(r *stage.Result) {
	m := e.mode
	r.Headline, r.Tone, r.Large = text.Get("ending.won"), stage.Good, text.Seconds(e.figures.Time, 2)
	if m.past.showsExpertFigures() {
		r.Figures = []stage.Figure{
			{Value: records.ColumnText(records.BySpeed, records.Result{Figures: e.figures}), Name: text.Get("counter.name.bbbv_per_second"), Tooltip: text.Get("counter.tooltip.bbbv_per_second")},
			{Value: text.Share(e.figures.Efficiency(), 0), Name: text.Get("ending.efficiency"), Tooltip: text.Get("counter.tooltip.efficiency")},
		}
		if e.route != nil && len(e.route.Moves) < e.figures.Clicks {
			r.Others = append(r.Others, m.Offer(stage.WatchRoute, "ending.clicks", "Yours", e.figures.Clicks, "Best", len(e.route.Moves)))
		}
	}
	if !e.match.record.Ranked() {
		r.Text = text.Get("ending.unranked")
	} else if e.standing != nil && e.standing.Overall.Of > 0 {
		describeStanding(r, *e.standing)
	}
	if e.streak > 0 {
		r.Honours = append(r.Honours, text.Get("daily.streak_of", "Count", e.streak))
	}
}

func describeStanding(r *stage.Result, standing records.Standing) {
	overall, noFlags := standing.Overall, standing.NoFlags
	switch {
	case overall.Of == 1:
		r.Honours = append(r.Honours, text.Get("ending.first_win"))
		return
	case overall.Place == 1 && overall.Margin < 10*time.Millisecond:
		r.Honours = append(r.Honours, text.Get("ending.new_best", "Margin", text.Seconds(overall.Margin, 3)))
	case overall.Place == 1:
		r.Honours = append(r.Honours, text.Get("ending.new_best", "Margin", text.Seconds(overall.Margin, 2)))
	}
	r.Figures = append(r.Figures, stage.Figure{
		Value: text.Get("ending.place", "Place", overall.Place), Name: text.Get("ending.of_wins", "Count", overall.Of),
	})
	if noFlags.Of > 0 && noFlags != overall {
		r.Text = text.Get("ending.no_flag_rank", "Place", noFlags.Place, "Of", noFlags.Of)
	}
}

func (e *ending) describeLoss(r *stage.Result) {
	m := e.mode
	r.Headline, r.Tone = text.Get("ending.lost"), stage.Bad
	if e.verdict != nil {
		r.Large, r.Text = text.Get(lossName(*e.verdict)), explain.VerdictWords(m.Size(), *e.verdict).Shown
	}
	if e.proof != nil {
		r.Others = append(r.Others, stage.Action{Label: text.Get("offer.show_proof"), Do: func() { m.Advice.ShowProof(e.proof, game.Outside) }})
	}
	r.Others = append(r.Others, m.Offer(stage.Undo, "offer.undo"))
}

// lossName returns the message that gives a verdict in a few words.
func lossName(v game.Verdict) string {
	switch {
	case v.Finding == game.BlindStart:
		return "ending.verdict.blind_start"
	case v.Finding == game.Avoidable:
		return "ending.verdict.needless_risk"
	case v.Finding == game.KnownMine:
		return "ending.verdict.known_mine"
	case v.Finding == game.WrongChord:
		return "ending.verdict.wrong_flag"
	case v.Finding != game.ForcedGuess:
		return "ending.verdict.unjudged"
	case v.IsCoinToss():
		return "ending.verdict.coin_toss"
	case v.Good:
		return "ending.verdict.bad_luck"
	}
	return "ending.verdict.poor_guess"
}

// announce says the result once, when the verdict or the rank is there to go with it.
func (e *ending) announce() {
	r, out := e.result(), e.mode.Out
	out.Announce(stage.SpokenHeading(r.Headline), stage.SpokenHeading(r.Large))
	for _, honour := range r.Honours {
		out.Announce(stage.SpokenHeading(honour))
	}
	if e.verdict != nil {
		out.Announce(explain.Verdict(e.mode.Size(), *e.verdict))
	} else {
		out.Announce(r.Text)
	}
}
