package review

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
)

func TestEachGapBelongsToTheClickThatEndsIt(t *testing.T) {
	r := assess(t, wall,
		openAt(0, 0),
		moveAt(1, game.Flag, 11), moveAt(2, game.Flag, 24), // The chord uses only the first.
		moveAt(3, game.Chord, 7), moveAt(4, game.Chord, 6), moveAt(14, game.Open, 14))
	want := Split{Useful: {4, 3 * time.Second}, SpareFlags: {1, time.Second}, Empty: {1, time.Second}, Pauses: {1, 9 * time.Second}}
	if r.Split != want || r.Flags != 1 {
		t.Errorf("got %+v", r.Effort)
	}
	if len(r.Pauses) != 1 || r.Pauses[0].Length != 10*time.Second || wall.IsMine(r.Pauses[0].Safe) || r.Pauses[0].Pattern == "" {
		t.Errorf("got %+v", r.Pauses)
	}
}

func TestAStretchFullOfClicksIsNoPause(t *testing.T) {
	moves := []game.Move{openAt(0, 0)}
	for second := 1; second < 30; second++ {
		moves = append(moves, moveAt(second, game.Chord, 0))
	}
	if r := assess(t, wall, append(moves, openAt(30, 12))...); len(r.Moments()) > 0 || r.Split[Empty].Count != 29 {
		t.Errorf("got %+v", r.Moments())
	}
}

// A detour's claim is tried out: its other way must be playable, open the same cells, and take the clicks that it says.
func TestADetoursOtherWayCanBePlayed(t *testing.T) {
	size, found := game.Size{Width: 16, Height: 16, Mines: 40}, 0
	for seed := range uint64(20) {
		layout, _ := game.DealNoGuess(t.Context(), size, size.Centre(), seed, nil)
		moves := playEasiestFirst(layout, 0.5)
		for _, d := range assess(t, layout, moves...).Detours {
			g := game.Rebuild(layout, moves[:d.Move])
			certain, _ := solver.FindCertain(t.Context(), g.Position(), solver.DefaultLimit)
			for _, mine := range d.Flags {
				if g.Apply(game.Move{Action: game.Flag, Cell: mine}); !slices.Contains(certain.Mines, mine) {
					t.Errorf("seed %d: %+v flags a mine that could not be seen", seed, d)
				}
			}
			g.Apply(game.Move{Action: game.Chord, Cell: d.Cell})
			if found++; d.Saving() < 1 || slices.ContainsFunc(d.Cells, func(cell int) bool { return !g.Tile(cell).IsNumber() }) {
				t.Errorf("seed %d: %+v opens too little", seed, d)
			}
		}
	}
	if found < 20 {
		t.Errorf("only %d detours", found)
	}
}

func TestFlagsThatServeOneCellDidNotPay(t *testing.T) {
	layout := pictured("....", "....", "*.*.", "****")
	r := assess(t, layout, openAt(0, 0), moveAt(2, game.Flag, 8), moveAt(3, game.Chord, 4))
	if len(r.Detours) != 1 || !r.Detours[0].IsChord || r.Detours[0].Saving() != 1 || r.Savable != 1 {
		t.Errorf("got %+v", r.Detours)
	}
}

func TestEachHabitIsToldFirstWhereItStandsOut(t *testing.T) {
	expert := game.Size{Width: 30, Height: 16, Mines: 99}
	effort := func(clicks int, useful, spare, empty, pauses time.Duration) Effort {
		const s = time.Second
		return Effort{Split: Split{{clicks, useful * s}, {9, spare * s}, {9, empty * s}, {9, pauses * s}}, Solved: 170, Flags: 40}
	}
	for _, c := range []struct {
		effort     Effort
		want       HabitKind
		isCompared bool
	}{
		{effort(180, 45, 1, 30, 2), EmptyClicks, true},
		{effort(180, 48, 14, 5, 5), UnusedFlags, true},
		{effort(180, 45, 1, 4, 20), LongPauses, true},
		{effort(230, 58, 1, 4, 5), ExtraClicks, true},
		{effort(175, 58, 1, 4, 5), SlowPace, true},
		{effort(200, 300, 10, 5, 200), LongPauses, false},
		{effort(200, 300, 10, 5, 20), SlowPace, false},
		{effort(160, 36, 0, 2, 2).Plus(Effort{Savable: 9}), SlowPace, false},
	} {
		got := Tournament.Habits(expert, c.effort, 1)[0]
		if got.Kind != c.want || got.IsCompared != c.isCompared || strings.Contains(got.Lesson(), "Faster") != c.isCompared {
			t.Errorf("%+v: got %+v, %q", c.effort, got, got.Lesson())
		}
	}
}

func TestAHabitsLessonFitsThePlayer(t *testing.T) {
	const s = time.Second
	expert := game.Size{Width: 30, Height: 16, Mines: 99}
	for want, e := range map[string]Effort{
		"the jumps are slow":        {Split: Split{Useful: {180, 60 * s}}, Jumps: Spent{30, 18 * s}, Solved: 170, Flags: 40},
		"the jumps are quick":       {Split: Split{Useful: {180, 60 * s}}, Jumps: Spent{30, 12 * s}, Solved: 170, Flags: 40},
		"nobody of your style":      {Split: Split{Useful: {180, 50 * s}}, Jumps: Spent{30, 12 * s}, Solved: 170, Flags: 40},
		"Without flags, each click": {Split: Split{Useful: {280, 60 * s}}, Solved: 170},
	} {
		if got := Tournament.Habits(expert, e, 1)[0].Lesson(); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFasterPlayersAreNeverFasterThanAnyWhoWasMeasured(t *testing.T) {
	expert := game.Size{Width: 30, Height: 16, Mines: 99}
	for seconds := 40; seconds < 140; seconds++ {
		e := Effort{Split: Split{Useful: {180, time.Duration(seconds) * time.Second}}, Solved: 170, Flags: 40}
		group, _ := Tournament.GroupOf(expert, e)
		theirs, isCompared := Tournament.Faster(expert, e, 1)
		if pace := theirs.Time().Seconds() / 170; isCompared && (pace < group.Fastest-1e-6 || pace > e.Pace()/1.09) {
			t.Errorf("%d s is set beside %v", seconds, theirs.Time())
		}
	}
}
