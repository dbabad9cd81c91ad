package puzzles

import (
	"context"
	"math/rand/v2"
	"slices"

	"minesweeper/game/logic"
	"minesweeper/internal/coach/puzzles/rules"
)

// Wish is the kind of puzzle to search for.
type Wish struct {
	// Rating is from LowestRating to HighestRating.
	Rating int
	Rules  rules.Set
	// Unlike is a key idea to avoid, such as the last puzzle's.
	Unlike Key
	// OneIdea, unless it is 0, asks for a classic puzzle of one idea, of that level. The rating then only gives its size.
	OneIdea int
}

// nearEnough is how far a puzzle's rating may be from the wish.
const nearEnough = 100

// keyIdeas has the ratings that each key idea suits, and the most clues that it takes.
var keyIdeas = []struct {
	key                   Key
	lowest, highest, most int
}{
	{Inside, LowestRating, 1100, 2}, {Overlap, 900, 1250, 2}, {ThreeClues, 1200, 1750, 3},
	{Counting, 950, 1149, 2}, {Counting, 1150, 1449, 3}, {Counting, 1450, 1849, 4}, {Counting, 2000, HighestRating, MostClues},
	{FourClues, 1550, 1999, 4}, {ManyClues, 1850, HighestRating, MostClues},
}

// draftLimit is the work past which a proof is surely too long for a player, so that its draft can be dropped.
const draftLimit = 80_000

// search is one attempt at a wish.
type search struct {
	Wish
	finder
	random *rand.Rand
	key    Key
	// most is the most clues that a step may take.
	most int
	// concession is how far past near enough the rating may be.
	concession int
}

// draft is a board, and the cells that are open at its start.
type draft struct {
	board rules.Board
	given logic.Cells
}

func (d *draft) start() position { return positionOf(&d.board, d.given, logic.Cells{}) }

// New searches for a puzzle. Within one release, a seed gives the same on every machine, and
// the next seed aims at another key idea. It fails only if the context ends.
func New(ctx context.Context, wish Wish, seed uint64) (*Puzzle, error) {
	s := &search{Wish: wish, finder: finder{ctx: ctx, proofLimit: draftLimit}, random: rand.New(rand.NewPCG(seed, uint64(wish.Rating)<<8|uint64(wish.Rules)))}
	s.chooseKey(seed)
	s.avoidsDeepProofs = len(wish.Rules.Each()) > 1 // Most of a mixture's are too long for a player.
	nextDraft := s.draftUnderRules
	if wish.Rules == rules.Classic {
		nextDraft = s.classicDraft
	}
	for ctx.Err() == nil {
		if d, found := nextDraft(); found {
			// A draft's proofs had less time, so it may have been overrated.
			if p, err := newPuzzle(ctx, d.board, d.given); err == nil && (s.OneIdea > 0 || s.missOf(p.Rating) <= s.concession) {
				return p, ctx.Err()
			}
		}
	}
	return nil, ctx.Err()
}

func (s *search) chooseKey(seed uint64) {
	if s.OneIdea > 0 {
		s.most = s.OneIdea
		return
	}
	rating := s.Rating
	if rating < 1550 { // Each rule past two adds so many clues to look through that easier ideas reach such a rating.
		rating = max(rating-100*max(len(s.Rules.Each())-2, 0), LowestRating)
	}
	var suited []int
	for i, k := range keyIdeas {
		if k.lowest <= rating && rating <= k.highest {
			suited = append(suited, i)
		}
	}
	if len(suited) > 1 {
		suited = slices.DeleteFunc(suited, func(i int) bool { return keyIdeas[i].key == s.Unlike })
	}
	chosen := keyIdeas[suited[seed%uint64(len(suited))]]
	s.key, s.most = chosen.key, chosen.most
}

// isWrong reports whether a key idea is not the one aimed at. Long proofs are dear to search for, so among those any will do but Unlike.
func (s *search) isWrong(key Key) bool {
	return key != s.key && (s.most <= mostInTeam || key == s.Unlike)
}

// missOf is how far a rating is from being near enough.
func (s *search) missOf(rating int) int {
	return max(rating-s.Rating-nearEnough, s.Rating-rating-nearEnough, 0)
}

// giveCells opens a cell wherever the play is stuck, until the board can be cleared. A sparse start has no easy move.
// It reports whether it could. Each draft begins here, so it also forgets the last one's steps.
func (s *search) giveCells(d *draft, isSparse bool) bool {
	s.steps, s.gaveUp = make(map[uint64][]logic.Step), false
	for p := d.start(); !s.playUntil(&p, d.board.Cells, 2); {
		counted := p.counted()
		cells := s.shuffled(p.unknown().Minus(d.board.Mines))
		// Beside the other clues if it can, so that the puzzle grows from one place.
		cells = append(slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return !d.board.Number(cell).Cells.Meets(counted) }), cells...)
		at := slices.IndexFunc(cells, func(cell int) bool {
			start := positionOf(&d.board, d.given.Plus(logic.CellsOf(cell)), logic.Cells{})
			return !isSparse || start.easyCells().IsEmpty()
		})
		if at < 0 {
			return false
		}
		d.given = d.given.Plus(logic.CellsOf(cells[at]))
		p.settleCells(d.given)
	}
	return true
}

func (s *search) shuffled(cells logic.Cells) []int {
	list := cells.List()
	s.random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}
