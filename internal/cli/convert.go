package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"minesweeper/internal/formats"
	"minesweeper/internal/formats/replay"
	"minesweeper/internal/text"
)

func (p *Program) convertCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "convert IN OUT",
		Short: text.Get("info.convert.short"),
		Long:  text.Get("info.convert.long"),
		Args:  takes("IN", "OUT"),
	}
	mines := command.Flags().Int("mines", 0, text.Get("info.convert.flag_mines"))
	command.RunE = func(command *cobra.Command, args []string) error {
		if _, _, err := formats.FormatOf(args[1]); err != nil {
			return err
		}
		doc, err := p.read(args[0])
		if err == nil && command.Flags().Changed("mines") {
			err = setMines(doc, args[0], *mines)
		}
		if err != nil {
			return err
		}
		if doc.Cut != doc.InDoubt {
			return text.Error("analyze.part_unsaved", "File", args[0])
		}
		for _, note := range doc.AllNotes() {
			fmt.Fprintln(p.Stderr, note)
		}
		return formats.WriteFile(args[1], replay.ContentsOf(doc))
	}
	return command
}
