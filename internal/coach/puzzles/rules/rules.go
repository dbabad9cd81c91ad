// Package rules turns a puzzle's board into clues. Each rule is one file here, and its words are in the topic "rule".
package rules

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"minesweeper/internal/text"
)

// Set is the rules in force. Codes hold these values.
type Set uint8

// Classic is no other rule.
const Classic Set = 0

// The rules, which all combine but for Cross with Knight.
const (
	Lines Set = 1 << iota
	Colours
	Cross
	Knight
	Quad
	Triplet
	// Known is every rule of this release.
	Known Set = 1<<iota - 1
)

// rule leaves out the fields that it has no use for.
type rule struct {
	name    string
	picture []string
	// reach is what a number counts, in place of the eight cells that it touches.
	reach []offset
	// patterns returns the clues that hold on every board of a shape, and counts adds those that one board chooses to tell.
	patterns func(*Shape) []Clue
	counts   func(*Board, []Clue) []Clue
	// chooseCounts gives a new board more counts than its puzzle will need.
	chooseCounts func(*Board, *rand.Rand)
	// percentMines is how dense a board must be for the rule to matter.
	percentMines int
}

type offset struct{ down, right int }

var all = []*rule{&lines, &colours, &cross, &knight, &quad, &triplet}

func (s Set) rule() *rule { return all[bits.TrailingZeros8(uint8(s))] }

// Each returns the rules one by one.
func (s Set) Each() (each []Set) {
	for ; s != 0; s &= s - 1 {
		each = append(each, s&-s)
	}
	return each
}

// Names are those of the command line and of JSON.
func (s Set) Names() []string {
	names := []string{}
	for _, one := range s.Each() {
		names = append(names, one.rule().name)
	}
	return names
}

const classicName = "classic"

// String is what [Parse] reads.
func (s Set) String() string {
	if s == Classic {
		return classicName
	}
	return strings.Join(s.Names(), ",")
}

// Title names the rules for a player.
func (s Set) Title() string {
	if s == Classic {
		return text.Get("rule.classic.title")
	}
	var titles []string
	for _, name := range s.Names() {
		titles = append(titles, text.Get("rule."+name+".title"))
	}
	return strings.Join(titles, " + ")
}

// Statement says one rule in a sentence.
func (s Set) Statement() string { return text.Get("rule." + s.String() + ".statement") }

// Picture shows one rule, as rows of signs: a digit is a number, '.' a covered cell, 'x' one that is outlined,
// '*' an outlined mine, '+' an outlined safe cell, 'c' a coloured cell, and ' ' the margin or nothing.
func (s Set) Picture() []string { return s.rule().picture }

// Clashes reports whether two of the rules each say what a number counts.
func (s Set) Clashes() bool { return s&(Cross|Knight) == Cross|Knight }

// Parse reads names with commas between them. Its errors are clauses.
func Parse(names string) (s Set, err error) {
	for name := range strings.SplitSeq(names, ",") {
		plain := strings.ToLower(strings.TrimSpace(name))
		if index := slices.Index(Known.Names(), plain); index >= 0 {
			s |= 1 << index
		} else if plain != classicName {
			return 0, text.Error("rule.unknown", "Name", name, "Names", strings.Join(Known.Names(), ", "))
		}
	}
	if s.Clashes() {
		return 0, text.Error("rule.clash")
	}
	return s, nil
}
