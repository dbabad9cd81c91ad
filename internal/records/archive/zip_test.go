package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func zipOf(t *testing.T, files map[string][]byte) []byte {
	var data bytes.Buffer
	packed := zip.NewWriter(&data)
	for name, contents := range files {
		file, err := packed.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = file.Write(contents)
	}
	_ = packed.Close()
	return data.Bytes()
}

func TestReplaysAreReadInsideZips(t *testing.T) {
	evf := func(seed uint64) []byte { return encoded(t, "evf", win(small, seed)) }
	wrap := func(inner []byte) []byte { return zipOf(t, map[string][]byte{"inner.zip": inner}) }
	one := zipOf(t, map[string][]byte{"3.evf": evf(3)})
	var bomb bytes.Buffer
	packed := zip.NewWriter(&bomb)
	_, _ = packed.CreateRaw(&zip.FileHeader{Name: "a.evf", UncompressedSize64: 1 << 40})
	_ = packed.Close()
	dir := folderOf(t, map[string][]byte{
		"a.ZIP":     zipOf(t, map[string][]byte{"\xc2\xbc\xcf\xf1/1.evf": evf(1), "录像/2.EVF": evf(2), "__MACOSX/._2.evf": {1}, "read.me": {1}, "x.mgb": {1}}),
		"three.zip": wrap(wrap(one)), "four.zip": wrap(wrap(wrap(one))), "cut.zip": one[:len(one)/2], "bomb.zip": bomb.Bytes(),
		"empty.zip": zipOf(t, map[string][]byte{"a.doc": {1}}), "old.7z": {1}, "Thumbs.db": {1},
	})
	report, err := Import(t.Context(), newStore(t), []string{dir}, nil)
	got := reasons(report)
	slices.Sort(got)
	named := func(name string) bool {
		paths := []string{filepath.Join(dir, name)}
		report, _ := Import(t.Context(), newStore(t), paths, nil)
		return report.HasFailed(paths)
	}
	if report.HasFailed([]string{dir}) || named("a.ZIP") || !named("four.zip") {
		t.Error("the wrong paths have failed")
	}
	want := []string{"bomb.zip: its replays unpack to more", "cut.zip: the zip is damaged", "empty.zip: it holds no replay", "inner.zip: zips inside", "old.7z: a .7z", "x.mgb: Minegauler"}
	if err != nil || report.Imported != 3 || !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("%d imported, %v, and skipped: %q", report.Imported, err, got)
	}
}

func TestAZipThatCannotBeUnpackedFails(t *testing.T) {
	const encrypted, lzma = 1, 14
	for reason, header := range map[error]*zip.FileHeader{errPassword: {Name: "a.evf", Flags: encrypted}, errMethod: {Name: "a.evf", Method: lzma}} {
		var data bytes.Buffer
		packed := zip.NewWriter(&data)
		_, _ = packed.CreateRaw(header)
		sound, _ := packed.Create("b.evf")
		_, _ = sound.Write(encoded(t, "evf", win(small, 1)))
		_ = packed.Close()
		paths := []string{filepath.Join(folderOf(t, map[string][]byte{"a.zip": data.Bytes()}), "a.zip")}
		report, _ := Import(t.Context(), newStore(t), paths, nil)
		if report.Imported != 1 || !report.HasFailed(paths) || !errors.Is(report.Skipped[0].Reason, reason) {
			t.Errorf("got %+v", report)
		}
	}
}
