// Minesweeper is a desktop game with exact, explained hints, and the commands that go with it.
package main

import (
	"context"
	"os"
	"runtime/debug"

	"minesweeper/internal/cli"
	"minesweeper/internal/cli/launch"
	"minesweeper/widgets"
)

// version is set by the Makefile. A plain go build has Go's own, from the commit.
var version string

func main() {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		version = info.Main.Version
	}
	program := cli.Program{
		Version: version,
		Window:  func(ctx context.Context, options launch.Options) error { return widgets.Run(ctx, options, version) },
		Stdin:   os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
	}
	os.Exit(program.Run(os.Args[1:]))
}
