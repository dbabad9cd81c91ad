//go:build cgo

package style

import (
	"math"
	"strconv"

	"minesweeper/game"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
)

// Tiles draws each look once, in the screen's own pixels.
type Tiles struct {
	skin   *Skin
	pixels int
	ratio  float64
	drawn  map[Picture]*qt.QPixmap
}

// Picture is a look, which an animation may light up.
type Picture struct {
	frame.Look
	Glowing bool
}

// Prepare reports whether the pictures drawn so far no longer serve.
func (t *Tiles) Prepare(skin *Skin, cell int, ratio float64) bool {
	pixels := int(math.Round(float64(cell) * ratio))
	if skin == t.skin && pixels == t.pixels && ratio == t.ratio {
		return false
	}
	t.Clear()
	*t = Tiles{skin, pixels, ratio, make(map[Picture]*qt.QPixmap)}
	return true
}

// Clear frees the pictures.
func (t *Tiles) Clear() {
	for _, pixmap := range t.drawn {
		pixmap.Delete()
	}
	clear(t.drawn)
}

// Pixmap returns a picture, which stays the cache's.
func (t *Tiles) Pixmap(wanted Picture) *qt.QPixmap {
	pixmap := t.drawn[wanted]
	if pixmap == nil {
		pixmap = qt.NewQPixmap(t.pixels, t.pixels, t.ratio, t.skin.Window, func(p *qt.QPainter) {
			newTilePainter(p, t).paint(wanted)
		})
		t.drawn[wanted] = pixmap
	}
	return pixmap
}

// markImages are the pictures that marks give a covered cell. On any other tile they are a small badge.
var markImages = map[frame.Mark]string{
	frame.WasSafe: "hint", frame.Guess: "guess", frame.WasBestGuess: "guess",
	frame.ProvedMine: "implied-mine", frame.ProvedSafe: "safe", frame.SupposedMine: "supposed-mine", frame.SupposedSafe: "supposed-safe",
}

// isSettled is true of a cell that a page calls a mine or safe. A group only frames it.
func isSettled(look frame.Look) bool {
	switch look.Mark {
	case frame.ProvedMine, frame.ProvedSafe, frame.SupposedMine, frame.SupposedSafe:
		return true
	}
	return false
}

func imageOf(look frame.Look) string {
	switch {
	case look.Paused:
		return "paused"
	case look.Pressed:
		return "0"
	case look.Hinted && look.Tile == game.Flagged:
		return "hint-flagged"
	case look.Hinted && look.Mark == frame.NoMark && !look.Shade.Shaded:
		return "hint"
	case look.Calm && look.Tile == game.Mine:
		return "calm-mine"
	case look.Tile.CanOpen() && markImages[look.Mark] != "":
		return markImages[look.Mark]
	}
	return imageName(look.Tile)
}

var imageNames = map[game.Tile]string{
	game.Covered: "empty", game.Flagged: "flag", game.Questioned: "question", game.Mine: "mine",
	game.ExplodedMine: "exploded-mine", game.FlaggedMine: "flag", game.WrongFlag: "wrong-flag",
}

func imageName(tile game.Tile) string {
	if tile.IsNumber() {
		return strconv.Itoa(int(tile))
	}
	return imageNames[tile]
}

// ImagePath returns the resource of one of the skin's pictures.
func (s *Skin) ImagePath(name string) string { return s.folder + name + ".png" }
