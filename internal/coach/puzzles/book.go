package puzzles

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/text"
)

// bookText has a paragraph for each set: its rules, and then its codes. "go run ./internal/dev/propose" gives candidates.
//
//go:embed book.txt
var bookText string

// BookSet is the book's puzzles of one rule or mixture. They teach it, and then grow harder.
type BookSet struct {
	Rules rules.Set
	Codes []string
}

// Book returns its sets, in order. They are read on first use, and must not be changed.
var Book = sync.OnceValue(func() (sets []BookSet) {
	for paragraph := range strings.SplitSeq(bookText, "\n\n") {
		words := strings.Fields(paragraph)
		set, _ := rules.Parse(words[0]) // The tests hold each code to its set's rules.
		sets = append(sets, BookSet{Rules: set, Codes: words[1:]})
	}
	return sets
})

// Words is the id of the line that goes with one of a set's first puzzles, counted from 0. For later ones it is "".
func (s BookSet) Words(index int) string {
	id := "rule." + strings.ReplaceAll(s.Rules.String(), ",", "_") + ".lesson." + strconv.Itoa(index+1)
	if !text.Has(id) {
		return ""
	}
	return id
}
