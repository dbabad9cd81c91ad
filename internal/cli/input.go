package cli

import (
	"minesweeper/internal/formats"
	"minesweeper/internal/text"
)

func standardInput() string { return text.Get("program.standard_input") }

func (p *Program) read(path string) (*formats.Document, error) {
	if path == "-" {
		return formats.Read(p.Stdin, standardInput())
	}
	defer p.newProgress(text.Get("program.progress.reading")).erase()
	return formats.ReadFile(path)
}

func setMines(doc *formats.Document, path string, mines int) error {
	if err := doc.SetMines(mines); err != nil {
		return text.Error("program.bad_mines", "File", path, "Cause", err)
	}
	return nil
}
