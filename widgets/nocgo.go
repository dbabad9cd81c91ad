//go:build !cgo

package widgets

import (
	"context"

	"minesweeper/internal/cli/launch"
	"minesweeper/internal/text"
)

// Run explains that there is no window: Qt is reached through cgo.
func Run(context.Context, launch.Options, string) error {
	return text.Error("window.no_cgo")
}
