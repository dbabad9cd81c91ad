package store

import (
	"cmp"
	"slices"
	"strings"
)

// Totals sums up the games on one board.
type Totals struct {
	Board
	// Played counts the games that began ranked. Each was Won, Lost or Abandoned without help, or was Helped.
	Played, Won, Lost, Abandoned, Helped int
	Streak, BestStreak                   int
	// AssistedPlayed and AssistedWon include the Helped games.
	AssistedPlayed, AssistedWon int
	// Imported games count in no other field.
	Imported int
}

// WinRate is the share of the games played that were won. With none, there is no rate.
func (t Totals) WinRate() (float64, bool) {
	return float64(t.Won) / float64(max(t.Played, 1)), t.Played > 0
}

// games counts each game once.
func (t Totals) games() int { return t.Played - t.Helped + t.AssistedPlayed + t.Imported }

// selectTotals gives each board with one letter a game, which crosses from SQLite much faster than one row a game.
// It steps from board to board through the index, as grouping would have to sort.
const selectTotals = `
WITH RECURSIVE boards (name) AS (
	SELECT min(board) FROM results
	UNION ALL
	SELECT (SELECT min(board) FROM results WHERE board > name) FROM boards WHERE name IS NOT NULL
)
SELECT name, (
	SELECT group_concat(letter, '') FROM (
		SELECT CASE
			WHEN imported THEN 'i'
			WHEN NOT assisted THEN CASE outcome WHEN 'won' THEN 'w' WHEN 'lost' THEN 'l' ELSE 'a' END
			WHEN helped THEN iif(outcome = 'won', 'H', 'h')
			ELSE iif(outcome = 'won', 'X', 'x')
		END AS letter FROM results WHERE board = name ORDER BY ended_at, number
	)
) FROM boards WHERE name IS NOT NULL`

// Totals returns the totals of every board that has a result, the most played first.
func (s *Store) Totals() ([]Totals, error) {
	all, err := fetch(s, (*Totals).scan, selectTotals)
	slices.SortStableFunc(all, func(a, b Totals) int {
		return cmp.Or(b.games()-a.games(), a.Width-b.Width, a.Height-b.Height, a.Mines-b.Mines)
	})
	return all, err
}

func (t *Totals) scan(row scanner) error {
	var letters string
	err := row.Scan((*boardKey)(&t.Board), &letters)
	for _, letter := range letters {
		switch letter {
		case 'w':
			t.Streak++
			t.BestStreak = max(t.BestStreak, t.Streak)
		case 'l', 'a', 'h', 'H':
			t.Streak = 0
		}
	}
	count := func(letter string) int { return strings.Count(letters, letter) }
	t.Won, t.Lost, t.Abandoned = count("w"), count("l"), count("a")
	t.Helped = count("H") + count("h")
	t.Played = t.Won + t.Lost + t.Abandoned + t.Helped
	t.AssistedPlayed = t.Helped + count("X") + count("x")
	t.AssistedWon = count("H") + count("X")
	t.Imported = count("i")
	return err
}
