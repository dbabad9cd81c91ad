package main

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"minesweeper/game/solver"
	"minesweeper/game/solver/prospect"
)

// ofChoices is the kind of run that train reads.
const ofChoices = "choices"

// shortEndgame is the most layouts that are searched to the end while collecting.
// It is quicker than the solver's own limit, and lets the network see small positions too.
const shortEndgame = 400

// fewCandidates is how many cells each later guess of a branch looks into. Weaker play changes all the rivals alike, and is quicker.
const fewCandidates = 5

const mostBranches = 5

// choice is a position that needs a guess, and how rival guesses fared from it.
// It holds no features, so that they can change without new games.
type choice struct {
	Cells []int8
	// Reach is the chance of surviving until it.
	Reach float64
	// Branches begin with the guess that the solver took.
	Branches []branch
}

// branch is a guess that survived, and the score of the rest of its game.
type branch struct {
	Cell, Number int
	Score        float64
}

func collectCommand() *cobra.Command {
	var flags runFlags
	command := &cobra.Command{Use: "collect FOLDER", Short: "Play out rival guesses, for train to learn from", Args: cobra.ExactArgs(1)}
	flags.add(command.Flags())
	command.RunE = func(command *cobra.Command, args []string) error {
		b, network, err := flags.read()
		if err != nil {
			return err
		}
		h := header{Boards: b, Kind: ofChoices, Network: *network}
		return fill(command.Context(), args[0], h, flags.games, flags.jobs, func() playFunc[choice] {
			c := collector{boards: b, study: prospect.Study{Network: network, EndgameLayouts: shortEndgame}}
			return c.play
		})
	}
	return command
}

type collector struct {
	boards      boards
	study       prospect.Study
	game, trial playout
}

// play follows the solver through a game, and tries rivals of each guess that it weighs.
func (c *collector) play(ctx context.Context, seed uint64) (choices []choice, err error) {
	if err := c.game.begin(ctx, c.boards, seed); err != nil {
		return nil, err
	}
	var seen []prospect.Candidate
	watching := c.study
	watching.Saw = func(candidate prospect.Candidate) { seen = append(seen, candidate) }
	c.game.study = c.study // Each trial is a copy of the game, and plays on in haste.
	c.game.study.Candidates = fewCandidates
	random, known := rand.New(rand.NewPCG(seed, 1)), make(map[uint64]float64)
	for reach := 1.0; ; {
		a, err := c.game.advance(ctx)
		if err != nil {
			return nil, err
		}
		seen = seen[:0]
		guess, mustGuess := a.StudyGuess(ctx, watching)
		if !mustGuess || guess.Reason == solver.Endgame {
			return choices, ctx.Err()
		}
		if cells := pickRivals(seen, guess.Cell, random); len(cells) > 1 {
			branches, err := c.tryEach(ctx, a, cells, known)
			if err != nil {
				return nil, err
			}
			choices = append(choices, choice{slices.Clone(c.game.seen.Cells), reach, branches})
		}
		if err := c.game.survive(ctx, a, guess.Cell); err != nil {
			return nil, err
		}
		reach *= 1 - guess.Risk
	}
}

func (c *collector) tryEach(ctx context.Context, a *solver.Analysis, cells []int, known map[uint64]float64) ([]branch, error) {
	branches := make([]branch, len(cells))
	for i, cell := range cells {
		c.trial.set(&c.game)
		if err := c.trial.survive(ctx, a, cell); err != nil {
			return nil, err
		}
		score, err := c.trial.finish(ctx, known)
		if err != nil {
			return nil, err
		}
		branches[i] = branch{cell, int(c.trial.seen.Cells[cell]), score}
	}
	return branches, nil
}

// pickRivals returns the chosen cell and a few others, drawn the more often the better they scored.
func pickRivals(seen []prospect.Candidate, chosen int, random *rand.Rand) []int {
	const temperature, hopeless = 0.02, 0.85
	place := slices.IndexFunc(seen, func(c prospect.Candidate) bool { return c.Cell == chosen })
	if place < 0 {
		return nil
	}
	var rivals []prospect.Candidate
	for _, c := range seen {
		if share := c.Score / seen[place].Score; c.Cell != chosen && share > hopeless {
			c.Score = share/temperature - math.Log(random.ExpFloat64())
			rivals = append(rivals, c)
		}
	}
	slices.SortFunc(rivals, func(a, b prospect.Candidate) int { return cmp.Compare(b.Score, a.Score) })
	cells := []int{chosen}
	for _, c := range rivals[:min(len(rivals), mostBranches-1)] {
		cells = append(cells, c.Cell)
	}
	return cells
}
