package formats

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minesweeper/game"
	"minesweeper/game/input"
)

// Each of these is the same game: on a board 4 wide and 3 high with mines in cells 1 and 11, a
// click on cell 8, a flag on cell 1 at 1.5 s, and a last movement outside the board at 2 s.
var sampleEvents = []Event{
	{input.LeftDown, 8, 0, 0}, {input.LeftUp, 8, 0, 0}, {input.RightDown, 1, 1500 * time.Millisecond, 1}, {input.Moved, game.Outside, 2 * time.Second, 2},
}

func avfSample() []byte {
	return slices.Concat(
		[]byte{52, 0, 0, 0, 0, 6, 3, 2, 0, 2, 1, 2, 3, 4, '[', 9, 127, 0},
		[]byte("[3|W4H3M2|1.2.2026.10:00:00:0000|1.10:00:02:0000|B4T3,00]"), []byte{200, 201},
		[]byte{3, 0, 1, 8, 0, 0, 0, 40, 5, 0, 1, 8, 0, 0, 0, 40, 9, 0, 2, 24, 50, 0, 0, 8, 1, 1, 3, 0, 0, 0, 0, 8},
		make([]byte, 8), []byte("cs="))
}

func evf3Sample() []byte {
	return slices.Concat(
		[]byte{3, 0, 0, 3, 4, 0, 2, 20, 0, 0, 0, 4, 0, 7, 208}, []byte("a\x00b\x00\x00\x00\x00\x00\x00\x00"), []byte{0x40, 0x10},
		[]byte{2, 0, 0, 0, 0, 10, 0, 50, 3, 0, 0, 0, 0, 10, 0, 50, 4, 0, 5, 220, 0, 30, 0, 10, 1, 0, 7, 208, 0, 80, 0, 60, 255})
}

// oldEVFSample has no byte of settings and, before version 2, no device identifier.
func oldEVFSample(version byte) []byte {
	data := slices.Delete(evf3Sample(), 2, 3)
	data[0] = version
	if version < 2 {
		return bytes.Replace(data, []byte("b\x00"), []byte("b"), 1)
	}
	return data
}

func evf4Sample() []byte {
	return slices.Concat(
		[]byte{4, evfConverted, 0, 3, 4, 0, 2, 20, 0, 0, 0, 4, 0, 0, 7, 208, 'X', 'X'}, make([]byte, 16),
		[]byte("a\x00b\x00c\x00\x00\x00\x00"), []byte{0, 2, 7, 7, 0x40, 0x10, 0, 1, 'm', 0},
		[]byte{2, 0, 0, 10, 0, 50, 3, 0, 0, 0, 0, 0, 255, 5, 120, 100, 40, 1, 1, 200, 10, 0, 0}, make([]byte, 8),
		[]byte{201, 0, 0, 0, 'v', 0, 4, 50, 0, 20, 255, 216, 255, 1, 244, 1, 0, 0, 50, 0, 50, 0, 0, 0})
}

func rmv1Sample() []byte {
	return slices.Concat(
		[]byte("*rmv"), []byte{0, 1, 0, 0, 0, 0, 0, 1, 0, 1, 0, 2, 0, 12, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, '#', 'p', 0, 0},
		[]byte{0, 0, 0, 0, 4, 3, 0, 2, 1, 0, 3, 2, 0, 0, 0, 3},
		[]byte{3, 0, 0, 0, 0, 0, 20, 0, 96, 18, 0, 2, 4, 0, 5, 220, 0, 0, 36, 0, 64, 1, 0, 7, 208, 0, 0, 9, 0, 64, 17})
}

func rmv2Sample() []byte {
	return slices.Concat(
		[]byte("*rmv"), []byte{0, 2, 1, 5, 0, 0, 0, 0, 0, 0, 0, 2, 0, 12, 0, 0, 0, 7, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0},
		[]byte{0, 0, 0, 0, 4, 3, 0, 2, 1, 0, 3, 2, 0, 0, 0, 3, 4, 0, 24, 0, 0},
		[]byte{2, 0, 0, 0, 0, 0, 5, 0, 50, 3, 0, 0, 0, 0, 0, 5, 0, 50, 4, 0, 5, 220, 0, 0, 30, 0, 2, 28, 250, 0, 28, 250, 0x0D, 17})
}

func rawvfSample() []byte {
	return []byte("RawVF_Version: Rev6\nWidth: 4\nHeight: 3\nMines: 2\nSquareSize: 10\nSkin:\nBoard:\n0*00\n0000\n000*\n" +
		"0.00 start\n0.00 lc 1 3 (5 25) (l)\n0.000 lr (5 25)\nnumber0 1 3\n1.50 rc 9 9 (15 5) ()\n2.000 mv (-3 5)\n")
}

