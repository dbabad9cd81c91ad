package explain

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/text"
)

func isUnargued(e *Explanation) bool {
	return slices.ContainsFunc(e.Pages, func(p Page) bool { return strings.Contains(p.Words().Shown, text.Get("hint.too_long.intro")) })
}

func unmarkedLetter(page Page) string {
	for _, match := range token.FindAllStringSubmatch(page.Words().Shown, -1) {
		letter := int(match[2][1] - 'A')
		if !slices.ContainsFunc(page.Clues, func(c Clue) bool { return c.Letter == letter }) &&
			!slices.ContainsFunc(page.Groups, func(g Group) bool { return g.Letter == letter }) {
			return match[2]
		}
	}
	return ""
}

var (
	sentenceEnd = regexp.MustCompile(`[.:] (?:[A-Z]|\[)`)
	supposing   = regexp.MustCompile(`(?i)would|suppose|impossible|two cases|try a|case fails|shaded|grey|counted from|flag counts|^.?row `)
)

// statedAsFact returns a sentence of a supposition's page that does not say "would", to a reader or a listener.
func statedAsFact(page Page) string {
	for _, words := range []string{page.Words().Shown, page.Words().Spoken} {
		for _, sentence := range sentenceEnd.Split(words, -1) {
			claims := strings.Contains(sentence, "safe") || strings.Contains(sentence, "mine") || strings.Contains(sentence, "hold")
			if len(page.SupposedMines)+len(page.SupposedSafe) > 0 && claims && !ruleItself.MatchString(sentence) && !strings.Contains(sentence, "ould") && !supposing.MatchString("S"+sentence) {
				return sentence
			}
		}
	}
	return ""
}

// ruleItself is what a clue tells, whatever is supposed.
var ruleItself = regexp.MustCompile(`holds \d+ mines?\.?$|must hold a mine|cannot all be mines`)

func hasTwoMeanings(e *Explanation) bool {
	clueOf, pageOf := map[int]int{}, map[int]int{}
	for i, page := range e.Pages {
		for _, c := range page.Clues {
			if other, isUsed := clueOf[c.Letter]; isUsed && other != c.Cell && c.Letter != NoLetter {
				return true
			}
			clueOf[c.Letter] = c.Cell
		}
		for _, number := range page.Order {
			if other, isUsed := pageOf[number]; isUsed && other != i {
				return true
			}
			pageOf[number] = i
		}
	}
	return false
}

func hasAColourTwice(page Page) bool {
	var letters []int
	for _, c := range page.Clues {
		letters = append(letters, c.Letter)
	}
	for _, g := range page.Groups {
		letters = append(letters, g.Letter)
	}
	return slices.ContainsFunc(letters, func(a int) bool {
		return slices.ContainsFunc(letters, func(b int) bool { return a != NoLetter && a < b && a%colours == b%colours })
	})
}

// provesTheWall reports whether the first page shows two new mines, and each of the next two proves one.
func provesTheWall(e *Explanation, known []int) bool {
	promised := without(e.Pages[0].Mines, known)
	first := without(e.Pages[1].Mines, known)
	return len(promised) == 2 && len(first) == 1 && len(without(promised, slices.Concat(first, e.Pages[2].Mines))) == 0
}

