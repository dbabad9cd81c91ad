package formats

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"minesweeper/internal/formats/grid"
	"minesweeper/internal/formats/picture"
	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

var errTooLarge = text.Error("reading.too_large", "Megabytes", MaxFileSize>>20)

// OpenFile opens a file for reading, unless it is past the size limit. Errors begin with the path.
func OpenFile(path string) (*os.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, named(path, err)
	}
	info, err := file.Stat()
	switch {
	case err != nil:
	case info.IsDir():
		err = text.Error("reading.folder")
	case info.Size() > MaxFileSize:
		err = errTooLarge
	default:
		return file, nil
	}
	_ = file.Close() // Nothing was read from it.
	return nil, named(path, err)
}

// named puts a file's name before an error, once.
func named(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return text.Error("reading.named", "Name", name, "Cause", err)
}

// ReadFile reads a file of any known format. Errors begin with the path.
func ReadFile(path string) (*Document, error) {
	file, err := OpenFile(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Read(file, path)
}

// Read is ReadFile for a stream. The name's extension helps to tell the binary formats apart.
func Read(r io.Reader, name string) (*Document, error) {
	return ReadContext(context.Background(), r, name)
}

// ReadContext is Read that gives up on a picture, which can take seconds, once the context ends.
func ReadContext(ctx context.Context, r io.Reader, name string) (*Document, error) {
	data, err := readPastLimit(r)
	if err != nil {
		return nil, named(name, err)
	}
	doc, err := parse(ctx, data, Extension(name))
	if err != nil {
		return nil, named(name, err)
	}
	return doc, nil
}

// readPastLimit reads up to one byte more than the limit. A large input gets its room at once, as growing by steps takes most of a second.
func readPastLimit(r io.Reader) ([]byte, error) {
	const large = 4 << 20
	data, err := io.ReadAll(io.LimitReader(r, large))
	if err != nil || len(data) < large {
		return data, err
	}
	all := bytes.NewBuffer(append(make([]byte, 0, MaxFileSize+1+bytes.MinRead), data...))
	_, err = all.ReadFrom(io.LimitReader(r, MaxFileSize+1-large))
	return all.Bytes(), err
}

// Extension returns that of a file's name, in lower case and without the dot.
func Extension(name string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))
}

func parse(ctx context.Context, data []byte, extension string) (*Document, error) {
	isMBF := extension == "mbf" || extension == "abf"
	switch {
	case len(data) > MaxFileSize:
		return nil, errTooLarge
	case len(data) == 0:
		return nil, text.Error("reading.empty")
	case extension == "mgb":
		return nil, text.Error("reading.mgb")
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("SQLite format 3")), extension == SetExtension:
		return nil, text.Error("reading.collection")
	case isMBF && hasMBFLength(data): // Its size can spell a picture's signature.
		return readMBF(data)
	case picture.Is(data):
		return readScreenshot(ctx, data)
	case bytes.HasPrefix(data, []byte(rmvSignature)) || extension == "rmv":
		return readRMV(data)
	case extension == "avf":
		return readAVF(data)
	case extension == "evf":
		return readEVF(data)
	case hasMBFLength(data) && !plaintext.IsText(data):
		return readMBF(data)
	case isMBF:
		if binary, ok := fromHex(plaintext.Decode(data)); ok {
			data = binary
		}
		return readMBF(data)
	case extension == "mvf" || bytes.HasPrefix(data, []byte{0x11, 0x4D}):
		return nil, text.Error("reading.mvf")
	case plaintext.IsText(data):
		return readText(plaintext.Decode(data), extension)
	case looksLikeAVF(data):
		return readAVF(data)
	case data[0] <= newestEVF:
		return readEVF(data)
	}
	return nil, text.Error("reading.unknown_format")
}

// readText tries the formats that announce themselves, and then a typed grid.
func readText(source, extension string) (*Document, error) {
	// This has room for the ID of the largest board, after the most text that may come with it.
	start := plaintext.Head(source, 2*grid.MostOtherText)
	switch {
	case strings.TrimSpace(source) == "":
		return nil, text.Error("reading.empty")
	case strings.Contains(start, "MSP2-"): // A puzzle's grid under other rules could pass for a classic one.
		return nil, text.Error("reading.other_rules")
	case isRAWVF(start):
		return readRAWVF(source)
	case strings.Contains(strings.ToUpper(start), grid.MetasweeperSignature):
		return gridDocument(grid.ReadMetasweeper(source))
	}
	found := findBoardString(start)
	switch {
	case found != nil && found.isAlone:
		return found.doc, found.err
	case found == nil && extension == "rawvf":
		return readRAWVF(start)
	}
	if data, ok := fromHex(source); ok && hasMBFLength(data) && len(data) > mbfHeader {
		return readMBF(data)
	}
	doc, err := gridDocument(grid.Read(source))
	// A post with a grid may mention an ID too. The grid is what it asks about.
	if found != nil && (err != nil || doc.Size.Height == 1) {
		return found.doc, found.err
	}
	return doc, err
}
