package explain

import (
	"context"
	"strings"

	"minesweeper/game"
	"minesweeper/game/logic"
	"minesweeper/internal/text"
)

// isNumber reports whether a clue is shown in a cell.
func isNumber(board Board, id int) bool { return id < board.Size().Cells() }

// isCount reports whether a clue gives the exact count of a line, a colour or the like.
func (t *teller) isCount(id int) bool {
	c := t.board.Clue(id)
	return !isNumber(t.board, id) && c.Fewest == c.Most
}

// labelled is a clue at the start of a sentence, such as "Row [A]". A listener gets its name.
type labelled struct{ rule, token string }

func (l labelled) word(isSpoken bool) string {
	if isSpoken {
		return l.token
	}
	return text.Get("rule."+l.rule+".label", "A", l.token)
}

// sayOf adds a sentence about a clue. Its rule may have a twin of that sentence, or all counts one between them.
func (d *draft) sayOf(clue int, id string, values ...any) {
	rule, key := d.board.Rule(clue), strings.TrimPrefix(d.conditionalID(id), "hint.")
	if d.isCount(clue) {
		rule = "count"
	}
	if twin := "rule." + rule + "." + key; rule != "" && text.Has(twin) {
		id = twin
	}
	if !isNumber(d.board, clue) {
		values = append(values, "Clue", labelled{d.board.Rule(clue), d.name(clue)})
	}
	d.say(id, values...)
}

// sayRule says what a clue that is no number tells, as on the empty board.
func (d *draft) sayRule(clue int) {
	if rule := d.board.Rule(clue); !isNumber(d.board, clue) {
		d.say("rule."+rule+".holds", "Clue", labelled{rule, d.name(clue)}, "Count", d.board.Clue(clue).Most)
	}
}

// sayFound follows sayRule with the mines that the clue already has.
func (d *draft) sayFound(clue int) {
	rule, key := d.board.Rule(clue), ".found"
	if d.isCount(clue) {
		rule = "count"
	}
	if len(d.supposed) > 0 {
		key = ".would.found"
	}
	if left, found := d.needOf(clue); found > 0 && text.Has("rule."+rule+key) {
		d.say("rule."+rule+key, "Count", found, "Left", left.Most)
	}
}

// Unproved shows a cell to be uncertain, by mines that fit every clue and have one in that cell.
func Unproved(board Board, cell int, example []int) *Explanation {
	d := newTeller(board, nil, nil).draft()
	d.say("rule.unproved")
	d.sayToListener("hint.would.spoken.settled.mines", "Places", d.places(example), "Count", len(example))
	d.SupposedMines = example
	d.frame([]int{cell}, NoLetter)
	d.finish()
	return &Explanation{Cell: cell, Pages: d.pages, WrongFlag: game.Outside, board: board}
}

// Tell words all that one step settles, for a reader who has no board.
func Tell(ctx context.Context, board Board, knownMines []int, step logic.Step) string {
	t := newTeller(board, nil, knownMines)
	if step.Level() == 1 {
		t.tellSingle(step.Clues[0])
	} else {
		t.tellArgued(ctx, step, step.Mines, step.Safe)
	}
	return t.spoken()
}
