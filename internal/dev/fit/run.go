package main

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/spf13/pflag"

	"minesweeper/game"
	"minesweeper/game/autoplay"
	"minesweeper/game/solver/prospect"
)

// A run is a folder with a file for each batch of games. Starting it again plays only the batches that are missing.
const batchGames = 1000

// boards says which games a run plays. They are those of autoplay with the same seed.
type boards struct {
	Deal  game.Dealing
	Start int
	Seed  uint64
}

// header is what must stay the same when a run is resumed.
type header struct {
	Boards  boards
	Kind    string
	Network prospect.Network
	Endgame int
}

type runFlags struct {
	preset, firstClick, weights string
	row, column, games, jobs    int
	seed                        uint64
}

func (f *runFlags) add(flags *pflag.FlagSet) {
	flags.StringVar(&f.preset, "preset", "expert", "the board")
	flags.StringVar(&f.firstClick, "first-click", "safe", "the rule for the first click")
	flags.IntVar(&f.row, "row", 0, "the first click's row, from 1 (default: the best)")
	flags.IntVar(&f.column, "column", 0, "the first click's column, from 1 (default: the best)")
	flags.IntVar(&f.games, "games", 100_000, fmt.Sprintf("how many games, in whole batches of %d", batchGames))
	flags.IntVar(&f.jobs, "jobs", runtime.GOMAXPROCS(0), "how many batches to play at once")
	flags.StringVar(&f.weights, "weights", "", "a file from train (default: the shipped weights)")
	flags.Uint64Var(&f.seed, "seed", 1, "the seed of the boards")
}

func (f *runFlags) read() (boards, *prospect.Network, error) {
	b, err := f.boards()
	if err != nil || f.weights == "" {
		return b, prospect.Shipped(), err
	}
	data, err := os.ReadFile(f.weights)
	if err != nil {
		return b, nil, err
	}
	network, err := prospect.Parse(data)
	return b, network, err
}

func (f *runFlags) boards() (boards, error) {
	size := game.PresetSize(f.preset)
	rule, err := game.ParseFirstClick(f.firstClick)
	switch {
	case err != nil:
		return boards{}, err
	case size.Cells() == 0:
		return boards{}, fmt.Errorf("there is no preset %q", f.preset)
	case f.games < batchGames || f.games%batchGames != 0:
		return boards{}, fmt.Errorf("--games must be a positive multiple of %d, not %d", batchGames, f.games)
	case f.jobs < 1:
		return boards{}, fmt.Errorf("--jobs must be at least 1, not %d", f.jobs)
	}
	start := autoplay.BestStart(size, rule)
	if f.row != 0 || f.column != 0 {
		start = size.Cell(f.row-1, f.column-1)
	}
	if start == game.Outside {
		return boards{}, fmt.Errorf("row %d, column %d is off the board", f.row, f.column)
	}
	return boards{game.Dealing{Size: size, FirstClick: rule}, start, f.seed}, nil
}

// playFunc plays the game with a given seed, and returns what is to be kept of it.
type playFunc[T any] func(ctx context.Context, seed uint64) ([]T, error)

// fill plays the batches that a run lacks, each with a new player. If the context ends, it keeps the whole ones.
func fill[T any](ctx context.Context, folder string, h header, games, jobs int, newPlayer func() playFunc[T]) error {
	if err := claim(folder, h); err != nil {
		return err
	}
	playing, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range jobs {
		workers.Go(func() {
			for playing.Err() == nil {
				batch := int(taken.Add(1)) - 1
				if batch >= games/batchGames {
					return
				}
				if err := fillBatch(playing, folder, h.Boards.Seed, batch, newPlayer()); err != nil {
					stop(err)
				}
			}
		})
	}
	workers.Wait()
	return context.Cause(playing)
}

func fillBatch[T any](ctx context.Context, folder string, seed uint64, batch int, play playFunc[T]) error {
	if _, err := os.Stat(batchPath(folder, batch)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	var all []T
	for i := range batchGames {
		kept, err := play(ctx, autoplay.BoardSeed(seed, batch*batchGames+i+1))
		if err != nil {
			return err
		}
		all = append(all, kept...)
	}
	return save(batchPath(folder, batch), all)
}

// claim makes a new run's folder, or checks that an old one is of the same games.
func claim(folder string, h header) error {
	old, err := load[header](headerPath(folder))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if err := os.MkdirAll(folder, 0o755); err != nil {
			return err
		}
		return save(headerPath(folder), h)
	case err == nil && old != h:
		return fmt.Errorf("%s holds another run: its boards, its kind or its weights differ", folder)
	}
	return err
}

// eachBatch reads a run in order, up to the first batch that is missing.
func eachBatch[T any](folder string, visit func([]T) error) error {
	for batch := 0; ; batch++ {
		items, err := load[[]T](batchPath(folder, batch))
		if errors.Is(err, fs.ErrNotExist) && batch > 0 {
			return nil
		}
		if err != nil {
			return err
		}
		if err := visit(items); err != nil {
			return err
		}
	}
}

func headerPath(folder string) string { return filepath.Join(folder, "header.gob") }

func batchPath(folder string, batch int) string {
	return filepath.Join(folder, fmt.Sprintf("%06d.gob", batch))
}

// save writes under another name first, so that a file is whole or absent.
func save(path string, value any) error {
	file, err := os.Create(path + ".part")
	if err != nil {
		return err
	}
	if err := errors.Join(gob.NewEncoder(file).Encode(value), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

func load[T any](path string) (value T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return value, err
	}
	defer file.Close()
	if err := gob.NewDecoder(file).Decode(&value); err != nil {
		return value, fmt.Errorf("%s: %w", path, err)
	}
	return value, nil
}
