package coach

import (
	"maps"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// drillRule is a number, less its flags.
type drillRule struct {
	clue, need int
	cells      []int
}

func rulesOfDrill(drill *Drill) (rules []drillRule) {
	size := drill.Layout.Size()
	for clue, number := range drill.Cells {
		rule := drillRule{clue: clue, need: int(number)}
		for _, cell := range size.Neighbours(clue, new([8]int)) {
			if drill.Flags[cell] {
				rule.need--
			} else if drill.Cells[cell] == solver.Covered {
				rule.cells = append(rule.cells, cell)
			}
		}
		if number != solver.Covered && rule.cells != nil {
			rules = append(rules, rule)
		}
	}
	return rules
}

func cellsOfRules(rules []drillRule) []int {
	var cells []int
	for _, rule := range rules {
		cells = append(cells, rule.cells...)
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// forcedByRules tries every filling of the rules' cells.
func forcedByRules(rules ...drillRule) (safe, mines []int) {
	cells := cellsOfRules(rules)
	var filled, canBeMine, canBeSafe cellSet
	var fill func(next int)
	fill = func(next int) {
		for _, rule := range rules {
			placed := (setOf(rule.cells) & filled).count()
			if placed > rule.need || placed+(setOf(rule.cells)&setOf(cells[next:])).count() < rule.need {
				return
			}
		}
		if next == len(cells) {
			canBeMine, canBeSafe = canBeMine|filled, canBeSafe|^filled
			return
		}
		fill(next + 1)
		filled ^= only(cells[next])
		fill(next + 1)
		filled ^= only(cells[next])
	}
	fill(0)
	return slices.Collect((setOf(cells) &^ canBeMine).cells()), slices.Collect((setOf(cells) &^ canBeSafe).cells())
}

// simpleMoves returns the kinds of step that one or two numbers can take.
func simpleMoves(drill *Drill) []solver.Pattern {
	found := map[solver.Pattern]bool{}
	rules := rulesOfDrill(drill)
	for i, a := range rules {
		if safe, mines := forcedByRules(a); len(safe)+len(mines) > 0 {
			return []solver.Pattern{solver.Single}
		}
		for _, b := range rules[:i] {
			if safe, mines := forcedByRules(a, b); len(safe)+len(mines) > 0 {
				found[nameOfPair(drill, rules, a, b)] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(found))
}

func nameOfPair(drill *Drill, rules []drillRule, a, b drillRule) solver.Pattern {
	if a.need > b.need {
		a, b = b, a
	}
	switch numbers := drill.Cells; {
	case a.need != int(numbers[a.clue]) || b.need != int(numbers[b.clue]):
		return solver.Reduction
	case a.need == b.need:
		return solver.OneOne
	case drill.Pattern == solver.OneTwoOne && beginsWall(drill.Layout.Size(), rules, a.clue, b.clue, 1, 2, 1):
		return solver.OneTwoOne
	case drill.Pattern == solver.OneTwoTwoOne && beginsWall(drill.Layout.Size(), rules, a.clue, b.clue, 1, 2, 2, 1):
		return solver.OneTwoTwoOne
	}
	return solver.OneTwo
}

// beginsWall reports whether the line from one number through the next has these needs, each of three cells.
func beginsWall(size game.Size, rules []drillRule, first, second int, needs ...int) bool {
	for i, need := range needs {
		fits := func(rule drillRule) bool {
			return rule.clue == first+i*(second-first) && rule.need == need && len(rule.cells) == 3
		}
		if !slices.ContainsFunc(rules, fits) {
			return false
		}
	}
	return slices.Contains([]int{1, size.Width}, max(first-second, second-first))
}

// hasStepOfFour reports whether any four numbers prove a cell safe. Fewer can prove no more.
func hasStepOfFour(team, rest []drillRule) bool {
	if len(team) == 4 {
		safe, _ := forcedByRules(team...)
		return safe != nil
	}
	for i, rule := range rest {
		if hasStepOfFour(append(team, rule), rest[i+1:]) {
			return true
		}
	}
	return false
}

// safeByTotal tries every way to put the mines that are left in the cells that are left.
func safeByTotal(drill *Drill) []int {
	var cells []int
	left := drill.Mines
	for cell, number := range drill.Cells {
		if drill.Flags[cell] {
			left--
		} else if number == solver.Covered {
			cells = append(cells, cell)
		}
	}
	safe, _ := forcedByRules(append(rulesOfDrill(drill), drillRule{need: left, cells: cells})...)
	return safe
}
