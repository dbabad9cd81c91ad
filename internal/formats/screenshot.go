package formats

import (
	"image"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats/picture"
	"minesweeper/internal/text"
)

func readScreenshot(data []byte) (*Document, error) {
	reading, err := picture.Read(data)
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
	doc, err := screenshotDocument(reading)
	if err == nil {
		doc.assumeStandardTotal()
	}
	return doc, err
}

func screenshotDocument(reading *picture.Reading) (*Document, error) {
	size := game.Size{Width: reading.Width, Height: reading.Height}
	if err := size.Validate(); err != nil {
		return nil, err
	}
	size.Mines = solver.UnknownMines
	doc := &Document{
		Format: "picture", Size: size, Start: game.Outside, Picture: reading, Position: &reading.Position,
		Notes: []string{text.Get("typed.read_as", "Width", size.Width, "Height", size.Height)},
	}
	doc.noteDoubts()
	return doc, nil
}

func (d *Document) noteDoubts() {
	if note := doubtNote(d.Size, d.DoubtfulCells()); note != "" {
		d.Notes = append(d.Notes, note)
	}
}

// doubtNote names the cells that a person should check, or is empty if there are none.
func doubtNote(size game.Size, doubtful []int) string {
	const mostNamed = 20
	var places []string
	count := len(doubtful)
	for _, cell := range doubtful[:min(count, mostNamed)] {
		places = append(places, text.Place(size, cell))
	}
	switch {
	case count == 0:
		return ""
	case count == size.Cells():
		return text.Get("reading.all_doubtful")
	case count > mostNamed:
		return text.Get("reading.many_doubtful", "Number", count, "Places", text.Places(places...))
	}
	return text.Get("reading.doubtful", "Count", count, "Places", text.Places(places...))
}
