package formats

import (
	"fmt"
	"io"
	"os"
	"strings"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats/safefile"
	"minesweeper/internal/text"
)

const programName = "Minesweeper in Go and Qt"

// Contents is what there is to write. A format takes the part that it can hold.
type Contents struct {
	Layout *game.Layout
	// Start is the cell to open first, or game.Outside.
	Start     int
	Position  *game.Position
	Recording *Recording
}

// FormatOf returns the format that a file's extension asks for, and what it holds.
func FormatOf(path string) (format string, kind Kind, err error) {
	format = Extension(path)
	if kind, ok := kindSavedAs(format); ok {
		return format, kind, nil
	}
	if format == "" {
		return "", "", named(path, text.Error("writing.no_extension"))
	}
	return "", "", named(path, text.Error("writing.unknown_extension", "Format", format))
}

// Encode returns the contents in a format that [FormatOf] names.
func Encode(format string, c Contents) ([]byte, error) {
	kind, _ := kindSavedAs(format)
	switch {
	case kind == LayoutFile && c.Layout == nil:
		return nil, text.Error("writing.no_layout", "Format", format)
	case kind == PositionFile && c.Position == nil:
		return nil, text.Error("writing.no_position")
	case kind == ReplayFile && c.Recording == nil:
		return nil, text.Error("writing.no_moves", "Format", format)
	}
	switch format {
	case "txt":
		return appendLayout(nil, c.Layout, '.'), nil
	case "mbf", "abf":
		return writeMBF(c.Layout)
	case "id":
		return writeGameID(c.Layout, c.Start), nil
	case "mine":
		return writeMine(c.Position)
	case "evf":
		return within(MaxFileSize, c.Recording, writeEVF)
	case "rawvf":
		return within(MaxFileSize, c.Recording, writeRAWVF)
	}
	return nil, text.Error("writing.unknown_extension", "Format", format)
}

// within thins the pointer's path until the file is no larger than can be read. Every move stays.
func within(limit int, r *Recording, write func(*Recording) ([]byte, error)) ([]byte, error) {
	thinned := *r
	for {
		data, err := write(&thinned)
		if err != nil || len(data) <= limit {
			return data, err
		}
		if len(thinned.Path) == 0 {
			return nil, errTooLarge
		}
		everySecond := make([]game.Point, len(thinned.Path)/2)
		for i := range everySecond {
			everySecond[i] = thinned.Path[2*i]
		}
		thinned.Path = everySecond
	}
}

func appendLayout(data []byte, layout *game.Layout, safe byte) []byte {
	size := layout.Size()
	for cell := range size.Cells() {
		sign := safe
		if layout.IsMine(cell) {
			sign = '*'
		}
		data = append(data, sign)
		if cell%size.Width == size.Width-1 {
			data = append(data, '\n')
		}
	}
	return data
}

func writeMine(p *game.Position) ([]byte, error) {
	if p.Mines == solver.UnknownMines {
		return nil, text.Error("writing.no_total")
	}
	return fmt.Appendf(nil, "%dx%dx%d\n%s\n", p.Width, p.Height, p.Mines, strings.Join(p.Rows(), "\n")), nil
}

// WriteFile writes the contents in the format of the path's extension. If it fails, a file that was there is intact.
func WriteFile(path string, c Contents) error {
	format, _, err := FormatOf(path)
	if err != nil {
		return err
	}
	data, err := Encode(format, c)
	if err == nil {
		return WriteWith(path, func(file io.Writer) error {
			_, err := file.Write(data)
			return err
		})
	}
	return named(path, err)
}

// WriteWith is WriteFile for contents that are made as they are written.
func WriteWith(path string, write func(io.Writer) error) error {
	if err := safefile.Replace(path, 0o666, func(file *os.File) error { return write(file) }); err != nil {
		return named(path, err)
	}
	return nil
}
