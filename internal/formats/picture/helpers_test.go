package picture

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// everyGlyph has each number, flags and a question mark.
var everyGlyph = []string{
	"HHHHHHHH1000",
	"H8F7F6F52100",
	"HF?H23F3H100",
	"233211232100",
	"0000001F1011",
	"11100122102H",
	"HF2111H2224H",
	"HHHHHHHH5HHH",
	"HHHHHHHHHHHH",
}

// played deals a board, opens cells at random as a lucky player would, and flags some mines.
func played(seed uint64, width, height int) []string {
	return playedAs(seed, width, height, 1.0/6, 1.0/3, 0.4)
}

// playedAs takes the shares of the cells that are mines and that are tried, and the share of the mines met that are flagged.
func playedAs(seed uint64, width, height int, density, tried, flagging float64) []string {
	share := func(of float64) int { return int(of*float64(width*height) + 1e-9) }
	random := rand.New(rand.NewPCG(seed, 0))
	isMine := make([]bool, width*height)
	for _, cell := range random.Perm(len(isMine))[:share(density)] {
		isMine[cell] = true
	}
	cells := bytes.Repeat([]byte{'H'}, len(isMine))
	var open func(cell int)
	open = func(cell int) {
		cells[cell] = '0'
		for other := range neighbours(cell, width, height) {
			if isMine[other] {
				cells[cell]++
			}
		}
		for other := range neighbours(cell, width, height) {
			if cells[cell] == '0' && cells[other] == 'H' {
				open(other)
			}
		}
	}
	for _, cell := range random.Perm(len(cells))[:share(tried)] {
		if !isMine[cell] {
			open(cell)
		}
	}
	for cell := range cells {
		isMet := slices.ContainsFunc(slices.Collect(neighbours(cell, width, height)), func(other int) bool { return !isCovered(cells[other]) })
		if isMine[cell] && isMet && random.Float64() < flagging {
			cells[cell] = 'F'
		}
	}
	var rows []string
	for row := range slices.Chunk(cells, width) {
		rows = append(rows, string(row))
	}
	return rows
}

// with changes one cell.
func with(rows []string, column, row int, value string) []string {
	changed := slices.Clone(rows)
	changed[row] = rows[row][:column] + value + rows[row][column+1:]
	return changed
}

func asPNG(picture image.Image) []byte {
	var file bytes.Buffer
	check((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture))
	return file.Bytes()
}

func asJPEG(picture image.Image) []byte {
	var file bytes.Buffer
	check(jpeg.Encode(&file, picture, &jpeg.Options{Quality: 75}))
	return file.Bytes()
}

func atCellSize(picture *image.RGBA, size float64) *image.RGBA {
	scale := func(length int) int { return round(float64(length) * size / drawnSize) }
	return resized(picture, image.Pt(scale(picture.Rect.Dx()), scale(picture.Rect.Dy())))
}

func expectRows(t *testing.T, file []byte, rows []string) *Reading {
	t.Helper()
	r, err := Read(context.Background(), file)
	if err != nil {
		t.Fatal(err)
	}
	want := strings.NewReplacer("?", "H", "*", "H").Replace(strings.Join(rows, "\n"))
	if got := strings.Join(r.Rows(), "\n"); got != want {
		t.Fatalf("read\n%s\nwant\n%s", got, want)
	}
	return r
}

func expectNoDoubt(t *testing.T, r *Reading) {
	t.Helper()
	if cell := slices.Index(r.Doubtful, true); cell >= 0 {
		t.Errorf("column %d, row %d is doubtful", cell%r.Width, cell/r.Width)
	}
}

func forEachSkin(t *testing.T, skins []skin, test func(t *testing.T, s skin)) {
	for _, s := range skins {
		t.Run(s.name, func(t *testing.T) { test(t, s) })
	}
}
