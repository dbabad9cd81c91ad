package review

import (
	"time"

	"minesweeper/game/solver"
)

// tournamentMilliseconds are the typical times of the entrants of the ninth Gold Sheep Cup, from "make human-times".
// A pattern that too few of them used often enough has none. docs/dev/teaching.md gives the method and the error.
var tournamentMilliseconds = map[solver.Pattern]int{
	solver.Single: 240, solver.OneOne: 334, solver.OneTwo: 417, solver.OneTwoOne: 275, solver.Reduction: 395, solver.Counting: 439,
}

// tournamentMisses are how many of 1,000 moves at a pattern they got wrong. They met too few 1-2-2-1s and long chains,
// which are given the figures of a 1-2-1 and a chain.
var tournamentMisses = map[solver.Pattern]int{
	solver.Single: 4, solver.OneOne: 146, solver.OneTwo: 187, solver.OneTwoOne: 22, solver.OneTwoTwoOne: 22,
	solver.Reduction: 113, solver.Chain: 594, solver.LongChain: 594, solver.Counting: 45,
}

// tournamentJumpRatio is their median [Effort.JumpRatio].
const tournamentJumpRatio = 1.66

// Tournament is their clicks and their time.
var Tournament = Peers{{
	{0.219, 0.526, [3]Line{{0, 0}, {0.051, 0.071}, {-0.090, 0.421}}, Line{1.165, 0.247}},
	{0.249, 0.454, [3]Line{{-0.005, 0.057}, {0.071, 0.018}, {0.032, 0.055}}, Line{0.793, 1.009}},
}, {
	{0.247, 0.601, [3]Line{{0, 0}, {0.106, -0.141}, {-0.147, 0.659}}, Line{1.203, 0.011}},
	{0.281, 0.511, [3]Line{{-0.015, 0.086}, {-0.069, 0.516}, {0.048, 0.144}}, Line{0.812, 0.734}},
}}

// TournamentMissRate is the share of the moves at a pattern that tournament players get wrong, in the games that they win.
func TournamentMissRate(pattern solver.Pattern) float64 {
	return float64(tournamentMisses[pattern]) / 1000
}

// TournamentTime returns the typical time of a pattern among tournament players, or 0 if there is no figure.
func TournamentTime(pattern solver.Pattern) time.Duration {
	return time.Duration(tournamentMilliseconds[pattern]) * time.Millisecond
}

// TournamentRatio is a pattern's [TournamentTime] as a multiple of that for a single number.
func TournamentRatio(pattern solver.Pattern) float64 {
	return TournamentTime(pattern).Seconds() / TournamentTime(solver.Single).Seconds()
}
