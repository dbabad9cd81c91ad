package explain

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/internal/text"
)

func TestAHintDoesNotProveAgainWhatAnEarlierOneDid(t *testing.T) {
	reminders, continued := 0, 0
	for seed := range uint64(12) {
		size := game.Size{Width: 12, Height: 12, Mines: 36}
		layout, _ := game.DealNoGuess(t.Context(), size, size.Centre(), seed, nil)
		g, truth := game.NewOn(layout), turn{mines: make([]bool, size.Cells())}
		for _, mine := range layout.Mines() {
			truth.mines[mine] = true
		}
		var last *Explanation
		var mines, safe []int
		for g.Apply(game.Move{Action: game.Open, Cell: size.Centre()}); !g.Status().Over(); g.Apply(game.Move{Action: game.Open, Cell: last.Cell}) {
			e, err := HintAfter(t.Context(), last, g.Position(), nil, 0)
			if err != nil || fault(truth, e) != "" {
				t.Fatalf("seed %d: %v, %s", seed, err, fault(truth, e))
			}
			if last, _ = HintAfter(t.Context(), e, g.Position(), nil, 0); last.Cell != e.Cell || len(last.Pages) != len(e.Pages) {
				t.Fatalf("seed %d: asked twice, the hint changed", seed)
			}
			for _, step := range e.hint.Steps {
				if e.Pattern != "" && (len(without(step.Mines, mines)) < len(step.Mines) || e.Level > 1 && slices.Contains(safe, e.Cell)) {
					t.Fatalf("seed %d: %+v was proved before", seed, step)
				}
			}
			for _, page := range e.Pages {
				mines, safe = append(mines, page.Mines...), append(safe, page.Safe...)
				reminders += strings.Count(page.Words().Shown, text.Get("hint.earlier.safe"))
				continued += strings.Count(page.Words().Shown, text.Get("hint.earlier.mines"))
			}
		}
		g = game.Rebuild(layout, g.Moves()[:1])
		if e, _ := HintAfter(t.Context(), last, g.Position(), nil, 0); len(e.hint.Known) > 0 {
			t.Fatalf("seed %d: after an undo, %v are still known", seed, e.hint.Known)
		}
	}
	if reminders == 0 || continued == 0 {
		t.Errorf("%d reminders, and %d hints that went on from earlier mines", reminders, continued)
	}
}
