package review

import (
	"slices"
	"sort"

	"minesweeper/game"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/text"
)

// Detour is a number whose cells the player opened with more clicks than what they could see called for.
// Its spot is that number, at the move that began on the cells.
type Detour struct {
	Spot
	// Cells are those to open, and Flags those that a chord needs for them alone.
	Cells, Flags []int
	// IsChord says that the player flagged and chorded, where plain clicks were fewer. Otherwise it is the reverse.
	IsChord bool
}

// Saving is the clicks that the other way would have saved.
func (d Detour) Saving() int {
	if d.IsChord {
		return len(d.Flags) + 1 - len(d.Cells)
	}
	return len(d.Cells) - len(d.Flags) - 1
}

// detourFinder follows a game that has no undo and no helped move.
type detourFinder struct {
	clicks []Click
	// lastChange is, for each cell, the last click on it that changed something, as an index plus one.
	lastChange []int32
	found      []Detour
}

func newDetourFinder(size game.Size, clicks []Click) *detourFinder {
	f := &detourFinder{clicks: clicks, lastChange: make([]int32, size.Cells())}
	for i, c := range clicks {
		if c.Part != Empty && c.Action != game.Chord {
			f.lastChange[c.Cell] = int32(i + 1)
		}
	}
	return f
}

func (f *detourFinder) lastClickOn(cell int) Click {
	if f.lastChange[cell] == 0 {
		return Click{Move: game.Move{Action: game.Chord}}
	}
	return f.clicks[f.lastChange[cell]-1]
}

// beforeOpening looks for a number beside a click whose mines were all known, and whose cells the player went on to click one by one.
func (f *detourFinder) beforeOpening(k *knowledge, move int) {
	var numbers, around [8]int
	for _, number := range k.size.Neighbours(f.clicks[move].Cell, &numbers) {
		if k.safeAround[number] < 2 || !k.hasAllMinesKnown(number) {
			continue
		}
		d, hasWrongFlag := Detour{Spot: Spot{move, f.clicks[move].At, number}}, false
		for _, cell := range k.size.Neighbours(number, &around) {
			switch isMine, isFlagged := k.layout.IsMine(cell), k.tiles[cell] == game.Flagged; {
			case isMine && !isFlagged:
				d.Flags = append(d.Flags, cell)
			case !isMine && isFlagged:
				hasWrongFlag = true
			case !isMine && !k.isOpen(cell) && f.lastClickOn(cell).Action == game.Open:
				d.Cells = append(d.Cells, cell)
			}
		}
		if !hasWrongFlag && d.Saving() > 0 {
			f.found = append(f.found, d)
		}
	}
}

// afterChord counts against a chord only the flags that no other chord used, or could be seen to have a use for.
func (f *detourFinder) afterChord(g *game.Game, move int, opened []int) {
	c := f.clicks[move]
	flags := slices.DeleteFunc(flagsAround(g, c.Cell), func(flag int) bool { return f.lastClickOn(flag).chords != 1 || CanServe(g, flag) })
	if d := (Detour{Spot{move, c.At, c.Cell}, opened, flags, true}); d.Saving() > 0 {
		f.found = append(f.found, d)
	}
}

// worst returns those that would have saved most, each at a place of its own, and what all would have saved. No cell counts twice.
func (f *detourFinder) worst(size game.Size) (worst []Detour, savable int) {
	sort.SliceStable(f.found, func(i, j int) bool { return f.found[i].Saving() > f.found[j].Saving() })
	isCounted := map[int]bool{}
	for _, d := range f.found {
		if slices.ContainsFunc(d.Cells, func(cell int) bool { return isCounted[cell] }) {
			continue
		}
		for _, cell := range d.Cells {
			isCounted[cell] = true
		}
		savable += d.Saving()
		if len(worst) < mostPlaces && !slices.ContainsFunc(worst, func(w Detour) bool { return size.IsCloseBy(w.Cell, d.Cell) }) {
			worst = append(worst, d)
		}
	}
	return worst, savable
}

// Title gives the saving.
func (d Detour) Title() string {
	if d.IsChord {
		return text.Get("speed.detour.flags_title", "Count", d.Saving())
	}
	return text.Get("speed.detour.chord_title", "Count", d.Saving())
}

// Words compare the two ways. The board has to mark the number, the cells and the flags.
func (d Detour) Words(size game.Size) explain.Words {
	id := "speed.detour.chord"
	if d.IsChord {
		id = "speed.detour.flags"
	}
	ways := text.Get(id, "Number", len(d.Cells), "Other", len(d.Flags)+1)
	return explain.Words{
		Shown:  text.Sentences(text.Get("speed.detour.place_shown"), ways),
		Spoken: text.Sentences(text.Get("speed.detour.place", "Place", text.Place(size, d.Cell)), ways),
	}
}
