package formats

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/game"
)

// outfit is a way to write cells. An empty flag means that flags are not shown, and an empty covered that it is a layout.
type outfit struct {
	covered, zero, flag, mine string
	digits                    string
	// numbered is set for a layout with its numbers filled in.
	numbered bool
}

const (
	plainDigits = "1 2 3 4 5 6 7 8"
	keyDigits   = "1️⃣ 2️⃣ 3️⃣ 4️⃣ 5️⃣ 6️⃣ 7️⃣ 8️⃣"
	chatDigits  = ":one: :two: :three: :four: :five: :six: :seven: :eight:"
	wideDigits  = "１ ２ ３ ４ ５ ６ ７ ８"
)

type tailor struct{ *rand.Rand }

func (t tailor) oneOf(choices ...string) string { return choices[t.IntN(len(choices))] }

func (t tailor) sometimes() bool { return t.IntN(3) == 0 }

func (t tailor) outfit() outfit {
	o := []outfit{
		{covered: t.oneOf("H", "?", "#", "-", "_", ".", "x", "■", "~", "U", "o", " "), zero: t.oneOf("0", ".", "-", "_", " "), flag: t.oneOf("", "F", "!", "⚑"), digits: plainDigits},
		{covered: t.oneOf("🟦", "⬜", "⬛", "🟩", "❓", "🌲"), zero: t.oneOf("0️⃣", "⬜", "⬛", "🌊"), flag: t.oneOf("", "🚩"), digits: keyDigits},
		{covered: t.oneOf(":blue_square:", ":question:", "<:tile:123>"), zero: t.oneOf(":zero:", ":black_large_square:"), flag: t.oneOf("", ":triangular_flag_on_post:"), digits: chatDigits},
		{covered: t.oneOf("？", "■", "＃"), zero: t.oneOf("０", "□"), digits: wideDigits},
		{covered: t.oneOf("None", "null", "10", "-1", "9", "'?'"), zero: "0", flag: t.oneOf("", "11"), digits: plainDigits},
		{mine: t.oneOf("*", "X", "💣"), zero: t.oneOf(".", "0", "-", "_", " ")},
		{mine: "true", zero: "false"},
		{mine: t.oneOf("*", "x", "-1", "9", "M"), zero: t.oneOf("0", ".", " "), digits: plainDigits, numbered: true},
		{mine: t.oneOf(":bomb:", ":duck:", "💥"), zero: t.oneOf(":zero:", ":white_large_square:"), digits: chatDigits, numbered: true},
	}[t.IntN(9)]
	if o.covered == o.zero {
		return t.outfit()
	}
	return o
}

// board plays part of a game. It returns the cells in an outfit, and what they should be read as.
func (t tailor) board(o outfit) (cells [][]string, want string) {
	size := game.Size{Width: 4 + t.IntN(10), Height: 4 + t.IntN(8)}
	size.Mines = size.Cells()/6 + 1
	start := t.IntN(size.Cells())
	layout, _ := game.Deal(size, game.FirstOpening, start, t.Uint64())
	g := game.NewOn(layout)
	g.Apply(game.Move{Action: game.Open, Cell: start})
	signs := append([]string{o.zero}, strings.Fields(o.digits)...)
	var all, plain []string
	for cell := range size.Cells() {
		sign, read := o.zero, "."
		switch {
		case o.covered == "" && layout.IsMine(cell):
			sign, read = o.mine, "*"
		case o.numbered:
			sign = signs[layout.Number(cell)]
		case o.covered == "":
		case g.Tile(cell).IsNumber():
			sign, read = signs[layout.Number(cell)], strconv.Itoa(layout.Number(cell))
		case o.flag != "" && layout.IsMine(cell) && t.sometimes():
			sign, read = o.flag, "F"
		default:
			sign, read = o.covered, "H"
		}
		all, plain = append(all, sign), append(plain, read)
	}
	// Where nothing but mines is covered, a position and a layout are written alike.
	if o.covered != "" && !hasSafeCellToOpen(g) {
		return t.board(o)
	}
	var rows []string
	for row := range slices.Chunk(plain, size.Width) {
		rows = append(rows, strings.Join(row, ""))
	}
	return slices.Collect(slices.Chunk(all, size.Width)), strings.Join(rows, " ")
}

func hasSafeCellToOpen(g *game.Game) bool {
	isOpen := func(cell int) bool { return g.Tile(cell).IsNumber() }
	for cell := range g.Size().Cells() {
		if !isOpen(cell) && !g.Layout().IsMine(cell) && slices.ContainsFunc(g.Size().Neighbours(cell, new([8]int)), isOpen) {
			return true
		}
	}
	return false
}

