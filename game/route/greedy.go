package route

import "context"

// greedyPlayer plays as the ZiNi estimate does: it chords the number that saves
// the most clicks now, and if every chord would lose, clicks the next unit of 3BV.
type greedyPlayer struct {
	*player
	// offers holds numbers by what they saved when last looked at.
	offers [blockCells][]int
}

// greedyChords returns the numbers that a greedyPlayer chords.
func greedyChords(ctx context.Context, b *board) ([]int, error) {
	g := greedyPlayer{player: newPlayer(b)}
	for cell := range b.kinds {
		g.offer(cell)
	}
	var chords []int
	for cell := 0; cell < b.Cells(); {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		switch number, found := g.takeBest(); {
		case found:
			g.click(number)
			g.chord(number)
			chords = append(chords, number)
		case b.kinds[cell].isUnit() && !g.done[cell]:
			g.click(cell)
		default:
			cell++
		}
		g.offerChanged()
	}
	return chords, nil
}

// saving is how many clicks chording a number now would save, against clicking its units one by one.
func (g *greedyPlayer) saving(number int) int {
	saved := -1
	if !g.done[number] {
		saved--
	}
	var buffer [blockCells]int
	for _, cell := range g.touched(number, &buffer) {
		switch {
		case g.done[cell]:
		case g.kinds[cell] == mine:
			saved--
		case g.kinds[cell].isUnit():
			saved++
		}
	}
	return saved
}

func (g *greedyPlayer) offer(cell int) {
	if !g.kinds[cell].isNumber() {
		return
	}
	if saved := g.saving(cell); saved >= 0 {
		g.offers[saved] = append(g.offers[saved], cell)
	}
}

// offerChanged looks again at the numbers that may save more than they did: those just opened, or beside a new flag.
func (g *greedyPlayer) offerChanged() {
	var buffer [8]int
	for _, cell := range g.changed {
		g.offer(cell)
		if g.kinds[cell] == mine {
			for _, neighbour := range g.Neighbours(cell, &buffer) {
				g.offer(neighbour)
			}
		}
	}
	g.changed = g.changed[:0]
}

// takeBest returns the number that saves the most, unless all would lose.
func (g *greedyPlayer) takeBest() (number int, found bool) {
	for saved := len(g.offers) - 1; saved >= 0; saved-- {
		for len(g.offers[saved]) > 0 {
			number, g.offers[saved] = g.offers[saved][0], g.offers[saved][1:]
			if g.saving(number) >= saved {
				return number, true
			}
			g.offer(number)
		}
	}
	return 0, false
}
