package formats

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"minesweeper/internal/dev/proptest"
)

func init() { proptest.Seed(300) }

// summary writes a document on one line: its layout, or its total and position.
func summary(doc *Document, err error) string {
	if err != nil {
		return "error: " + err.Error()
	}
	var rows []byte
	if doc.Position != nil {
		p := *doc.Position
		p.Mines = 0
		rows, _ = writeMine(&p)
		rows = fmt.Appendf(nil, "%d:%s", doc.Size.Mines, rows[slices.Index(rows, '\n'):])
	} else {
		rows = appendLayout(nil, doc.Layout, '.')
	}
	return strings.Join(strings.Fields(string(rows)), " ")
}

func readString(text, name string) string { return summary(Read(strings.NewReader(text), name)) }

func readStream(text string) (summaries []string) {
	for doc, err := range Documents(strings.NewReader(text), "in") {
		summaries = append(summaries, summary(doc, err))
	}
	return summaries
}

func utf16(order unicode.Endianness, mark unicode.BOMPolicy) func(string) string {
	return func(text string) string {
		encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		return encoded
	}
}

func replace(old, with string) func(string) string {
	return func(text string) string { return strings.ReplaceAll(text, old, with) }
}

func wrap(before, after string) func(string) string {
	return func(text string) string { return before + text + after }
}

// savings are ways in which any text gets saved.
var savings = map[string]func(string) string{
	"clean":           wrap("", ""),
	"CRLF":            replace("\n", "\r\n"),
	"CR":              replace("\n", "\r"),
	"mark":            wrap("\uFEFF", ""),
	"UTF-16LE":        utf16(unicode.LittleEndian, unicode.UseBOM),
	"UTF-16BE":        utf16(unicode.BigEndian, unicode.UseBOM),
	"lower case":      strings.ToLower,
	"upper case":      strings.ToUpper,
	"indented":        func(text string) string { return "  " + strings.ReplaceAll(text, "\n", "\n \t") },
	"trailing spaces": replace("\n", "  \n"),
	"blank lines":     func(text string) string { return "\n\n" + strings.ReplaceAll(text, "\n", "\n\n") },
	"no last newline": func(text string) string { return strings.TrimSuffix(text, "\n") },
	"title":           wrap("My board from Tuesday\n\n", ""),
	"short title":     wrap("Game 12\n", ""),
	"title of signs":  wrap("Fix me\n", ""),
	"Latin-1 title":   wrap("D\xe9mineur\n", ""),
	"heading":         wrap("# Puzzle\n======\n", ""),
	"code fence":      wrap("```text\n", "```\n"),
	"note after":      wrap("", "Can you solve it?\n"),
	"end-of-file":     wrap("", "\x1A"),
}

func separated(rows []string, open, between, end string) string {
	var text string
	for _, row := range rows {
		text += open + strings.Join(strings.Split(row, ""), between) + end + "\n"
	}
	return text
}

func TestGridsAsPeopleSaveAndTypeThem(t *testing.T) {
	layout, position := []string{".*..", "....", "..**"}, []string{"01HHH", "02FHH", "01HHH"}
	for _, c := range []struct {
		rows         []string
		header, want string
	}{
		{layout, "", ".*.. .... ..**"},
		{layout, "4 x 3\n", ".*.. .... ..**"},
		{layout, "3 4\n", ".*.. .... ..**"},
		{layout, "4×3, 3 mines\n", ".*.. .... ..**"},
		{layout, "4x3x3\n", ".*.. .... ..**"},
		{position, "5x3x3\n", "3: 01HHH 02FHH 01HHH"},
		{position, "5 x 3 x 3,,\n", "3: 01HHH 02FHH 01HHH"},
		{position, "Mines: 3\n", "3: 01HHH 02FHH 01HHH"},
		{position, "3 mines\n", "3: 01HHH 02FHH 01HHH"},
		{position, "mines = 3\n", "3: 01HHH 02FHH 01HHH"},
		{position, "3 mines left\n", "-1: 01HHH 02FHH 01HHH"},
		{position, "5\n3\n3\n", "3: 01HHH 02FHH 01HHH"},
		{position, "5x3\n", "-1: 01HHH 02FHH 01HHH"},
		{position, "", "-1: 01HHH 02FHH 01HHH"},
	} {
		for _, s := range [][3]string{{}, {"", " ", ""}, {"", "\t", ""}, {"", ",", ""}, {"", "; ", ";"}, {`"`, `","`, `"`}, {"| ", " | ", " |"}, {"", "\u00A0", ""}} {
			for name, save := range savings {
				text := save(c.header + separated(c.rows, s[0], s[1], s[2]))
				if got := readString(text, "BOARD.TXT"); got != c.want {
					t.Errorf("%s: %q gives %q, want %q", name, text, got, c.want)
				}
				if got := readStream(text); !slices.Equal(got, []string{c.want}) {
					t.Errorf("%s, as a stream: %q gives %q, want %q", name, text, got, c.want)
				}
			}
		}
	}
}

