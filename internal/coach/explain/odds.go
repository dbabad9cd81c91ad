package explain

import (
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/text"
)

// explainOdds is [Why] for a cell that is not certain.
func explainOdds(ctx context.Context, p solver.Position, flags []bool, cell int) (*Explanation, error) {
	t := newTeller(classic(p), flags, nil)
	if p.Mines == solver.UnknownMines {
		d := t.draft()
		d.outline(t.numbersAround(cell))
		d.say("hint.odds.need_total")
		d.finish()
	} else {
		a, err := solver.Analyze(ctx, p, solver.DefaultLimit)
		if err != nil {
			return nil, err
		}
		t.learn(a.Mines, true)
		t.learn(a.Safe, false)
		t.tellOdds(a, cell, a.IsCoinToss(ctx, cell))
	}
	return &Explanation{Cell: cell, Pages: t.pages, WrongFlag: game.Outside, board: t.board}, ctx.Err()
}

func (t *teller) numbersAround(cell int) []int {
	return slices.DeleteFunc(t.board.Size().Neighbours(cell, new([8]int)), func(clue int) bool { return t.board.(classic).Cells[clue] < 0 })
}

// tellOdds gives the risk, and then what each number beside the cell makes of it.
func (t *teller) tellOdds(a *solver.Analysis, cell int, isCoinToss bool) {
	clues, risk := t.numbersAround(cell), percent(a.Probability[cell])
	d := t.draft()
	d.say("hint.odds.risk", "Risk", risk)
	switch {
	case !a.Exact:
		d.say("hint.odds.estimate")
	case isCoinToss:
		d.say("hint.odds.coin_toss")
	case len(clues) == 0:
		d.sayUntouched(a)
	default:
		d.say("hint.odds.share")
	}
	if linked := t.linkedTo(clues); len(linked) > 0 {
		d.outline(linked)
		d.sayToListener("hint.spoken.outlined", "Places", t.places(linked))
	}
	d.finish()

	var told [][]int
	for _, clue := range clues {
		left, _ := t.needOf(clue)
		cells, need := left.Cells, left.Most
		if slices.ContainsFunc(told, func(other []int) bool { return slices.Equal(cells, other) }) {
			continue
		}
		told = append(told, cells)
		d = t.draft()
		d.sayNeed(clue)
		d.Groups = []Group{{cells, need, need, d.letter(clue), false}}
		alone := percent(float64(need) / float64(len(cells)))
		d.say("hint.odds.alone", "Count", len(cells), "Risk", alone)
		if text.Odds(float64(need)/float64(len(cells))) != text.Odds(a.Probability[cell]) {
			d.say("hint.odds.shifted", "Risk", risk)
		}
		d.sayToListener("hint.spoken.shaded", "Places", t.places(cells))
		d.finish()
	}
}

// sayUntouched gives the odds of a cell beside no number.
func (d *draft) sayUntouched(a *solver.Analysis) {
	cells, mines := 0, 0.0
	for _, cell := range d.undecidedCells() {
		if len(d.numbersAround(cell)) == 0 {
			cells, mines = cells+1, mines+a.Probability[cell]
		}
	}
	d.say("hint.odds.untouched", "Count", cells, "Mines", deferred(func() string { return text.Decimal(mines, 1) }))
}

// linkedTo returns some numbers, and the nearest of those that undecided cells link them to.
func (t *teller) linkedTo(clues []int) []int {
	const mostShown = 16
	linked := slices.Clone(clues)
	for i := 0; i < len(linked) && len(linked) < mostShown; i++ {
		need, _ := t.needOf(linked[i])
		for _, cell := range need.Cells {
			linked = append(linked, without(t.numbersAround(cell), linked)...)
		}
	}
	return linked
}
