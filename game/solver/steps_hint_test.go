package solver

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// knowing is the cells that are settled: true for a mine.
type knowing map[int]bool

// naiveForced tries every filling of the cells beside some numbers, and returns the cells that never vary.
func naiveForced(p Position, known knowing, clues []int) knowing {
	touched, _ := coveredAround(p, clues)
	var forced knowing
	eachFit(p, clues, touched, func(mines []bool, _ int) {
		if slices.ContainsFunc(touched, func(cell int) bool { is, ok := known[cell]; return ok && is != mines[cell] }) {
			return
		}
		if forced == nil {
			forced = knowing{}
			for _, cell := range touched {
				if _, ok := known[cell]; !ok {
					forced[cell] = mines[cell]
				}
			}
		}
		maps.DeleteFunc(forced, func(cell int, is bool) bool { return is != mines[cell] })
	})
	return forced
}

// naiveLevel tries every set of numbers, linked or not. It adds the mines that it finds to known, and
// returns the level and the safe cells. It stops early once it knows as many mines as enough.
func naiveLevel(p Position, known knowing, enough int) (level int, safes []int) {
	level = 1
	for size := 1; size < TopLevel && len(known) != enough; size++ {
		level = max(level, size)
		live := slices.DeleteFunc(openCells(p), func(clue int) bool {
			return !slices.ContainsFunc(neighbours(p, clue), func(n int) bool { return p.Cells[n] == Covered && !known[n] })
		})
		found := knowing{}
		eachChoice(live, nil, size, func(clues []int) { maps.Copy(found, naiveForced(p, known, clues)) })
		for cell, isMine := range found {
			if isMine {
				known[cell], size = true, 0
			} else {
				safes = append(safes, cell)
			}
		}
		if len(safes) > 0 {
			return level, safes
		}
	}
	if len(known) == enough {
		return level, nil
	}
	return TopLevel, nil
}

func eachChoice(from, chosen []int, size int, visit func([]int)) {
	if len(chosen) == size {
		visit(chosen)
		return
	}
	for i, item := range from {
		eachChoice(from[i+1:], append(chosen, item), size, visit)
	}
}

// checkSteps holds each step to its own numbers, and returns all that is known after the last.
func checkSteps(t *rapid.T, p Position, a *Analysis, h *Hint) knowing {
	known := knowing{}
	for _, cell := range h.Known {
		known[cell] = true
	}
	for _, step := range h.Steps {
		forced := naiveForced(p, known, step.Clues)
		for _, cell := range slices.Concat(step.Mines, step.Safe) {
			isMine := slices.Contains(step.Mines, cell)
			_, wasKnown := known[cell]
			is, follows := forced[cell]
			if wasKnown || a.Probability[cell] != float64(bit(isMine)) || !step.UsesTotal && (!follows || is != isMine) {
				t.Fatalf("%+v: cell %d of %+v is old, false or does not follow", p, cell, step)
			}
			known[cell] = isMine
		}
	}
	last := h.Steps[len(h.Steps)-1]
	if !slices.Contains(slices.Concat(last.Mines, last.Safe), h.Cell) {
		t.Fatalf("%+v: %+v does not end at its cell", p, h)
	}
	return known
}

func checkHint(t *rapid.T, p Position, flags []bool) {
	a, _ := Analyze(context.Background(), p, DefaultLimit)
	h, err := FindHint(context.Background(), p, flags, 0, DefaultLimit)
	if len(a.Safe) == 0 || err != nil {
		if len(a.Safe) > 0 || !errors.Is(err, ErrNoSafeCell) {
			t.Fatalf("%+v: error %v with safe cells %v", p, err, a.Safe)
		}
		return
	}
	known := knowing{}
	for _, cell := range a.Mines {
		if flags[cell] {
			known[cell] = true
		}
	}
	if !slices.Equal(h.Known, slices.Sorted(maps.Keys(known))) {
		t.Fatalf("%+v with flags %v: %v are taken as known", p, flags, h.Known)
	}
	if (h.WrongFlag >= 0) != slices.ContainsFunc(a.Safe, func(cell int) bool { return flags[cell] }) {
		t.Fatalf("%+v with flags %v: the wrong flag is %d", p, flags, h.WrongFlag)
	}
	if level, _ := naiveLevel(p, known, -1); h.Level != level || checkSteps(t, p, a, h)[h.Cell] {
		t.Fatalf("%+v with flags %v: got %+v, want level %d", p, flags, h, level)
	}
}

func drawFlags(t *rapid.T, p Position) []bool {
	random, flags := drawRandom(t), make([]bool, len(p.Cells))
	share := random.Float64() - 0.3
	for cell, number := range p.Cells {
		flags[cell] = number == Covered && random.Float64() < share
	}
	return flags
}

func TestHintsAreTrueAndOfTheLowestLevel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPosition(t, 5, 4)
		checkHint(t, p, drawFlags(t, p))
	})
}

func TestHintsWhereTheSimpleRulesAreStuck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stuck(drawRandom(t), 4, 4, 5, true, func(p Position) bool {
			checkHint(t, p, drawFlags(t, p))
			return true
		})
	})
}

func TestEveryCertainCellHasAReason(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPosition(t, 5, 4)
		a, _ := Analyze(context.Background(), p, DefaultLimit)
		flags := drawFlags(t, p)
		for cell := range p.Cells {
			h, err := FindReason(context.Background(), p, flags, cell, DefaultLimit)
			switch certain := slices.Contains(a.Safe, cell) || slices.Contains(a.Mines, cell); {
			case certain && err == nil:
				checkSteps(t, p, a, h)
			case certain || !errors.Is(err, ErrUncertain):
				t.Fatalf("%+v: cell %d gave %v", p, cell, err)
			}
		}
	})
}

