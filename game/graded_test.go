package game_test

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/logic"
	"minesweeper/game/solver"
)

var gradeOfLevel = [...]game.Grade{1: game.Easy, game.Medium, game.Hard, game.Hard, game.Fiendish}

// levelsMet plays a cell at a time, by the easiest step there is, and returns each cell's level.
func levelsMet(layout *game.Layout, start int) (levels []int, cleared bool) {
	size := layout.Size()
	var tracker solver.Tracker
	tracker.Reset(size.Width, size.Height, size.Mines)
	for cell, level, ok := start, 1, true; ok; {
		levels = append(levels, level)
		tracker.Reveal(cell, layout.Number(cell))
		cell, level, ok = tracker.NextSafeUpTo(solver.TopLevel)
		if !ok && tracker.Search(context.Background(), solver.DefaultLimit) {
			cell, level, ok = tracker.NextSafeUpTo(solver.TopLevel)
		}
	}
	return levels, len(levels) == size.Cells()-size.Mines
}

// needsOf returns how far into a board, from 0 to 1, each step of a grade comes.
func needsOf(grade game.Grade, levels []int) (needs []float64) {
	for i, level := range levels {
		if gradeOfLevel[level] == grade {
			needs = append(needs, float64(i)/float64(len(levels)))
		}
	}
	return needs
}

func dealGraded(t *testing.T, d game.Dealing, start int, seed uint64) (layout *game.Layout, levels []int) {
	t.Helper()
	layout, err := d.Layout(t.Context(), start, seed, nil)
	if err != nil {
		t.Fatalf("%+v from %d, seed %d: %v", d, start, seed, err)
	}
	levels, cleared := levelsMet(layout, start)
	if !cleared || gradeOfLevel[slices.Max(levels)] != d.Grade || layout.Number(start) != 0 || len(layout.Mines()) != d.Mines {
		t.Fatalf("%+v from %d, seed %d: cleared is %v, at level %d", d, start, seed, cleared, slices.Max(levels))
	}
	return layout, levels
}

func TestAGradedBoardNeedsItsLevelAndNoneHigher(t *testing.T) {
	sizes := []game.Size{sized(5, 5, 5), sized(3, 60, 36), sized(30, 16, 160), sized(80, 80, 1300)}
	for _, preset := range game.Presets() {
		sizes = append(sizes, preset.Size)
	}
	for _, s := range sizes {
		for grade := game.Easy; grade <= game.Fiendish; grade++ {
			for seed, start := range []int{0, s.Centre()} {
				layout, _ := dealGraded(t, game.Dealing{Size: s, Grade: grade}, start, uint64(seed))
				if s.Cells() < 70 && !clearsByProof(layout, start) {
					t.Errorf("%v, %v: the naive solver must guess", s, grade)
				}
			}
		}
	}
}

func TestMostBoardsNeedTheirGradeSeveralTimes(t *testing.T) {
	const boards = 20
	for _, grade := range []game.Grade{game.Medium, game.Hard} {
		several := 0
		for seed := range uint64(boards) {
			_, levels := dealGraded(t, game.Dealing{Size: sized(30, 16, 99), Grade: grade}, 100, seed)
			if needs := needsOf(grade, levels); len(needs) > 1 && needs[0] < 0.9 {
				several++
			}
		}
		if several <= boards/2 {
			t.Errorf("%v: %d of %d", grade, several, boards)
		}
	}
}

// hardIdeas counts how often the least level is 3 or more, by the logic alone. It opens all of that level each time.
func hardIdeas(t *testing.T, layout *game.Layout, start int) (ideas int) {
	size, g, known := layout.Size(), played(layout, open(start)), map[int]bool{}
	var reasoner logic.Reasoner
	for !g.Status().Over() && len(known) < size.Mines {
		reasoner.Reset(t.Context(), math.MaxInt)
		for cell := range size.Cells() {
			if g.Tile(cell).IsNumber() || known[cell] {
				reasoner.Settle(cell, known[cell])
			}
		}
		for cell := range size.Cells() {
			if number := layout.Number(cell); g.Tile(cell).IsNumber() {
				reasoner.Add(logic.Clue{ID: cell, Cells: size.Neighbours(cell, new([8]int)), Fewest: number, Most: number})
			}
		}
		mines, safe, level := reasoner.EasiestSafe()
		if len(safe) == 0 {
			certain, _ := solver.FindCertain(t.Context(), g.Position(), solver.DefaultLimit)
			safe, level = certain.Safe, solver.TopLevel
		}
		if len(safe) == 0 {
			t.Fatal("the board needs a guess")
		}
		if level > 2 {
			ideas++
		}
		for _, cell := range mines {
			known[cell] = true
		}
		for _, cell := range safe {
			g.Apply(open(cell))
		}
	}
	return ideas
}

