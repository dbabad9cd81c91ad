//go:build unix

package archive

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
)

func TestPipesAreNotOpenedAndLinksAreFollowedWithoutLooping(t *testing.T) {
	dir, linked := t.TempDir(), folderOfWins(t, small, "evf", 2)
	pipe := filepath.Join(dir, "pipe.avf")
	err := errors.Join(syscall.Mkfifo(pipe, 0o600), os.Symlink(linked, filepath.Join(dir, "more")), os.Symlink(dir, filepath.Join(linked, "back")))
	if err != nil {
		t.Fatal(err)
	}
	report, err := Import(t.Context(), newStore(t), []string{dir, pipe}, nil)
	want := slices.Repeat([]string{"pipe.avf: it is not a regular file"}, 2)
	if err != nil || report.Imported != 2 || report.Duplicates != 0 || !slices.Equal(reasons(report), want) {
		t.Errorf("got %+v, %v", report, err)
	}
}
