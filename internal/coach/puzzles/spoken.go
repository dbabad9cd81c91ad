package puzzles

import (
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/text"
)

// SpokenRules states the rules other than the classic ones, and every count that has no cell, for a listener.
func (p *Puzzle) SpokenRules() (words string) {
	for _, rule := range p.Board.Rules.Each() {
		words = text.Sentences(words, rule.Statement())
	}
	for _, count := range p.Board.Counts() {
		words = text.Sentences(words, p.Begin().SpokenCount(count))
	}
	return words
}

// SpokenCount is the sentence of a line's or a colour's count: "Row 3 holds 2 mines."
func (s *Solving) SpokenCount(c rules.Clue) string {
	return text.Get("rule."+s.Puzzle.Board.Rules.WordsOf(c.ID)+".holds", "Clue", s.NameOf(c), "Count", c.Most)
}
