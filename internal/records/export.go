package records

import (
	"archive/zip"
	"cmp"
	"context"
	"fmt"
	"io"

	"minesweeper/internal/formats"
	"minesweeper/internal/records/history"
)

// Export writes the games that pass a filter: a table if the path ends in ".csv", and else a zip of replays.
func (g *Games) Export(ctx context.Context, path string, filter history.Filter) error {
	return formats.WriteWith(path, func(file io.Writer) error {
		if formats.Extension(path) != "csv" {
			return g.writeZip(ctx, file, filter)
		}
		if _, err := io.WriteString(file, CSVHeadings()); err != nil {
			return err
		}
		return g.WriteCSVRows(ctx, file, filter)
	})
}

func (g *Games) writeZip(ctx context.Context, to io.Writer, filter history.Filter) error {
	packed := zip.NewWriter(to)
	err := flushed(g.db).EachGame(filter, func(result history.Result, replay *history.Game) error {
		if ctx.Err() != nil || replay == nil { // A replay that was lost to damage has nothing to give.
			return ctx.Err()
		}
		recording := Recording(*replay)
		recording.Ended = result.Ended
		format := "evf"
		data, err := formats.Encode(format, formats.Contents{Recording: recording})
		if err != nil { // EVF cannot hold the largest boards or the longest games.
			format = "rawvf"
			data, err = formats.Encode(format, formats.Contents{Recording: recording})
		}
		if err != nil {
			return err
		}
		name := fmt.Sprintf("%d_%s.%s", result.Number, recording.FileName(), format)
		file, err := packed.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: result.Ended})
		if err == nil {
			_, err = file.Write(data)
		}
		return err
	})
	return cmp.Or(err, packed.Close())
}

// BackUp writes all the records to one file, which [Records.Import] can merge into others.
func (r *Records) BackUp(ctx context.Context, path string) error {
	return flushed(r.db).BackUp(ctx, path)
}
