package archive

import (
	"bytes"
	"context"
	"io"
	"iter"
	"strconv"

	"minesweeper/internal/formats"
	"minesweeper/internal/parallel"
	"minesweeper/internal/text"
)

// batchSize is how many replays are stored in one transaction. No more than two batches are in memory.
const batchSize = 100

// readInBatches reads the replays in some files on all cores, the next batch while this one is used.
// Progress hears how many of the files have been dealt with.
func readInBatches[T any](ctx context.Context, files []source, read func(source) T, use func([]T) error, progress func(done, total int)) error {
	progress(0, len(files))
	type batch struct {
		results   []T
		filesDone int
	}
	reading, stop := context.WithCancel(ctx)
	defer stop()
	batches := make(chan batch)
	go func() {
		defer close(batches)
		for filesDone, replays := range inChunks(files) {
			select {
			case batches <- batch{readOnAllCores(reading, replays, read), filesDone}:
			case <-reading.Done():
				return
			}
		}
	}()
	for b := range batches {
		if ctx.Err() != nil {
			break
		}
		if err := use(b.results); err != nil {
			return err
		}
		progress(b.filesDone, len(files))
	}
	return ctx.Err()
}

// inChunks yields a batch of replays at a time, and how many files it has reached. It opens a set only when its turn comes.
func inChunks(files []source) iter.Seq2[int, []source] {
	return func(yield func(int, []source) bool) {
		var waiting []source
		for i, file := range files {
			waiting = append(waiting, replaysIn(file)...)
			for len(waiting) >= batchSize || len(waiting) > 0 && i == len(files)-1 {
				count := min(len(waiting), batchSize)
				if !yield(i+1, waiting[:count]) {
					return
				}
				waiting = waiting[count:]
			}
		}
	}
}

// replaysIn returns the file itself, or the replays of a set, and then one that fails to open if the set is damaged.
func replaysIn(file source) []source {
	if formats.Extension(file.name) != formats.SetExtension {
		return []source{file}
	}
	parts, err := readSet(file)
	var replays []source
	for i, part := range parts {
		open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(part)), nil }
		replays = append(replays, source{name: file.name + "/" + strconv.Itoa(i+1) + ".evf", modified: file.modified, open: open, isInSet: true})
	}
	if err != nil {
		file.open = func() (io.ReadCloser, error) {
			return nil, text.Error("import.reason", "File", file.name, "Cause", err)
		}
		replays = append(replays, file)
	}
	return replays
}

func readSet(file source) ([][]byte, error) {
	contents, err := file.open()
	if err != nil {
		return nil, withoutName(err)
	}
	defer func() { _ = contents.Close() }() // It was only read.
	data, err := io.ReadAll(io.LimitReader(contents, formats.MaxFileSize))
	if err != nil {
		return nil, err
	}
	parts, err := formats.SplitSet(data)
	if err == nil && len(parts) == 0 {
		err = text.Error("import.no_replays")
	}
	return parts, err
}

func readOnAllCores[T any](ctx context.Context, replays []source, read func(source) T) (results []T) {
	readOne := func(i int) (result T, err error) {
		if err = ctx.Err(); err == nil {
			result = read(replays[i])
		}
		return result, err
	}
	for result, err := range parallel.InOrder(len(replays), readOne) {
		if err == nil {
			results = append(results, result)
		}
	}
	return results
}
