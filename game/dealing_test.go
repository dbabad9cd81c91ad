package game_test

import (
	"errors"
	"fmt"
	"testing"

	"minesweeper/game"
)

var beginner = game.Size{Width: 9, Height: 9, Mines: 10}

func expectInverses[T interface {
	~int
	fmt.Stringer
}](t *testing.T, last T, parse func(string) (T, error)) {
	t.Helper()
	for value := T(-1); value <= last+1; value++ {
		parsed, err := parse(value.String())
		_, isRefused := errors.AsType[*game.ChoiceError](err)
		if exists := value >= 0 && value <= last; exists == isRefused || exists && parsed != value {
			t.Errorf("%v is read as %v, %v", value, parsed, err)
		}
	}
}

func TestOnlyTheChoicesThatExistAreReadBack(t *testing.T) {
	expectInverses(t, game.FirstAnywhere, game.ParseFirstClick)
	expectInverses(t, game.Fiendish, game.ParseGrade)
	expectInverses(t, game.Strict, game.ParseGuesses)
}

func TestABadDealingIsRefused(t *testing.T) {
	for want, d := range map[string]game.Dealing{
		(&game.SizeError{}).Error(): {},
		`unknown first-click "3"`:   {Size: beginner, FirstClick: 3},
		`unknown grade "-1"`:        {Size: beginner, Grade: -1},
		`unknown guesses "7"`:       {Size: beginner, Guesses: 7},
		game.ErrNeedsRandom.Error(): {Size: beginner, Grade: game.AnyGrade, Guesses: game.Fair},
	} {
		_, err := d.Layout(t.Context(), 0, 1, nil)
		if fmt.Sprint(err) != want || fmt.Sprint(d.Validate()) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := game.Deal(beginner, 3, 0, 1); err == nil {
		t.Error("Deal took an unknown rule")
	}
	_, err := game.Deal(beginner, game.FirstSafe, 81, 1)
	if _, ok := errors.AsType[*game.CellError](err); !ok {
		t.Errorf("a first cell off the board: %v", err)
	}
}

func TestMovesMadeBeforeTheLayoutReplayAsTheSameGame(t *testing.T) {
	layout := layoutOf("*.*.")
	g, _ := game.New(layout.Size())
	for _, move := range []game.Move{open(0), flagAt(2), open(2), open(game.Outside), chord(1)} {
		g.Apply(move)
	}
	if g.SetLayout(nil) == nil || g.SetLayout(layout) != nil {
		t.Fatal("the game must take the layout, and not nil")
	}
	g.Apply(open(1))
	again := played(layout, g.Moves()...)
	if picture(again) != picture(g) || again.Clicks() != g.Clicks() || len(g.Moves()) != 5 {
		t.Errorf("%s replays as %s, from %v", picture(g), picture(again), g.Moves())
	}
}
