package explain

import (
	"slices"
	"strings"

	"minesweeper/game"
	"minesweeper/internal/text"
)

// draft is a page that is being written.
type draft struct {
	Page
	*teller
	// spokenOnly is what Spoken has to add, because a listener cannot see the marks.
	spokenOnly []line
	// reduced is set if the page before has taken the known mines off this one's numbers.
	reduced bool
	// forced counts the numbered moves of a supposition's picture.
	forced int
}

func (t *teller) draft() *draft {
	d := &draft{Page: Page{Broken: game.Outside, script: &script{board: t.board, named: map[string]int{}}}, teller: t}
	d.mark(t.supposed)
	for _, cell := range t.supposed {
		d.frame([]int{cell}, t.letterOf(cell))
	}
	return d
}

// say adds a sentence. Its arguments are those of [text.Get], and a value may be [deferred].
func (d *draft) say(id string, values ...any) { d.script.add(everyone, d.conditionalID(id), values...) }

// conditionalID gives a chain's, a count's or a list's sentence the form with "would", while something is supposed.
func (d *draft) conditionalID(id string) string {
	for _, kind := range []string{"chain.", "count.sum.", "count.end.", "spoken.settled."} {
		if rest, isOfKind := strings.CutPrefix(id, "hint."+kind); isOfKind && len(d.supposed) > 0 {
			return "hint.would." + kind + rest
		}
	}
	return id
}

// show adds a sentence that only makes sense beside the marks.
func (d *draft) show(id string, values ...any) { d.script.add(reader, id, values...) }

// name puts a clue on the page, and returns the token that stands for it.
func (d *draft) name(clue int) string { return tokenOf(d.letter(clue)) }

func tokenOf(letter int) string { return "[" + string(rune('A'+letter)) + "]" }

// letter puts a clue on the page, and returns its letter.
func (d *draft) letter(clue int) int {
	c := Clue{clue, d.letterOf(clue)}
	if !slices.Contains(d.Clues, c) {
		d.Clues = append(d.Clues, c)
	}
	d.script.named[tokenOf(c.Letter)] = clue
	return c.Letter
}

// sayNeed says what a clue needs, and marks what is known of its cells.
func (d *draft) sayNeed(clue int) {
	d.mark(d.cellsOf(clue))
	left, found := d.needOf(clue)
	if found > 0 && isNumber(d.board, clue) && d.board.Rule(clue) != "" { // Its mines may lie far off.
		d.Lit = append(d.Lit, clue)
	}
	switch need := left.Most; {
	case !isNumber(d.board, clue):
		d.sayRule(clue)
		d.sayFound(clue)
	case len(d.supposed) > 0:
		d.say("hint.would.need", "A", d.name(clue), "Count", need)
	case found == 0:
		d.sayOf(clue, "hint.needs", "A", d.name(clue), "Count", need)
	case d.brief || d.reduced:
		d.say("hint.needs_more", "A", d.name(clue), "Count", need)
	default:
		d.say("hint.has_some", "A", d.name(clue), "Count", found, "Need", need)
	}
}

// frame draws a line round cells that are all mines, or all safe.
func (d *draft) frame(cells []int, letter int) {
	mines := 0
	if d.facts[cells[0]].isMine() {
		mines = len(cells)
	}
	d.Groups = append(d.Groups, Group{cells, mines, mines, letter, true})
}

// concludeBeside is conclude for a number's cells. It frames them if they could be taken for marks that were there before.
func (d *draft) concludeBeside(cells []int, areMines bool) {
	alike := len(d.supposed) > 0 || areMines && len(d.Mines) > 0
	d.conclude(cells, areMines)
	if alike {
		d.frame(cells, NoLetter)
	}
}

// mark shows what is known of some cells. A flag already shows its mine.
func (d *draft) mark(cells []int) {
	for _, cell := range cells {
		switch f := d.facts[cell]; {
		case f == provedMine && !d.isFlagged(cell):
			d.Mines = append(d.Mines, cell)
		case f == provedSafe:
			d.Safe = append(d.Safe, cell)
		case f == supposedMine:
			d.SupposedMines = append(d.SupposedMines, cell)
		case f == supposedSafe:
			d.SupposedSafe = append(d.SupposedSafe, cell)
		}
	}
}

// conclude makes cells the outcome of the page.
func (d *draft) conclude(cells []int, areMines bool) {
	d.learn(cells, areMines)
	d.mark(cells)
	if areMines {
		if len(d.supposed) == 0 {
			d.Mines = append(d.Mines, cells...) // flagged or not
		}
		d.sayToListener("hint.spoken.settled.mines", "Places", d.places(cells), "Count", len(cells))
	} else {
		d.sayToListener("hint.spoken.settled.safe", "Places", d.places(cells))
	}
}

// sayToListener adds a sentence for a listener only.
func (d *draft) sayToListener(id string, values ...any) {
	d.spokenOnly = append(d.spokenOnly, line{sentence{d.conditionalID(id), values}, listener})
}

// finish adds the page to the teller's.
func (d *draft) finish() {
	for _, cells := range []*[]int{&d.Mines, &d.Safe, &d.SupposedMines, &d.SupposedSafe} {
		slices.Sort(*cells)
		*cells = slices.Compact(*cells)
	}
	if !d.toldOfFlags && d.touchesUnprovedFlag() {
		d.toldOfFlags = true
		d.say("hint.unproved_flag")
	}
	d.script.lines = append(d.script.lines, d.spokenOnly...)
	d.pages = append(d.pages, d.Page)
}

func (d *draft) touchesUnprovedFlag() bool {
	return slices.ContainsFunc(d.Clues, func(clue Clue) bool {
		return clue.Letter != NoLetter && slices.ContainsFunc(d.cellsOf(clue.Cell), func(cell int) bool {
			return d.isFlagged(cell) && d.facts[cell] == undecided
		})
	})
}

func (t *teller) places(cells []int) deferred {
	return listed(cells, func(cell int) string { return text.Place(t.board.Size(), cell) })
}

// cluePlaces lists numbers by their places, and other clues by their names.
func (t *teller) cluePlaces(clues []int) deferred {
	return listed(clues, func(id int) string {
		if isNumber(t.board, id) {
			return text.Place(t.board.Size(), id)
		}
		return t.board.Name(id, false)
	})
}
