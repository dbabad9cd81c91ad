package store

import (
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"math"

	"minesweeper/game"
	"minesweeper/internal/records/history"
)

// Import adds games that were played elsewhere, all or none, and says of each whether it was here already.
// Each needs its layout. Their IDs are ignored.
func (s *Store) Import(games []history.Finished) (duplicate []bool, err error) {
	fingerprints := make([]int64, len(games))
	for i := range games {
		fingerprints[i] = fingerprint(&games[i].Game)
	}
	if err := s.Flush(); err != nil {
		return nil, err
	}
	if err := s.fingerprintOwnGames(); err != nil {
		return nil, err
	}
	duplicate = make([]bool, len(games))
	err = s.transaction(func(tx *sql.Tx) error {
		for i, finished := range games {
			inserted, err := insertImported(tx, finished, fingerprints[i])
			if err != nil {
				return err
			}
			duplicate[i] = !inserted
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return duplicate, nil
}

func insertImported(tx *sql.Tx, finished history.Finished, fingerprint int64) (inserted bool, err error) {
	same, err := allRows(tx, oneColumn[int64], "SELECT number FROM results WHERE fingerprint = ? LIMIT 1", fingerprint)
	if err != nil || len(same) > 0 {
		return false, err
	}
	finished.Game.ID = fingerprint | math.MinInt64 // Negative, unlike the ID of a game played here.
	finished.Game.Origin = history.OriginImported
	finished.Game.Size = finished.Game.Layout.Size()
	return insertResult(tx, finished, &fingerprint)
}

// fingerprint identifies a game by what every format keeps: its mines, the moves that opened cells
// and were not undone, and how long those took, in hundredths of a second.
func fingerprint(g *history.Game) int64 {
	openings := openingMoves(g)
	size := g.Layout.Size()
	numbers := []int{size.Width, size.Height, size.Mines}
	for _, move := range openings {
		numbers = append(numbers, move.Cell)
	}
	if len(openings) > 0 {
		first, last := openings[0], openings[len(openings)-1]
		numbers = append(numbers, int(last.At.Milliseconds()-first.At.Milliseconds())/10)
	}
	data := encodeLayout(g.Layout)
	for _, number := range numbers {
		data = binary.AppendVarint(data, int64(number))
	}
	sum := sha256.Sum256(data)
	return int64(binary.BigEndian.Uint64(sum[:]))
}

func openingMoves(g *history.Game) []game.Move {
	var openings []game.Move
	again := game.NewOn(g.Layout)
	for _, move := range g.Played().StandingMoves() {
		changed := again.Apply(move)
		if changed && (move.Action == game.Open || move.Action == game.Chord) {
			openings = append(openings, move)
		}
	}
	return openings
}

// fingerprintOwnGames catches up on the games played here, which get no fingerprint until an import needs it.
// It takes a few at a time, so that a window can save in between.
func (s *Store) fingerprintOwnGames() error {
	for {
		page, err := fetch(s, (*storedReplay).scan, selectReplays+"WHERE fingerprint IS NULL LIMIT 500")
		if err != nil || len(page) == 0 {
			return err
		}
		fingerprints := make(map[int64]int64) // by game; 0 for a replay that cannot be read
		for _, stored := range page {
			if g, err := stored.decode(); err == nil {
				fingerprints[g.ID] = fingerprint(g)
			}
		}
		err = s.transaction(func(tx *sql.Tx) error {
			for _, stored := range page {
				if _, err := tx.Exec("UPDATE results SET fingerprint = ? WHERE game = ?", fingerprints[stored.id], stored.id); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
}
