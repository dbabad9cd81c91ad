package puzzles

import (
	"cmp"
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// Idea is a place where single numbers stop. Its cost has two causes: how hard its steps are, and how few are on offer.
// Costs are whole numbers, in hundredths of a 1-1, so that a seed gives one puzzle on every machine.
type Idea struct {
	Pattern solver.Pattern
	Level   int
	// Patterns are those of all its steps.
	Patterns []solver.Pattern
	cost     int
	// IsTooLong is set if a step takes more numbers than a player can be asked to hold in mind.
	IsTooLong bool
}

const mostNumbers = 7

// pairCosts follow tournament players' times for such moves, their flags included.
var pairCosts = map[solver.Pattern]int{solver.OneOne: 100, solver.OneTwo: 141, solver.OneTwoOne: 128, solver.Reduction: 117}

// stepCost prices steps of two numbers by pairCosts. Longer steps are too rare there, so their costs are estimates.
func stepCost(step solver.Deduction) int {
	const ownPair, perNumberInAChain, counting = 130, 150, 250
	switch numbers := min(len(step.Clues), mostNumbers); {
	case step.UsesTotal:
		return counting + numbers*perNumberInAChain/3
	case numbers == 1:
		return 0
	case numbers > 2:
		return (numbers - 1) * perNumberInAChain
	}
	return cmp.Or(pairCosts[step.Pattern], ownPair)
}

func ideaOf(ctx context.Context, p solver.Position, known []bool, hint *solver.Hint) Idea {
	idea, hardest, sum := Idea{Pattern: hint.Pattern, Level: hint.Level}, 0, 0
	for _, step := range hint.Steps {
		idea.Patterns = append(idea.Patterns, step.Pattern)
		idea.IsTooLong = idea.IsTooLong || len(step.Clues) > mostNumbers
		hardest, sum = max(hardest, stepCost(step)), sum+stepCost(step)
	}
	// A search costs from 70% of a step, with a way in at every few numbers, to 150%, with one among twenty.
	numbersPerWay := liveNumbers(p, known) / waysIn(ctx, p)
	search := min(max(55+5*numbersPerWay, 70), 150)
	idea.cost = (hardest + sum) / 2 * search / 100
	return idea
}

// liveNumbers counts the numbers that touch an undecided cell.
func liveNumbers(p solver.Position, known []bool) (count int) {
	size, around := game.Size{Width: p.Width, Height: p.Height}, new([8]int)
	isUndecided := func(cell int) bool { return p.Cells[cell] == solver.Covered && !known[cell] }
	for _, cell := range OpenCells(p) {
		if slices.ContainsFunc(size.Neighbours(cell, around), isUndecided) {
			count++
		}
	}
	return count
}

// waysIn counts the places that have a provably safe cell.
func waysIn(ctx context.Context, p solver.Position) int {
	certain, err := solver.FindCertain(ctx, p, solver.DefaultLimit)
	if err != nil {
		return 1
	}
	var places []int
	for _, cell := range certain.Safe {
		if !slices.ContainsFunc(places, func(place int) bool { return game.SizeOf(p).IsCloseBy(place, cell) }) {
			places = append(places, cell)
		}
	}
	return max(len(places), 1)
}

func costOf(ideas []Idea) (cost int) {
	for _, idea := range ideas {
		cost += idea.cost
	}
	return cost
}

// The ratings that a puzzle can be asked for.
const (
	LowestRating  = 800
	HighestRating = 2600
)

// costAtRating has a cost for every ratingStep from firstRating. Each is 35 to 50% more than the last.
var costAtRating = []int{60, 90, 135, 205, 305, 460, 700, 1020, 1450, 2050, 2800, 3800, 5100}

const firstRating, ratingStep = 600, 200

func ratingOf(cost int) int {
	i := 0
	for i+2 < len(costAtRating) && cost >= costAtRating[i+1] {
		i++
	}
	return firstRating + ratingStep*i + ratingStep*(cost-costAtRating[i])/(costAtRating[i+1]-costAtRating[i])
}

func costFor(rating int) int {
	i, part := (rating-firstRating)/ratingStep, (rating-firstRating)%ratingStep
	return costAtRating[i] + (costAtRating[i+1]-costAtRating[i])*part/ratingStep
}
