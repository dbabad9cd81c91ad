package formats

import (
	"context"
	"image"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats/picture"
	"minesweeper/internal/text"
)

func readScreenshot(ctx context.Context, data []byte) (*Document, error) {
	reading, err := picture.Read(ctx, data)
	if err != nil {
		return nil, err
	}
	return screenshotDocument(reading)
}

// ReadFramed reads a screenshot in which the player has framed the board.
func ReadFramed(pixels *image.RGBA, frame picture.Frame) (*Document, error) {
	reading, err := picture.ReadFramed(pixels, frame)
	if err != nil {
		return nil, err
	}
	return screenshotDocument(reading)
}

func screenshotDocument(reading *picture.Reading) (*Document, error) {
	size := game.Size{Width: reading.Width, Height: reading.Height}
	if err := size.Validate(); err != nil {
		return nil, err
	}
	size.Mines = solver.UnknownMines
	return &Document{
		Format: "picture", Size: size, Start: game.Outside, Picture: reading, Position: &reading.Position, Cut: reading.Cut, InDoubt: reading.InDoubt,
		Notes: []string{text.Get("typed.read_as", "Width", size.Width, "Height", size.Height)},
	}, nil
}

// DoubtfulCells returns the cells of a screenshot that may have been misread. It is nil for any other document.
func (d *Document) DoubtfulCells() []int {
	if d.Picture == nil {
		return nil
	}
	return marked(d.Picture.Doubtful)
}

// HiddenCells returns the cells of a screenshot that something lies over. It is nil for any other document.
func (d *Document) HiddenCells() []int {
	if d.Picture == nil {
		return nil
	}
	return marked(d.Picture.Hidden)
}

func marked(marks []bool) []int {
	cells := []int{}
	for cell, isMarked := range marks {
		if isMarked {
			cells = append(cells, cell)
		}
	}
	return cells
}

// AllNotes is Notes, and then the cells to check.
func (d *Document) AllNotes() []string {
	return slices.Concat(d.Notes, DoubtNotes(d.Size, d.DoubtfulCells()))
}

// DoubtNotes names the cells that a person should check, if there are any.
func DoubtNotes(size game.Size, doubtful []int) []string {
	const mostNamed = 20
	var places []string
	count := len(doubtful)
	for _, cell := range doubtful[:min(count, mostNamed)] {
		places = append(places, text.Place(size, cell))
	}
	switch {
	case count == 0:
		return nil
	case count == size.Cells():
		return []string{text.Get("reading.all_doubtful")}
	case count > mostNamed:
		return []string{text.Get("reading.many_doubtful", "Number", count, "Places", text.Places(places...))}
	}
	return []string{text.Get("reading.doubtful", "Count", count, "Places", text.Places(places...))}
}
