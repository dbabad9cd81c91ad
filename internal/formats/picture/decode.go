package picture

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	_ "image/gif" // Each of these registers its decoder.
	"image/jpeg"
	_ "image/png"
	"slices"

	"github.com/bep/imagemeta"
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

// fileFormat is a kind of picture file.
type fileFormat struct {
	name string
	// signature is how such a file starts, with ? for any byte.
	signature string
	// isDecoded is false for a format that is only named.
	isDecoded bool
	// metadata is set for a format that can say which way up it is.
	metadata imagemeta.ImageFormat
}

var fileFormats = []fileFormat{
	{"PNG", "\x89PNG\r\n\x1a\n", true, imagemeta.PNG},
	{"JPEG", "\xff\xd8\xff", true, imagemeta.JPEG},
	{"WebP", "RIFF????WEBP", true, imagemeta.WebP},
	{"TIFF", "II*\x00", true, imagemeta.TIFF},
	{"TIFF", "MM\x00*", true, imagemeta.TIFF},
	{name: "GIF", signature: "GIF87a", isDecoded: true},
	{name: "GIF", signature: "GIF89a", isDecoded: true},
	{name: "BMP", signature: "BM????\x00\x00\x00\x00", isDecoded: true},
	{name: "AVIF", signature: "\x00???ftypavi"},
	{name: "HEIC", signature: "\x00???ftyphe"},
	{name: "HEIF", signature: "\x00???ftypm?f1"},
	{name: "JPEG XL", signature: "\x00\x00\x00\x0cJXL "},
	{name: "JPEG XL", signature: "\xff\x0a"},
	{name: "JPEG XR", signature: "II\xbc\x01"},
	{name: "JPEG 2000", signature: "\x00\x00\x00\x0cjP  "},
	{name: "BigTIFF", signature: "II+\x00\x08\x00"},
	{name: "Photoshop", signature: "8BPS\x00"},
	{name: "PDF", signature: "%PDF-"},
}

// Is reports whether data starts as a picture does, even one of a format that can't be read.
func Is(data []byte) bool {
	_, found := formatOf(data)
	return found
}

func formatOf(data []byte) (fileFormat, bool) {
	index := slices.IndexFunc(fileFormats, func(f fileFormat) bool { return startsWith(data, f.signature) })
	if index < 0 {
		return fileFormat{}, false
	}
	return fileFormats[index], true
}

func startsWith(data []byte, signature string) bool {
	return len(data) >= len(signature) && slices.EqualFunc(data[:len(signature)], []byte(signature), func(have, want byte) bool {
		return have == want || want == '?'
	})
}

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
		return nil, format.explain(err)
	}
	if err := checkSize(header.Width, header.Height); err != nil {
		return nil, err
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, format.explain(err)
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

// explain tells a sound file of a rare variety from a damaged one.
func (f fileFormat) explain(err error) error {
	_, isRareTIFF := errors.AsType[tiff.UnsupportedError](err)
	_, isRareJPEG := errors.AsType[jpeg.UnsupportedError](err)
	if isRareTIFF || isRareJPEG || errors.Is(err, bmp.ErrUnsupported) {
		return text.Error("picture.other_variety", "Format", f.name)
	}
	return text.Error("picture.damaged", "Format", f.name)
}

// orientation is EXIF's number for how the picture is stored, or 0 if it has none.
func (f fileFormat) orientation(data []byte) (found uint16) {
	// A picture with no metadata, or with damaged metadata, is still worth reading as it is stored.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: f.metadata, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" && tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			found, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return found
}

// turnedUpright undoes an EXIF orientation. From 2 to 4 those mirror or turn the picture, and from 5 to 8 they also swap its sides.
func turnedUpright(stored *image.RGBA, orientation uint16) *image.RGBA {
	if orientation < 2 || orientation > 8 {
		return stored
	}
	size := stored.Rect.Size()
	first, across, down := 0, 4, stored.Stride
	if slices.Contains([]uint16{2, 3, 7, 8}, orientation) {
		first, across = first+(size.X-1)*across, -across
	}
	if slices.Contains([]uint16{3, 4, 6, 7}, orientation) {
		first, down = first+(size.Y-1)*down, -down
	}
	if orientation >= 5 {
		size, across, down = image.Pt(size.Y, size.X), down, across
	}
	turned := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			copy(turned.Pix[turned.PixOffset(x, y):][:4], stored.Pix[first+x*across+y*down:])
		}
	}
	return turned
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