// fault holds an explanation to the true layout, and its words to its marks.
func fault(now turn, e *Explanation) string {
	for _, page := range e.Pages {
		if now.count(page.Mines) != len(page.Mines) || now.count(page.Safe) != 0 {
			return "a mark is false: " + page.Words().Spoken
		}
		for _, g := range page.Groups {
			supposing := len(page.SupposedMines)+len(page.SupposedSafe) > 0
			if mines := now.count(g.Cells); !supposing && (mines < g.Fewest || mines > g.Most) {
				return "a group is false: " + page.Words().Spoken
			}
		}
		if strings.Contains(page.Words().Shown, ", column ") || strings.Contains(page.Words().Shown, "[I]") || strings.ContainsAny(page.Words().Spoken, "[<") || page.Words().Shown == "" {
			return "the words are for the wrong reader: " + page.Words().Spoken
		}
		if letter := unmarkedLetter(page); letter != "" {
			return letter + " is not on the board: " + page.Words().Shown
		}
		if sentence := statedAsFact(page); sentence != "" {
			return "what is only supposed is stated as a fact: " + sentence
		}
		if len(strings.Fields(page.Words().Shown)) > 75 && page.Order == nil && !strings.Contains(page.Words().Shown, " + ") {
			return "a page is too long: " + page.Words().Shown
		}
	}
	last := e.Pages[len(e.Pages)-1]
	switch {
	case hasTwoMeanings(e):
		return "a letter or a number has two meanings"
	case isUnargued(e):
		return "a step has no reasoning"
	case e.Level > 0 && !slices.Contains(slices.Concat(last.Safe, last.Mines), e.Cell):
		return "the last page does not reach the cell"
	}
	return ""
}

func TestEveryHintInPlayIsArguedAndTrue(t *testing.T) {
	met := map[solver.Pattern]bool{}
	for _, size := range []game.Size{{Width: 9, Height: 9, Mines: 10}, {Width: 12, Height: 12, Mines: 42}, {Width: 30, Height: 16, Mines: 99}} {
		for seed := range uint64(9000 / size.Cells()) {
			play(size, seed, seed%2 == 0, func(now turn, hint *solver.Hint) {
				if hint.Level == 1 && seed > 1 {
					return
				}
				e, err := Hint(t.Context(), now.Position, now.flags, now.near)
				if err != nil {
					t.Fatal(err)
				}
				met[e.Pattern] = true
				if problem := fault(now, e); problem != "" {
					t.Fatalf("%v, seed %d: %s", size, seed, problem)
				}
				if isWall := len(hint.Steps[0].Outline) > 2; isWall && !provesTheWall(e, hint.Known) {
					t.Fatalf("%v, seed %d: the wall's picture has the mines %v", size, seed, e.Pages[0].Mines)
				}
				for _, step := range e.Steps(t.Context()) {
					if words := len(strings.Fields(step.Text)); words == 0 || words > 40 && len(step.Clues) <= 2 && !step.UsesTotal {
						t.Fatalf("%v, seed %d: the step %q has %d words", size, seed, step.Text, words)
					}
				}
			})
		}
	}
	for _, pattern := range solver.Patterns() {
		if !met[pattern] || PatternName(pattern) == "" {
			t.Errorf("no hint was a %s", pattern)
		}
	}
}

func TestWhyAnswersForEveryCoveredCell(t *testing.T) {
	for seed := range uint64(30) {
		play(game.Size{Width: 7, Height: 6, Mines: 10}, seed, seed%2 == 0, func(now turn, hint *solver.Hint) {
			for cell, number := range now.Cells {
				if hint.Level == 1 {
					return
				}
				e, err := Why(t.Context(), now.Position, now.flags, cell)
				if (err == nil) != (number == solver.Covered) {
					t.Fatalf("seed %d, cell %d: %v", seed, cell, err)
				}
				if err == nil && fault(now, e) != "" {
					t.Fatalf("seed %d, cell %d: %s", seed, cell, fault(now, e))
				}
				if err == nil && e.Level > 0 && !slices.Contains(slices.Concat(e.Pages[0].Safe, e.Pages[0].Mines), cell) {
					t.Fatalf("seed %d, cell %d: the first page does not give the answer", seed, cell)
				}
			}
		})
	}
}

// parse reads rows of H, F and numbers.
func parse(mines int, rows ...string) (p solver.Position, flags []bool) {
	p = solver.Position{Width: len(rows[0]), Height: len(rows), Mines: mines}
	for _, sign := range strings.Join(rows, "") {
		number := int8(sign - '0')
		if sign == 'H' || sign == 'F' {
			number = solver.Covered
		}
		p.Cells, flags = append(p.Cells, number), append(flags, sign == 'F')
	}
	return p, flags
}

