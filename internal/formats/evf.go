package formats

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"time"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/internal/text"
)

// EVF is Metasweeper's replay. Versions 0 to 4 are read, and 4 is written.
const (
	newestEVF = 4

	evfWon       = 0x80
	evfOfficial  = 0x40
	evfFair      = 0x20
	evfNoFlags   = 0x10
	evfConverted = 0x08

	evfEnd   = 0
	evfPause = 255 // before version 4, an end with no checksum
)

// earlierModes gives what our own files meant by two modes, while they bore earlierProgramName.
var earlierModes = map[int]int{9: modeStrictGuesses, 10: modeFairGuesses}

const earlierProgramName = "Minesweeper (Go and Qt)"

func readEVF(data []byte) (*Document, error) {
	c := cursor{data: data}
	version := c.number(1)
	if version > newestEVF {
		c.fail(0, text.Error("replay.version", "Format", "EVF", "Version", version, "Oldest", 0, "Newest", newestEVF))
	}
	summary := c.number(1)
	if version >= 3 {
		c.take(1) // Programs disagree on the question-mark bit, and Metasweeper has no question marks.
	}
	size := game.Size{Height: c.number(1), Width: c.number(1), Mines: c.number(2)}
	c.checkSize(c.offset-4, size)
	cellSize := c.number(1)
	if cellSize == 0 {
		c.fail(c.offset-1, text.Error("replay.no_cell_size"))
	}
	replay := &Replay{Official: summary&evfOfficial != 0}
	if summary&evfFair != 0 {
		replay.Aids = AidsNone
	}
	modeOffset := c.offset
	mode := c.number(2)
	c.take(2) // 3BV
	program := ""
	if version < newestEVF {
		readOldEVFDescription(&c, version, replay)
	} else {
		program = readEVF4Description(&c, summary, replay)
	}
	if meant, differs := earlierModes[mode]; differs && program == earlierProgramName {
		mode = meant
	}
	c.setMode(modeOffset, mode, replay)

	offset := c.offset
	bitmap := c.take((size.Cells() + 7) / 8)
	if c.err != nil {
		return nil, c.err
	}
	doc, err := bitmapDocument("evf", size, bitmap)
	if err != nil || doc.Size != size {
		c.fail(offset, text.Error("replay.wrong_total", "Mines", size.Mines))
		return nil, c.err
	}
	const smallestEvent = 6 // In bytes. Nearly all are moves of the pointer.
	replay.Path = slices.Grow(replay.Path, (len(c.data)-c.offset)/smallestEvent)
	add := func(code, x, y, milliseconds int) {
		replay.add(size, cellSize, input.EventKind(code), x, y, time.Duration(milliseconds)*time.Millisecond)
	}
	if version < newestEVF {
		readOldEVFEvents(&c, add)
	} else {
		readEVF4Events(&c, add)
	}
	return layoutDocument("evf", doc.Layout, replay, c.err)
}

// readOldEVFDescription takes who played, and when the game ended.
func readOldEVFDescription(c *cursor, version int, replay *Replay) {
	c.take(3)     // time
	c.zeroEnded() // software
	replay.Player = playerName(c.zeroEnded())
	for range 3 { // two tags, start
		c.zeroEnded()
	}
	// Only Metasweeper's end is sure to be a number.
	ended, _ := strconv.ParseInt(c.zeroEnded(), 10, 64)
	c.zeroEnded() // country
	if version >= 2 {
		c.zeroEnded() // device
	}
	replay.Ended = sinceEpoch(ended)
}

// readEVF4Description is readOldEVFDescription for version 4, and also returns the program's name.
func readEVF4Description(c *cursor, summary int, replay *Replay) (program string) {
	c.take(4 + 2 + 8) // time, country, start
	replay.Ended = sinceEpoch(int64(c.number(8)))
	program = c.zeroEnded()
	if summary&evfConverted != 0 {
		c.zeroEnded() // converter
		c.zeroEnded() // encoding
	}
	replay.Player = playerName(c.zeroEnded())
	c.zeroEnded() // competition
	if tag := c.zeroEnded(); program == programName {
		replay.Dealt = tag
	}
	c.take(c.number(2)) // device
	return program
}