func TestOtherTextFormatsAsPeopleSaveThem(t *testing.T) {
	const want = ".*.. .... ...*"
	for _, text := range []string{
		"4x3:0,2,u401\n",
		"https://example.org/calculator?b=43&m=808\n",
		"# MINESWEEPER-BOARD v0.1\n# Render: ascii\nrows: 3\ncolumns: 4\nmines: 2\n[real]\n1*10\n1121\n001*\n",
		"Width: 4\nHeight: 3\nMines: 2\nBoard:\n0*00\n0000\n000*\nEvents:\n0.000 lc 1 3 (8 40)\n0.000 lr 1 3 (8 40)\n",
	} {
		for name, save := range savings {
			if got := readString(save(text), "pasted"); got != want {
				t.Errorf("%s: %q gives %q", name, save(text), got)
			}
		}
	}
}

func TestTheSignsOfOtherPrograms(t *testing.T) {
	for text, want := range map[string]string{
		"```..*.\n....\n*...```":                  "..*. .... *...",
		"```md\n`..*`\n```":                       "..*",
		".\t*\n\t.\t.\n\t\t*\t.":                  ".* .. *.",
		".\t\t*\n.\t\t.":                          ".* ..",
		"a,b,c\n0,1,H\n0,1,H":                     "-1: 01H 01H",
		"0*0\n000":                                ".*. ...",
		"1*1\n111":                                ".*. ...",
		"1 F 1\n1 1 1":                            ".*. ...",
		"[[1, -1, 1], [1, 1, 1]]":                 ".*. ...",
		"1,9,1\n1,1,1":                            ".*. ...",
		"||:one:||||:boom:||||:one:||":            ".*.",
		"3 2\n*.\n..\n.*\n0 0":                    "*. .. .*",
		"04 03 00 02 01 00 03 02":                 ".*.. .... ...*",
		"* 01H\n* 01H":                            "-1: 01H 01H",
		"# 0 1 ?\n# 0 1 ?":                        "-1: 01H 01H",
		"#####\n#01?#\n#01?#\n#####":              "-1: 01H 01H",
		"###\n#1#\n###":                           "-1: HHH H1H HHH",
		"## 1 0\n## 1 0":                          "-1: H10 H10",
		"[9 1 0;\n 9 1 0;\n 9 1 0]":               "-1: H10 H10 H10",
		"4 3 2 1\n0 0 1 H\n0 0 1 H":               "-1: 001H 001H",
		"001H\n001H\nH hidden":                    "-1: 001H 001H",
		`m = """0 1 ?` + "\n0 1 ?\n" + `0 1 ?"""`: "-1: 01H 01H 01H",
		"BB2E\nBB3E\nBB2E":                        "-1: 002H 003H 002H",
		"1x3x1\n1\nE\nE":                          "1: 1 H H",
		"0\n1\n10":                                "-1: 0 1 H",
		"Mines: 1\n~~\n~~":                        "1: HH HH",
		"| | | |\n|-|-|-|\n|?|1| |\n|?|1| |":      "-1: H10 H10",
		"Mines: 2\nxx2\nxx2":                      "2: HH2 HH2",
		"💥 3 2 1 0\n2 💥 💥 2 0\n1 3 💥 2 0\n0 1 1 1 0":  "*.... .**.. ..*.. .....",
		"1;2;3;4\n?;?;?;?\n1;1;1;1\n_;_;_;_":          "-1: HHHH 1111 0000",
		" ; ; ;3\n1;1; ;2\n?;2;1;1\n?;?;?;0":          "-1: 000 110 H21 HHH",
		"*ooo\noooo":                                  "*... ....",
		"x..\n...":                                    "*.. ...",
		"*1.\n11.":                                    "*.. ...",
		"0,1,0\n0,0,0":                                ".*. ...",
		"H,1.0\nH,1.0":                                "-1: H1 H1",
		"Mines: 2\n[[10,10,10],[10,2,10],[10,10,10]]": "2: HHH H2H HHH",
		`{"mines": 1, "board": [[null, 1, 0], [null, 1, 0]]}`:              "1: H10 H10",
		"array([[-1.,  1.,\n  0.],\n [-1.,  1.,\n  0.]], dtype=float32)":   "-1: H10 H10",
		"bool m[2][3] = {{true, false, false},\n  {false, false, false}};": "*.. ...",
		`[" * ", "  *"]`:         ".*. ..*",
		"?*1-\n?21-\n?1--\n?1--": "-1: HF10 H210 H100 H100",
		"🟦🟦🟦\n1️⃣2️⃣🟦\n⬜1️⃣🟦":                               "-1: HHH 12H 01H",
		"＃１０\n＃１０":                                          "-1: H10 H10",
		"Try 4x3:0,2,u401, it's fun":                        ".*.. .... ...*",
		"https://example.org/mines.html#4x3%3A0%2C2%2Cu401": ".*.. .... ...*",
		"See <https://example.org/?b=43&amp;m=808>.":        ".*.. .... ...*",
		"Stuck in 4x3:0,2,u401 here:\nHH10\nHH10":           "-1: HH10 HH10",
		".":                                     ".",
		"? ? ?\n1 x 1":                          "-1: HHH 1H1",
		"? 1 .\n? 1 .":                          "-1: H10 H10",
		"2\nx x x\n1 ! 1":                       "2: HHH 1F1",
		"1x1\nxxx":                              "-1: 1H1 HHH",
		"#1.\n#1.":                              "-1: H10 H10",
		"..1\n..1":                              "-1: HH1 HH1",
		"xx1.\nxx1.":                            "-1: HH10 HH10",
		"* 1 0\n* 1 0":                          "-1: H10 H10",
		"[[10, 1, 0], [11, 1, 0]]":              "-1: H10 F10",
		`[["E","1","B"],["M","1","B"]]`:         "-1: H10 H10",
		"⬜1️⃣0️⃣\n🚩1️⃣0️⃣":                      "-1: H10 F10",
		"2x2x1\nh1\n?1\nMSG: nothing\nHHHH 123": "1: H1 H1",
		"# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 2\nmines: 1\n[view]\n#1\nU1": "1: H1 H1",
	} {
		if got := readString(text, "pasted"); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestBadTextIsRefusedWithItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "is empty",
		" \n\n":                               "is empty",
		"Dear diary":                          "holds no board",
		"..*.\n..Z.\n":                        `line 2, column 3: "Z" is not a cell`,
		"..z.*\n.....\n":                      `line 1, column 3: "z" is not a cell`,
		"....\n.*.\n":                         "line 2, column 3: this row has 3 cells, but the first has 4",
		"HH1\n___\n":                          `line 2, column 1: "_" is not a cell`,
		"..*\n...\nand so\n...\n":             `line 3, column 1: "a" is not a cell`,
		"*,,\n,*,\n,,.\n":                     "line 1, column 2: an empty cell",
		"1\t\t1\tH\n1\t1\t\tH\n":              "line 1, column 2: an empty cell",
		"|*| |.|\n|.|.| |\n":                  "line 1, column 4: an empty cell",
		"3x2x2\n*..\n..*\n.*.\n":              "the header says 2 rows, but there are 3",
		"5 mines\n*..\n..*\n":                 "the header says 5 mines, but the rows have 2",
		"Mines: ten\n*..\n":                   `line 1: "ten" is not a number of mines`,
		"H,1.5\nH,1.0\n":                      `line 1, column 3: "1.5" is not a cell`,
		"NaN\t1\tH\n0\t1\tH\n":                `line 1, column 1: "NaN" is not a cell`,
		"0,1,H\n0,n/a,H\n":                    `line 2, column 3: "n/a" is not a cell`,
		"*  .\n*...\n":                        "this row has 4 cells",
		"my board: 01H\n01H\n01H":             "line 1: this line has a row among other text",
		"01H\n01H\n01H is where I am stuck":   "line 3: this line has a row among other text",
		"####\n#1?#\n####":                    "could be a frame or covered cells",
		"xx2\nxx2":                            "could be a mine or a covered cell",
		"|A|B|\n|-|-|\n|1|-|\n|1|1|":          "could be a rule or a row",
		"|-|2| |\n|-|2| |":                    "could mean more than one thing",
		"xx.\n.xx\n":                          `could be a mine or a covered cell; write *`,
		"0,2,0\n0,0,0\n":                      `line 1, column 3: "2" could be a mine or a number`,
		"0 1 H\n1 1 H\n":                      "could be row labels or cells",
		"A B C D\n0 1 H\n0 1 H\n":             "line 2, column 5: this row has 3 cells, but there are 4 column labels",
		"01H\n01H\n\n01F\n01H\n":              "line 4: a second board",
		"```\n01H\n```\n```\n01H\n01H\n```\n": "line 5: a second board",
		"[[0,1,10],[0,1,10]]\n[[0,1,11],[0,1,10]]\n": "a second board",
		"H,1,\nH,1,\n": "the blanks could be cells or a margin",
		"🟦🟦\n🟦1️⃣0️⃣\n🟦1️⃣0️⃣\n":                                                  "line 2, column 5: this row has 3 cells",
		"# MINESWEEPER-BOARD v0.1\nrows: 1\ncolumns: 2\nmines: 1\n[view]\nU1\nU1": "the [view] section is not 2x1",
		"..*.\n.--.\n....\n*...\n":                                                `line 2, column 2: "-" is not a cell`,
		"..*.\n~...\n....\n":                                                      `line 2, column 1: "~" is not a cell`,
		strings.Repeat("\n", 100_000) + strings.Repeat("Board:\n", 100_000):       "holds no board",
		"*..\n.o.\n":                    `line 2, column 2: "o"`,
		"3x2x1\n19H\n1HH\n":             `line 2, column 2: "9" is not a cell`,
		"F1.\n11.\n":                    `line 1, column 3: "." could mean more than one thing`,
		"2 2\nH 1\nH 1\n":               "line 1: this could be the size or the first row",
		"3\nx x x\n1 1 1\n":             "could be the width or the mine total",
		"3x3x1\nHH1\nHH1\n":             "the header says 3 rows, but there are 2",
		"3x2x1\nHH1\nH1\n":              "line 3, column 2: this row has 2 cells, but the header says 3",
		"3x1x2\n*..\n":                  "the header says 2 mines, but the rows have 1",
		"2x1x2\nHH\n":                   "takes 0 to 1 mines, not 2",
		"**\n**\n":                      "takes 0 to 3 mines, not 4",
		"1001x1x1\nH\n":                 "the width must be from 1 to 1000",
		"99999999999999999999x9x1\nH\n": "the width must be from 1 to 1000",
		strings.Repeat(".", 1001):       "the width must be from 1 to 1000",
		strings.Repeat(".", 50_000):     "line 1: more cells than the limit",
		strings.Repeat("*.\n", 2000):    "more rows than the limit",
		"9x9n10#123":                    "is a random seed",
		"9x9:r10,u,abc":                 "is a random seed",
		"4x3:0,2,u40":                   "has 3 digits",
		"4x3:0,2,u4g1":                  "column 11",
		"4x3:1,0,u401":                  "first cell is off the board or a mine",
		"?b=1&m=0ſſſſſſſſ":              "needs 17",
		"?b=43&m=80":                    "needs 3",
		"Width: 2\nHeight: 1\nMines: 1\nLevel: Marathon\nBoard:\n0*": "line 4: marathon",
		"Width: 2\nHeight: 1\nMines: 1\nSuperFlag: On\nBoard:\n0*":   "the superflag rule",
		"Width: 2\nHeight: 1\nMines: 1\nBoard:\n0*\nBoard:\n*0":      "line 6: a second board",
		"Width: 2\nHeight: 1\nMines: 1\nBoard:\n0*\n0.5 lc 1 1":      "line 6: the lc event needs a position",
		"Width: 2000\nHeight: 1\nMines: 1\nBoard:\n0*":               "the width must be from 1 to 1000",
	} {
		if got := readString(text, "in"); !strings.HasPrefix(got, "error: in: ") || !strings.Contains(got, want) {
			t.Errorf("%.60q gives %q, want an error with %q", text, got, want)
		}
	}
}

func TestAStreamAnswersEachPositionInTurn(t *testing.T) {
	got := readStream("2x1x1\n1H\nMSG: ignored\n\n2x2x1\nH1\n3x1x1\nH1H\n2x1x1\n1Z\n2x1\n1H\n2x1x1\n")
	want := []string{"1: 1H", "2 rows, but there are 1", "1: H1H", `line 10, column 2: "Z"`, "line 11: each position", "1 row, but there are 0"}
	if !slices.EqualFunc(got, want, strings.Contains) {
		t.Errorf("got %q", got)
	}
}

// Simon Tatham's Mines dealt this board, with 10 mines and an opening at its first cell.
func TestAMaskedGameID(t *testing.T) {
	masked, err := Read(strings.NewReader("9x7:3,3,m5a462f22832a0588"), "id")
	if err != nil {
		t.Fatal(err)
	}
	if size := masked.Size; size.Mines != 10 || masked.Layout.Number(masked.Start) != 0 || size.Width != 9 || size.Height != 7 {
		t.Errorf("got %v, starting at %d", size, masked.Start)
	}
}
