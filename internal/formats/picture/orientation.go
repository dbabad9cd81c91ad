package picture

import (
	"bytes"
	"image"
	"slices"

	"github.com/bep/imagemeta"
)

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