func TestTheTrackerTakesTheLowestLevel(t *testing.T) {
	var tracker Tracker
	rapid.Check(t, func(t *rapid.T) {
		p, mines := scattered(drawRandom(t), 5, 3, 0.3, 0.3)
		tracker.Reset(p.Width, p.Height, p.Mines)
		for _, cell := range openCells(p) {
			tracker.Reveal(cell, int(p.Cells[cell]))
		}
		want, got := naiveGrade(p, mines), 1
		for range len(p.Cells) - len(openCells(p)) - p.Mines {
			cell, level, ok := tracker.NextSafeUpTo(4)
			if !ok {
				got = TopLevel
				break
			}
			if mines[cell] {
				t.Fatalf("%+v: cell %d is a mine", p, cell)
			}
			got = max(got, level)
			tracker.Reveal(cell, int(number(p, mines, cell)))
		}
		if got != want {
			t.Fatalf("%+v on %v: level %d, want %d", p, mines, got, want)
		}
	})
}

func naiveGrade(p Position, mines []bool) int {
	p.Cells = slices.Clone(p.Cells)
	grade, known := 1, knowing{}
	for grade < TopLevel && len(known) < p.Mines && len(openCells(p)) < len(p.Cells)-p.Mines {
		level, safes := naiveLevel(p, known, p.Mines)
		grade = max(grade, level)
		for _, cell := range safes {
			p.Cells[cell] = number(p, mines, cell)
		}
	}
	return grade
}

// flagged is parse, with F for a flag.
func flagged(mines int, rows ...string) (Position, []bool) {
	var flags []bool
	for i, row := range rows {
		for _, sign := range row {
			flags = append(flags, sign == 'F')
		}
		rows[i] = strings.ReplaceAll(row, "F", "H")
	}
	return parse(mines, rows...), flags
}

func TestPatternsHaveTheirNames(t *testing.T) {
	for want, rows := range map[Pattern][]string{
		Single:       {"1F1H"},
		OneOne:       {"HHHHH", "11111", "00000"},
		OneTwo:       {"HHHH", "H14H", "HHHH"},
		OneTwoOne:    {"HHH", "121"},
		OneTwoTwoOne: {"HHHH", "1221"},
		Reduction:    {"HHH", "232", "1F1", "111"},
	} {
		p, flags := flagged(UnknownMines, rows...)
		if h, err := FindHint(t.Context(), p, flags, 0, DefaultLimit); err != nil || h.Pattern != want {
			t.Errorf("%v: got %+v, %v; want %s", rows, h, err, want)
		}
	}
}

func TestNothingIsProvedInAnImpossiblePosition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, random := drawPosition(t, 5, 3), drawRandom(t)
		p.Cells[random.IntN(len(p.Cells))] = int8(random.IntN(3))
		_, err := FindHint(context.Background(), p, nil, 0, DefaultLimit)
		if _, refused := errors.AsType[*ImpossibleError](err); refused != (naiveOdds(p, openCells(p)) == nil) {
			t.Fatalf("%+v: got %v", p, err)
		}
	})
}

func TestWithNoTotalTheNumbersAloneDecide(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPosition(t, 5, 4)
		p.Mines = UnknownMines
		c, err := FindCertain(context.Background(), p, DefaultLimit)
		if err != nil {
			t.Fatal(err)
		}
		got := knowing{}
		for _, cell := range slices.Concat(c.Safe, c.Mines) {
			got[cell] = slices.Contains(c.Mines, cell)
		}
		h, err := FindHint(context.Background(), p, nil, 0, DefaultLimit)
		if !maps.Equal(got, naiveForced(p, nil, openCells(p))) || (err == nil) != (len(c.Safe) > 0) || err == nil && h.Pattern == Counting {
			t.Fatalf("%+v: got %+v, and the hint %+v, %v", p, c, h, err)
		}
	})
}

func TestRevealingACellOffTheBoardPanicsClearly(t *testing.T) {
	var tracker Tracker
	tracker.Reset(3, 2, 1)
	for _, cell := range []int{-1, 6} {
		func() {
			defer func() {
				if message, _ := recover().(string); !strings.Contains(message, "off the 3x2 board") {
					t.Errorf("cell %d: got %q", cell, message)
				}
			}()
			tracker.Reveal(cell, 0)
		}()
	}
}

func TestAHugeBoardHasTheLevelOfItsEasiestCorner(t *testing.T) {
	const side = 200
	p := halfPlayed(side)
	corner := len(p.Cells) - 1
	h, err := FindHint(t.Context(), p, nil, corner, DefaultLimit)
	if err != nil || h.Level != 2 {
		t.Fatalf("got %+v, %v", h, err)
	}
	// Flags on the mines that take two numbers to find leave some cells to a single one.
	flags := make([]bool, len(p.Cells))
	a, _ := Analyze(t.Context(), p, DefaultLimit)
	for _, cell := range a.Mines {
		flags[cell] = cell < side*side/10
	}
	h, err = FindHint(t.Context(), p, flags, corner, DefaultLimit)
	if err != nil || h.Level != 1 || h.Cell > side*side/5 || !slices.Contains(a.Safe, h.Cell) {
		t.Errorf("with flags in the far rows: got %+v, %v", h.Steps, err)
	}
}