var samples = map[string][]byte{
	"a.avf": avfSample(), "3.evf": evf3Sample(), "4.evf": evf4Sample(), "1.rmv": rmv1Sample(), "2.rmv": rmv2Sample(), "a.rawvf": rawvfSample(),
	"0.evf": oldEVFSample(0), "1.evf": oldEVFSample(1), "2.evf": oldEVFSample(2),
}

func TestEveryReplayFormatGivesTheSameGame(t *testing.T) {
	for name, data := range samples {
		for _, as := range []string{name, strings.ToUpper(name), "no extension"} {
			doc, err := Read(bytes.NewReader(data), as)
			if got := summary(doc, err); got != ".*.. .... ...*" || !slices.Equal(doc.Replay.Events, sampleEvents) || doc.Format != Extension(name) {
				t.Fatalf("%s as %s: got %s, %+v", name, as, got, doc)
			}
		}
	}
}

func TestAReplayKeepsItsDateAndWhetherItWasFair(t *testing.T) {
	local, utc := time.Date(2026, 2, 1, 10, 0, 0, 0, time.Local), time.Unix(0x60000000, 0)
	with := func(data []byte, old, replacement string) []byte {
		return bytes.Replace(data, []byte(old), []byte(replacement), 1)
	}
	datedRMV := with(rmv1Sample(), "\x00\x00\x00\x00\x04\x03", "\x60\x00\x00\x00\x04\x03")
	stamped := func(lines string) []byte { return with(rawvfSample(), "Skin:", "Timestamp: "+lines) }
	for i, c := range []struct {
		data []byte
		date time.Time
		aids Aids
	}{
		{avfSample(), local, AidsNone},
		{datedRMV, utc, AidsNone},
		{with(rmv1Sample(), "\x03\x02\x00\x00\x00\x03", "\x03\x02\x00\x00\x01\x03"), time.Time{}, AidsUsed},
		{with(evf3Sample(), "b\x00\x00\x00\x00", "b\x00\x00\x00\x001610612736000000"), utc, AidsUnknown},
		{with(evf4Sample(), "\x04\x08", "\x04\x28"), time.Time{}, AidsNone},
		{stamped("1.2.2026.10:00:00:7716"), local, AidsUnknown},
		{stamped("2026-02-01T10:00:00\nFair: Yes"), local, AidsNone},
		{stamped("1610612736\nMode: UPK\nFair: Yes"), utc, AidsUsed},
		{stamped("some day"), time.Time{}, AidsUnknown},
	} {
		doc, err := Read(bytes.NewReader(c.data), "a")
		if err != nil {
			t.Fatal(i, err)
		}
		if r := doc.Replay; !cmp.Or(r.Started, r.Ended).Equal(c.date) || r.Aids != c.aids {
			t.Errorf("case %d: got %+v", i, r)
		}
	}
}

func TestABinaryFileCutShortIsRefusedWithItsOffset(t *testing.T) {
	for name, data := range map[string][]byte{
		"a.avf": avfSample()[:len(avfSample())-3], "3.evf": evf3Sample(), "4.evf": evf4Sample()[:len(evf4Sample())-2],
		"1.rmv": rmv1Sample(), "2.rmv": rmv2Sample(), "a.mbf": {4, 3, 0, 2, 1, 0, 3, 2},
	} {
		for length := 1; length < len(data); length++ {
			if _, err := Read(bytes.NewReader(data[:length]), name); err == nil || !strings.Contains(err.Error(), ": byte ") {
				t.Errorf("%s cut to %d bytes: got %v", name, length, err)
			}
		}
	}
}

func TestBadBinaryFilesAreRefusedByName(t *testing.T) {
	changed := func(data []byte, offset int, to byte) string { data[offset] = to; return string(data) }
	for _, c := range [][3]string{
		{"a.mbf", "\x04\x03\x00\x01\x04\x00", "byte 4: a mine at row 1, column 5 is off the 4x3 board"},
		{"a.abf", "\x04\x03\x00\x02\x01\x00\x01\x00", "byte 6: the mine at row 1, column 2 is listed twice"},
		{"a.mbf", "\x00\x03\x00\x00", "the width must be"},
		{"a.mvf", "anything", "MVF replays"},
		{"a", "\x11\x4D\x01\x02\x03", "MVF replays"},
		{"a.evf", changed(evf3Sample(), 0, 5), "EVF version 5 is not supported"},
		{"a.evf", changed(evf3Sample(), 9, 12), "byte 8: game mode 12"},
		{"a.evf", changed(evf3Sample(), 6, 3), "does not have the 3 mines"},
		{"a.rmv", changed(rmv1Sample(), 5, 3), "RMV version 3"},
		{"a.png", "\x89PNG\r\n\x1A\n\x00\x00", "picture"},
	} {
		if got := readString(c[1], c[0]); !strings.Contains(got, c[2]) {
			t.Errorf("%s: got %q, want %q", c[0], got, c[2])
		}
	}
}

