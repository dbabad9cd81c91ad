package picture

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"

	"minesweeper/game"
)

// randomPart is a screenshot cropped at random pixels. It may have a toolbar over its cells, and a floating button.
func randomPart(seed int) screenshot {
	d := dice{rand.New(rand.NewPCG(uint64(seed), 39))}
	s := randomStyle(d)
	if d.chance(0.3) {
		s.useDashes(d)
	}
	size := pick(d, 24, 28, 32, 40, 48, 64)
	shot := s.screenshot(d, inPlay(d, 10+d.IntN(7), 10+d.IntN(7)), image.Pt(size, size))
	shot.about = fmt.Sprintf("%s, cells of %d", s.construction, size)
	// The five cells in the middle stay in view.
	kept := image.Rect(-5*size/2, -5*size/2, 5*size/2, 5*size/2).Add(shot.board.Min.Add(shot.board.Max).Div(2))
	whole := shot.pixels.Rect
	between := func(a, b int) int { return a + d.IntN(b-a+1) }
	part := image.Rect(between(0, kept.Min.X), between(0, kept.Min.Y), between(kept.Max.X, whole.Max.X), between(kept.Max.Y, whole.Max.Y))
	visible := part.Intersect(shot.board)
	// A toolbar that lies just along a border looks like the board's end, so this one is some way off.
	if top := visible.Max.Y - (visible.Max.Y-shot.board.Min.Y)%size - round(float64(size)*d.between(0.25, 0.75)); d.chance(0.3) && top > kept.Max.Y {
		paint(shot.pixels, image.Rect(0, top, whole.Max.X, whole.Max.Y), pick(d, s.page, d.colour(20, 240, 30)))
		shot.about += ", toolbar"
	}
	if d.chance(0.3) {
		height := round(float64(size) * d.between(0.7, 1.6))
		corner := image.Pt(between(visible.Min.X, visible.Max.X-2*height), between(visible.Min.Y, visible.Max.Y-height))
		s.drawButton(shot.pixels, image.Rect(0, 0, 2*height, height).Add(corner))
		shot.about += ", button"
	}
	shot.pixels, shot.board = crop(shot.pixels, part), shot.board.Sub(part.Min)
	shot.degrade(d, size)
	return shot
}

// drawButton draws a switch between two tools, in the board's own colours.
func (s *style) drawButton(to *image.RGBA, box image.Rectangle) {
	height := box.Dy()
	paintRounded(to, box, height/2, s.line, 0)
	paintRounded(to, box.Inset(1+height/40), height/2-1, s.open, 0)
	left, right := image.Rect(0, 0, height, height).Add(box.Min), image.Rect(-height, -height, 0, 0).Add(box.Max)
	paintRounded(to, right.Inset(height/8), height*3/8, s.covered, 0)
	face := typeface(gobold.TTF, float64(height)*0.6)
	write(to, left, face, s.inks[1], "☼")
	write(to, right, face, s.pole, "►")
}

// falseClaim names something that a board is sure of, and that is not so. It is empty if there is nothing.
func (shot *screenshot) falseClaim(b *board) string {
	width, height := len(shot.rows[0]), len(shot.rows)
	truth := grid{
		axis{start: float64(shot.board.Min.X), period: float64(shot.board.Dx()) / float64(width), count: width},
		axis{start: float64(shot.board.Min.Y), period: float64(shot.board.Dy()) / float64(height), count: height},
	}
	scale := float64(shot.pixels.Rect.Dx() / b.source.Rect.Dx())
	border := func(a axis, pixel float64) int { return int(math.Round((scale*pixel - a.start) / a.period)) }
	part := image.Rect(border(truth.x, b.grid.x.at(0)), border(truth.y, b.grid.y.at(0)), border(truth.x, b.grid.x.end()), border(truth.y, b.grid.y.end()))
	if !part.In(truth.whole()) || part.Size() != b.grid.whole().Size() {
		return fmt.Sprintf("%v cells at %v of %v", b.grid.whole().Size(), part, truth.whole())
	}
	for which, edge := range b.edges {
		if edge == edgeReal && grown(part, which).In(truth.whole()) {
			return fmt.Sprint("side ", which, " is real")
		}
	}
	for cell, got := range []byte(strings.Join(b.reading().Rows(), "")) {
		at := b.place(cell).Add(part.Min)
		if want := shot.rows[at.Y][at.X]; got != want && (got != 'H' || want != '?') && !b.doubtful[cell] {
			return fmt.Sprintf("%c at %v is surely %c", want, b.place(cell), got)
		}
	}
	return ""
}

func TestRandomPartsGetNoFalseClaim(t *testing.T) {
	read := 0
	for seed := *firstStyle; seed < *firstStyle+*styleCount; seed++ {
		shot := randomPart(seed)
		b := findBoard(t.Context(), shot.pixels)
		if b == nil || b.merit() == 0 {
			t.Logf("part %d (%s): refused", seed, shot.about)
			shot.keep(seed)
			continue
		}
		read++
		if claim := shot.falseClaim(b); claim != "" {
			t.Errorf("part %d (%s): %s", seed, shot.about, claim)
			shot.keep(seed)
		}
	}
	t.Logf("%d of %d parts are read", read, *styleCount)
	if read*100 < *styleCount*90 {
		t.Error("too few are read")
	}
}

