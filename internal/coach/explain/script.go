package explain

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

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
		case labelled:
			values[i] = value.word(isSpoken)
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
	board Board
	lines []line
	// named is the clue or the covered cell that each letter stands for.
	named map[string]int
	// last keeps the latest wording, as every frame asks again.
	last atomic.Pointer[wording]
}

// line is a sentence, and who it is for.
type line struct {
	sentence
	to audience
}

type audience int

const (
	everyone audience = iota
	reader
	listener
)

type wording struct {
	language string
	words    Words
}

func (s *script) add(to audience, id string, values ...any) {
	s.lines = append(s.lines, line{sentence{id, values}, to})
}

func (s *script) words() Words {
	language := text.Language()
	if last := s.last.Load(); last != nil && last.language == language {
		return last.words
	}
	var shown, spoken []string
	for _, l := range s.lines {
		if l.to != listener {
			shown = append(shown, l.word(false))
		}
		if l.to != reader {
			spoken = append(spoken, l.word(true))
		}
	}
	words := Words{text.Sentences(shown...), s.spellOut(text.Sentences(spoken...))}
	s.last.Store(&wording{language, words})
	return words
}

// token matches a letter's token, with what comes before it if it opens a sentence.
var token = regexp.MustCompile(`(^|[.!?] )?(\[[A-Z]\])`)

// spellOut puts names and places for the tokens. Of two numbers, each is given its place only once.
func (s *script) spellOut(sentences string) string {
	clues := slices.DeleteFunc(slices.Collect(maps.Values(s.named)), s.isCovered)
	areTwoNumbers := len(clues) == 2 && isNumber(s.board, clues[0]) && isNumber(s.board, clues[1])
	var met []int
	return token.ReplaceAllStringFunc(sentences, func(match string) string {
		before, id := match[:len(match)-len("[A]")], s.named[match[len(match)-len("[A]"):]]
		if s.isCovered(id) {
			return before + text.Place(s.board.Size(), id)
		}
		opensSentence := before != "" || len(met) == 0 && strings.HasPrefix(sentences, match)
		if order := slices.Index(met, id); order >= 0 && areTwoNumbers {
			return before + text.Get([]string{"hint.spoken.first.", "hint.spoken.second."}[order]+formOf(opensSentence))
		}
		met = append(met, id)
		return before + s.board.Name(id, opensSentence)
	})
}

func (s *script) isCovered(id int) bool { return id < s.board.Size().Cells() && s.board.IsCovered(id) }

// listed names cells or clues, as far as a listener can follow.
func listed(items []int, nameOf func(int) string) deferred {
	const mostNamed = 8
	return func() string {
		var names []string
		for _, item := range items[:min(len(items), mostNamed)] {
			names = append(names, nameOf(item))
		}
		all := text.Places(names...)
		if len(items) > mostNamed {
			return text.Get("hint.spoken.and_more", "Places", all, "More", len(items)-mostNamed)
		}
		return all
	}
}

func list(items []string) deferred { return func() string { return text.List(items...) } }

func percent(chance float64) deferred { return func() string { return text.Percent(chance) } }
