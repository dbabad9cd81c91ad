package advice

import (
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/partial"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// odds is each covered cell's chance of a mine, while the player wants to see it.
type odds struct {
	areWanted bool
	counting  background.Job
	// about is the position that is being counted, or was. Its chances are nil until then.
	about   Version
	chances *chances
}

type chances struct {
	// of has each cell's chance, or noChance where it is not shown.
	of []float64
	// untouched is the chance of the cells that no number touches, or noChance.
	untouched float64
	// note is the message that says how sure they are.
	note    string
	assumes partial.Assumption
}

const noChance = -1

// heatBounds part the levels between the two certainties. They are finest among the low risks, between which a player chooses.
var heatBounds = [frame.HeatLevels - 2]float64{0, 0.12, 0.25, 0.42, 0.62}

// ShowsOdds reports whether the odds are switched on.
func (a *Advice) ShowsOdds() bool { return a.odds.areWanted }

// SetOdds switches them on or off.
func (a *Advice) SetOdds(shown bool) { a.odds.areWanted = shown }

// ToggleOdds is SetOdds for the player.
func (a *Advice) ToggleOdds() {
	a.SetOdds(!a.ShowsOdds())
	if a.ShowsOdds() {
		a.out.Announce(text.Get("advice.odds_shown"))
	} else {
		a.out.Announce(text.Get("advice.odds_hidden"))
	}
}

// Chance is a cell's chance of a mine, where the odds show one.
func (a *Advice) Chance(cell int) float64 {
	if c := a.currentChances(); c != nil {
		return c.of[cell]
	}
	return noChance
}

func (a *Advice) followOdds(now Version) {
	o := &a.odds
	if !a.ShowsOdds() || !a.board.HasOdds() {
		o.counting.Cancel()
		o.chances = nil
		return
	}
	if o.about == now && (o.chances != nil || o.counting.IsRunning()) {
		return
	}
	o.about, o.chances = now, nil
	position := a.position()
	a.work.Run(&o.counting, background.BriefWait, func(ctx context.Context) func() {
		background.Name(ctx, "window.work.odds")
		found := chancesIn(ctx, position)
		return func() { o.chances = found }
	})
}

// chancesIn shows nothing of a position that is impossible. Without a count of its mines, only the certainties are known.
func chancesIn(ctx context.Context, p *partial.Position) *chances {
	c := &chances{of: slices.Repeat([]float64{noChance}, len(p.Cells)), untouched: noChance, note: "advice.odds.certainties"}
	analysis, err := p.Analyze(ctx)
	if err != nil {
		return c
	}
	c.set(0, analysis.Safe)
	c.set(1, analysis.Mines)
	c.assumes = analysis.Assumes
	switch {
	case analysis.Probability == nil:
	case !analysis.Exact:
		c.note = "advice.odds.estimated"
	case analysis.IsRough():
		c.note = "partial.counted_in_view"
	default:
		c.note = "advice.odds.exact"
	}
	size, around := p.Shape.Wide(), new([8]int)
	isOpen := func(cell int) bool { return p.Cells[cell] != solver.Covered }
	for cell, chance := range analysis.Probability {
		switch {
		case !analysis.HasOdds(cell) || c.of[cell] != noChance:
		case slices.ContainsFunc(size.Neighbours(cell, around), isOpen):
			c.of[cell] = chance
		default:
			c.untouched = chance
		}
	}
	return c
}

func (c *chances) set(chance float64, cells []int) {
	for _, cell := range cells {
		c.of[cell] = chance
	}
}

func (a *Advice) currentChances() *chances {
	if a.odds.chances == nil || a.odds.about != a.board.Version() {
		return nil
	}
	return a.odds.chances
}

// decorateOdds leaves a right flag alone, and keeps out of a proof's way: beside one, it colours only what is certain.
func (a *Advice) decorateOdds(look *frame.Look, cell int) {
	c := a.currentChances()
	if c == nil {
		return
	}
	chance, besideProof := c.of[cell], a.Proof() != nil
	isRightFlag := look.Tile == game.Flagged && chance == 1
	if chance == noChance || isRightFlag || besideProof && (look.Hinted || look.Pointer != frame.Pointer{}) {
		return
	}
	look.Odds = text.Odds(chance)
	if !besideProof || chance == 0 || chance == 1 {
		look.Heat = heatOf(chance)
	}
}

func heatOf(chance float64) uint8 {
	if chance == 1 {
		return frame.HeatLevels
	}
	level := uint8(1)
	for _, bound := range heatBounds {
		if chance > bound {
			level++
		}
	}
	return level
}

// OddsKey words the key to the odds on the board. It is empty if they are off.
func (a *Advice) OddsKey() frame.OddsKey {
	if !a.ShowsOdds() || !a.board.HasOdds() {
		return frame.OddsKey{}
	}
	key := frame.OddsKey{Levels: []string{text.Get("advice.odds.safe")}}
	for _, bound := range heatBounds[1:] {
		key.Levels = append(key.Levels, text.Get("advice.odds.up_to", "Chance", text.Percent(bound)))
	}
	key.Levels = append(key.Levels, text.Get("advice.odds.over", "Chance", text.Percent(heatBounds[len(heatBounds)-1])), text.Get("advice.odds.mine"))
	if c := a.currentChances(); c != nil {
		key.Note = text.Sentences(text.Get(c.note), a.guessesNote())
		if c.untouched != noChance {
			key.Untouched = frame.Figure{Value: text.Percent(c.untouched), Name: text.Get("advice.odds.untouched")}
		}
	}
	return key
}

// OddsAssume returns what the odds on the board take for granted.
func (a *Advice) OddsAssume() partial.Assumption {
	if c := a.currentChances(); c != nil {
		return c.assumes
	}
	return partial.Assumption{}
}

// Odds words the odds on the board as a panel. It is nil if they are off.
func (a *Advice) Odds() *frame.Odds {
	key := a.OddsKey()
	if key.Levels == nil {
		return nil
	}
	return &frame.Odds{Basics: frame.Basics{Headline: text.Get("advice.headline.odds"), Main: a.out.Offer(frame.ShowOdds, "offer.hide_odds")}, Key: key}
}
