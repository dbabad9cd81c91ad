package play

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"io"
	"path/filepath"
	"strings"

	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/formats"
	"minesweeper/internal/formats/picture"
	"minesweeper/internal/formats/replay"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// Files opens and saves files, and copies boards as text.
type Files struct {
	env     *mode.Env
	nav     *navigator
	records *records.Records
	// screenshot is the file of the last picture that was opened, in which the player may frame the board.
	screenshot []byte
}

// document is ready to be shown: a replay has been played through.
type document struct {
	*formats.Document
	name      string
	recording *formats.Recording
}

func prepare(doc *formats.Document, name string) document {
	if doc.Replay == nil {
		return document{Document: doc}
	}
	return document{doc, cmp.Or(name, doc.Format), replay.Perform(doc)}
}

// Open reads a file in the background and shows it, or says why it cannot.
func (f *Files) Open(path string) {
	name := filepath.Base(path)
	f.open(name, func(ctx context.Context, contents *bytes.Buffer) (*formats.Document, error) {
		source, err := formats.OpenFile(path)
		if err != nil {
			return nil, withoutFolder(err, path)
		}
		defer source.Close()
		return formats.ReadContext(ctx, io.TeeReader(source, contents), name)
	})
}

// OpenPasted is Open for text or a picture that was pasted or dropped.
func (f *Files) OpenPasted(data []byte) {
	if code := puzzles.FindCode(data); code != "" {
		f.env.Out.Request(mode.OpenPuzzle{Code: code})
		return
	}
	name := text.Get("files.pasted")
	f.open("", func(ctx context.Context, contents *bytes.Buffer) (*formats.Document, error) {
		return formats.ReadContext(ctx, io.TeeReader(bytes.NewReader(data), contents), name)
	})
}

// Screenshot decodes the last picture in the background.
func (f *Files) Screenshot(ready func(*image.RGBA)) {
	data := f.screenshot
	f.env.Prepare(func(context.Context) func() {
		pixels, _ := picture.Decode(data) // It was decoded once already.
		return func() { ready(pixels) }
	})
}

// OpenFramed reads a screenshot again, in the frame that the player has drawn.
func (f *Files) OpenFramed(pixels *image.RGBA, area picture.Frame) {
	f.open("", func(context.Context, *bytes.Buffer) (*formats.Document, error) {
		return formats.ReadFramed(pixels, area)
	})
}

// open gives read a buffer for a copy of what it reads.
func (f *Files) open(name string, read func(ctx context.Context, contents *bytes.Buffer) (*formats.Document, error)) {
	work := func(ctx context.Context) func() {
		var contents bytes.Buffer
		doc, err := read(ctx, &contents)
		if errors.Is(err, picture.ErrNoBoard) || errors.Is(err, picture.ErrUnclear) {
			return func() {
				f.screenshot = contents.Bytes()
				f.env.Out.Tell(text.Get("files.cannot_open", "Cause", err), text.Get("frame.offer"))
			}
		}
		if err != nil {
			return func() { f.env.Out.Tell(text.Get("files.cannot_open", "Cause", err)) }
		}
		ready := prepare(doc, name)
		return func() {
			if doc.Picture != nil && contents.Len() > 0 {
				f.screenshot = contents.Bytes()
			}
			f.show(ready)
		}
	}
	f.env.Prepare(func(ctx context.Context) func() {
		background.Name(ctx, "files.reading")
		return f.env.Runner.Abandonable(ctx, work)
	})
}

// show starts a game on a layout, or shows a replay or a position, for which the game only waits.
func (f *Files) show(doc document) {
	n := f.nav
	switch {
	case doc.recording != nil:
		n.watch(mode.Replay{Recording: doc.recording, Dealing: mode.FixedLayoutDealing(doc.Size), File: doc.name}, "")
	case doc.Position != nil:
		n.study(doc.Document)
	default:
		n.askToReplaceGame(func() {
			n.live.StartFromFile(doc.Layout, doc.Start)
			f.env.Out.Tell(text.Sentences(doc.Notes...))
		})
	}
}

// withoutFolder names a file in an error without its folder, for which the window has no room.
func withoutFolder(err error, path string) error {
	return errors.New(strings.Replace(text.Of(err), path, filepath.Base(path), 1))
}
