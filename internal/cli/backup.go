package cli

import (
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
		ctx, stop := untilInterrupted() // The unfinished file is then removed.
		defer stop()
		failure := text.Error("backup.nothing")
		err := p.readRecords(func(stored *records.Records) error {
			failure = stored.BackUp(ctx, path)
			return nil
		})
		if err == nil && failure != nil {
			err = text.Error("reading.named", "Name", path, "Cause", failure)
		}
		return err
	}
	return command
}
