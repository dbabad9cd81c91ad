package picture

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/draw"
	"golang.org/x/image/font/gofont/goregular"

	"minesweeper/internal/text"
)

func TestEveryGlyphIsRead(t *testing.T) {
	forEachSkin(t, append(inventedSkins(), ownSkins()...), func(t *testing.T, s skin) {
		expectNoDoubt(t, expectRows(t, asPNG(s.screenshot(everyGlyph)), everyGlyph))
	})
}

func TestScaledAndCompressed(t *testing.T) {
	forEachSkin(t, append(inventedSkins(), ownSkins()...), func(t *testing.T, s skin) {
		for seed, size := range []float64{12, 17.4, 52.3} {
			rows := played(uint64(seed), 11, 9)
			picture := atCellSize(s.screenshot(rows), size)
			expectRows(t, asPNG(picture), rows)
			if size > 12 {
				expectRows(t, asJPEG(picture), rows)
			}
		}
	})
}

func TestUnevenCells(t *testing.T) {
	rows := played(5, 30, 8)
	even := tinted().screenshot(rows)
	// The last twelve columns lose a pixel each.
	uneven := crop(even, even.Rect)
	for column := 18; column <= 30; column++ {
		left := cellBox(column, 0).Min.X
		draw.Draw(uneven, image.Rect(left-(column-18), 0, even.Rect.Max.X, even.Rect.Max.Y), even, image.Pt(left, 0), draw.Src)
	}
	expectNoDoubt(t, expectRows(t, asPNG(uneven), rows))
}

func TestDimPicture(t *testing.T) {
	picture := dusk().screenshot(everyGlyph)
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{A: 195}), image.Point{}, draw.Over)
	expectRows(t, asPNG(picture), everyGlyph)
}

func TestNothingOpen(t *testing.T) {
	rows := slices.Repeat([]string{"HHHHHHHHH"}, 8)
	forEachSkin(t, append(inventedSkins(), ownSkins()...), func(t *testing.T, s skin) {
		expectNoDoubt(t, expectRows(t, asPNG(s.screenshot(rows)), rows))
	})
}

func TestShownMinesAreCovered(t *testing.T) {
	rows := with(with(with(everyGlyph, 0, 0, "*"), 7, 0, "*"), 6, 6, "*")
	forEachSkin(t, append(inventedSkins(), ownSkins()...), func(t *testing.T, s skin) {
		expectRows(t, asPNG(s.screenshot(rows)), rows)
	})
}

func TestGameWonWithoutFlags(t *testing.T) {
	rows := playedAs(4, 16, 16, 0.15, 1, 0)
	for i := range rows {
		rows[i] = strings.ReplaceAll(rows[i], "H", "*")
	}
	forEachSkin(t, append(inventedSkins(), ownSkins()...), func(t *testing.T, s skin) {
		expectRows(t, asPNG(s.screenshot(rows)), rows)
	})
}

func TestPointerOnAMineIsNoSureFlag(t *testing.T) {
	rows := playedAs(4, 12, 9, 0.15, 0.3, 0)
	forEachSkin(t, inventedSkins(), func(t *testing.T, s skin) {
		cell := strings.Index(strings.Join(rows, ""), "1H") + 1
		picture := s.screenshot(rows)
		drawPointer(picture, cellBox(cell%12, cell/12))
		if r := must(Read(t.Context(), asPNG(picture))); r.Flags[cell] && !r.Doubtful[cell] {
			t.Error("the pointer is surely a flag")
		}
	})
}

func TestAGlyphLikeNoOtherOnCoveredCellsIsTheFlag(t *testing.T) {
	rows := played(7, 14, 12)
	cones := skin{page: rgb(0xffffff), cell: func(to *image.RGBA, box image.Rectangle, value byte, column, row int) {
		if value != 'F' {
			tinted().cell(to, box, value, column, row)
			return
		}
		tinted().cell(to, box, 'H', column, row)
		polygon(to, box, rgb(0xfff0c0), 8, 8, 24, 8, 16, 26)
	}}
	expectRows(t, asPNG(cones.screenshot(rows)), rows)
}

