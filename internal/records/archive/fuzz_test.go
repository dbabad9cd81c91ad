package archive

import (
	"archive/zip"
	"bytes"
	"io"
	"testing"
)

func FuzzZip(f *testing.F) {
	packed := func(name string, contents []byte) []byte {
		var data bytes.Buffer
		w := zip.NewWriter(&data)
		file, _ := w.Create(name)
		_, _ = file.Write(contents)
		_ = w.Close()
		return data.Bytes()
	}
	one := packed("a/1.evf", encoded(f, "evf", win(small, 1)))
	f.Add(one)
	f.Add(packed("inner.zip", one))
	f.Fuzz(func(t *testing.T, data []byte) {
		found, room := new(finder), uint64(mostUnpackedBytes)
		found.visitZip(t.Context(), "in.zip", io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), 1, &room)
		files := found.files
		if len(files)+len(found.skipped) == 0 {
			t.Fatal("neither a replay nor a reason")
		}
		for _, replays := range inChunks(files) {
			readOnAllCores(t.Context(), replays, func(s source) entry { return readEntry(s, nil) })
		}
	})
}
