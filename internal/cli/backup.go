package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

func (p *Program) backupCommand() *cobra.Command {
	command := &cobra.Command{Use: "backup FILE", Short: text.Get("backup.short"), Long: text.Get("backup.long"), Args: takes("FILE")}
	mayReplace := command.Flags().Bool("force", false, text.Get("backup.flag_force"))
	command.RunE = func(_ *cobra.Command, args []string) error {
		path := args[0]
		if _, err := os.Lstat(path); err == nil && !*mayReplace {
			return text.Error("backup.exists", "File", path)
		}
		stored, err := p.openToRead()
		ctx, stop := untilInterrupted() // The unfinished file is then removed.
		defer stop()
		switch {
		case errors.Is(err, fs.ErrNotExist):
			err = text.Error("backup.nothing")
		case err != nil:
			return text.Error("stats.failed", "File", records.FileIn(p.dataDir), "Cause", err)
		default:
			bar := p.newProgress(text.Get("stats.writing"))
			err = cmp.Or(stored.BackUp(ctx, path, bar.share), stored.Close())
			bar.erase()
		}
		if err == nil {
			return nil
		}
		if ctx.Err() != nil {
			err = text.Error("backup.interrupted")
		}
		return text.Error("reading.named", "Name", path, "Cause", err)
	}
	return command
}
