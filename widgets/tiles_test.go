//go:build cgo

package widgets

import (
	"encoding/xml"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/internal/play/frame"
	"minesweeper/widgets/internal/style"
)

// luminances renders a look, and returns each pixel's relative luminance as WCAG defines it.
func luminances(skin *style.Skin, size int, look frame.Look) (pixels []float64) {
	ui(func() {
		var t style.Tiles
		t.Prepare(skin, size, 1)
		defer t.Clear()
		for i := range size * size {
			color, sum := t.Pixmap(style.Picture{Look: look}).Pixel(i%size, i/size), 0.0
			for channel, weight := range []float64{0.0722, 0.7152, 0.2126} {
				if value := float64(color>>(8*channel)&0xFF) / 255; value <= 0.04045 {
					sum += weight * value / 12.92
				} else {
					sum += weight * math.Pow((value+0.055)/1.055, 2.4)
				}
			}
			pixels = append(pixels, sum)
		}
	})
	return pixels
}

func contrast(a, b float64) float64 { return (max(a, b) + 0.05) / (min(a, b) + 0.05) }

// standOut counts the pixels that differ between two pictures by at least a contrast.
func standOut(a, b []float64, least float64) (count int) {
	for i := range a {
		if contrast(a[i], b[i]) >= least {
			count++
		}
	}
	return count
}

func everyState() []frame.Look {
	looks := []frame.Look{
		{Tile: game.Covered, Hinted: true}, {Tile: game.Flagged, Hinted: true}, {Tile: game.Covered, Paused: true},
		{Tile: game.Covered, Pointer: frame.Pointer{Mark: frame.Guess}}, {Tile: game.Covered, Pointer: frame.Pointer{Mark: frame.ProvedMine}}, {Tile: 1, Pointer: frame.Pointer{Mark: frame.Clue}},
		{Tile: game.Flagged, Pointer: frame.Pointer{Mark: frame.ProvedMine}}, {Tile: game.WrongFlag, Pointer: frame.Pointer{Mark: frame.WasSafe}}, {Tile: game.WrongFlag, Pointer: frame.Pointer{Mark: frame.CausedLoss}},
		{Tile: 1, Pointer: frame.Pointer{Mark: frame.Clue, Letter: 1}}, {Tile: 1, Pointer: frame.Pointer{Mark: frame.BrokenClue, Letter: 1}},
		{Tile: game.Covered, Pointer: frame.Pointer{Mark: frame.SupposedMine}}, {Tile: game.Covered, Pointer: frame.Pointer{Mark: frame.ProvedSafe}},
		{Tile: game.Covered, Pointer: frame.Pointer{Shade: frame.Shade{Shaded: true, Letter: 1}}}, {Tile: game.Mine, Calm: true},
		{Tile: game.Covered, Pointer: frame.Pointer{Mark: frame.SupposedSafe}},
		{Tile: game.Covered, Pointer: frame.Pointer{Shade: frame.Shade{Shaded: true, Letter: 3}}},
		{Tile: game.Covered, Pointer: frame.Pointer{Mark: frame.Risked}}, {Tile: game.Covered, Odds: "88", Heat: 4}, {Tile: game.Flagged, Odds: "88"},
	}
	for tile := range game.WrongFlag + 1 {
		if tile != game.FlaggedMine { // It keeps its flag.
			looks = append(looks, frame.Look{Tile: tile})
		}
	}
	return looks
}

func TestEveryStateDiffersInGreyscale(t *testing.T) {
	const size = 32
	looks := everyState()
	for _, skin := range style.Skins {
		var pictures [][]float64
		for i, look := range looks {
			pictures = append(pictures, luminances(skin, size, look))
			for j, other := range pictures[:i] {
				if count := standOut(pictures[i], other, 1.5); count < size*size/40 {
					t.Errorf("%s: %+v and %+v differ in only %d pixels", skin.Name, look, looks[j], count)
				}
			}
		}
	}
}

func TestACountOrATickNeverHidesWhatAPageSaysOfACell(t *testing.T) {
	for _, mark := range []frame.Mark{frame.ProvedMine, frame.SupposedMine, frame.SupposedSafe} {
		bare := frame.Look{Tile: game.Covered, Pointer: frame.Pointer{Mark: mark, Shade: frame.Shade{Shaded: true, Badge: "1 mine"}}}
		busy := bare
		busy.Shade.ShowsBadge, busy.Hinted = true, mark == frame.SupposedMine
		if !slices.Equal(luminances(style.Light, 32, bare), luminances(style.Light, 32, busy)) {
			t.Errorf("mark %d is painted over", mark)
		}
	}
}

