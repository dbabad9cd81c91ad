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
func (g *Games) Export(ctx context.Context, path string, filter history.Filter, progress func(done, total int)) error {
	return formats.WriteWith(path, func(file io.Writer) error {
		if formats.Extension(path) != "csv" {
			return g.writeZip(ctx, file, filter, progress)
		}
		if _, err := io.WriteString(file, CSVHeadings()); err != nil {
			return err
		}
		return g.WriteCSVRows(ctx, file, filter, progress)
	})
}

func (g *Games) writeZip(ctx context.Context, to io.Writer, filter history.Filter, progress func(done, total int)) error {
	packed := zip.NewWriter(to)
	err := g.eachGame(ctx, filter, progress, func(result history.Result, replay *history.Game) error {
		if replay == nil { // A replay that was lost to damage has nothing to give.
			return nil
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

// eachGame visits the games that pass a filter until the context ends, and tells progress of each.
func (g *Games) eachGame(ctx context.Context, filter history.Filter, progress func(done, total int), visit func(history.Result, *history.Game) error) error {
	total, err := flushed(g.db).Count(filter)
	if err != nil {
		return err
	}
	done := 0
	return g.db.EachGame(filter, func(result history.Result, replay *history.Game) error {
		progress(done, total)
		done++
		return cmp.Or(ctx.Err(), visit(result, replay))
	})
}

// BackUp writes all the records to one file, which [Records.Import] can merge into others.
func (r *Records) BackUp(ctx context.Context, path string, progress func(share float64)) error {
	return flushed(r.db).BackUp(ctx, path, progress)
}
