package game_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"testing"

	"minesweeper/game"
)

func sized(width, height, mines int) game.Size {
	return game.Size{Width: width, Height: height, Mines: mines}
}

// The sums were taken from the released program.
func TestReleasedSeedsKeepTheirBoardsWhereRepairIsHard(t *testing.T) {
	for _, c := range []struct {
		size  game.Size
		start int
		seed  uint64
		sum   uint32
	}{
		{sized(30, 16, 170), 0, 19, 0x0aa99a9b},
		{sized(16, 30, 140), 0, 7, 0x09c864ed},
		{sized(3, 100, 60), 150, 2, 0xab46ba42},
		{sized(3, 100, 105), 1, 25, 0xc1a54f05},
		{sized(4, 60, 84), 0, 5, 0x50fad6dc},
		{sized(4, 4, 5), 0, 3, 0xa1795e2e},
		{sized(2, 6, 2), 0, 1, 0x790ecf2e},
		{sized(30, 16, 216), 255, 1, 0x5a47b55d},
	} {
		layout, err := game.DealNoGuess(t.Context(), c.size, c.start, c.seed, nil)
		if err != nil || crc32.ChecksumIEEE(fmt.Append(nil, layout.Mines())) != c.sum {
			t.Errorf("%+v gives another board: %v", c, err)
		}
	}
}

func TestAFirstCellThatIsWalledInStillGetsABoard(t *testing.T) {
	for _, c := range []struct {
		size  game.Size
		start int
		seed  uint64
	}{
		{sized(30, 16, 170), 0, 20}, {sized(30, 16, 170), 0, 21}, {sized(30, 16, 170), 0, 45}, {sized(30, 16, 170), 0, 77},
		{sized(30, 16, 130), 0, 84}, {sized(16, 30, 140), 0, 84}, {sized(3, 100, 105), 1, 1},
	} {
		layout, err := game.DealNoGuess(t.Context(), c.size, c.start, c.seed, nil)
		if err != nil || layout.Size() != c.size || len(layout.Mines()) != c.size.Mines || layout.Number(c.start) != 0 {
			t.Fatalf("%+v: %v", c, err)
		}
		if _, cleared := levelsMet(layout, c.start); !cleared {
			t.Errorf("%+v needs a guess", c)
		}
	}
}

func TestATinySizeIsRefusedOnlyIfEveryLayoutNeedsAGuess(t *testing.T) {
	for _, shape := range []game.Size{sized(1, 5, 0), sized(2, 2, 0), sized(2, 4, 0), sized(3, 3, 0)} {
		for i := range shape.Cells() * (shape.Cells() + 1) / 2 {
			s, start := sized(shape.Width, shape.Height, i%shape.Cells()), i/shape.Cells()
			hasRoom := s.Mines < s.Cells()-len(around(s, start))
			blank, _ := game.New(s)
			exists := false
			for _, layout := range fitting(blank) {
				starts := !layout.IsMine(start) && (!hasRoom || layout.Number(start) == 0)
				exists = exists || starts && clearsByProof(layout, start)
			}
			layout, err := game.DealNoGuess(t.Context(), s, start, 1, nil)
			if exists != (err == nil) || exists && !clearsByProof(layout, start) {
				t.Errorf("%v from %d: a board exists: %v; got %v", s, start, exists, err)
			}
		}
	}
}

func TestAHopelessSizeIsRefusedWithoutASearch(t *testing.T) {
	for s, want := range map[game.Size]game.Obstacle{
		sized(2, 2, 1): game.NoOpening, sized(1000, 1000, 999_998): game.NoOpening, sized(2, 1000, 7): game.TooNarrow,
	} {
		_, err := game.DealNoGuess(t.Context(), s, 0, 1, func(float64) { t.Fatalf("%v was searched", s) })
		if refusal, ok := errors.AsType[*game.NoBoardError](err); !ok || refusal.Obstacle != want {
			t.Errorf("%v: got %v", s, err)
		}
	}
}

// The sum was taken from the released program, which played every layout that had no plain coin toss.
func TestReleasedSeedsKeepTheirExpertBoards(t *testing.T) {
	expert, sum := sized(30, 16, 99), crc32.NewIEEE()
	for seed := range uint64(500) {
		layout, err := game.DealNoGuess(t.Context(), expert, int(seed)%expert.Cells(), seed, nil)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = fmt.Fprint(sum, layout.Mines())
	}
	if sum.Sum32() != 0x1c42f9c4 {
		t.Errorf("the sum is %#x", sum.Sum32())
	}
}
