package grid

import (
	"slices"
	"strings"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

// MostOtherText is how many bytes of titles, notes and blank lines may come with a board.
// It is what lets a large file with no board be refused at once.
const MostOtherText = 256 << 10

// ErrTooMuchText refuses more than MostOtherText.
var ErrTooMuchText = text.Error("typed.too_much_text", "Kilobytes", MostOtherText>>10)

var errNoBoard = text.Error("typed.no_board")

// block is the lines of a text that hold its board, and what the other lines say of it.
type block struct {
	// lines are the header, the labels, the rows and any rules that could be rows. Prose is among them until trim.
	lines []blockLine
	facts
	// rowLines counts the lines that are not prose, dashLines those of them that may be rules, and otherText the bytes of the rest.
	rowLines, dashLines, otherText int
	// gap is what has come since the last line.
	gap gap
}

type blockLine struct {
	textLine
	isProse bool
	after   gap
}

// gap is what lies between two lines of a block.
type gap struct {
	blankLines  int
	rule, fence bool
}

func newBlock() *block { return &block{facts: facts{mines: solver.UnknownMines}} }

// findBlock finds the board among titles, fences and notes.
func findBlock(source string) (*block, error) {
	b := newBlock()
	var err error
	if a, ok := findArray(source); ok {
		err = b.addArray(source, a)
	} else {
		err = b.addText(source, 0)
	}
	if err != nil {
		return nil, err
	}
	return b, b.trim()
}

func (b *block) addText(source string, linesBefore int) error {
	for number, content := range plaintext.Lines(source) {
		if err := b.add(linesBefore+number, content); err != nil {
			return err
		}
		if b.isWholeMineFile() {
			break // The format demands that what follows is ignored.
		}
	}
	return nil
}

// addArray adds an array's rows and the lines around it. What shares a line with it is code, and never a row.
func (b *block) addArray(source string, a array) error {
	before := source[:strings.LastIndexAny(source[:a.start], "\r\n")+1]
	codeAfter, after, _ := strings.Cut(source[a.end:], "\n")
	lastLine := strings.Count(source[:a.end], "\n") + 1
	if _, another := findArray(source[a.end:]); another {
		return plaintext.OnLine(lastLine, text.Error("typed.second_board"))
	}
	b.noteCode(source[len(before):a.start])
	b.noteCode(codeAfter)
	if err := b.addText(before, 0); err != nil {
		return err
	}
	number, counted := 1, 0
	for _, r := range a.rows {
		number, counted = number+strings.Count(source[counted:r.offset], "\n"), r.offset
		row := joinLines(r.text)
		if err := b.add(number, row); err != nil {
			return err
		}
		if last := len(b.lines) - 1; last >= 0 && strings.Contains(row, ",") {
			b.lines[last].enclosed = true
		}
	}
	return b.addText(after, lastLine)
}

func (b *block) add(number int, content string) error {
	l := scanLine(number, content)
	prose := false
	switch {
	case isFence(content):
		b.gap.fence = true
	case l.isBlank():
		b.gap.blankLines++
	case l.isRule():
		b.gap.rule = true
	default:
		prose = l.isProse()
		b.lines = append(b.lines, blockLine{l, prose, b.gap})
		b.gap = gap{}
		if !prose {
			b.rowLines++
			return b.checkLimits(l, content)
		}
	}
	b.otherText += len(content) + 1
	switch {
	case b.otherText > MostOtherText && b.rowLines == 0:
		return errNoBoard
	case b.otherText > MostOtherText:
		return ErrTooMuchText
	case prose:
		return b.noteProse(l)
	}
	return nil
}

func (b *block) checkLimits(l textLine, content string) error {
	// Beside its rows, a board may have a header, labels, and a rule under each row.
	const mostLines = 2*game.MaxSide + 10
	if l.hasOnly("-_") && b.rowLines <= mostLines {
		b.dashLines++
	}
	if b.rowLines-b.dashLines > game.MaxSide+10 {
		return plaintext.OnLine(l.number, text.Error("typed.too_many_rows", "Most", game.MaxSide))
	}
	if len(l.tokens) == mostTokens || len(content) > longestLine {
		return plaintext.OnLine(l.number, text.Error("typed.too_many_cells", "Most", game.MaxSide))
	}
	return nil
}

// isWholeMineFile reports whether the last lines are a WxHxM header and all its rows, in the signs of a .mine file.
func (b *block) isWholeMineFile() bool {
	lines := b.lines[len(b.lines)-b.rowLines:]
	if len(lines) == 0 || lines[0].isProse {
		return false
	}
	size, ok := lines[0].sizeHeader()
	if !ok || size.Mines == solver.UnknownMines || len(lines)-1 != size.Height || size.Height == 0 || lines[1].columnLabels() != nil {
		return false
	}
	return !slices.ContainsFunc(lines[1:], func(l blockLine) bool { return l.signCount() != size.Width || !l.hasOnly(mineFileSigns) })
}

// trim drops the titles and notes at either end, and refuses any that is left among the rows or could be one.
func (b *block) trim() error {
	typical := typicalRowOf(b.lines)
	isKept := func(l blockLine) bool { return !l.isProse && !typical.isNote(l.textLine) }
	var err error
	b.lines, err = typical.dropRules(b.lines)
	if err != nil {
		return err
	}
	first := slices.IndexFunc(b.lines, func(l blockLine) bool { return isKept(l) && !typical.isLoneHollow(l) })
	if first < 0 {
		return errNoBoard
	}
	end := len(b.lines)
	for !isKept(b.lines[end-1]) || typical.isLoneHollow(b.lines[end-1]) {
		end--
	}
	for _, beside := range []int{first - 1, end} {
		if beside < 0 || beside == len(b.lines) {
			continue
		}
		if err := typical.checkUnused(b.lines[beside].textLine); err != nil {
			return err
		}
	}
	b.lines = b.lines[first:end]
	if _, hasHeader := b.lines[0].sizeHeader(); hasHeader {
		for len(b.lines) > 1 && !isKept(b.lines[1]) && typical.checkUnused(b.lines[1].textLine) == nil {
			b.lines = slices.Delete(b.lines, 1, 2)
		}
	}
	if prose := slices.IndexFunc(b.lines, func(l blockLine) bool { return l.isProse }); prose >= 0 {
		return b.lines[prose].notARow()
	}
	return nil
}

// checkOneBoard refuses rows that a fence parts, or that blank lines part into equal groups.
func checkOneBoard(rows []blockLine) error {
	var starts []int
	for i := 1; i < len(rows); i++ {
		if rows[i].after.fence {
			return plaintext.OnLine(rows[i].number, text.Error("typed.second_board"))
		}
		if rows[i].after.blankLines > rows[1].after.blankLines {
			starts = append(starts, i)
		}
	}
	if len(starts) > 0 && len(rows) == starts[0]*(len(starts)+1) {
		return plaintext.OnLine(rows[starts[0]].number, text.Error("typed.second_board"))
	}
	return nil
}
