package store

import (
	"context"
	"database/sql"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"slices"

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
	if err := s.AddFingerprints(context.Background(), func(int, int) {}); err != nil {
		return nil, err
	}
	duplicate = make([]bool, len(games))
	err = s.transaction(func(tx *sql.Tx) error {
		repeated := prepared{tx, make(map[string]*sql.Stmt)}
		for i, finished := range games {
			inserted, err := insertImported(repeated, finished, fingerprints[i])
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

// insertImported reports whether the game is new. A better copy of one that was imported before takes its place.
func insertImported(tx executor, finished history.Finished, fingerprint int64) (isNew bool, err error) {
	g := &finished.Game
	g.ID = fingerprint | math.MinInt64 // Negative, unlike the ID of a game played here.
	g.Origin, g.Size = history.OriginImported, g.Layout.Size()
	same, err := allRows(tx, oneColumn[int64], "SELECT game FROM results WHERE fingerprint = ? LIMIT 1", fingerprint)
	if err == nil && slices.Contains(same, g.ID) {
		const theirs = `(SELECT ?1 AS game, true AS imported, ?2 AS assisted, ?3 AS board, ?4 AS ended_at, ?5 AS outcome,
			?6 AS time_ms, ?7 AS clicks, ?8 AS paused)`
		_, err = tx.Exec(fmt.Sprintf(dropWorseCopies, theirs), g.ID, !g.Ranked(), boardKey(g.Ranking()), finished.Ended.UnixMilli(),
			finished.Outcome, finished.Figures.Time.Milliseconds(), finished.Figures.Clicks, g.Paused)
	} else if len(same) > 0 {
		return false, err
	}
	if err == nil {
		err = insertResult(tx, finished, &fingerprint)
	}
	if err == nil && finished.IsFromSet {
		err = Fact{ID: g.ID, Kind: setFact, At: finished.Ended}.insert(tx)
	}
	return len(same) == 0, err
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
	return hashOf(data)
}

func openingMoves(g *history.Game) []game.Move {
	var openings []game.Move
	again, moves := game.NewOn(g.Layout), g.Moves
	if slices.ContainsFunc(moves, func(move game.Move) bool { return move.Action >= game.Undo }) {
		moves = g.Played().StandingMoves()
	}
	for _, move := range moves {
		changed := again.Apply(move)
		if changed && (move.Action == game.Open || move.Action == game.Chord) {
			openings = append(openings, move)
		}
	}
	return openings
}

// AddFingerprints catches up on the games that were played and not imported, which get no fingerprint until an import needs it.
func (s *Store) AddFingerprints(ctx context.Context, progress func(done, total int)) error {
	return addFingerprints(ctx, s.write, progress)
}

// addFingerprints takes a few games at a time, so that a window can save in between.
func addFingerprints(ctx context.Context, use func(work func(*connection) error) error, progress func(done, total int)) error {
	for done, total := 0, 0; ctx.Err() == nil; {
		var page []storedReplay
		err := use(func(c *connection) (err error) {
			page, err = allRows(c.db, (*storedReplay).scan, selectReplays+"WHERE fingerprint IS NULL LIMIT 500")
			if err == nil && len(page) > 0 && done == 0 {
				err = c.db.QueryRow("SELECT count(*) FROM results WHERE fingerprint IS NULL").Scan(&total)
			}
			return err
		})
		if err != nil || len(page) == 0 {
			return err
		}
		fingerprints := make(map[int64]int64) // by game; 0 for a replay that cannot be read
		for _, stored := range page {
			fingerprints[stored.id] = 0
			if g, err := stored.decode(); err == nil {
				fingerprints[g.ID] = fingerprint(g)
			}
		}
		update := func(tx *sql.Tx) error {
			list, _ := json.Marshal(fingerprints) // Integers cannot fail.
			_, err := tx.Exec("UPDATE results SET fingerprint = value FROM json_each(?) WHERE game = CAST(key AS INTEGER)", string(list))
			return err
		}
		if err := use(func(c *connection) error { return transaction(c.db, update) }); err != nil {
			return err
		}
		done = min(done+len(page), total) // A window may have finished a game meanwhile.
		progress(done, total)
	}
	return ctx.Err()
}
