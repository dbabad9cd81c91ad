package history

import (
	"fmt"
	"strings"

	"minesweeper/game"
)

// DealingName names how a board is dealt, whatever its size, as the store and our replays have it: "opening easy luck".
func DealingName(d game.Dealing) string {
	return fmt.Sprint(d.FirstClick, " ", d.Grade, " ", d.Guesses)
}

// ParseDealing reads such a name.
func ParseDealing(size game.Size, name string) (d game.Dealing, isKnown bool) {
	d.Size = size
	words := strings.Fields(name)
	isKnown = len(words) == 3 && setByName(&d.FirstClick, words[0], game.FirstAnywhere) &&
		setByName(&d.Grade, words[1], game.Fiendish) && setByName(&d.Guesses, words[2], game.Strict)
	return d, isKnown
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
