package puzzles

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"minesweeper/game/logic"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/text"
)

// Idea is the easiest reasoning that proves the cell that a player chose, whatever was easier elsewhere.
// Its Pattern is one of the classic game only if the puzzle has a Layout.
type Idea struct {
	*solver.Hint
	// Before is the board as it stood.
	Before *Solving
}

// Proof explains it on the board as it stood. It fails only if the context ends.
func (i *Idea) Proof(ctx context.Context) (*explain.Explanation, error) {
	e, err := explain.Explain(ctx, i.Before.view(), i.Before.byCell(i.Before.flags), i.Hint)
	e.Name = i.Name
	return e, err
}

// Name words its hardest step, as a label: "1-1 along the edge", or "Two rows and a colour".
func (i *Idea) Name() string {
	const mostCounted = 4
	step := i.Hardest()
	areNumbers := !slices.ContainsFunc(step.Clues, func(id int) bool { return rules.KindOf(id) != rules.Number })
	switch left := i.Before.Size().Mines - i.knownAt(step).Count(); {
	case step.UsesTotal && left == 1:
		return text.Get("idea.counting_one")
	case step.UsesTotal && 1 < left && left <= mostCounted:
		return text.Get("idea.counting_last", "Number", inWords(left))
	case step.UsesTotal && (areNumbers || len(step.Clues) > MostClues):
		return text.Get("idea.counting")
	case step.Shape != "":
		return i.patternName(step)
	case areNumbers && len(step.Clues) == 2:
		return i.pairName(step)
	case areNumbers && len(step.Clues) > 2:
		return text.Get("idea.chain", "Number", inWords(len(step.Clues)))
	}
	return kindsName(withTotal(step.Step).Clues)
}

// knownAt returns the mines that are known by the time of a step.
func (i *Idea) knownAt(step solver.Deduction) logic.Cells {
	known := logic.CellsOf(i.Known...)
	for _, earlier := range i.Steps {
		if cellsOf(earlier.Step) == cellsOf(step.Step) {
			break
		}
		known = known.Plus(logic.CellsOf(earlier.Mines...))
	}
	return known
}

func (i *Idea) patternName(step solver.Deduction) string {
	var numbers, needs []string
	for _, cell := range step.Outline {
		c := i.Before.at.board.Number(cell)
		numbers, needs = append(numbers, strconv.Itoa(c.Most)), append(needs, strconv.Itoa(c.Most-c.Cells.Within(i.knownAt(step)).Count()))
	}
	if needs[0] > needs[len(needs)-1] { // The numbers go in the order of the pattern's name.
		slices.Reverse(numbers)
		slices.Reverse(needs)
	}
	shown, shape := strings.Join(numbers, "-"), string(step.Shape)
	isOnEdge := func(cell int) bool { return i.Before.at.board.Number(cell).Cells.Count() < 8 }
	switch {
	case strings.Join(needs, "-") != shape:
		return text.Get("idea.works_like", "Numbers", shown, "Pattern", shape)
	case shown != shape:
		return text.Get("idea.reduced", "Numbers", shown, "Pattern", shape)
	case len(numbers) > 2:
		return text.Get("idea.on_a_wall", "Pattern", shape)
	case slices.ContainsFunc(step.Outline, isOnEdge):
		return text.Get("idea.on_the_edge", "Pattern", shape)
	}
	return text.Get("idea.in_the_open", "Pattern", shape)
}

func (i *Idea) pairName(step solver.Deduction) string {
	a, b := i.Before.Tile(step.Clues[0]), i.Before.Tile(step.Clues[1])
	if len(step.Mines) == 0 {
		return text.Get("idea.satisfies", "First", int(min(a, b)), "Second", int(max(a, b)))
	}
	return text.Get("idea.overlaps", "First", int(max(a, b)), "Second", int(min(a, b)))
}

// kindsName counts the clues of each kind, the commonest first.
func kindsName(clues []int) string {
	var kinds []rules.Kind
	counts := map[rules.Kind]int{}
	for _, id := range clues {
		if counts[rules.KindOf(id)]++; counts[rules.KindOf(id)] == 1 {
			kinds = append(kinds, rules.KindOf(id))
		}
	}
	slices.SortStableFunc(kinds, func(a, b rules.Kind) int { return counts[b] - counts[a] })
	var parts []string
	for _, kind := range kinds {
		if counts[kind] == 1 {
			parts = append(parts, text.Get("idea.single."+kind.String()))
		} else {
			parts = append(parts, text.Get("idea.several."+kind.String(), "Number", inWords(counts[kind])))
		}
	}
	name := []rune(text.List(parts...))
	if text.Language() == "tr" {
		name[0] = unicode.TurkishCase.ToUpper(name[0])
	}
	name[0] = unicode.ToUpper(name[0])
	return string(name)
}

func inWords(count int) string {
	if count < 2 || count > MostClues {
		return strconv.Itoa(count)
	}
	return text.Get("idea.in_words." + strconv.Itoa(count))
}
