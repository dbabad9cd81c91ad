package explain

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/text"
)

// sentence is a message's id and its values, as [text.Get] takes them.
type sentence struct {
	id     string
	values []any
}

// deferred is a value that depends on the language, such as a place or a list.
type deferred func() string

// markedAs is cells that carry a number in the picture. A listener gets their places.
type markedAs struct {
	number int
	places deferred
}

func (s sentence) word(isSpoken bool) string {
	values := slices.Clone(s.values)
	for i, value := range values {
		switch value := value.(type) {
		case deferred:
			values[i] = value()
		case markedAs:
			values[i] = "[" + strconv.Itoa(value.number) + "]"
			if isSpoken {
				values[i] = "(" + value.places() + ")"
			}
		}
	}
	return text.Get(s.id, values...)
}

// script is what a page says, in no language yet.
type script struct {
	position solver.Position
	lines    []line
	// named is the cell that each letter stands for.
	named map[string]int
	// last keeps the latest wording, as every frame asks again.
	last atomic.Pointer[wording]
}

// line is a sentence, and who it is for.
type line struct {
	sentence
	shown, spoken bool
}

type wording struct {
	language string
	words    Words
}

func (s *script) words() Words {
	language := text.Language()
	if last := s.last.Load(); last != nil && last.language == language {
		return last.words
	}
	var shown, spoken []string
	for _, l := range s.lines {

		if l.shown {
			shown = append(shown, l.word(false))
		}
		if l.spoken {
			spoken = append(spoken, l.word(true))
		}
	}
	words := Words{text.Sentences(shown...), s.spellOut(text.Sentences(spoken...))}
	s.last.Store(&wording{language, words})
	return words
}

// token matches a letter's token, with what comes before it if it opens a sentence.
var token = regexp.MustCompile(`(^|[.!?] )?(\[[A-Z]\])`)

// spellOut puts rows and columns in place of the tokens. Of two numbers, each is given its place only once.
func (s *script) spellOut(sentences string) string {
	size := game.Size{Width: s.position.Width, Height: s.position.Height}
	var met []int
	return token.ReplaceAllStringFunc(sentences, func(match string) string {
		before, name := match[:len(match)-len("[A]")], match[len(match)-len("[A]"):]
		cell := s.named[name]
		if s.position.Cells[cell] == solver.Covered {
			return before + text.Place(size, cell)
		}
		form := "within"
		if before != "" || len(met) == 0 && strings.HasPrefix(sentences, match) {
			form = "opening"
		}
		switch order := slices.Index(met, cell); {
		case order == 0 && s.numbersNamed() == 2:
			return before + text.Get("hint.spoken.first."+form)
		case order == 1 && s.numbersNamed() == 2:
			return before + text.Get("hint.spoken.second."+form)
		}
		met = append(met, cell)
		return before + text.Get("hint.spoken.number."+form, "Number", s.position.Cells[cell], "Place", text.Place(size, cell))
	})
}

func (s *script) numbersNamed() (count int) {
	for _, cell := range s.named {
		if s.position.Cells[cell] != solver.Covered {
			count++
		}
	}
	return count
}

// places lists cells by row and column, as far as a listener can follow.
func places(size game.Size, cells []int) deferred {
	const mostNamed = 8
	return func() string {
		var names []string
		for _, cell := range cells[:min(len(cells), mostNamed)] {
			names = append(names, text.Place(size, cell))
		}
		all := text.Places(names...)
		if len(cells) > mostNamed {
			return text.Get("hint.spoken.and_more", "Places", all, "More", len(cells)-mostNamed)
		}
		return all
	}
}

func list(items []string) deferred { return func() string { return text.List(items...) } }

func percent(chance float64) deferred { return func() string { return text.Percent(chance) } }
