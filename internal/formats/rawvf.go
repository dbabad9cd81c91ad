package formats

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/game/solver"
	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

// RAWVF is the plain-text replay: "Key: value" lines, "Board:" and its rows, then an event a line.

var rawvfEvents = [...]string{
	input.Moved: "mv", input.LeftDown: "lc", input.LeftUp: "lr", input.RightDown: "rc", input.RightUp: "rr", input.MiddleDown: "mc", input.MiddleUp: "mr",
	input.ShiftLeftDown: "sc", input.MarksSwitched: "mt",
}

func hasPrefixFold(s, prefix string) bool {
	return strings.EqualFold(plaintext.Head(s, len(prefix)), prefix)
}

func isRAWVFBoardLine(line string) bool {
	return hasPrefixFold(line, "board") && strings.TrimSpace(line[len("board"):]) == ":"
}

// isRAWVF tells a replay from a typed grid with the title "Board:".
func isRAWVF(contents string) bool {
	hasHeader := false
	for _, line := range plaintext.Lines(contents) {
		line = strings.TrimSpace(line)
		if isRAWVFBoardLine(line) {
			return hasHeader
		}
		hasHeader = hasHeader || hasPrefixFold(line, "width") || hasPrefixFold(line, "rawvf_version")
	}
	return false
}

type rawvfReader struct {
	size     game.Size
	cellSize int
	replay   Replay
	inBoard  bool
	rows     int
	mines    []int
}

func readRAWVF(contents string) (*Document, error) {
	r := rawvfReader{size: game.Size{Mines: solver.UnknownMines}, cellSize: writtenCellSize}
	last := 0
	for number, line := range plaintext.Lines(contents) {
		line, last = strings.TrimSpace(line), number
		var err error
		switch {
		case line == "":
		case isRAWVFBoardLine(line):
			err = r.beginBoard()
		case !r.inBoard:
			err = r.readHeader(line)
		case r.rows < r.size.Height:
			err = r.readRow(line)
		default:
			err = r.readEvent(line)
		}
		if err != nil {
			return nil, plaintext.OnLine(number, err)
		}
	}
	switch {
	case !r.inBoard:
		return nil, plaintext.OnLine(last, text.Error("replay.rawvf_no_board"))
	case r.rows < r.size.Height:
		return nil, plaintext.OnLine(last, text.Error("replay.rawvf_rows", "Rows", r.rows, "Height", r.size.Height))
	}
	layout, err := game.NewLayout(r.size.Width, r.size.Height, r.mines)
	return layoutDocument("rawvf", layout, &r.replay, err)
}

func (r *rawvfReader) readHeader(line string) error {
	key, value := plaintext.KeyValue(line)
	if value == "" {
		return nil
	}
	switch key {
	case "width":
		return plaintext.ReadNumber(&r.size.Width, key, value, 1)
	case "height":
		return plaintext.ReadNumber(&r.size.Height, key, value, 1)
	case "mines":
		return plaintext.ReadNumber(&r.size.Mines, key, value, 0)
	case "squaresize":
		return plaintext.ReadNumber(&r.cellSize, key, value, 1)
	case "marks", "questionmarks":
		r.replay.QuestionMarks = value == "on"
	case "superclick":
		r.replay.ChordOnClick = value == "on"
	case "timestamp":
		r.replay.Started = rawvfDate(value)
	case "player":
		_, name, _ := strings.Cut(line, ":") // The value has lost its case.
		r.replay.Player = playerName(name)
	case "mode":
		r.readMode(value)
	case "fair":
		if value == "yes" && r.replay.Aids == AidsUnknown {
			r.replay.Aids = AidsNone
		}
	case "dealt":
		r.replay.Dealt = value
	case "official":
		r.replay.Official = value == "yes"
	case "paused":
		r.replay.Paused = value == "yes"
	case "level":
		if value == "marathon" {
			return text.Error("replay.rawvf_marathon")
		}
	case "superflag", "elmartechnique", "nonomouse", "autoflag", "lawnmower", "lives":
		if value != "off" && value != "0" && (key != "lives" || value != "1") {
			return text.Error("replay.rawvf_rule", "Rule", key)
		}
	}
	return nil
}

