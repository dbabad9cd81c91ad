//go:build cgo

package dialogs

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"minesweeper/game"
	"minesweeper/internal/play"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/qt"
	"minesweeper/internal/records"
	"minesweeper/internal/records/archive"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// importDialog follows an import, and then lists what was skipped and why. Closing it cancels the rest.
type importDialog struct{ *workDialog }

func showImport(h *Host, paths []string) {
	h.Session.LookAway()
	d := &importDialog{newWorkDialog(text.Get("records.import.title"), text.Get("records.import.looking"), h.Window)}
	play.Query(h.Session, func(ctx context.Context, _ *records.Records) (archive.Players, error) {
		ctx, release := background.UntilEither(ctx, d.wanted)
		defer release()
		return archive.FindPlayers(ctx, paths, d.postCount(readingFile))
	}, func(players archive.Players, err error) {
		switch {
		case err != nil || d.IsFinished():
		case players.AreSeveral():
			d.askWhichAreMine(h, paths, players)
		default:
			d.start(h, paths, nil)
		}
	})
	d.open(func() {})
}

func readingFile(done, total int) string {
	return text.Get("records.import.progress", "Done", done, "Total", total)
}

func preparingGame(done, total int) string {
	return text.Get("records.import.preparing", "Done", done, "Total", total)
}

// askWhichAreMine ticks the name with the most games, and the games with no name.
func (d *importDialog) askWhichAreMine(h *Host, paths []string, players archive.Players) {
	d.status.Set(text.Get("records.import.whose"))
	d.progress.Hide()
	column := style.Column(style.Tight)
	list := style.Scrolling(column)
	var boxes []*qt.QCheckBox
	mine := func() (names []string) {
		for i, box := range boxes {
			if box.IsChecked() {
				names = append(names, players[i].Name)
			}
		}
		return names
	}
	var ok *qt.QPushButton
	ok = d.buttons.AddButton(text.Get("records.import.mine"), qt.ActionRole, h.then(func() {
		list.Hide()
		ok.Hide()
		d.status.Set(text.Get("records.import.looking"))
		d.progress.Show()
		d.start(h, paths, mine())
	}))
	for i, player := range players {
		box := qt.NewQCheckBox(strings.ReplaceAll(player.String(), "&", "&&"), nil) // A lone one would be a mnemonic.
		box.SetChecked(i == 0 || player.Name == "")
		box.ConnectClicked(func() { ok.SetEnabled(len(mine()) > 0) })
		boxes = append(boxes, box)
		column.Add(box)
	}
	column.AddSpace()
	d.layout.InsertWidget(1, list, 1)
	list.Show() // Qt would wait, and a hidden box cannot keep the focus.
	d.fitScreen(lineWidth+2*style.Margin, min(160+30*len(players), 480))
	ok.SetDefault(true)
	boxes[0].SetFocus()
}

func (d *importDialog) start(h *Host, paths, players []string) {
	var report archive.Report
	var board history.Board
	var hasBoard bool
	play.Amend(h.Session, func(ctx context.Context, r *records.Records) (err error) {
		ctx, release := background.UntilEither(ctx, d.wanted)
		defer release()
		r.PrepareImport(ctx, d.postCount(preparingGame))
		report, err = r.Import(ctx, paths, d.postShare(readingFile), players...)
		board, hasBoard = r.Games.ArchiveBoard()
		return err
	}, func(err error) {
		summary := report.Summary()
		if err != nil && !errors.Is(err, context.Canceled) {
			summary = text.Sentences(summary, text.Get("records.import.failed", "Cause", err))
		}
		h.Session.Tell(summary)
		h.Session.Backlog.Start()
		if d.IsFinished() {
			return
		}
		d.showReport(summary, report.Skipped)
		if hasBoard && report.Imported > 0 && board.Dealing != h.Session.NextDealing() {
			d.offerBoard(h, board.Dealing)
		}
	})
}

// offerBoard lets the next games join the records that have just come in.
func (d *importDialog) offerBoard(h *Host, dealing game.Dealing) {
	offer := text.Get("career.archive", "Board", text.Dealing(dealing))
	label := style.Body(offer)
	d.layout.InsertWidget(1, label, 0)
	d.Resize(d.Width(), d.Height()+label.HeightForWidth(d.status.Width())+style.Px(style.Pad))
	h.App.Announce(offer)
	d.buttons.AddButton(text.Get("career.play_archive"), qt.ActionRole, func() {
		h.leave(d.dialog, mode.Play{Dealing: dealing, Keep: true})
	}).SetFocus()
}

func (d *importDialog) showReport(summary string, skipped []archive.Skipped) {
	d.status.Set(summary)
	d.progress.Hide()
	d.button.SetText(text.Get("dialog.close"))
	if len(skipped) == 0 {
		return
	}
	list := qt.NewQTreeWidget([]string{text.Get("records.import.file"), text.Get("records.import.reason"), text.Get("records.import.folder")}, d)
	list.SetAccessibleName(text.Get("records.import.skipped"))
	for _, file := range skipped {
		list.AddRow([]string{filepath.Base(file.File), text.Of(file.Reason), filepath.Dir(file.File)})
	}
	list.ResizeColumnsToContents()
	d.layout.InsertWidget(1, list, 1)
	d.fitScreen(760, 400)
}