func TestHardPicturesGetNoFalseClaim(t *testing.T) {
	for about, shot := range map[string]screenshot{
		"a line half under a toolbar":          randomPart(3120),
		"a toolbar in the page's colour":       randomPart(3630),
		"a toolbar that passes for cells":      randomPart(3882),
		"a toolbar that cuts only the flags":   randomPart(4359),
		"the page as rows of zeros":            randomPart(3424),
		"the page as covered cells":            randomPart(2292),
		"a title as cells":                     randomScreenshot(4140),
		"zeros up to a title":                  randomScreenshot(16501),
		"too few lines to measure a period":    randomPart(1743),
		"half the period":                      randomPart(5128),
		"an oblong grid that fits by chance":   randomScreenshot(3310),
		"numbers on the page's colour":         randomScreenshot(3027),
		"only numbers beyond covered cells":    randomScreenshot(4029),
		"covered cells with no borders beyond": randomPart(5081),
		"a margin of the next cells' bevels":   randomPart(4377),
		"bands in a gloss as flags":            randomPart(1631),
		"a sliver of a button as flags":        randomPart(1817),
		"a button's sign as a number":          randomPart(6524),
		"numbers as a second sort of flag":     randomScreenshot(2572),
		"faint flags":                          randomPart(10719),
	} {
		if b := findBoard(t.Context(), shot.pixels); b.merit() > 0 && shot.falseClaim(b) != "" {
			t.Errorf("%s (%s): %s", about, shot.about, shot.falseClaim(b))
		}
	}
}

func TestDigitsInATitleAreNoCells(t *testing.T) {
	rows := played(7, 14, 12)
	forEachSkin(t, inventedSkins(), func(t *testing.T, s skin) {
		picture := s.screenshot(rows)
		for column := range 8 {
			write(picture, cellBox(column, -1), typeface(gobold.TTF, drawnSize*0.6), rgb(0x808080), fmt.Sprint(column+1))
		}
		expectRows(t, asPNG(picture), rows)
	})
}

func TestFaintBordersThatRunUnderAToolbarCutTheEdge(t *testing.T) {
	shot := randomPart(1896)
	if b := findBoard(t.Context(), shot.pixels); b.edges[bottomSide] != edgeCut || shot.falseClaim(b) != "" {
		t.Errorf("%s: the edges are %v", shot.about, b.edges)
	}
}

func TestEdgesAreRealOnlyWhereTheBoardIsSeenToEnd(t *testing.T) {
	rows := played(7, 14, 12)
	board := boardBox(rows)
	forEachSkin(t, append(inventedSkins(), ownSkins()...), func(t *testing.T, s skin) {
		picture := s.screenshot(rows)
		for part, want := range map[image.Rectangle]struct{ cut, inDoubt game.Edges }{
			picture.Rect: {},
			board:        {game.AllEdges, game.AllEdges},
			{cellBox(3, 2).Min.Sub(image.Pt(15, 15)), picture.Rect.Max}: {cut: game.TopEdge | game.LeftEdge},
		} {
			if r := must(Read(t.Context(), asPNG(picture.SubImage(part)))); r.Cut != want.cut || r.InDoubt != want.inDoubt {
				t.Errorf("%v is cut at %v, and in doubt at %v", part, r.Cut.Names(), r.InDoubt.Names())
			}
		}
	})
}

func TestNumbersTellAToolbarThatLiesAlongABorder(t *testing.T) {
	rows := played(7, 14, 12)
	picture := bevelled().screenshot(rows)
	paint(picture, image.Rect(0, cellBox(0, 8).Min.Y, picture.Rect.Dx(), picture.Rect.Dy()), rgb(0x304060))
	if r := expectRows(t, asPNG(picture), rows[:8]); r.Cut != game.BottomEdge || r.InDoubt != game.BottomEdge {
		t.Errorf("it is cut at %v, and in doubt at %v", r.Cut.Names(), r.InDoubt.Names())
	}
}

func TestALineHalfUnderAToolbarIsLeftOut(t *testing.T) {
	rows := played(7, 14, 12)
	forEachSkin(t, inventedSkins(), func(t *testing.T, s skin) {
		picture := s.screenshot(rows)
		paint(picture, image.Rect(0, cellBox(0, 8).Min.Y+drawnSize/2, picture.Rect.Dx(), picture.Rect.Dy()), rgb(0x304060))
		if r := expectRows(t, asPNG(picture), rows[:8]); r.Cut != game.BottomEdge {
			t.Errorf("it is cut at %v", r.Cut.Names())
		}
	})
}

func TestAFloatingButtonHidesCells(t *testing.T) {
	rows := played(7, 14, 12)
	picture := tinted().screenshot(rows)
	colours := style{open: rgb(0xe0e0e0), covered: rgb(0xd08030), line: rgb(0x606060), pole: rgb(0x202020)}
	colours.inks[1] = colours.pole
	colours.drawButton(picture, cellBox(5, 8).Union(cellBox(7, 9)).Inset(8))
	r := must(Read(t.Context(), asPNG(picture)))
	for cell, isHidden := range r.Hidden {
		x, y := cell%r.Width, cell/r.Width
		if isHidden != image.Pt(x, y).In(image.Rect(5, 8, 8, 10)) || isHidden && (r.Rows()[y][x] != 'H' || !r.Doubtful[cell]) {
			t.Errorf("column %d, row %d is %c, and hidden is %v", x, y, r.Rows()[y][x], isHidden)
		}
	}
}

func TestLinesBeyondThePictureAreLikeTheNearest(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 20, 20))
	paint(picture, image.Rect(10, 10, 20, 20), rgb(0xffffff))
	scan := newSource(picture).upright
	if before, after := scan.light(-30, -30, 2), scan.light(50, 50, 2); before != 0 || after != 255 {
		t.Errorf("they are as bright as %v and %v", before, after)
	}
}
