package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"minesweeper/internal/records"
	"minesweeper/internal/records/archive"
	"minesweeper/internal/text"
)

type importJSON struct {
	Imported    int           `json:"imported"`
	Duplicates  int           `json:"duplicates"`
	Skipped     []skippedJSON `json:"skipped"`
	Interrupted bool          `json:"interrupted"`
}

type skippedJSON struct {
	File   string `json:"file"`
	Reason string `json:"reason"`
}

func (p *Program) importCommand() *cobra.Command {
	command := &cobra.Command{Use: "import PATH...", Short: text.Get("import.short"), Long: text.Get("import.long"), Args: takesSome("PATH")}
	asJSON := addJSONFlag(command)
	command.RunE = func(_ *cobra.Command, paths []string) error {
		report, err := p.importPaths(paths)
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

func (p *Program) importPaths(paths []string) (archive.Report, error) {
	ctx, stop := untilInterrupted()
	defer stop()
	stored := records.Open(p.dataDir, func(event records.Event) {
		if event.Kind == records.Recovered {
			fmt.Fprintln(p.Stderr, event.Message)
		}
	})
	bar := p.newProgress(text.Get("import.progress"))
	report, err := stored.Import(ctx, paths, func(done, total int) { bar.set(float64(done) / float64(max(total, 1))) })
	bar.erase()
	err = cmp.Or(err, stored.Close())
	if err != nil && !errors.Is(err, context.Canceled) {
		err = text.Error("stats.failed", "File", records.FileIn(p.dataDir), "Cause", err)
	}
	return report, err
}

func toImportJSON(report archive.Report, interrupted bool) importJSON {
	skipped := make([]skippedJSON, len(report.Skipped))
	for i, s := range report.Skipped {
		skipped[i] = skippedJSON{s.File, text.Of(s.Reason)}
	}
	return importJSON{report.Imported, report.Duplicates, skipped, interrupted}
}

func importText(report archive.Report) string {
	lines := []string{report.Summary()}
	for _, skipped := range report.Skipped {
		lines = append(lines, "  "+skipped.String())
	}
	return strings.Join(lines, "\n") + "\n"
}