func TestEveryOtherCellHasATile(t *testing.T) {
	glyph := glyphs(typeface(goregular.TTF, 20), 0xffffff, 0xffffff, 0x205070, 0x207030, 0xc04000, 0x502070, 0x702020, 0x207070)
	inset := skin{page: rgb(0xffffff), cell: func(to *image.RGBA, box image.Rectangle, value byte, column, row int) {
		if isCovered(value) {
			paint(to, box, rgb(0x404040))
		} else if (column+row)%2 == 0 {
			paint(to, box.Inset(2), rgb(0xe8e8e8))
		}
		glyph(to, box, value)
	}}
	for seed := range uint64(4) {
		rows := inPlay(dice{rand.New(rand.NewPCG(seed, 1))}, 9, 12)
		expectRows(t, asPNG(atCellSize(crop(inset.screenshot(rows), boardBox(rows).Inset(-20)), 98)), rows)
	}
}

func TestCellsOfAZoomedPhone(t *testing.T) {
	rows := []string{"HH100", "HH210", "HHF10", "H2110", "H1000"}
	expectRows(t, asPNG(atCellSize(crop(tinted().screenshot(rows), boardBox(rows)), 270)), rows)
}

func TestFlagWithASmallQuestionMarkIsNoFlag(t *testing.T) {
	picture := tinted().screenshot(with(everyGlyph, 2, 2, "F"))
	write(picture, cellBox(2, 2).Add(image.Pt(6, 6)), typeface(goregular.TTF, 10), rgb(0x282828), "?")
	for _, size := range []float64{20, drawnSize} {
		expectRows(t, asPNG(atCellSize(picture, size)), everyGlyph)
	}
}

func TestWrongFlagAmongZeros(t *testing.T) {
	rows := with(everyGlyph, 11, 1, "F")
	forEachSkin(t, inventedSkins(), func(t *testing.T, s skin) { expectRows(t, asPNG(s.screenshot(rows)), rows) })
}

func TestCroppedBoardKeepsItsWholeCells(t *testing.T) {
	whole := played(7, 14, 12)
	var rows []string
	for _, row := range whole[2:10] {
		rows = append(rows, row[3:12])
	}
	forEachSkin(t, inventedSkins(), func(t *testing.T, s skin) {
		for _, spare := range []int{0, drawnSize / 2} {
			part := cellBox(3, 2).Union(cellBox(11, 9)).Inset(-spare)
			r := expectRows(t, asPNG(s.screenshot(whole).SubImage(part)), rows)
			if size := r.Board.Bounds().Size(); !size.Sub(image.Pt(9, 8).Mul(drawnSize)).In(image.Rect(-2, -2, 3, 3)) {
				t.Errorf("the board is %v", size)
			}
		}
	})
}

func TestLitCell(t *testing.T) {
	forEachSkin(t, inventedSkins(), func(t *testing.T, s skin) {
		for _, box := range []image.Rectangle{cellBox(6, 6), cellBox(7, 4), cellBox(2, 4), cellBox(1, 3)} {
			picture := s.screenshot(everyGlyph)
			draw.DrawMask(picture, box, image.White, image.Point{}, image.NewUniform(color.Alpha{70}), image.Point{}, draw.Over)
			expectRows(t, asPNG(picture), everyGlyph)
		}
	})
}

func TestWhatAPointerHidesIsRightOrDoubtful(t *testing.T) {
	want := strings.ReplaceAll(strings.Join(everyGlyph, ""), "?", "H")
	forEachSkin(t, inventedSkins(), func(t *testing.T, s skin) {
		for _, box := range []image.Rectangle{cellBox(2, 4), cellBox(4, 8), cellBox(2, 3)} {
			picture := s.screenshot(everyGlyph)
			drawPointer(picture, box)
			r := must(Read(t.Context(), asPNG(picture)))
			for cell, got := range []byte(strings.Join(r.Rows(), "")) {
				if got != want[cell] && !r.Doubtful[cell] {
					t.Errorf("with the pointer at %v, cell %d is surely %c, want %c", box.Min, cell, got, want[cell])
				}
			}
		}
	})
}

func TestPointerAmongZerosHidesOne(t *testing.T) {
	picture := tinted().screenshot(everyGlyph)
	drawPointer(picture, cellBox(11, 1))
	if r := expectRows(t, asPNG(picture), with(everyGlyph, 11, 1, "H")); !r.Hidden[r.Width+11] || !r.Doubtful[r.Width+11] {
		t.Error("the cell is not hidden and doubtful")
	}
}

