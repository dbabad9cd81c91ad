package picture

import (
	"slices"

	"github.com/bep/imagemeta"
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