// label adds labels on some sides.
func (t tailor) label(cells [][]string) [][]string {
	numbering := func() func(int) string {
		return []func(int) string{strconv.Itoa, func(n int) string { return strconv.Itoa(n + 1) }, func(n int) string { return string(rune('A' + n)) }}[t.IntN(3)]
	}
	rowLabel, columnLabel := numbering(), numbering()
	left, right, upwards := !t.sometimes(), t.sometimes(), t.sometimes()
	flank := func(row []string, label string) []string {
		if left {
			row = append([]string{label}, row...)
		}
		if right {
			row = append(slices.Clone(row), label)
		}
		return row
	}
	var heading []string
	for column := range cells[0] {
		heading = append(heading, columnLabel(column))
	}
	var rows [][]string
	if !t.sometimes() {
		rows = append(rows, flank(heading, " "))
	}
	for i, row := range cells {
		if upwards {
			i = len(cells) - 1 - i
		}
		rows = append(rows, flank(row, rowLabel(i)))
	}
	if t.sometimes() {
		rows = append(rows, flank(heading, " "))
	}
	return rows
}

// cut is how rows are put together. A rule is drawn under the first row, or around and between all of them.
type cut struct {
	open, between, end, rule string
	ruleEveryRow             bool
}

func (c cut) sew(rows [][]string) []string {
	var lines []string
	rule := strings.Repeat(c.rule, len(rows[0])) + strings.TrimRight(c.rule, "-─:")
	if c.ruleEveryRow {
		lines = append(lines, rule)
	}
	for i, row := range rows {
		lines = append(lines, c.open+strings.Join(row, c.between)+c.end)
		if c.ruleEveryRow || i == 0 && c.rule != "" {
			lines = append(lines, rule)
		}
	}
	return lines
}

func (t tailor) lines(cells [][]string, o outfit) []string {
	tables := []cut{
		{between: ","}, {between: ";"}, {between: "\t"}, {`"`, `","`, `"`, "", false},
		{"| ", " | ", " |", "|---", false}, {"| ", " | ", " |", "|:-:", false}, {"|", "|", "|", "", false},
		{"| ", " | ", " |", "+---", true}, {"│ ", " │ ", " │", "┼───", true},
	}
	hasBlanks := o.zero == " " || o.covered == " "
	if !hasBlanks {
		tables = append(tables, cut{between: " "}, cut{between: " "}, cut{between: "  "})
	}
	if t.sometimes() {
		return tables[t.IntN(len(tables))].sew(t.label(cells))
	}
	cuts := append(slices.Clone(tables), cut{"||", "||||", "||", "", false}, cut{"[", "][", "]", "", false}, cut{">!", "!< >!", "!<", "", false})
	isWordy := len(o.covered+o.mine) > 1 && (o.covered + o.mine)[0] < 0x80 && o.digits != chatDigits || o.flag == "11"
	if !isWordy {
		cuts = append(cuts, cut{"| ", " ", " |", "", false}, cut{"|", "", "|", "", false})
	}
	if !isWordy && !hasBlanks {
		cuts = append(cuts, cut{}, cut{}, cut{})
	}
	if t.IntN(6) > 0 {
		return cuts[t.IntN(len(cuts))].sew(cells)
	}
	open, end := "[", "]"
	if t.sometimes() {
		open, end = "{", "}"
	}
	rows := cut{open + "'", "', '", "'" + end, "", false}.sew(cells)
	return strings.Split(t.oneOf("", "board = ", "int b[9][9] = ")+open+strings.Join(rows, t.oneOf(", ", ",\n "))+end, "\n")
}

func (t tailor) post(lines []string) string {
	if t.sometimes() {
		lines = slices.Concat([]string{t.oneOf("```", "```text", "~~~")}, lines, []string{"```"})
	}
	if t.sometimes() {
		lines = slices.Insert(lines, 0, t.oneOf("I'm stuck, what now?", "Game 12", "Help!", "# Puzzle", "2026-03-04", "扫雷求助"), "")
	}
	if t.sometimes() {
		lines = append(lines, t.oneOf("Thanks!", "Is (3, 4) safe?", "-- Ada", "F = flag, the rest is as usual"))
	}
	prefix := t.oneOf("", "", "> ", ">> ", "    ")
	return prefix + strings.Join(lines, t.oneOf("\n", "\r\n")+prefix) + "\n"
}

func TestADressedBoardIsReadRightOrRefused(t *testing.T) {
	tried, refused := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		tailor := tailor{rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), uint64(rapid.Int().Draw(t, "stream"))))}
		for range 5 {
			o := tailor.outfit()
			cells, want := tailor.board(o)
			post := tailor.post(tailor.lines(cells, o))
			for _, got := range append(readStream(post), readString(post, "in")) {
				tried++
				if strings.HasPrefix(got, "error: ") {
					refused++
				} else if _, rows, _ := strings.Cut(got, ": "); got != want && rows != want {
					t.Fatalf("%s\nis read as %q, not %q", post, got, want)
				}
			}
		}
	})
	t.Logf("%d of %d were refused", refused, tried)
	if refused*20 > tried {
		t.Error("that is more than one in twenty")
	}
}
