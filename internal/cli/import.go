package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"minesweeper/game"
	"minesweeper/internal/records"
	"minesweeper/internal/records/archive"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

type importJSON struct {
	Imported     int           `json:"imported"`
	Duplicates   int           `json:"duplicates"`
	Skipped      []skippedJSON `json:"skipped"`
	Interrupted  bool          `json:"interrupted"`
	Players      []playerJSON  `json:"players"`
	OtherPlayers int           `json:"by_other_players"`
}

type playerJSON struct {
	Name  string `json:"name"`
	Games int    `json:"games"`
}

type skippedJSON struct {
	File   string `json:"file"`
	Reason string `json:"reason"`
}

func (p *Program) importCommand() *cobra.Command {
	command := &cobra.Command{Use: "import PATH...", Short: text.Get("import.short"), Long: text.Get("import.long"), Args: takesSome("PATH")}
	asJSON := addJSONFlag(command)
	players := command.Flags().StringArray("player", nil, text.Get("import.flag_player"))
	command.RunE = func(_ *cobra.Command, paths []string) error {
		// A person is asked whose games they are, as in the window. A script cannot answer, and gets them all.
		if len(*players) == 0 && !*asJSON && isTerminal(p.Stdout) {
			if err := p.checkOnePlayer(paths); err != nil {
				return err
			}
		}
		report, err := p.importPaths(paths, *players)
		for _, name := range *players {
			if err == nil && !slices.ContainsFunc(report.Players, func(met archive.Player) bool { return met.Name == name }) {
				err = text.Error("import.no_such_player", "Name", strconv.Quote(name))
			}
		}
		interrupted := errors.Is(err, context.Canceled)
		if interrupted {
			err = text.Error("import.interrupted")
		}
		if err == nil && report.HasFailed(paths) {
			err = errReported
		}
		if *asJSON {
			return cmp.Or(p.writeJSON(toImportJSON(report, interrupted)), err)
		}
		return cmp.Or(p.print(importText(report)), err)
	}
	return command
}

// checkOnePlayer lists the names, and fails, if the replays bear several.
func (p *Program) checkOnePlayer(paths []string) error {
	bar := p.newProgress(text.Get("import.reading_names"))
	met, err := archive.FindPlayers(context.Background(), paths, bar.count)
	bar.erase()
	if err != nil || !met.AreSeveral() {
		return err
	}
	return cmp.Or(p.print(playersText(met)), text.Error("import.choose_players"))
}

func playersText(players archive.Players) string {
	lines := []string{text.Get("import.players")}
	for _, player := range players {
		lines = append(lines, "  "+player.String())
	}
	return strings.Join(lines, "\n") + "\n"
}

func (p *Program) importPaths(paths, players []string) (archive.Report, error) {
	bar := p.newUpgradeProgress()
	stored := records.Open(p.dataDir, func(event history.Event) {
		if event.Kind == history.Recovered {
			fmt.Fprintln(p.Stderr, event.Message)
		}
	})
	bar.erase()
	ctx, stop := untilInterrupted() // Until now Ctrl+C ends the process, which takes an upgrade back.
	defer stop()
	bar = p.newProgress(text.Get("import.preparing"))
	stored.PrepareImport(ctx, bar.count)
	bar.erase()
	bar = p.newProgress(text.Get("import.progress"))
	report, err := stored.Import(ctx, paths, bar.set, players...)
	bar.erase()
	if err == nil && report.Imported > 0 {
		err = p.reviewLatest(ctx, stored.Games)
	}
	if report.Imported > 0 && isTerminal(p.Stdout) {
		if board, exists := stored.Games.ArchiveBoard(); exists && board.FirstClick != game.FirstOpening {
			fmt.Fprintln(p.Stderr, text.Sentences(text.Get("career.archive", "Board", records.BoardName(board)), text.Get("career.archive_flag", "Value", board.FirstClick.String())))
		}
	}
	err = cmp.Or(err, stored.Close())
	if err != nil && !errors.Is(err, context.Canceled) {
		err = text.Error("stats.failed", "File", records.FileIn(p.dataDir), "Cause", err)
	}
	return report, err
}

// reviewLatest spares stats, which stores nothing, from doing so at every run.
func (p *Program) reviewLatest(ctx context.Context, games *records.Games) error {
	bar := p.newProgress(text.Get("stats.reviewing"))
	defer bar.erase()
	return games.ReviewLatest(ctx, bar.count)
}

func toImportJSON(report archive.Report, interrupted bool) importJSON {
	skipped := make([]skippedJSON, len(report.Skipped))
	for i, s := range report.Skipped {
		skipped[i] = skippedJSON{s.File, text.Of(s.Reason)}
	}
	players := make([]playerJSON, len(report.Players))
	for i, player := range report.Players {
		players[i] = playerJSON(player)
	}
	return importJSON{report.Imported, report.Duplicates, skipped, interrupted, players, report.Strangers}
}

func importText(report archive.Report) string {
	lines := []string{report.Summary()}
	for _, skipped := range report.Skipped {
		lines = append(lines, "  "+skipped.String())
	}
	if slices.ContainsFunc(report.Players, func(player archive.Player) bool { return player.Name != "" }) {
		return strings.Join(append(lines, playersText(report.Players)), "\n")
	}
	return strings.Join(lines, "\n") + "\n"
}
