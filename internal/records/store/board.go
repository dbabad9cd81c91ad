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
	key := fmt.Sprintf("%dx%dx%d %v %v %v", b.Width, b.Height, b.Mines, b.FirstClick, b.Grade, b.Guesses)
	if b.Daily {
		key += " daily"
	}
	return key, nil
}

// Scan reads the column.
func (b *boardKey) Scan(column any) error {
	key, _ := column.(string)
	key, b.Daily = strings.CutSuffix(key, " daily")
	var firstClick, grade, guesses string
	_, err := fmt.Sscanf(key, "%dx%dx%d %s %s %s", &b.Width, &b.Height, &b.Mines, &firstClick, &grade, &guesses)
	named := setByName(&b.FirstClick, firstClick, game.FirstAnywhere) &&
		setByName(&b.Grade, grade, game.Fiendish) && setByName(&b.Guesses, guesses, game.Strict)
	if err != nil || !named || b.Size.Validate() != nil {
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

// setByName finds the value, from 0 to last, that has a name.
func setByName[T interface {
	~int
	fmt.Stringer
}](value *T, name string, last T) bool {
	for *value = range last + 1 {
		if (*value).String() == name {
			return true
		}
	}
	return false
}
