package formats

import (
	"bytes"
	"testing"
	"time"

	"minesweeper/game"
)

func playedOnce(guesses game.Guesses) *Recording {
	layout, _ := game.NewLayout(3, 1, []int{2})
	g := game.NewOn(layout)
	g.Apply(game.Move{Action: game.Open, Cell: 1})
	g.Apply(game.Move{Action: game.Flag, Cell: 1, At: time.Second})
	g.Apply(game.Move{Action: game.Open, Cell: 0, At: 100 * time.Second})
	return &Recording{Game: g, Time: 100 * time.Second, Aids: AidsNone, Guesses: guesses}
}

func TestEVFModes(t *testing.T) {
	const modeAt = 9
	for guesses, mode := range map[game.Guesses]byte{game.Strict: 7, game.Fair: 8} {
		if data, _ := writeEVF(playedOnce(guesses)); data[modeAt] != mode {
			t.Errorf("%v is written as %d", guesses, data[modeAt])
		}
	}
	for _, c := range []struct {
		mode    byte
		program string
		want    Replay
	}{
		{6, "other", Replay{Aids: AidsNone, NoGuess: true}},
		{7, "other", Replay{Aids: AidsNone, Guesses: game.Strict}},
		{8, programName, Replay{Aids: AidsNone, Guesses: game.Fair}},
		{9, "other", Replay{Aids: AidsUsed, NoGuess: true}},
		{10, programName, Replay{Aids: AidsUsed}},
		{9, earlierProgramName, Replay{Aids: AidsNone, Guesses: game.Strict}},
		{10, earlierProgramName, Replay{Aids: AidsNone, Guesses: game.Fair}},
	} {
		data, _ := writeEVF(playedOnce(game.ByLuck))
		data[modeAt] = c.mode
		doc, err := readEVF(bytes.Replace(data, []byte(programName), []byte(c.program), 1))
		if err != nil || doc.Replay.Aids != c.want.Aids || doc.Replay.NoGuess != c.want.NoGuess || doc.Replay.Guesses != c.want.Guesses {
			t.Errorf("mode %d of %s: %+v, %v", c.mode, c.program, doc.Replay, err)
		}
	}
}

func TestARightClickThatFlagsNoMineLeavesANoFlagGame(t *testing.T) {
	if evfSummary(playedOnce(game.ByLuck))&evfNoFlags == 0 {
		t.Error("it is not marked as one")
	}
}

func TestALongPathIsThinnedUntilTheFileCanBeRead(t *testing.T) {
	r := playedOnce(game.ByLuck)
	for i := range 10_000 {
		r.Path = append(r.Path, game.Point{At: time.Duration(i) * 10 * time.Millisecond, X: float32(i%47) / 16, Y: float32(i%13) / 16})
	}
	const limit = 20_000
	data, err := within(limit, r, writeRAWVF)
	doc, readErr := readRAWVF(string(data))
	if err != nil || readErr != nil || len(data) > limit || len(doc.Replay.Path) < 100 || len(r.Path) != 10_000 {
		t.Errorf("%d bytes: %v, %v", len(data), err, readErr)
	}
	if _, err := within(100, r, writeRAWVF); err == nil {
		t.Error("a file that cannot be read was written")
	}
}
