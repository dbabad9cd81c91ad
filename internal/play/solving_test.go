package play

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
)

func (p *table) openPuzzle(set rules.Set, rating int) *puzzles.Puzzle {
	puzzle, _ := puzzles.New(p.t.Context(), puzzles.Wish{Rules: set, Rating: rating}, 3)
	p.run(mode.OpenPuzzle{Code: puzzle.Code()})
	return puzzle
}

func (p *table) tiles() (tiles []game.Tile) {
	for cell := range p.Size().Cells() {
		tiles = append(tiles, p.nav.mode.Tile(cell))
	}
	return tiles
}

func TestTheEndingNamesEachIdeaAndTakesTheBoardBackToIt(t *testing.T) {
	p := sit(t, launch.Options{})
	p.openPuzzle(rules.Classic, 2000)
	var before [][]game.Tile
	for p.Can(frame.GiveHint) {
		before = append(before, p.tiles())
		p.wait(7 * time.Second)
		safe := p.provedSafe()
		p.click(safe[len(safe)-1])
		p.awaitEasyMoves()
	}
	end, ideas := p.tiles(), p.task().Ideas
	if len(ideas) != len(before) || !strings.HasPrefix(ideas[0].Time, "7") || ideas[0].Name == "" {
		t.Fatalf("%d answers gave %+v", len(before), ideas)
	}
	for i, idea := range ideas {
		if p.do(idea.Show); !slices.Equal(p.tiles(), before[i]) || len(p.task().Hint.Steps) == 0 || !p.task().Ideas[i].IsOpen {
			t.Errorf("idea %d shows %q", i, p.message())
		}
	}
	if p.run(frame.Escape); !slices.Equal(p.tiles(), end) {
		t.Error("Escape must bring the cleared board back")
	}
}

func TestAPlayerMayMakeAPuzzlesEasyMovesAndGoOnLater(t *testing.T) {
	dir := t.TempDir()
	p := sit(t, launch.Options{DataDir: dir})
	p.Change(func(s *mode.Settings) { s.OwnEasyMoves = true })
	p.run(mode.RatedPuzzles{Offset: 1000})
	flags, clicks := p.Frame().Header.MinesLeft, 0
	for ; p.Can(frame.GiveHint); clicks++ {
		if p.Frame().Header.MinesLeft != flags {
			t.Fatal("a flag was set for the player")
		}
		if p.answerIdea(); clicks == 1 {
			left := p.tiles()
			p.Close()
			if p = sit(t, launch.Options{DataDir: dir, Resume: true}); !slices.Equal(p.tiles(), left) {
				t.Fatal("the puzzle came back otherwise than it was left")
			}
		}
	}
	if ideas := len(p.task().Ideas); ideas == 0 || ideas >= clicks || p.rating() <= puzzles.FirstRating.Value {
		t.Errorf("%d clicks gave %q", clicks, p.message())
	}
}

func TestAnAnswerDuringTheEasyMovesIsTaken(t *testing.T) {
	p := sit(t, launch.Options{})
	ahead := p.openPuzzle(rules.Classic, 2000).Begin()
	for range 2 {
		hint, _ := ahead.Hint(t.Context(), 0)
		ahead.Open(t.Context(), hint.Cell)
		ahead.PlayEasyMoves()
		p.click(hint.Cell)
	}
	if p.awaitEasyMoves(); p.Frame().Header.Score != ahead.Score() {
		t.Errorf("%d cells are open, want %d", p.Frame().Header.Score, ahead.Score())
	}
}