func TestAPairPointsWithTheBoard(t *testing.T) {
	p, flags := parse(solver.UnknownMines, "HHFH", "11HH")
	e, err := Hint(t.Context(), p, flags, 2)
	if err != nil {
		t.Fatal(err)
	}
	page := e.Pages[0]
	if e.Pattern != solver.OneOne || len(e.Pages) != 1 || fmt.Sprint(page.Clues, page.Groups, page.Safe) != "[{4 0} {5 1}] [{[0 1] 1 1 0 false}] [2 6]" {
		t.Errorf("got %+v", e)
	}
	if !strings.HasPrefix(page.Words().Shown, "[A] needs 1 mine.") || !strings.HasPrefix(page.Words().Spoken, "The 1 at row 2, column 1 needs 1 mine.") {
		t.Errorf("got %q and %q", page.Words().Shown, page.Words().Spoken)
	}
	if e.WrongFlag != 2 || !strings.Contains(e.Warning().Spoken, "row 1, column 3") || !strings.Contains(e.Warning().Shown, "flag marked") {
		t.Errorf("got the warning %q", e.Warning().Spoken)
	}
	if nudge := e.Nudge(); len(nudge.Clues) != 2 || len(nudge.Safe)+len(nudge.Groups) > 0 || !strings.Contains(nudge.Words().Spoken, "row 2, column 1") {
		t.Errorf("got the nudge %+v", nudge)
	}
}

func TestWhyGivesOddsOnlyWithATotal(t *testing.T) {
	for mines, want := range map[int]string{1: "50%", solver.UnknownMines: "need the mine total"} {
		p, _ := parse(mines, "1H", "1H")
		if e, err := Why(t.Context(), p, nil, 1); err != nil || e.Level != 0 || !strings.Contains(e.Pages[0].Words().Shown, want) {
			t.Errorf("with a total of %d: got %+v, %v", mines, e, err)
		}
	}
}

func TestAProofPastTheLimitSaysSo(t *testing.T) {
	p, _ := parse(200, strings.Repeat("H1H", 200)+"H")
	if e, err := Hint(t.Context(), p, nil, 0); err != nil || !isUnargued(e) || len(e.Pages[len(e.Pages)-1].Clues) != 200 {
		t.Errorf("got %+v, %v", e, err)
	}
}

func TestALongChainTakesFourPagesAtTheMedian(t *testing.T) {
	var pages []int
	for seed := uint64(0); len(pages) < 60; seed++ {
		play(game.Size{Width: 16, Height: 16, Mines: 60}, seed, seed%2 == 0, func(now turn, hint *solver.Hint) {
			if hint.Pattern == solver.LongChain {
				e, _ := Hint(t.Context(), now.Position, now.flags, now.near)
				pages = append(pages, len(e.Pages))
				if slices.ContainsFunc(e.Pages, hasAColourTwice) {
					t.Errorf("seed %d: two letters on one page have the same colour", seed)
				}
			}
		})
	}
	slices.Sort(pages)
	if t.Log(pages); pages[len(pages)/2] > 4 {
		t.Errorf("the median is %d", pages[len(pages)/2])
	}
}

// BenchmarkExpertHint times hints with their pages, over all of them and over those that need more than one number.
func BenchmarkExpertHint(b *testing.B) {
	turns := map[string][]turn{}
	for seed := range uint64(150) {
		play(game.Size{Width: 30, Height: 16, Mines: 99}, seed, seed%2 == 0, func(now turn, hint *solver.Hint) {
			if seed < 20 {
				turns["all"] = append(turns["all"], now.clone())
			}
			if hint.Level > 1 {
				turns["past-level-1"] = append(turns["past-level-1"], now.clone())
			}
		})
	}
	for _, name := range []string{"all", "past-level-1"} {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				for _, now := range turns[name] {
					began := time.Now()
					if _, err := Hint(context.Background(), now.Position, now.flags, now.near); err != nil {
						b.Fatal(err)
					}
					times = append(times, time.Since(began))
				}
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
