package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/partial"
	"minesweeper/internal/formats"
	"minesweeper/internal/formats/replay"
	"minesweeper/internal/text"
)

// knownFlags are what the player knows of a board, and its file does not say.
type knownFlags struct {
	isGiven          func(flag string) bool
	mines, minesLeft int
	allCovered       bool
	edgeNames        []string
	cut              game.Edges
}

func addKnownFlags(command *cobra.Command) *knownFlags {
	flags := command.Flags()
	k := &knownFlags{isGiven: flags.Changed}
	flags.IntVar(&k.mines, "mines", 0, text.Get("analyze.flag.mines"))
	flags.IntVar(&k.minesLeft, "mines-left", 0, text.Get("analyze.flag.mines_left"))
	flags.BoolVar(&k.allCovered, "all-covered", false, text.Get("analyze.flag.all_covered"))
	flags.StringSliceVar(&k.edgeNames, "cut", nil, text.Get("analyze.flag.cut"))
	return k
}

// check refuses wrong usage, and reads the edges.
func (k *knownFlags) check() error {
	for _, name := range k.edgeNames {
		if i := slices.Index(game.AllEdges.Names(), name); i >= 0 {
			k.cut |= 1 << i
		} else if name != "none" || len(k.edgeNames) > 1 {
			return text.Error("analyze.bad_edge", "Value", name)
		}
	}
	switch {
	case k.isGiven("mines") && k.isGiven("mines-left"):
		return text.Error("analyze.total_and_left")
	case k.allCovered && !k.isGiven("mines-left"):
		return text.Error("analyze.covered_needs_left")
	}
	return nil
}

// positionOf puts the flags into a document, and returns its position.
func (k *knownFlags) positionOf(doc *formats.Document, name string) (*partial.Position, error) {
	if doc.Position = replay.ContentsOf(doc).Position; doc.Position == nil {
		return nil, text.Error("analyze.is_layout", "File", name)
	}
	if len(k.edgeNames) > 0 {
		doc.Cut, doc.InDoubt = k.cut, 0
	}
	if k.isGiven("mines") {
		if err := setMines(doc, name, k.mines); err != nil {
			return nil, err
		}
	}
	p := partial.Read(doc)
	if !k.isGiven("mines-left") {
		return p, nil
	}
	mines := k.minesLeft + p.FlagCount()
	switch {
	case mines < 0 || mines >= doc.Size.Cells():
		return nil, text.Error("analyze.bad_left", "Value", k.minesLeft)
	case !p.IsPart():
		err := setMines(doc, name, mines)
		return partial.Read(doc), err
	case !k.allCovered:
		return nil, text.Error("analyze.left_of_part", "File", name)
	}
	p.Shape.Mines, p.Mines, p.Shape.MinesInView = solver.UnknownMines, solver.UnknownMines, mines
	return p, nil
}
