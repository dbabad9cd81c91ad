package formats

import (
	"time"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/internal/text"
)

// RMV is Viennasweeper's replay, in versions 1 and 2. It is only read.
const (
	rmvSignature = "*rmv"
	// Version 1 measures from the corner of the window, not of the board.
	rmv1Left, rmv1Top = 12, 56
	rmv1CellSize      = 16
)

type rmvReader struct {
	cursor
	version  int
	size     game.Size
	cellSize int
	replay   Replay
}

func readRMV(data []byte) (*Document, error) {
	r := rmvReader{cursor: cursor{data: data}, cellSize: rmv1CellSize}
	if string(r.take(len(rmvSignature))) != rmvSignature {
		r.fail(0, text.Error("replay.rmv_signature", "Signature", rmvSignature))
	}
	var resultLength, extensionLength int
	r.version = r.number(2)
	switch r.version {
	case 1:
		r.take(4) // The file's size is often wrong.
		resultLength = r.number(2)
	case 2:
		r.take(2 + 4)
	default:
		r.fail(len(rmvSignature), text.Error("replay.version", "Format", "RMV", "Version", r.version, "Oldest", 1, "Newest", 2))
	}
	programLength, playerLength := r.number(2), r.number(2)
	boardLength, flagsLength, propertiesLength := r.number(2), r.number(2), r.number(2)
	if r.version == 2 {
		extensionLength = r.number(2)
	}
	r.take(4 + 2) // the lengths of the events and the checksum
	r.take(resultLength + programLength)
	if player := (cursor{data: r.take(playerLength)}); player.number(2) > 0 {
		r.replay.Player = playerName(string(player.take(player.number(1))))
	}

	boardEnd := r.offset + boardLength
	r.replay.Started = sinceEpoch(int64(r.number(4)) * 1e6)
	r.size = game.Size{Width: r.number(1), Height: r.number(1), Mines: r.number(2)}
	r.checkSize(r.offset-4, r.size)
	layout := r.minePairs(r.size, columnFirst)
	r.take(max(boardEnd-r.offset, 0))
	if flagsLength > 0 {
		r.readPresetFlags()
	}
	r.readProperties(propertiesLength)
	r.take(extensionLength)
	r.readEvents()
	return layoutDocument("rmv", layout, &r.replay, r.err)
}

func (r *rmvReader) readPresetFlags() {
	for count := r.number(2); count > 0 && r.err == nil; count-- {
		column, row := r.number(1), r.number(1)
		r.replay.add(r.size, 1, input.PresetFlag, column, row, 0)
	}
}

func (r *rmvReader) readProperties(length int) {
	const marks, mode, cellSize = 0, 2, 6
	offset := r.offset
	var properties [cellSize + 1]byte
	copy(properties[:], r.take(length))
	r.replay.QuestionMarks = properties[marks] != 0
	if properties[mode] == modeStandard { // The format has no fair mark, as Viennasweeper is a ranking program.
		r.replay.Aids, r.replay.Official = AidsNone, true
	}
	r.setMode(offset+mode, int(properties[mode]), &r.replay)
	if r.version == 2 {
		r.cellSize = int(properties[cellSize])
		if r.cellSize == 0 {
			r.fail(offset+cellSize, text.Error("replay.no_cell_size"))
		}
	}
}

func (r *rmvReader) readEvents() {
	var x, y int
	var at time.Duration
	for first := true; r.err == nil; {
		switch code := r.number(1); {
		case code >= int(input.Moved) && code <= int(input.MiddleUp):
			at = time.Duration(r.number(3)) * time.Millisecond
			r.take(1) // which buttons are down
			x, y = r.signed16(), r.signed16()
			if r.version == 1 {
				x, y = x-rmv1Left, y-rmv1Top
			}
			if first && input.EventKind(code) == input.LeftUp { // Recording can begin in the middle of the first click.
				r.replay.add(r.size, r.cellSize, input.LeftDown, x, y, at)
			}
			first = false
			r.replay.add(r.size, r.cellSize, input.EventKind(code), x, y, at)
		case code == 28 && r.version == 2: // a small movement
			at += time.Duration(r.number(1)) * time.Millisecond
			step := int8(r.number(1))
			x, y = x+int(step>>4), y+int(step<<4>>4)
			r.replay.add(r.size, r.cellSize, input.Moved, x, y, at)
		case code >= 9 && code <= 14 || code >= 18 && code <= 27: // a cell's picture
			r.take(2)
		case code >= 15 && code <= 17: // the end
			return
		case code == 0 && r.version == 1:
			r.take(4)
		default:
			r.fail(r.offset-1, unknownEvent("RMV", code))
		}
	}
}
