package store

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"slices"

	"minesweeper/game"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

// storedReplay is a result with its replay, not yet decoded.
type storedReplay struct {
	history.Result
	id                               int64
	origin                           history.Origin
	start                            int
	layout, moves, helpedMoves, path []byte
}

const selectReplays = "SELECT number, " + resultColumns + `, game, coalesce(origin, 0), coalesce(start, -1), layout, moves, helped_moves, path
	FROM results LEFT JOIN replays USING (number) `

func (r *storedReplay) scan(row scanner) error {
	return scanResult(&r.Result, row, &r.id, &r.origin, &r.start, &r.layout, &r.moves, &r.helpedMoves, &r.path)
}

func (r *storedReplay) decode() (*history.Game, error) {
	layout, layoutErr := decodeLayout(r.Size, r.layout)
	moves, movesErr := decodeMoves(r.moves)
	helpedMoves, helpedErr := decodeAscending(r.helpedMoves)
	path, pathErr := decodePath(r.path)
	if cmp.Or(layoutErr, movesErr, helpedErr, pathErr) != nil {
		return nil, errBadGame
	}
	origin := r.origin
	switch { // The replays of earlier formats leave these two to their results.
	case r.Imported:
		origin = history.OriginImported
	case r.Daily:
		origin = history.OriginDaily
	}
	return &history.Game{
		ID: r.id, Board: r.Board, Origin: origin, Day: r.Day, Start: r.start, Layout: layout, Moves: moves, HelpedMoves: helpedMoves,
		Path: game.PathFromStart(r.Size, moves, path), Time: r.Time, Lent: r.Lent, Assisted: r.Assisted, Helped: r.Helped, Paused: r.Paused, Counted: true,
	}, nil
}

func (r *storedReplay) isWhole() bool {
	_, err := r.decode()
	return err == nil
}

// Replay returns a finished game, up to its first ending.
func (s *Store) Replay(number int64) (*history.Game, error) {
	found, err := fetch(s, (*storedReplay).scan, selectReplays+"WHERE number = ?", number)
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		if err := s.checkResults(); err != nil {
			return nil, err
		}
		found, err = fetch(s, (*storedReplay).scan, selectReplays+"WHERE number = ?", number)
	}
	if len(found) == 0 {
		return nil, cmp.Or(err, text.Error("store.no_such_game"))
	}
	return found[0].decode()
}

// checkResults has the file recovered if its results and their indexes disagree. SQLite reads a page
// that is partly zeroed without complaint, and leaves its rows out.
func (s *Store) checkResults() error {
	err := s.read(func(c *connection) error { return checkIntegrity(context.Background(), c.db, "results") })
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func (s *Store) replaysOf(numbers []int64, order string) ([]storedReplay, error) {
	list, _ := json.Marshal(numbers) // Integers cannot fail.
	return fetch(s, (*storedReplay).scan, selectReplays+"WHERE number IN (SELECT value FROM json_each(?)) ORDER BY "+order, string(list))
}

// EachGame visits every result that passes a filter, in the order in which the games ended, and holds only a few replays at a time.
// The replay is nil if it cannot be read.
func (s *Store) EachGame(filter history.Filter, visit func(result history.Result, replay *history.Game) error) error {
	if err := s.checkResults(); err != nil {
		return err
	}
	where, args := whereOf(filter)
	numbers, err := fetch(s, oneColumn[int64], "SELECT number FROM results "+where+" ORDER BY ended_at, number", args...)
	if err != nil {
		return err
	}
	for some := range slices.Chunk(numbers, 500) {
		page, err := s.replaysOf(some, "ended_at, number")
		if err != nil {
			return err
		}
		for _, stored := range page {
			replay, _ := stored.decode()
			if err := visit(stored.Result, replay); err != nil {
				return err
			}
		}
	}
	return nil
}
