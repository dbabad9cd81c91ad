package store

import (
	"encoding/binary"
	"math"
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/internal/text"
)

// Blobs are varints. A layout has one for each mine: the safe cells since the last.
// A move has three: its action, its cell plus one, and its time in milliseconds.
// The actions from 0 are open, flag, flag or question mark, chord, undo and redo.
// A point has three signed ones: the change in its time, X and Y since the point before.

// errBadGame means that one game's rows make no sense, which says nothing against the rest of the file.
var errBadGame = text.Error("store.bad_game")

// encodeAscending writes how many numbers are left out before each.
func encodeAscending(numbers []int) []byte {
	data, next := []byte{}, 0
	for _, number := range numbers {
		if number >= next {
			data = binary.AppendUvarint(data, uint64(number-next))
			next = number + 1
		}
	}
	return data
}

func decodeAscending(data []byte) ([]int, error) {
	if len(data) == 0 {
		return nil, nil
	}
	numbers, err := varints(data)
	for i := 1; i < len(numbers); i++ {
		numbers[i] += numbers[i-1] + 1
	}
	return numbers, err
}

func encodeLayout(layout *game.Layout) []byte { return encodeAscending(layout.Mines()) }

func decodeLayout(size game.Size, data []byte) (*game.Layout, error) {
	mines, err := decodeAscending(data)
	if err != nil {
		return nil, err
	}
	layout, err := game.NewLayout(size.Width, size.Height, mines)
	if err != nil || layout.Size() != size {
		return nil, errBadGame
	}
	return layout, nil
}

func encodeMoves(moves []game.Move) []byte {
	data := []byte{}
	for _, m := range moves {
		for _, field := range [3]int64{int64(m.Action), int64(m.Cell + 1), max(m.At.Milliseconds(), 0)} {
			data = binary.AppendUvarint(data, uint64(field))
		}
	}
	return data
}

func decodeMoves(data []byte) ([]game.Move, error) {
	fields, err := varints(data)
	if err != nil || len(fields)%3 != 0 {
		return nil, errBadGame
	}
	moves := slices.Grow([]game.Move(nil), len(fields)/3)
	for move := range slices.Chunk(fields, 3) {
		if move[0] > int(game.Redo) {
			return nil, errBadGame
		}
		moves = append(moves, game.Move{Action: game.Action(move[0]), Cell: move[1] - 1, At: time.Duration(move[2]) * time.Millisecond})
	}
	return moves, nil
}

// pathSteps is how many places across a cell the pointer can have. A step of under a cell then takes a byte.
const pathSteps = 64

func encodePath(path []game.Point) []byte {
	data := make([]byte, 0, 3*len(path))
	var before [3]int64
	for _, point := range path {
		fields := [3]int64{point.At.Milliseconds(), toSteps(point.X), toSteps(point.Y)}
		for i := range fields {
			data = binary.AppendVarint(data, fields[i]-before[i])
		}
		before = fields
	}
	return data
}

// toSteps rounds down, which keeps a point in its cell.
func toSteps(cells float32) int64 { return int64(math.Floor(float64(cells) * pathSteps)) }

func decodePath(data []byte) ([]game.Point, error) {
	path := slices.Grow([]game.Point(nil), len(data)/3)
	var fields [3]int64
	for len(data) > 0 {
		for i := range fields {
			change, length := binary.Varint(data)
			if length <= 0 {
				return nil, errBadGame
			}
			fields[i] += change
			data = data[length:]
		}
		at := time.Duration(fields[0]) * time.Millisecond
		path = append(path, game.Point{At: at, X: float32(fields[1]) / pathSteps, Y: float32(fields[2]) / pathSteps})
	}
	return path, nil
}

func varints(data []byte) ([]int, error) {
	const largest = 1 << 42
	values := make([]int, 0, len(data))
	for len(data) > 0 {
		value, length := binary.Uvarint(data)
		if length <= 0 || value > largest {
			return nil, errBadGame
		}
		values, data = append(values, int(value)), data[length:]
	}
	return values, nil
}
