package picture

import (
	"bytes"
	"image"
	"image/gif"
	"strings"
	"testing"

	"golang.org/x/image/tiff"
)

func TestAFrameThatIsALittleOffStillReadsMostStyles(t *testing.T) {
	counts := map[outcome]int{}
	for seed := range 20 {
		shot := randomScreenshot(seed)
		r, err := ReadFramed(shot.pixels, Frame{shot.board.Add(image.Pt(1, -2)), len(shot.rows[0]), len(shot.rows)})
		counts[outcomeOf(r, err, shot.rows)]++
	}
	if counts[refused] > 0 || counts[exact] < 12 {
		t.Errorf("got %v", counts)
	}
}

func TestOtherFilesAreReadOrNamed(t *testing.T) {
	var asGIF, asTIFF bytes.Buffer
	flat := image.NewGray(image.Rect(0, 0, 40, 30))
	check(gif.Encode(&asGIF, flat, nil))
	check(tiff.Encode(&asTIFF, flat, nil))
	for _, file := range [][]byte{asGIF.Bytes(), asTIFF.Bytes()} {
		if pixels, err := Decode(file); err != nil || pixels.Rect != flat.Rect {
			t.Errorf("%q: %v", file[:4], err)
		}
	}
	for file, want := range map[string]string{
		"\x00\x00\x00\x18ftypheic": "HEIC", "\x00\x00\x00\x1cftypavif": "AVIF", "RIFF0000WEBPVP8X0000\x02": "animated",
		string(asPNG(image.NewRGBA(image.Rect(0, 0, 1, 100_000)))): "1x100000",
	} {
		if _, err := Read(t.Context(), []byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", want, err)
		}
	}
}

func TestEachOrientationIsUndone(t *testing.T) {
	stored := image.NewRGBA(image.Rect(0, 0, 3, 2))
	stored.Pix[0] = 1
	// Where the first stored pixel belongs, by EXIF's table.
	for orientation, want := range map[uint16]image.Point{1: {0, 0}, 2: {2, 0}, 3: {2, 1}, 4: {0, 1}, 5: {0, 0}, 6: {1, 0}, 7: {1, 2}, 8: {0, 2}} {
		if turnedUpright(stored, orientation).RGBAAt(want.X, want.Y).R != 1 {
			t.Errorf("orientation %d", orientation)
		}
	}
}
