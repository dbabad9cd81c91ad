package picture

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	_ "image/gif" // Each of these registers its decoder.
	"image/jpeg"
	_ "image/png"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
	_ "golang.org/x/image/webp"

	"minesweeper/internal/text"
)

const (
	mostMegapixels = 50
	// A picture's sides are within these, in pixels.
	shortestSide, longestSide = leastPeriod, 30_000
)

// Decode returns a picture the right way up.
func Decode(data []byte) (*image.RGBA, error) {
	format, found := formatOf(data)
	switch {
	case !found:
		return nil, text.Error("picture.no_picture")
	case !format.isDecoded:
		return nil, text.Error("picture.other_format", "Format", format.name)
	case isAnimatedWebP(data):
		return nil, text.Error("picture.animated")
	}
	header, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, format.decodeError(err)
	}
	if err := checkSize(header.Width, header.Height); err != nil {
		return nil, err
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, format.decodeError(err)
	}
	return turnedUpright(asRGBA(decoded), format.orientation(data)), nil
}

func isAnimatedWebP(data []byte) bool {
	const features, animation = 20, 1 << 1
	return startsWith(data, "RIFF????WEBPVP8X?????") && data[features]&animation != 0
}

func checkSize(width, height int) error {
	switch {
	case min(width, height) < shortestSide || max(width, height) > longestSide:
		return text.Error("picture.bad_sides", "Width", width, "Height", height, "Least", shortestSide, "Most", longestSide)
	case width*height > mostMegapixels*1e6:
		return text.Error("picture.too_large", "Most", mostMegapixels)
	}
	return nil
}

// decodeError tells a sound file of a rare variety from a damaged one.
func (f fileFormat) decodeError(err error) error {
	_, isRareTIFF := errors.AsType[tiff.UnsupportedError](err)
	_, isRareJPEG := errors.AsType[jpeg.UnsupportedError](err)
	if isRareTIFF || isRareJPEG || errors.Is(err, bmp.ErrUnsupported) {
		return text.Error("picture.other_variety", "Format", f.name)
	}
	return text.Error("picture.damaged", "Format", f.name)
}

// asRGBA gives a picture whose bounds start at 0, 0. It copies only if it must.
func asRGBA(picture image.Image) *image.RGBA {
	if pixels, ok := picture.(*image.RGBA); ok && pixels.Rect.Min == (image.Point{}) {
		return pixels
	}
	return crop(picture, picture.Bounds())
}

// crop copies a part of a picture.
func crop(whole image.Image, part image.Rectangle) *image.RGBA {
	copied := image.NewRGBA(image.Rectangle{Max: part.Size()})
	draw.Draw(copied, copied.Rect, whole, part.Min, draw.Src)
	return copied
}
