package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"minesweeper/game"
	"minesweeper/internal/coach/review"
)

// run is one player's games on one board.
type run struct {
	player int
	size   game.Size
	games  []*review.Report
}

func effortOf(games []*review.Report) (sum review.Effort) {
	for _, g := range games {
		sum = sum.Plus(g.Effort)
	}
	return sum
}

func runsOf(everyone players) (runs []run) {
	const fewestGames = 5
	for player, games := range everyone {
		bySize := map[game.Size][]*review.Report{}
		for _, g := range games {
			bySize[g.Size] = append(bySize[g.Size], g)
		}
		for size, own := range bySize {
			if len(own) >= fewestGames {
				runs = append(runs, run{player, size, own})
			}
		}
	}
	return runs
}

// fitPeers makes each player one point in a group, however many games they have.
func fitPeers(runs []run, heldOut int) *review.Peers {
	peers, members := new(review.Peers), map[*review.Group][]review.Effort{}
	for _, r := range runs {
		if group, ok := peers.GroupOf(r.size, effortOf(r.games)); ok && r.player != heldOut {
			members[group] = append(members[group], effortOf(r.games))
		}
	}
	for group, efforts := range members {
		slices.SortFunc(efforts, func(a, b review.Effort) int { return cmp.Compare(a.Pace(), b.Pace()) })
		group.Fastest, group.Slowest = efforts[0].Pace(), efforts[len(efforts)-1].Pace()
		group.ClickRate = fitLine(efforts, review.Effort.ClickRate)
		for i := range group.Shares {
			group.Shares[i] = fitLine(efforts, func(e review.Effort) float64 { return e.Split.Share(review.Part(i + 1)) })
		}
	}
	return peers
}

// fitLine is Theil and Sen's, which goes by medians, so that one player with a strong habit does not bend it.
func fitLine(efforts []review.Effort, figure func(review.Effort) float64) review.Line {
	var slopes, starts []float64
	for i, a := range efforts {
		for _, b := range efforts[:i] {
			slopes = append(slopes, (figure(a)-figure(b))/(a.Pace()-b.Pace()))
		}
	}
	slope := median(slopes)
	for _, e := range efforts {
		starts = append(starts, figure(e)-slope*e.Pace())
	}
	return review.Line{median(starts), slope}
}

func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

// reportPeers prints the fit. It then judges each player by a fit without them: how far off it is, and
// whether their odd and their even games, and their earlier and their later ones, are told the same first.
func reportPeers(everyone players) {
	const fewestInAHalf = 10
	runs := runsOf(everyone)
	for _, board := range fitPeers(runs, -1) {
		fmt.Println(strings.NewReplacer("[", "{", "]", "}", " ", ", ").Replace(fmt.Sprintf("%.3f,", board)))
	}
	var misses [4][]float64
	var jumpRatios []float64
	told, halved, byTurns, byTime := map[review.HabitKind]int{}, 0, 0, 0
	for _, r := range runs {
		peers, all := fitPeers(runs, r.player), effortOf(r.games)
		group, _ := peers.GroupOf(r.size, all)
		jumpRatios = append(jumpRatios, all.JumpRatio())
		misses[0] = append(misses[0], math.Abs(group.ClickRate.At(all.Pace())-all.ClickRate()))
		for i, line := range group.Shares {
			misses[i+1] = append(misses[i+1], math.Abs(line.At(all.Pace())-all.Split.Share(review.Part(i+1))))
		}
		if len(r.games) < 2*fewestInAHalf {
			continue
		}
		first := func(games []*review.Report) review.HabitKind {
			return peers.Habits(r.size, effortOf(games), len(games))[0].Kind
		}
		var turns [2][]*review.Report
		for i, g := range r.games {
			turns[i%2] = append(turns[i%2], g)
		}
		told[first(r.games)]++
		halved++
		if first(turns[0]) == first(turns[1]) {
			byTurns++
		}
		if half := len(r.games) / 2; first(r.games[:half]) == first(r.games[half:]) {
			byTime++
		}
	}
	fmt.Printf("At the median, a jump takes %.2f times as long as another useful click\n", median(jumpRatios))
	fmt.Printf("Held out, the median of %d players and boards is off by %.3f clicks a 3BV, and by a share of %.3f in spare flags, %.3f in empty clicks and %.3f in pauses\n",
		len(runs), median(misses[0]), median(misses[1]), median(misses[2]), median(misses[3]))
	fmt.Printf("Of %d with enough games, odd and even games agree for %d, and the earlier and the later for %d. They are told %v\n", halved, byTurns, byTime, told)
}