func TestClashingNumbersAreDoubtfulAndUnchanged(t *testing.T) {
	rows := with(everyGlyph, 5, 5, "4")
	r := expectRows(t, asPNG(bevelled().screenshot(rows)), rows)
	if !r.Doubtful[5*r.Width+5] || r.Doubtful[0] {
		t.Errorf("doubtful: %v", r.Doubtful)
	}
}

func TestCellsOfOneLookShareAKind(t *testing.T) {
	rows := played(3, 16, 12)
	values := strings.Join(rows, "")
	forEachSkin(t, inventedSkins(), func(t *testing.T, s skin) {
		r := expectRows(t, asJPEG(atCellSize(s.screenshot(rows), 26.5)), rows)
		for cell, kind := range r.Kinds {
			if first := strings.IndexByte(values, values[cell]); slices.Index(r.Kinds, kind) != first {
				t.Fatalf("cell %d, a %c, has kind %d, and cell %d has %d", cell, values[cell], kind, first, r.Kinds[first])
			}
		}
	})
}

// table is a grid of square cells with words in them.
func table(word func(cell int) string) *image.RGBA {
	face := typeface(goregular.TTF, 20)
	return skin{page: rgb(0xc0c0c0), cell: func(to *image.RGBA, box image.Rectangle, _ byte, column, row int) {
		paint(to, box.Inset(1), rgb(0xffffff))
		write(to, box, face, rgb(0x000000), word(row*9+column))
	}}.screenshot(slices.Repeat([]string{"HHHHHHHHH"}, 9))
}

func TestOtherPicturesAreRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	noise := image.NewGray(image.Rect(0, 0, 300, 200))
	for i := range noise.Pix {
		noise.Pix[i] = uint8(random.Uint32())
	}
	for name, picture := range map[string]image.Image{
		"one pixel": image.NewGray(image.Rect(0, 0, 1, 1)),
		"strip":     image.NewGray(image.Rect(0, 0, 900, 2)),
		"blank":     image.NewGray(image.Rect(0, 0, 300, 200)),
		"noise":     noise,
		"paper":     table(func(int) string { return "" }),
		"calendar":  table(func(cell int) string { return fmt.Sprint(cell%31 + 1) }),
		"letters":   table(func(int) string { return string(rune('A' + random.IntN(26))) }),
		"sudoku":    table(func(int) string { return strings.TrimSpace(string("123456789         "[random.IntN(18)])) }),
	} {
		if r, err := Read(t.Context(), asPNG(picture)); err == nil {
			t.Errorf("%s: read %q", name, r.Rows())
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	blank := asPNG(image.NewGray(image.Rect(0, 0, 50, 50)))
	// Only the header is there, and it claims 10000x5001 pixels.
	huge := slices.Clone(blank[:33])
	binary.BigEndian.PutUint32(huge[16:], 10000)
	binary.BigEndian.PutUint32(huge[20:], 5001)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for _, test := range []struct {
		file []byte
		want string
	}{
		{blank, text.Get("picture.no_board")},
		{asPNG(table(func(int) string { return "8" })), text.Get("picture.unclear")},
		{huge, text.Get("picture.too_large", "Most", 50)},
		{blank[:len(blank)-20], text.Get("picture.damaged", "Format", "PNG")},
		{nil, text.Get("picture.no_picture")},
	} {
		if _, err := Read(t.Context(), test.file); err == nil || err.Error() != test.want {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

func TestFormats(t *testing.T) {
	picture := tinted().screenshot(everyGlyph)
	var bitmap bytes.Buffer
	check(bmp.Encode(&bitmap, picture))
	// The WebP is this same picture, converted by ImageMagick, as Go has no encoder.
	webp := must(os.ReadFile("testdata/tinted.webp"))
	for _, file := range [][]byte{asPNG(picture), asJPEG(picture), bitmap.Bytes(), webp} {
		if !Is(file) {
			t.Errorf("%q is not taken for a picture", file[:12])
		}
		expectRows(t, file, everyGlyph)
	}
	for _, other := range []string{"", "BM", "BMX is a sport", "RIFF....WAVEfmt ", "9x9x10\nHHH"} {
		if Is([]byte(other)) {
			t.Errorf("%q is taken for a picture", other)
		}
	}
}

func TestACancelledReadLooksForNoGrid(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	pixels := bevelled().screenshot(played(1, 9, 9))
	if _, err := Read(ctx, asPNG(pixels)); !errors.Is(err, context.Canceled) || findGrids(ctx, newSource(pixels), false) != nil {
		t.Errorf("got %v", err)
	}
}
