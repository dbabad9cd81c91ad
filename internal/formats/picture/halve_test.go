package picture

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/draw"
)

func TestHalvingGivesABilinearScalersPixels(t *testing.T) {
	whole := image.NewRGBA(image.Rect(0, 0, 101, 67))
	_, _ = rand.NewChaCha8([32]byte{}).Read(whole.Pix)
	want := image.NewRGBA(image.Rect(0, 0, 50, 33))
	draw.ApproxBiLinear.Scale(want, want.Rect, whole, image.Rect(0, 0, 100, 66), draw.Src, nil)
	if got := halved(whole); got.Rect != want.Rect || !bytes.Equal(got.Pix, want.Pix) {
		t.Error("the halves differ")
	}
}
