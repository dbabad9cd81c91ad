package archive

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path"
	"strings"

	"minesweeper/internal/formats"
	"minesweeper/internal/text"
)

// The limits of a zip. The library reads no more of a file than the zip declares, so the declared sizes can be trusted.
const (
	mostZipDepth      = 3
	mostUnpackedBytes = 8 << 30
	mostInnerBytes    = 256 << 20
)

var (
	errBadZip = text.Error("import.bad_zip")
	// With these, sound games may be left in the zip.
	errPassword = text.Error("import.has_password")
	errMethod   = text.Error("import.zip_method")
	errTooDeep  = text.Error("import.zip_too_deep", "Depth", mostZipDepth, "Megabytes", mostInnerBytes>>20)
)

func (f *finder) visitZipFile(ctx context.Context, name string, size int64) {
	file, err := os.Open(name)
	if err != nil {
		f.skip(name, err)
		return
	}
	f.zips = append(f.zips, file)
	room := uint64(mostUnpackedBytes)
	f.visitZip(ctx, name, io.NewSectionReader(file, 0, size), 1, &room)
}

// visitZip takes what it holds from room, which a zip shares with those inside it.
func (f *finder) visitZip(ctx context.Context, name string, data *io.SectionReader, depth int, room *uint64) {
	packed, err := zip.NewReader(data, data.Size())
	if err != nil {
		f.skip(name, errBadZip)
		return
	}
	var wanted []*zip.File
	for _, file := range packed.File {
		isMetadata := strings.HasPrefix(path.Base(file.Name), "._") // macOS packs one beside each file.
		if file.Mode().IsDir() || isMetadata || !hasReplayExtension(file.Name) && !hasCollectionExtension(file.Name) {
			continue
		}
		if file.UncompressedSize64 > *room {
			f.skip(name, text.Error("import.zip_too_large", "Gigabytes", mostUnpackedBytes>>30))
			return
		}
		*room -= file.UncompressedSize64
		wanted = append(wanted, file)
	}
	if len(wanted) == 0 {
		f.skip(name, text.Error("import.no_replays"))
	}
	for _, file := range wanted {
		if ctx.Err() != nil {
			return
		}
		// A name may be in any code page. It is only shown, and all of them spell an extension alike.
		inner := name + "/" + strings.ToValidUTF8(file.Name, "\uFFFD")
		if err := f.visitPacked(ctx, inner, file, depth, room); err != nil {
			f.skip(inner, err)
		}
	}
}

func (f *finder) visitPacked(ctx context.Context, name string, file *zip.File, depth int, room *uint64) error {
	const encrypted = 1
	size := int64(file.UncompressedSize64)
	switch {
	case file.Flags&encrypted != 0:
		return errPassword
	case isOtherPack(name):
		return text.Error("import.other_pack", "Format", formats.Extension(name))
	case formats.Extension(name) == "db":
		return text.Error("import.packed_backup")
	case formats.Extension(name) != "zip" && size > formats.MaxFileSize:
		return text.Error("reading.too_large", "Megabytes", formats.MaxFileSize>>20)
	case formats.Extension(name) != "zip":
		f.files = append(f.files, source{name: name, modified: file.Modified, open: func() (io.ReadCloser, error) {
			data, err := unpack(file)
			return io.NopCloser(bytes.NewReader(data)), err
		}})
	case depth == mostZipDepth || f.innerBytes+size > mostInnerBytes:
		return errTooDeep
	default:
		f.innerBytes += size
		data, err := unpack(file)
		if err != nil {
			return err
		}
		f.visitZip(ctx, name, io.NewSectionReader(bytes.NewReader(data), 0, size), depth+1, room)
	}
	return nil
}

func unpack(file *zip.File) ([]byte, error) {
	contents, err := file.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, errMethod
	}
	if err != nil {
		return nil, errBadZip
	}
	data, err := io.ReadAll(contents)
	if errors.Join(err, contents.Close()) != nil {
		return nil, errBadZip
	}
	return data, nil
}