func (r *rawvfReader) readMode(mode string) {
	switch mode {
	case "upk", "cheat", "lucky":
		r.replay.Aids = AidsUsed
	case "no guess":
		r.replay.NoGuess = true
	case "fair guesses":
		r.replay.Guesses = game.Fair
	case "strict guesses":
		r.replay.Guesses = game.Strict
	}
}

// rawvfDate reads a timestamp, which each program writes in its own way. It returns zero if it cannot.
func rawvfDate(stamp string) time.Time {
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", time.DateTime} {
		if date, err := time.ParseInLocation(layout, strings.ToUpper(stamp), time.Local); err == nil {
			return date
		}
	}
	if seconds, err := strconv.ParseUint(stamp, 10, 32); err == nil {
		return sinceEpoch(int64(seconds) * 1e6)
	}
	return arbiterDate(stamp)
}

func (r *rawvfReader) beginBoard() error {
	switch {
	case r.inBoard:
		return text.Error("replay.rawvf_second_board")
	case r.size.Width == 0 || r.size.Height == 0 || r.size.Mines == solver.UnknownMines:
		return text.Error("replay.rawvf_no_size")
	}
	r.inBoard = true
	return r.size.Validate()
}

func (r *rawvfReader) readRow(line string) error {
	column := 0
	for _, sign := range line {
		if sign == ',' || sign == ';' || unicode.IsSpace(sign) {
			continue
		}
		if sign == '*' && column < r.size.Width {
			r.mines = append(r.mines, r.size.Cell(r.rows, column))
		}
		column++
	}
	if column != r.size.Width {
		return text.Error("replay.rawvf_row", "Count", column, "Width", r.size.Width)
	}
	r.rows++
	if r.rows == r.size.Height && len(r.mines) != r.size.Mines {
		return text.Error("replay.rawvf_mines", "Count", len(r.mines), "Mines", r.size.Mines)
	}
	return nil
}

// readEvent reads "time kind [column row] (x y) [(buttons)]", and skips lines of any other kind.
func (r *rawvfReader) readEvent(line string) error {
	stamp, rest := cutField(line)
	name, rest := cutField(rest)
	kind := slices.Index(rawvfEvents[:], strings.ToLower(name))
	if kind <= 0 {
		return nil
	}
	at, ok := parseSeconds(stamp)
	if !ok {
		return text.Error("replay.rawvf_time", "Text", plaintext.Quoted(stamp))
	}
	_, rest, _ = strings.Cut(rest, "(")
	pixels, _, closed := strings.Cut(rest, ")")
	first, second := cutField(pixels)
	x, errX := strconv.Atoi(first)
	y, errY := strconv.Atoi(strings.TrimSpace(second))
	if (!closed || errX != nil || errY != nil) && input.EventKind(kind) != input.MarksSwitched {
		return text.Error("replay.rawvf_position", "Event", name)
	}
	r.replay.add(r.size, r.cellSize, input.EventKind(kind), x, y, at)
	return nil
}

func cutField(s string) (field, rest string) {
	s = strings.TrimLeft(s, " \t")
	if end := strings.IndexAny(s, " \t"); end >= 0 {
		return s[:end], s[end:]
	}
	return s, ""
}

// parseSeconds reads a decimal exactly, to the millisecond. A float would turn 1.001 into 1.000.
func parseSeconds(stamp string) (time.Duration, bool) {
	const longest = 30 * 24 * time.Hour
	at, err := time.ParseDuration(strings.Replace(stamp, ",", ".", 1) + "s")
	return at.Truncate(time.Millisecond), err == nil && at.Abs() <= longest && !strings.ContainsFunc(stamp, unicode.IsLetter)
}
