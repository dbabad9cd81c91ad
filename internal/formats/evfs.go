package formats

import "minesweeper/internal/text"

// SetExtension is that of Metasweeper's set of replays, which holds every game of a sitting, the lost ones too.
const SetExtension = "evfs"

// SplitSet returns the EVF files in a set. If it is damaged, it returns those before the damage, and the error.
func SplitSet(data []byte) ([][]byte, error) {
	c := cursor{data: data}
	if version := c.number(1); version != 0 {
		c.fail(0, text.Error("replay.version", "Format", "EVFS", "Version", version, "Oldest", 0, "Newest", 0))
	}
	checksumLength := c.number(2)
	var replays [][]byte
	for c.err == nil && c.offset < len(data) {
		c.zeroEnded() // Its file's name may hold the player's.
		replay := c.take(c.number(4))
		c.take(checksumLength)
		if c.err == nil {
			replays = append(replays, replay)
		}
	}
	return replays, c.err
}
