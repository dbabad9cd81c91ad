package formats

import (
	"slices"
	"strings"
	"testing"
)

var postedRows = []string{"HHHHH", "HH211", "HF100", "HH100"}

func TestPostsAreRead(t *testing.T) {
	want := "-1: " + strings.Join(postedRows, " ")
	each := func(open, between, end string) string { return separated(postedRows, open, between, end) }
	plain, spaced := each("", "", ""), each("", " ", "")
	for _, post := range []string{
		"[font=courier]" + strings.TrimSpace(spaced) + "[/font]",
		`<pre class="board"><b>` + strings.TrimSpace(plain) + "</b></pre>",
		strings.ReplaceAll(spaced, "F", "[b]F[/b]"),
		strings.ReplaceAll(spaced, "F", "**F**"),
		"<table>\n" + each("<tr><td>", "</td><td>", "</td></tr>") + "</table>",
		"[table]\n" + each("[tr][td]", "[/td][td]", "[/td][/tr]") + "[/table]",
		"&#x200B;\n\n" + each("&gt; ", "&nbsp;", ""),
		"My board,,,,\n,,,,\nA,B,C,D,E\n" + each("", ",", ""),
		each("", " ", `\`), each("", " ", "<br>"), each("[12:03] <ada> ", "", ""), each("\u202A", "", "\u202C"),
		strings.TrimSpace(plain) + " (edited)",
		strings.Replace(spaced, "\n", "  <-- is this safe?\n", 1),
		"(H = unknown, F = flag)\n" + spaced + "\nH = covered\n0 = empty",
		"b = [\n" + each(`  "`, "", `",  # row`) + "]",
		strings.NewReplacer("0", "<:ms_0:7>", "1", "<:ms_1:8>", "2", "<:ms_2:9>", "H", "<:ms_tile:5>", "F", "<:ms_flag:6>").Replace(plain),
		strings.Join(postedRows, " "), strings.Join(postedRows, "/"), strings.Join(postedRows, "|"), strings.Join(postedRows, ", "),
		strings.ReplaceAll(spaced, "\n", "<br>"), strings.ReplaceAll(spaced, "\n", "\u2028"),
		strings.ReplaceAll(each("", ",", ""), "\n", ";"), "'" + strings.Join(postedRows, `\n`) + "'",
	} {
		if got := append(readStream(post), readString(post, "in")); !slices.Equal(got, []string{want, want}) {
			t.Errorf("%q gives %q", post, got)
		}
	}
}

func TestNoRowOrMarkIsMistaken(t *testing.T) {
	for post, want := range map[string]string{
		"[blink]H100[/blink] said Ada\nH100\nH100":    "line 1: this line has a row among other text",
		"H100\nH100\nand then H100 comes last":        "line 3: this line has a row among other text",
		"HH100 HH10 HH100":                            "line 1, column 10: this row has 4 cells, but the first has 5",
		"# ? ? 1\n# ? ? 1":                            `the "#" that starts each row could be a mark or a cell`,
		"<tr>\n<td>1</td>\n<td>H</td>\n</tr>":         "error",
		"**.**|.....|**...|.....":                     "**.** ..... **... .....",
		"7 x x x x\n8 x x x x\n9 x 2 1 1\n10 x 1 0 0": "-1: HHHH HHHH H211 H100",
		"|-|-|-|!|\n|-|-|-|-|\n|1|1|2|-|\n| | |1|-|":  "-1: HHHF HHHH 112H 001H",
		"0.0 1.0 -1.0":                                "..*",
		"6x1\n..* ...":                                "..*...",
	} {
		if got := readString(post, "in"); !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", post, got, want)
		}
	}
}
