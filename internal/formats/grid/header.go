package grid

import (
	"fmt"
	"slices"
	"strings"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

// This file reads what the lines around a typed grid say of it: its size, mine total and first cell.

// facts is what is known of a board before its rows are read.
type facts struct {
	mines int
	// width and height are 0 unless a header gives them. Without a total they may be the other way round.
	width, height, headerLine int
	// isMineFile is set by a WxHxM header.
	isMineFile bool
	// startRow and startColumn, from 1, are the first cell that a title names.
	startRow, startColumn int
	// cut is the edges beyond which a number may have more neighbours.
	cut game.Edges
}

var (
	sizeLine    = plaintext.LazyPattern(`^(0?[1-9]\d*|0) ?X ?(0?[1-9]\d*|0)(?: ?[X/] ?(\d+)| (?:WITH )?(\d+) (?:MINES?|💣))?$`)
	fieldX      = plaintext.LazyPattern(`[,;|│\t][\s"']*[xX]`) // a cell of a table, and not the x of a size
	minesLine   = plaintext.LazyPattern(`(?i)^[\s\x{200B}"*#]*(?:(?:total )?mines["*]*\s*:[\s*]*(.*?)|mines[\s=]+(\d+)|(\d+)\s+mines?\.?)[\s,;*]*$`)
	minesInCode = plaintext.LazyPattern(`(?i)\bmines["']?\s*[:=]\s*(\d+)\s*(?:[,;})]|$|\w+:)`)
)

// longestHeader bounds the lines in which a size or a total is looked for.
const longestHeader = 200

func mayBeSizeHeader(line string) bool {
	return len(line) <= longestHeader && strings.ContainsAny(line, "xX×ｘ")
}

// sizeHeader returns the size that a line such as "9x9x10" or "9 x 9" gives.
func (l textLine) sizeHeader() (size game.Size, ok bool) {
	if !mayBeSizeHeader(l.text) || fieldX().MatchString(l.text) {
		return size, false
	}
	m := sizeLine().FindStringSubmatch(strings.Join(l.words(), " "))
	if m == nil {
		return size, false
	}
	size = game.Size{Width: plaintext.Atoi(m[1]), Height: plaintext.Atoi(m[2]), Mines: solver.UnknownMines}
	if mines := m[3] + m[4]; mines != "" {
		size.Mines = plaintext.Atoi(mines)
	}
	return size, true
}

// noteProse reads the total from a line such as "Mines: 10", and the first cell from a title such as generate writes.
func (f *facts) noteProse(l textLine) error {
	title := strings.ToLower(plaintext.Head(l.text, longestHeader))
	if _, place, found := strings.Cut(title, "first click at "); found {
		_, _ = fmt.Sscanf(place, "row %d, column %d", &f.startRow, &f.startColumn) // Any other wording names none.
	}
	if len(l.text) > longestHeader || !strings.Contains(title, "mine") || f.noteCode(l.text) {
		return nil
	}
	m := minesLine().FindStringSubmatch(l.text)
	if m == nil {
		return nil
	}
	value := m[1] + m[2] + m[3]
	if value != "" && plaintext.ReadNumber(&f.mines, "mines", value, 0) != nil {
		return plaintext.OnLine(l.number, text.Error("typed.bad_total", "Value", plaintext.Quoted(value)))
	}
	return nil
}

// noteCode reads the total from among other values, as in {"mines": 10, ...}, and reports whether it is there.
func (f *facts) noteCode(code string) bool {
	m := minesInCode().FindStringSubmatch(plaintext.Head(code, longestHeader))
	if m != nil {
		f.mines = plaintext.Atoi(m[1])
	}
	return m != nil
}

// takeHeader removes the lines that give the size.
func (b *block) takeHeader() error {
	if n := len(b.lines); n > 2 && b.lines[1].hasOnly("*.") && strings.Join(b.lines[n-1].words(), " ") == "0 0" {
		b.lines = b.lines[:n-1] // how a programming exercise ends its input
	}
	first := b.lines[0]
	size, ok := first.sizeHeader()
	if !ok || len(b.lines) > 1 && isFirstRow(first.textLine, b.lines[1].textLine, size) {
		return b.takeBareNumbers()
	}
	if err := (game.Size{Width: size.Width, Height: size.Height, Mines: max(size.Mines, 0)}).Validate(); err != nil {
		return plaintext.OnLine(first.number, err)
	}
	b.width, b.height, b.headerLine = size.Width, size.Height, first.number
	if size.Mines != solver.UnknownMines {
		b.mines, b.isMineFile = size.Mines, true
	}
	b.lines = b.lines[1:]
	if len(b.lines) == 0 {
		return b.wrongHeight(0)
	}
	return nil
}

// isFirstRow is true where "1x2" is not a size but three cells, with x for one that is covered.
func isFirstRow(first, next textLine, size game.Size) bool {
	width := next.signCount()
	return first.signCount() == width && width != size.Width && !next.hasOnly("*.HF") && !strings.Contains(first.text, "9")
}

// takeBareNumbers removes a header of one to three numbers, which unlike "9x9" could also be a row.
func (b *block) takeBareNumbers() error {
	first := b.lines[0]
	numbers, taken := bareNumbers(b.lines)
	if taken == 0 {
		return nil
	}
	if _, labels, _ := takeLabels(b.lines); labels.hasRows {
		return nil // It is the first label.
	}
	for ; taken > 0 && len(numbers) <= 3; taken, numbers = taken-1, numbers[:len(numbers)-1] {
		rest := b.lines[taken:]
		tables, err := tablesOf(rest)
		// Where blanks are cells, a few numbers are a row.
		if err != nil || !tables[0].isEven() || tables[0].has(isBlankCell) {
			continue
		}
		width, height := tables[0].width(), len(tables[0].rows)
		isLayout := rest[0].hasOnly("*.") && rest[len(rest)-1].hasOnly("*.")
		couldBeRow := first.signCount() == rest[0].signCount() && !isLayout
		isSpaced := len(rest[0].words()) > 1
		switch {
		case len(numbers) == 1 && isLayout && first.signCount() != width: // the number of boards in an exercise
		case len(numbers) == 1 && isSpaced && first.signCount() < width && rest[0].tokens[0].place <= first.tokens[0].place+1:
			if numbers[0] == width {
				return plaintext.OnLine(first.number, text.Error("typed.width_or_total", "Width", width, "Height", height))
			}
			b.mines = numbers[0]
		case len(numbers) == 1 || [2]int(numbers) != [2]int{width, height} && [2]int(numbers) != [2]int{height, width}:
			continue
		case couldBeRow:
			return plaintext.OnLine(first.number, text.Error("typed.size_or_row", "Width", width, "Height", height))
		case len(numbers) == 3:
			b.mines = numbers[2]
		}
		b.lines = rest
		return nil
	}
	return nil
}

// bareNumbers returns the numbers of the first line, or of the first few lines if they have one each.
func bareNumbers(lines []blockLine) (numbers []int, taken int) {
	for ; taken < min(len(lines)-1, 3) && lines[taken].hasOnly("0123456789") && lines[taken].startsWithSign(); taken++ {
		words := lines[taken].words()
		if taken > 0 && (len(words) > 1 || len(numbers) > taken) {
			break
		}
		for _, digits := range words {
			numbers = append(numbers, plaintext.Atoi(digits))
		}
	}
	return numbers, taken
}

// startsWithSign looks past a tab, and a bar, which may have been a quote.
func (l textLine) startsWithSign() bool {
	first := slices.IndexFunc(l.tokens, func(t token) bool { return !t.isDelimiter() })
	return first == 0 || first == 1 && isOneOf(l.tokens[0].sign, "|\t")
}

// checkSize refuses a table of another size than the header gives.
func (f *facts) checkSize(t *table) error {
	if f.width == 0 || !f.isMineFile && t.width() == f.height && len(t.rows) == f.width {
		return t.checkWidth(t.width(), func(cells int) error {
			return text.Error("typed.short_of_first", "Count", cells, "Width", t.width())
		})
	}
	err := t.checkWidth(f.width, func(cells int) error {
		return text.Error("typed.short_of_header", "Count", cells, "Width", f.width)
	})
	if err != nil {
		return err
	}
	if len(t.rows) != f.height {
		return f.wrongHeight(len(t.rows))
	}
	return nil
}

func (f *facts) wrongHeight(found int) error {
	return plaintext.OnLine(f.headerLine, text.Error("typed.wrong_height", "Count", f.height, "Found", found))
}
