package formats

import (
	"bytes"
	"time"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

// AVF is Minesweeper Arbiter's replay. Its check data is secret, so it is only read.
const (
	avfLevelOffset = 5
	avfCustomLevel = 6
	avfCellSize    = 16
	avfEventLength = 8
	avfMarksOn     = 17
)

var avfLevels = map[int]game.Size{
	3: {Width: 8, Height: 8, Mines: 10},
	4: {Width: 16, Height: 16, Mines: 40},
	5: {Width: 30, Height: 16, Mines: 99},
}

var avfEvents = [256]input.EventKind{
	1: input.Moved, 3: input.LeftDown, 5: input.LeftUp, 21: input.LeftUp, 9: input.RightDown, 17: input.RightUp, 145: input.RightUp,
	33: input.MiddleDown, 65: input.MiddleUp, 193: input.MiddleUp, 11: input.ShiftLeftDown,
}

// avfSummary finds the start of the summary. A lone "[" can be part of the filler before it.
var avfSummary = plaintext.LazyPattern(`\[[0-3]\|`)

func looksLikeAVF(data []byte) bool {
	return len(data) > avfLevelOffset && data[avfLevelOffset] >= 3 && data[avfLevelOffset] <= avfCustomLevel && avfSummary().Match(data)
}

func readAVF(data []byte) (*Document, error) {
	c := cursor{data: data}
	c.take(avfLevelOffset)
	level := c.number(1)
	size, known := avfLevels[level]
	if level == avfCustomLevel {
		size = game.Size{Width: c.number(1) + 1, Height: c.number(1) + 1, Mines: c.number(2)}
	} else if !known {
		c.fail(avfLevelOffset, text.Error("replay.avf_level", "Level", level))
	}
	c.checkSize(avfLevelOffset, size)
	layout := c.minePairs(size, func(row, column int) (int, int) { return row - 1, column - 1 })

	if summary := avfSummary().FindIndex(data[c.offset:]); summary != nil {
		c.take(summary[0])
	} else {
		c.fail(c.offset, text.Error("replay.avf_no_summary"))
	}
	if c.err != nil {
		return nil, c.err
	}
	// The format has no fair mark, as Arbiter is a ranking program and gives no help.
	replay := &Replay{QuestionMarks: data[c.offset-2] == avfMarksOn, Aids: AidsNone, Official: true}
	replay.Started = arbiterDate(string(c.take(bytes.IndexByte(data[c.offset:], ']'))))
	readAVFEvents(&c, size, replay)
	// The last two lines are the player and the program.
	before, _, isNamed := bytes.Cut(data[c.offset:], []byte("\rMinesweeper Arbiter"))
	if isNamed {
		replay.Player = playerName(string(before[bytes.LastIndexByte(before, '\r')+1:]))
	}
	return layoutDocument("avf", layout, replay, c.err)
}

var arbiterDatePattern = plaintext.LazyPattern(`\d+\.\d+\.\d{4}\.\d+:\d+:\d+`)

// arbiterDate finds a date such as "1.2.2025.10:00:00", which is in local time. It returns zero if there is none.
func arbiterDate(summary string) time.Time {
	date, _ := time.ParseInLocation("2.1.2006.15:4:5", arbiterDatePattern().FindString(summary), time.Local)
	return date
}

func readAVFEvents(c *cursor, size game.Size, replay *Replay) {
	c.take(1)
	for c.err == nil && c.offset+2 < len(c.data) && (c.data[c.offset+1] > 1 || c.data[c.offset+2] != 1) {
		c.take(1) // filler
	}
	replay.Path = make([]game.Point, 0, (len(c.data)-c.offset)/avfEventLength)
	for {
		// The halves of each number are interleaved.
		b := c.take(avfEventLength)
		if b == nil || b[6] == 0 && b[2] == 0 {
			return
		}
		kind := avfEvents[b[0]]
		if kind == 0 {
			c.fail(c.offset-avfEventLength, unknownEvent("AVF", int(b[0])))
		}
		hundredths := (int(b[6])<<8+int(b[2])-1)*100 + int(b[4])
		x, y := int(b[1])<<8|int(b[3]), int(b[5])<<8|int(b[7])
		replay.add(size, avfCellSize, kind, x, y, time.Duration(hundredths)*10*time.Millisecond)
	}
}
