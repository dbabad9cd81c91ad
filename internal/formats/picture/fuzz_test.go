package picture

import (
	"image"
	"testing"
)

func checkWhole(t *testing.T, r *Reading, err error) {
	if err != nil {
		return
	}
	if cells := r.Width * r.Height; cells == 0 || len(r.Cells) != cells || len(r.Flags) != cells || len(r.Kinds) != cells || len(r.Doubtful) != cells || len(r.Hidden) != cells {
		t.Fatalf("unsound: %+v", r)
	}
}

func FuzzPictureFile(f *testing.F) {
	shot := bevelled().screenshot([]string{"01HH", "02FH", "01HH"})
	f.Add(asPNG(shot))
	f.Add(asJPEG(shot))
	f.Fuzz(func(t *testing.T, file []byte) {
		r, err := Read(t.Context(), file)
		checkWhole(t, r, err)
	})
}

// FuzzPixels reaches past the decoders, whose checksums stop most changes to a file. It paints over a screenshot, and crops it.
func FuzzPixels(f *testing.F) {
	shot := bevelled().screenshot(played(1, 7, 6))
	f.Add(uint8(0), uint8(0), []byte{40, 40, 30, 9, 200})
	f.Fuzz(func(t *testing.T, left, top uint8, boxes []byte) {
		const smallest = 10
		size := shot.Bounds().Size()
		from := image.Pt(int(left)%(size.X-smallest), int(top)%(size.Y-smallest))
		pixels := resized(shot.SubImage(image.Rectangle{from, size}), size.Sub(from))
		for ; len(boxes) >= 5; boxes = boxes[5:] {
			x, y := int(boxes[0]), int(boxes[1])
			paint(pixels, image.Rect(x, y, x+int(boxes[2]), y+int(boxes[3])), rgb(uint32(boxes[4])*0x030507))
		}
		r, err := Read(t.Context(), asPNG(pixels))
		checkWhole(t, r, err)
	})
}
