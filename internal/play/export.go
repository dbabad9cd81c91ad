package play

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"minesweeper/game/solver"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/background"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

// ProposedName is a file's name for the board on show.
func (f *Files) ProposedName() string {
	contents, _ := f.nav.mode.Contents(formats.ReplayFile)
	switch {
	case contents.Recording == nil:
		return "minesweeper.mine"
	case !contents.Recording.Game.Status().Over(): // A running game's 3BV is not to be seen for free.
		return "minesweeper.evf"
	}
	return contents.Recording.FileName() + ".evf"
}

// SaveAs writes the layout, position or replay, whichever the path's extension asks for.
func (f *Files) SaveAs(path string) {
	_, kind, err := formats.FormatOf(path)
	var contents formats.Contents
	if err == nil {
		contents, err = f.nav.mode.Contents(kind)
	}
	if err != nil {
		f.env.Out.Tell(text.Get("files.cannot_save", "Cause", withoutFolder(err, path)))
		return
	}
	f.giveOut(contents, func(remark string) { f.write(path, contents, remark) })
}

// giveOut makes a game unranked before its mines are saved or copied. The remark says so, if it is the live game.
func (f *Files) giveOut(contents formats.Contents, give func(remark string)) {
	if contents.Layout == nil {
		give("")
		return
	}
	exposure, remark := f.nav.live.Exposure(), ""
	if exposure.IsInPlay(contents.Layout) {
		remark = text.Get("files.mines_seen")
	}
	exposure.BeforeShowingMines(contents.Layout, func() { give(remark) })
}

// write works in the background, as a disk can be slow, and is finished even if the window closes.
func (f *Files) write(path string, contents formats.Contents, remark string) {
	f.env.Runner.RunToEnd(func(context.Context) func() {
		news := newsOfSaving(path, formats.WriteFile(path, contents))
		return func() { f.env.Out.Tell(news, remark) }
	})
}

func newsOfSaving(path string, err error) string {
	if errors.Is(err, context.Canceled) {
		err = text.Error("backup.interrupted")
	}
	if err != nil {
		return text.Get("files.cannot_save", "Cause", withoutFolder(err, path))
	}
	return text.Get("files.saved", "File", filepath.Base(path))
}

// copyBoard copies the layout as text. A board with a first cell that matters comes as a game ID, which keeps it.
func (f *Files) copyBoard() {
	n, out := f.nav, f.env.Out
	contents, err := n.mode.Contents(formats.LayoutFile)
	format := "txt"
	if n.mode == n.live && n.live.HasGivenStart() || contents.Recording != nil && contents.Recording.NoGuess {
		format = "id"
	}
	if encoded, ok := f.encode(format, contents, err); ok {
		f.giveOut(contents, func(remark string) {
			out.Copied = encoded
			out.Tell(text.Get("files.copied_layout"), remark)
		})
	}
}

func (f *Files) copyPosition() {
	out := f.env.Out
	contents, err := f.nav.mode.Contents(formats.PositionFile)
	if p := contents.Position; p != nil && p.Mines == solver.UnknownMines {
		out.Copied = strings.Join(p.Rows(), "\n") + "\n" // A header needs the total.
	} else if encoded, ok := f.encode("mine", contents, err); ok {
		out.Copied = encoded
	} else {
		return
	}
	out.Tell(text.Get("files.copied_position"))
}

// MayCopyPicture counts a picture of the board as help, just as a copy of its position, or says why there can be none.
func (f *Files) MayCopyPicture() bool {
	_, err := f.nav.mode.Contents(formats.PositionFile)
	if err != nil {
		f.env.Out.Tell(text.Get("files.cannot_copy", "Cause", err))
	}
	return err == nil
}

// encode tells the player of its own error, or of the one that came with the contents.
func (f *Files) encode(format string, contents formats.Contents, err error) (encoded string, ok bool) {
	var data []byte
	if err == nil {
		data, err = formats.Encode(format, contents)
	}
	if err != nil {
		f.env.Out.Tell(text.Get("files.cannot_copy", "Cause", err))
	}
	return string(data), err == nil
}

// Export fetches a stored game, and hands over the name to propose for it and a way to write it.
func (f *Files) Export(result history.Result, ready func(name string, save func(path string))) {
	f.env.Runner.RunToEnd(func(context.Context) func() {
		recording, err := f.env.Games.Recording(result)
		return func() {
			if err != nil {
				f.env.Out.Tell(text.Get("files.cannot_save", "Cause", err))
				return
			}
			ready(recording.FileName()+".evf", func(path string) { f.write(path, formats.Contents{Recording: recording}, "") })
		}
	})
}

// ExportAll writes the games that pass a filter to one file, for as long as that is wanted. It tells done the outcome, in a sentence.
func (f *Files) ExportAll(wanted context.Context, path string, filter history.Filter, progress func(done, total int), done func(news string)) {
	f.env.Runner.RunToEnd(func(ctx context.Context) func() {
		ctx, release := background.UntilEither(ctx, wanted)
		defer release()
		news := newsOfSaving(path, f.env.Games.Export(ctx, path, filter, progress))
		return func() { done(news) }
	})
}

// BackUp writes all the records to one file, for as long as that is wanted, even if the window closes.
func (f *Files) BackUp(wanted context.Context, path string, progress func(share float64), done func()) {
	f.env.Runner.RunToEnd(func(context.Context) func() {
		news := text.Get("backup.saved", "File", filepath.Base(path))
		if err := f.records.BackUp(wanted, path, progress); err != nil {
			news = newsOfSaving(path, cmp.Or(wanted.Err(), err))
		}
		return func() {
			done()
			f.env.Out.Tell(news)
		}
	})
}
