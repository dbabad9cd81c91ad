package archive

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"minesweeper/internal/formats"
	"minesweeper/internal/records/store"
	"minesweeper/internal/text"
)

// source is a replay on the disk or in a zip.
type source struct {
	name     string
	modified time.Time
	open     func() (io.ReadCloser, error)
	// isInSet marks a game of a whole sitting.
	isInSet bool
}

// finder lists what there is to import.
type finder struct {
	files   []source
	backups []string
	skipped []Skipped
	// folders are the real paths of those that were visited, as links may lead to one many times.
	folders map[string]bool
	zips    []io.Closer
	// innerBytes is the size of the zips inside zips, which are held in memory.
	innerBytes int64
}

func find(ctx context.Context, paths []string) *finder {
	f := &finder{folders: make(map[string]bool)}
	for _, path := range paths {
		f.visit(ctx, path, true)
	}
	return f
}

func (f *finder) close() {
	for _, file := range f.zips {
		_ = file.Close() // It was only read.
	}
}

func (f *finder) visit(ctx context.Context, path string, wasNamed bool) {
	info, err := os.Stat(path)
	isWanted := wasNamed || hasReplayExtension(path) || hasCollectionExtension(path)
	switch {
	case err == nil && info.IsDir():
		f.visitFolder(ctx, path)
	case !isWanted && !errors.Is(err, fs.ErrPermission): // What may not be looked at could be a folder.
	case err != nil:
		f.skip(path, err)
	case !info.Mode().IsRegular(): // To open a named pipe is to wait for ever.
		f.skip(path, text.Error("import.not_a_file"))
	case isBesideDatabase(path):
	case formats.Extension(path) == "zip":
		f.visitZipFile(ctx, path, info.Size())
	case isOtherPack(path):
		f.skip(path, text.Error("import.other_pack", "Format", formats.Extension(path)))
	case hasReplayExtension(path):
		f.addFile(path, info)
	default:
		f.visitByContents(path, info, wasNamed)
	}
}

// visitByContents finds a backup whatever its name. In a folder, it passes over another program's database.
func (f *finder) visitByContents(path string, info fs.FileInfo, wasNamed bool) {
	switch err := store.Recognise(path); {
	case err == nil:
		f.backups = append(f.backups, path)
	case errors.Is(err, fs.ErrPermission):
		f.skip(path, err)
	case !wasNamed:
	case errors.Is(err, store.ErrForeign) || formats.Extension(path) == "db":
		f.skip(path, store.ErrForeign)
	default:
		f.addFile(path, info)
	}
}

// isBesideDatabase is true of a database's log and its index, which SQLite reads with it, and nothing else may open.
func isBesideDatabase(path string) bool {
	_, err := os.Stat(path[:max(len(path)-len("-wal"), 0)])
	return err == nil && (strings.HasSuffix(path, "-wal") || strings.HasSuffix(path, "-shm"))
}

func (f *finder) addFile(path string, info fs.FileInfo) {
	f.files = append(f.files, source{name: path, modified: info.ModTime(), open: func() (io.ReadCloser, error) { return formats.OpenFile(path) }})
}

func (f *finder) visitFolder(ctx context.Context, path string) {
	absolute, err := filepath.Abs(path)
	if err == nil {
		absolute, err = filepath.EvalSymlinks(absolute)
	}
	if err != nil {
		f.skip(path, err)
		return
	}
	if f.folders[absolute] {
		return
	}
	f.folders[absolute] = true
	entries, err := os.ReadDir(path)
	if err != nil {
		f.skip(path, err)
	}
	for _, entry := range entries {
		if ctx.Err() != nil {
			return
		}
		f.visit(ctx, filepath.Join(path, entry.Name()), false)
	}
}

func (f *finder) skip(path string, reason error) {
	if pathErr, ok := errors.AsType[*fs.PathError](reason); ok {
		reason = pathErr.Err
	}
	f.skipped = append(f.skipped, Skipped{path, reason})
}

// CollectionExtensions are those of the files that hold many games and can be read: a zip, a set and a backup.
func CollectionExtensions() []string { return []string{"zip", formats.SetExtension, "db"} }

// IsCollection reports whether a file is one to import, and not to open: a zip, or a backup of any name.
func IsCollection(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && (hasCollectionExtension(path) || store.Recognise(path) == nil)
}

func hasCollectionExtension(path string) bool {
	return slices.Contains(CollectionExtensions(), formats.Extension(path)) || isOtherPack(path)
}

func isOtherPack(path string) bool {
	return formats.Extension(path) == "rar" || formats.Extension(path) == "7z"
}

// hasReplayExtension takes in two formats that cannot be read, so that the report says which games stayed behind.
func hasReplayExtension(path string) bool {
	return slices.Contains(append([]string{"mvf", "mgb", formats.SetExtension}, formats.ReplayFile.Opens()...), formats.Extension(path))
}
