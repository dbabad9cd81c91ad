package formats

import (
	"bytes"
	"slices"
	"testing"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// checkSound fails unless a document is whole, and can be written and read again.
func checkSound(t *testing.T, doc *Document) {
	size := doc.Size
	if size.Mines == solver.UnknownMines && doc.Layout == nil {
		size.Mines = 0
	}
	if size.Validate() != nil || doc.Layout == nil && doc.Position == nil || doc.Start < game.Outside || doc.Start >= size.Cells() ||
		doc.Layout != nil && doc.Layout.Size() != size || doc.Position != nil && len(doc.Position.Cells) != size.Cells() {
		t.Fatalf("unsound: %+v", doc)
	}
	if doc.Replay != nil && slices.ContainsFunc(doc.Replay.Events, func(e Event) bool { return e.Cell < game.Outside || e.Cell >= size.Cells() }) {
		t.Fatalf("an event is off the board: %+v", doc.Replay)
	}
	if doc.Position == nil {
		if again, err := parse(t.Context(), appendLayout(nil, doc.Layout, '.'), "txt"); summary(again, err) != summary(doc, nil) {
			t.Fatalf("%s came back as %s", summary(doc, nil), summary(again, err))
		}
	}
}

func fuzzReader[Seed string | []byte](f *testing.F, extension string, seeds ...Seed) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if doc, err := parse(t.Context(), data, extension); err == nil {
			checkSound(t, doc)
		}
	})
}

func FuzzAVF(f *testing.F)   { fuzzReader(f, "avf", avfSample()) }
func FuzzEVF(f *testing.F)   { fuzzReader(f, "evf", evf3Sample(), evf4Sample()) }
func FuzzRMV(f *testing.F)   { fuzzReader(f, "rmv", rmv1Sample(), rmv2Sample()) }
func FuzzRAWVF(f *testing.F) { fuzzReader(f, "rawvf", rawvfSample()) }
func FuzzMBF(f *testing.F) {
	fuzzReader(f, "mbf", "\x04\x03\x00\x02\x01\x00\x03\x02", "04 03 00 01 01 00")
}

func FuzzBoardStrings(f *testing.F) { fuzzReader(f, "", "4x3:0,2,u401", "4x3:m401", "?b=43&m=808") }

func FuzzGrid(f *testing.F) {
	fuzzReader(f, "txt", "Title\n4 x 3\n.*..\n....\n..**\n", "2\nx x x\n1 ! 1", "[[10, 1, 0], [11, 1, 0]]", "3 2\n*.\n..\n.*\n0 0", "||:one:||💣",
		"> | |A|B|\n> |-|-|-|\n> |1| |1|\n> |2|?|1|", "+---+\n| * |\n|*  |\n+---+", "  1?\n 12?\n 1??", `x = ["1?", "1?"]`, "a\n1\t\t?\n2\t1\t?",
		"# MINESWEEPER-BOARD v0.1\nrows: 1\ncolumns: 2\nmines: 1\n[real]\n*1\n[view]\nU1")
}

func FuzzPositionStream(f *testing.F) {
	f.Add([]byte("5x3x3\n01HHH\n02FHH\n01HHH\nMSG: a\n2x1x1\nm1\n"))
	f.Add([]byte("\xFF\xFE1\x00H\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		answers := 0
		for doc, err := range Documents(bytes.NewReader(data), "in") {
			if answers++; err == nil {
				checkSound(t, doc)
			}
		}
		if answers == 0 {
			t.Fatal("neither a document nor an error")
		}
	})
}
