// Package safefile replaces a file so that a failure leaves the old one whole.
package safefile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"minesweeper/internal/text"
)

// Replace writes beside the file, and renames only when all is on the disk.
// A file that exists keeps its permissions, and a new one gets those given.
func Replace(path string, permissions fs.FileMode, write func(*os.File) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, statErr := os.Stat(path)
	if statErr == nil && !old.Mode().IsRegular() {
		return text.Error("writing.not_regular")
	}
	if statErr == nil && old.Mode().Perm()&0o200 == 0 {
		return fs.ErrPermission
	}
	aside := clearAside(path) + rand.Text()[:8]
	file, err := os.OpenFile(aside, os.O_WRONLY|os.O_CREATE|os.O_EXCL, permissions)
	if err != nil {
		return errors.Unwrap(err) // Its path is not the one that was asked for.
	}
	if statErr == nil {
		_ = file.Chmod(old.Mode().Perm()) // Not every file system has permissions.
	}
	err = errors.Join(write(file), file.Sync(), file.Close())
	if err == nil {
		err = os.Rename(aside, path)
	}
	if err != nil {
		_ = os.Remove(aside) // The first error is the one to report.
	}
	return err
}

// clearAside removes what a killed writer left of a file, and returns how the path of such an unfinished copy begins.
// It is not hidden, so that the player can see it until then. A writer that is still at work fails, and harms nothing.
func clearAside(path string) (prefix string) {
	const longestName = 200 // In bytes. Most systems allow 255.
	folder, name := filepath.Split(path)
	name = strings.ToValidUTF8(name[:min(len(name), longestName)], "") + ".unfinished-"
	files, _ := os.ReadDir(filepath.Clean(folder)) // A folder that cannot be listed may still be written to.
	for _, file := range files {
		if strings.HasPrefix(file.Name(), name) {
			_ = os.Remove(folder + file.Name())
		}
	}
	return folder + name
}