type endless struct{}

func (endless) Read(buffer []byte) (int, error) { return len(buffer), nil }

func TestInputPastTheSizeLimitIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.txt")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, MaxFileSize+1)); err != nil {
		t.Fatal(err)
	}
	_, fileErr := ReadFile(path)
	_, readErr := Read(endless{}, "in")
	errs := []error{fileErr, readErr}
	for _, err := range Documents(io.MultiReader(strings.NewReader("9x9x1\n"), endless{}), "in") {
		errs = append(errs, err)
	}
	if !errors.Is(errs[0], errTooLarge) || !errors.Is(errs[1], errTooLarge) || !errors.Is(errs[len(errs)-1], errTooLarge) {
		t.Errorf("got %v", errs)
	}
}

func drawLayout(t *rapid.T) *game.Layout {
	size := game.Size{Width: rapid.IntRange(1, 40).Draw(t, "width"), Height: rapid.IntRange(1, 9).Draw(t, "height")}
	size.Mines = rapid.IntRange(0, size.Cells()-1).Draw(t, "mines")
	layout, _ := game.Deal(size, game.FirstSafe, size.Centre(), rapid.Uint64().Draw(t, "seed"))
	return layout
}

func roundTrip(t *rapid.T, format string, c Contents) *Document {
	data, err := Encode(format, c)
	if err != nil {
		t.Fatal(err)
	}
	doc, err := Read(bytes.NewReader(data), "a."+format)
	if err != nil {
		t.Fatalf("%q: %v", data, err)
	}
	return doc
}

func TestLayoutsSurviveARoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := drawLayout(t)
		for _, format := range []string{"txt", "mbf", "id"} {
			doc := roundTrip(t, format, Contents{Layout: layout, Start: layout.Size().Centre()})
			if doc.Size != layout.Size() || !slices.Equal(doc.Layout.Mines(), layout.Mines()) || format == "id" && doc.Start != doc.Size.Centre() {
				t.Fatalf("%s: got %s", format, summary(doc, nil))
			}
		}
		if doc := roundTrip(t, "id", Contents{Layout: layout, Start: game.Outside}); layout.IsMine(doc.Start) {
			t.Fatal("the first cell that was chosen is a mine")
		}
	})
}

func TestPositionsSurviveARoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := game.NewOn(drawLayout(t))
		for _, cell := range rapid.SliceOf(rapid.IntRange(0, g.Size().Cells()-1)).Draw(t, "cells") {
			g.Apply(game.Move{Action: game.Action(cell % 3), Cell: cell})
		}
		want := g.Visible()
		got := roundTrip(t, "mine", Contents{Position: want})
		if got.Size != g.Size() || !slices.Equal(got.Position.Cells, want.Cells) || !slices.Equal(got.Position.Flags, want.Flags) {
			t.Fatalf("got %s", summary(got, nil))
		}
	})
}

func TestAFailedWriteLeavesTheFileIntact(t *testing.T) {
	dir := t.TempDir()
	wide, _ := game.NewLayout(256, 1, nil)
	for name, want := range map[string]string{
		"a.mbf": "MBF holds at most 255 cells a side", "a.evf": "no moves", "a.mine": "no cell", "a.avf": ".avf files cannot be written", "a": "needs an extension",
	} {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte("precious"), 0o600); err != nil {
			t.Fatal(err)
		}
		err := WriteFile(path, Contents{Layout: wide})
		if kept, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), want) || string(kept) != "precious" {
			t.Errorf("%s: error %v, contents %q", name, err, kept)
		}
	}
	if err := WriteFile(filepath.Join(dir, "missing", "a.txt"), Contents{Layout: wide}); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
	if err := WriteFile(filepath.Join(dir, "a.TXT"), Contents{Layout: wide}); err != nil {
		t.Error(err)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 6 {
		t.Errorf("left behind: %v", entries)
	}
}
