package store

import (
	"cmp"
	"sort"
	"strings"

	"minesweeper/internal/records/history"
)

// isLoneReplay is true of an imported game that did not come with its whole sitting.
const isLoneReplay = "imported AND number NOT IN (SELECT results.number FROM facts CROSS JOIN results ON game = facts.id WHERE kind = 'set')"

// letterOfGame says in one letter how a game counts.
const letterOfGame = `CASE
	WHEN ` + isLoneReplay + ` THEN 'i'
	WHEN NOT assisted THEN CASE outcome WHEN 'won' THEN 'w' WHEN 'lost' THEN 'l' ELSE 'a' END
	WHEN helped THEN iif(outcome = 'won', 'H', 'h')
	ELSE iif(outcome = 'won', 'X', 'x')
END`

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
		SELECT ` + letterOfGame + ` AS letter FROM results WHERE board = name ORDER BY ended_at, number
	)
) FROM boards WHERE name IS NOT NULL`

// Totals returns the totals of every board that has a result, the most played first.
func (s *Store) Totals() ([]history.Totals, error) {
	all, err := fetch(s, scanTotals, selectTotals)
	sort.SliceStable(all, func(i, j int) bool {
		a, b := all[i], all[j]
		return cmp.Or(b.Games()-a.Games(), a.Width-b.Width, a.Height-b.Height, a.Mines-b.Mines) < 0
	})
	return all, err
}

func scanTotals(t *history.Totals, row scanner) error {
	var letters string
	err := row.Scan((*boardKey)(&t.Board), &letters)
	var career history.Career
	countGames(&career, letters)
	t.Streak, t.BestStreak, t.BestInHundred = career.Streak, int(career.Best[history.WinsInARow]), int(career.Best[history.WinsInHundred])
	count := func(letter string) int { return strings.Count(letters, letter) }
	t.Won, t.Lost, t.Abandoned = count("w"), count("l"), count("a")
	t.Helped = count("H") + count("h")
	t.Played = t.Won + t.Lost + t.Abandoned + t.Helped
	t.AssistedPlayed = t.Helped + count("X") + count("x")
	t.AssistedWon = count("H") + count("X")
	t.Imported = count("i")
	return err
}

// countGames adds those that enter the win rate.
func countGames(career *history.Career, letters string) {
	for _, letter := range letters {
		switch letter {
		case 'w', 'l', 'a', 'h', 'H':
			career.Count(letter == 'w')
		}
	}
}
