package store

import (
	"database/sql/driver"
	"fmt"
	"strings"

	"minesweeper/game"
	"minesweeper/internal/records/history"
)

// boardKey is a board as one column, such as "30x16x99 opening easy luck". A daily one has " daily" added.
type boardKey history.Board

// Value writes the column.
func (b boardKey) Value() (driver.Value, error) {
	key := fmt.Sprintf("%dx%dx%d %s", b.Width, b.Height, b.Mines, history.DealingName(b.Dealing))
	if b.Daily {
		key += " daily"
	}
	return key, nil
}

// Scan reads the column.
func (b *boardKey) Scan(column any) error {
	key, _ := column.(string)
	key, b.Daily = strings.CutSuffix(key, " daily")
	size, dealing, _ := strings.Cut(key, " ")
	_, err := fmt.Sscanf(size, "%dx%dx%d", &b.Width, &b.Height, &b.Mines)
	var isKnown bool
	if b.Dealing, isKnown = history.ParseDealing(b.Size, dealing); err != nil || !isKnown || b.Size.Validate() != nil {
		return ErrDamaged
	}
	return nil
}

// optionalDealing is a dealing as one column, which is "" if it has no size.
type optionalDealing game.Dealing

// Value writes the column.
func (d optionalDealing) Value() (driver.Value, error) {
	if d.Size == (game.Size{}) {
		return "", nil
	}
	return boardKey{Dealing: game.Dealing(d)}.Value()
}

// Scan reads the column.
func (d *optionalDealing) Scan(column any) error {
	if column == "" {
		return nil
	}
	var board boardKey
	err := board.Scan(column)
	*d = optionalDealing(board.Dealing)
	return err
}