func TestAFiendishBoardHasAHardIdeaForEach64Cells(t *testing.T) {
	for s, want := range map[game.Size]int{sized(12, 12, 36): 2, sized(16, 16, 40): 4, sized(30, 16, 99): 7, sized(50, 40, 260): 7} {
		for seed := range uint64(2) {
			layout, _ := dealGraded(t, game.Dealing{Size: s, Grade: game.Fiendish}, s.Centre(), seed)
			if got := hardIdeas(t, layout, s.Centre()); got < want {
				t.Errorf("%v, seed %d: %d ideas, want %d", s, seed, got, want)
			}
		}
	}
}

func TestAGradeThatASizeLacksIsRefusedWithTheNearest(t *testing.T) {
	d := game.Dealing{Size: sized(4, 4, 3), Grade: game.Hard}
	_, err := d.Layout(t.Context(), d.Centre(), 1, nil)
	refusal, ok := errors.AsType[*game.GradeError](err)
	if !ok || *refusal != (game.GradeError{Size: d.Size, Grade: game.Hard, Nearest: game.Medium}) {
		t.Fatalf("got %v", err)
	}
	d.Grade = refusal.Nearest
	dealGraded(t, d, d.Centre(), 1)

	d.Size = sized(2, 2, 1)
	if _, err := d.Layout(t.Context(), 0, 1, nil); !errors.As(err, new(*game.NoBoardError)) {
		t.Errorf("a size with no board at all: %v", err)
	}
}

func TestACancelledSearchGivesNoBoard(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := game.Dealing{Size: sized(30, 16, 99), Grade: game.Hard}.Layout(ctx, 0, 1, func(float64) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func addBoard(sum *uint32, layout *game.Layout, start int) {
	*sum = crc32.Update(*sum, crc32.IEEETable, fmt.Append(nil, layout.Size(), start, layout.Mines()))
}

// Players share seeds, so a sum here changes only with a note in the changelog.
func TestSeedsKeepTheirGradedBoards(t *testing.T) {
	want := map[game.Grade]uint32{game.Easy: 0xd3157ccf, game.Medium: 0x8dbcb6a5, game.Hard: 0x63fdd1da, game.Fiendish: 0xf03315c3}
	for grade := game.Easy; grade <= game.Fiendish; grade++ {
		var got uint32
		for _, s := range []game.Size{sized(9, 9, 10), sized(12, 12, 36), sized(30, 16, 99), sized(50, 40, 400)} {
			for seed := range uint64(3) {
				layout, _ := dealGraded(t, game.Dealing{Size: s, Grade: grade}, s.Centre(), seed)
				addBoard(&got, layout, s.Centre())
			}
		}
		if got != want[grade] {
			t.Errorf("the sum of %v is %#x", grade, got)
		}
	}
}

// Everyone must get the same board on a day, so a sum here changes only with a note in the changelog.
func TestAYearOfDailyBoards(t *testing.T) {
	want := [7]uint32{0xc0dfd924, 0xaa29d1d4, 0x04ff0ef7, 0xb70b56fe, 0xc9d4357b, 0x811d69d3, 0x9528bd83}
	week := []game.Grade{game.Fiendish, game.Easy, game.Easy, game.Medium, game.Medium, game.Hard, game.Hard}
	var got [7]uint32
	for day := time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC); day.Year() == 2027; day = day.AddDate(0, 0, 1) {
		daily := game.Daily(day.Date())
		layout, _ := dealGraded(t, daily.Dealing, daily.Start, daily.Seed)
		if daily.Grade != week[day.Weekday()] {
			t.Errorf("%v is %v", day, daily.Grade)
		}
		addBoard(&got[day.Weekday()], layout, daily.Start)
	}
	if got != want {
		t.Errorf("the sums from Sunday to Saturday are %#v", got)
	}
}
