package picture

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/font/gofont/goregular"
)

// BenchmarkRead has an expert board on a desktop full of text, and includes decoding.
func BenchmarkRead(b *testing.B) {
	window := bevelled().screenshot(played(1, 30, 16))
	desktop := image.NewRGBA(image.Rect(0, 0, 1920, 1080))
	paint(desktop, desktop.Rect, rgb(0xf0f0f0))
	face := typeface(goregular.TTF, 15)
	for y := 0; y < 1080; y += 22 {
		line := strings.Repeat(fmt.Sprint("Line ", y*y, " of another window. "), 9)
		write(desktop, image.Rect(0, y, 1920, y+22), face, rgb(0x202020), line)
	}
	draw.Draw(desktop, window.Rect.Add(image.Pt(400, 200)), window, image.Point{}, draw.Src)
	b.Run("1920x1080 of cells", func(b *testing.B) {
		rows := played(1, 96, 54)
		file := asPNG(resized(bevelled().screenshot(rows).SubImage(boardBox(rows)), desktop.Rect.Size()))
		benchmarkFile(b, file, 96*54)
	})
	for _, size := range []image.Point{{960, 540}, {1920, 1080}, {3840, 2160}} {
		file := asPNG(resized(desktop, size))
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) { benchmarkFile(b, file, 30*16) })
	}
}

func benchmarkFile(b *testing.B, file []byte, cells int) {
	for b.Loop() {
		if r := must(Read(b.Context(), file)); len(r.Cells) != cells {
			b.Fatalf("read %dx%d", r.Width, r.Height)
		}
	}
}