func readOldEVFEvents(c *cursor, add func(code, x, y, milliseconds int)) {
	for code := c.number(1); code != evfEnd && code != evfPause; code = c.number(1) {
		if code > int(input.MiddleChanged) {
			c.fail(c.offset-1, unknownEvent("EVF", code))
		}
		milliseconds := c.number(3)
		add(code, c.number(2), c.number(2), milliseconds)
	}
}

func readEVF4Events(c *cursor, add func(code, x, y, milliseconds int)) {
	for metrics := c.number(2); metrics > 0 && c.err == nil; metrics-- {
		c.zeroEnded()
	}
	var x, y, milliseconds int
	for code := c.number(1); code != evfEnd; code = c.number(1) {
		offset := c.offset - 1
		if code == evfPause {
			milliseconds += c.number(2)
			continue
		}
		milliseconds += c.number(1)
		switch {
		case code <= int(input.MiddleChanged):
			x, y = x+c.signed16(), y+c.signed16()
			add(code, x, y, milliseconds)
		case code >= 81 && code <= 83 || code == 99: // the game's state
		case code >= 100 && code <= 121: // a cell's picture
			c.take(2)
		case code == 200: // a numeric metric
			c.take(2 + 8)
		case code == 201: // a text metric
			c.take(2)
			c.zeroEnded()
		default:
			c.fail(offset, unknownEvent("EVF", code))
		}
	}
}

func writeEVF(r *Recording) ([]byte, error) {
	layout := r.Game.Layout()
	size := layout.Size()
	if err := fitsInBytes("EVF", size); err != nil {
		return nil, err
	}
	var started, ended int64
	if !r.Ended.IsZero() {
		started, ended = r.started().UnixMicro(), r.Ended.UnixMicro()
	}
	strokes := r.script(false)

	be := binary.BigEndian
	data := []byte{newestEVF, evfSummary(r), 0, byte(size.Height), byte(size.Width)}
	data = append(be.AppendUint16(data, uint16(size.Mines)), writtenCellSize)
	data = be.AppendUint16(be.AppendUint16(data, uint16(r.mode())), uint16(layout.BBBV()))
	data = be.AppendUint32(data, uint32(min(r.Time.Milliseconds(), math.MaxUint32)))
	data = append(data, "XX"...) // no country
	data = be.AppendUint64(be.AppendUint64(data, uint64(started)), uint64(ended))
	data = append(append(data, programName...), 0)
	data = append(append(data, 0, 0), r.Dealt...) // no player or competition, and then the other tag
	data = append(data, 0, 0, 0)                  // no device identifier
	data = append(data, mineBitmap(layout)...)
	data = append(data, 0, 0) // no metrics
	// Other readers insist on a first event that needs no earlier one.
	data = appendEVFEvents(data, slices.Insert(strokes, 0, stroke{kind: input.Moved, pixel: outsidePixel(size)}))
	return append(data, evfEnd, 0, 0), nil // no checksum
}

func evfSummary(r *Recording) byte {
	var summary byte
	if r.Counters().NoFlags() {
		summary |= evfNoFlags
	}
	if r.Game.Status() != game.Won {
		return summary
	}
	if r.Fair() {
		summary |= evfFair
	}
	if r.Fair() && r.Official && r.mode() == modeStandard {
		summary |= evfOfficial
	}
	return summary | evfWon
}

func appendEVFEvents(data []byte, strokes []stroke) []byte {
	be := binary.BigEndian
	var last stroke
	for _, s := range strokes {
		gap := s.at.Milliseconds() - last.at.Milliseconds()
		for gap > math.MaxUint8 {
			pause := min(gap, math.MaxUint16)
			data = be.AppendUint16(append(data, evfPause), uint16(pause))
			gap -= pause
		}
		data = append(data, byte(s.kind), byte(gap))
		data = be.AppendUint16(be.AppendUint16(data, uint16(s.x-last.x)), uint16(s.y-last.y))
		last = s
	}
	return data
}
