//go:build cgo && linux

package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gofrs/flock"

	"minesweeper/internal/records"
)

func TestASlowUpgradeShowsADialogAndCancellingItLosesNothing(t *testing.T) {
	desktop, dir := startDesktop(t), t.TempDir()
	released, err := os.ReadFile("internal/records/store/testdata/played-in-format-1.db")
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(os.WriteFile(records.FileIn(dir), released, 0o600), os.Mkdir(filepath.Join(dir, "locks"), 0o700)); err != nil {
		t.Fatal(err)
	}
	opening := flock.New(filepath.Join(dir, "locks", "opening")) // While it is held, the upgrade waits.
	if err := opening.Lock(); err != nil {
		t.Fatal(err)
	}
	defer opening.Close()

	var output strings.Builder
	command := desktop.Command(program, "--data-dir", dir)
	command.Stdout, command.Stderr = &output, &output
	if title := startWindow(t, desktop, command).Title(); title != "Upgrading your records" {
		t.Fatalf("the window is %q", title)
	}
	desktop.Keys("Escape")
	err = command.Wait()
	if left, _ := os.ReadFile(records.FileIn(dir)); err != nil || output.Len() > 0 || !bytes.Equal(left, released) {
		t.Fatalf("after Escape: %v, %q", err, output.String())
	}

	startWindow(t, desktop, desktop.Command(program, "--data-dir", dir))
	opening.Close()
	if window, found := desktop.Await("Minesweeper"); !found || records.NeedUpgrade(dir) {
		t.Errorf("the window is %q", window.Title())
	}
}