func TestDigitsAndOddsHaveContrast(t *testing.T) {
	for _, skin := range style.Skins {
		for _, size := range []int{scrollingCell, 48} {
			open := luminances(skin, size, frame.Look{})
			for digit := range game.Tile(8) {
				// The solid middle of a stroke, and not only its darkest pixel.
				if count := standOut(luminances(skin, size, frame.Look{Tile: digit + 1}), open, 4.5); count < size*size/25 {
					t.Errorf("%s at %d: the %d has only %d pixels at 4.5:1", skin.Name, size, digit+1, count)
				}
			}
		}
		if standOut(luminances(skin, 96, frame.Look{Tile: game.Covered, Odds: "88", Heat: 4}), luminances(skin, 96, frame.Look{Tile: game.Covered, Odds: " ", Heat: 4}), 4.5) < 100 {
			t.Errorf("%s: the odds are too faint", skin.Name)
		}
	}
}

func TestTheCursorStandsOutOnEveryTile(t *testing.T) {
	for _, skin := range style.Skins {
		for _, size := range []int{smallestCell, preferredCell} {
			for _, look := range everyState() {
				plain := luminances(skin, size, look)
				look.Cursor = true
				if count := standOut(luminances(skin, size, look), plain, 3); count < 2*size {
					t.Errorf("%s at %d: on %+v only %d pixels reach 3:1", skin.Name, size, look, count)
				}
			}
		}
	}
}

func TestTheEmbeddedResourcesAreThePicturesInImages(t *testing.T) {
	var qrc struct {
		Files []string `xml:"qresource>file"`
	}
	listing, _ := os.ReadFile("../images.qrc")
	if err := xml.Unmarshal(listing, &qrc); err != nil {
		t.Fatal(err)
	}
	top, _ := filepath.Glob("../images/*.png")
	themed, _ := filepath.Glob("../images/*/*.png")
	for _, path := range append(top, themed...) {
		if picture, _ := os.ReadFile(path); !slices.Contains(qrc.Files, filepath.ToSlash(path[3:])) || !strings.Contains(resources, string(picture)) {
			t.Errorf("%s is not compiled in; run make images", path)
		}
	}
	if len(qrc.Files) != len(top)+len(themed) {
		t.Errorf("images.qrc lists %d pictures, and there are %d", len(qrc.Files), len(top)+len(themed))
	}
}

func TestTheSystemChoosesTheThemeUnlessThePlayerHas(t *testing.T) {
	choose := func(name string, a appearance) *style.Skin {
		return read(func() *style.Skin { return a.skinFor(app, name) })
	}
	got := []*style.Skin{
		choose("", appearance{light: true}), choose("", appearance{dark: true}),
		choose("", appearance{dark: true, highContrast: true}), choose("light", appearance{dark: true}),
	}
	if !slices.Equal(got, []*style.Skin{style.Light, style.Dark, style.Contrast, style.Light}) {
		t.Errorf("got %v", got)
	}
}

func TestTheViewAlwaysFitsItsRoom(t *testing.T) {
	const bar = 14
	for _, ratio := range []float64{1, 1.25, 1.5, 2} {
		for width := 200; width < 1900; width += 67 {
			for _, size := range []game.Size{{Width: 1, Height: 1}, {Width: 30, Height: 16}, {Width: 8, Height: 200}, {Width: 1000, Height: 1000}} {
				v := viewFor(size, width, 600, 0, largestCell, bar, ratio)
				scrolls, couldFit := v.columns < size.Width || v.rows < size.Height, min(width/size.Width, 600/size.Height) >= smallestCellAt(ratio)
				if _, fraction := math.Modf(float64(v.cell) * ratio); fraction != 0 || scrolls == couldFit ||
					v.columns*v.cell > v.width || v.rows*v.cell > v.height || (v.width < width) != (v.rows < size.Height) {
					t.Fatalf("%v in %dx600 at %v: %+v", size, width, ratio, v)
				}
			}
		}
	}
}

func TestTheOddsScaleDarkensWithTheRisk(t *testing.T) {
	const size = 32
	previous := 2.0
	for level := range uint8(frame.HeatLevels) {
		luminance := luminances(style.Light, size, frame.Look{Tile: game.Covered, Odds: "1", Heat: level + 1})[4*size+size/2]
		if luminance >= previous || contrast(luminance, previous) < 1.08 {
			t.Errorf("level %d has a luminance of %.2f, after %.2f", level+1, luminance, previous)
		}
		previous = luminance
	}
}
