package picture

import (
	"bytes"
	"cmp"
	"context"
	flags "flag"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/font/gofont/gomedium"
)

var (
	styleCount = flags.Int("styles", 200, "how many random styles to read")
	firstStyle = flags.Int("first-style", 0, "the seed of the first random style")
	keepFolder = flags.String("keep", "", "a folder for the pictures that are not read exactly")
)

type outcome string

const (
	exact   outcome = "exact"
	marked  outcome = "marked"
	part    outcome = "read truly, as a part with cut edges"
	refused outcome = "refused"
	misread outcome = "misread in silence"
)

func outcomeOf(r *Reading, err error, rows []string) outcome {
	if err != nil {
		return refused
	}
	if r.Width != len(rows[0]) || r.Height != len(rows) {
		return misread
	}
	result, want := exact, strings.ReplaceAll(strings.Join(rows, ""), "?", "H")
	for cell, got := range []byte(strings.Join(r.Rows(), "")) {
		switch {
		case got == want[cell]:
		case r.Doubtful[cell]:
			result = marked
		default:
			return misread
		}
	}
	return result
}

func TestRandomStylesAreExactMarkedOrRefused(t *testing.T) {
	counts, withDoubt, withMargin, whole := map[outcome]int{}, 0, 0, 0
	for seed := *firstStyle; seed < *firstStyle+*styleCount; seed++ {
		shot := randomScreenshot(seed)
		r, err := readPixels(context.Background(), shot.pixels)
		result := outcomeOf(r, err, shot.rows)
		if result == misread && r.Cut != 0 && r.Width*r.Height < len(shot.rows)*len(shot.rows[0]) && shot.falseClaim(findBoard(context.Background(), shot.pixels)) == "" {
			result = part
		}
		counts[result]++
		if err == nil && shot.board.Inset(-shot.board.Dy()/len(shot.rows)/4).In(shot.pixels.Rect) {
			withMargin++
			if r.Cut == 0 {
				whole++
			}
		}
		if result == exact {
			if slices.Contains(r.Doubtful, true) {
				withDoubt++
			}
			continue
		}
		t.Logf("style %d (%s): %s", seed, shot.about, result)
		if result == misread {
			t.Fail()
		}
		shot.keep(seed)
	}
	t.Logf("of %d styles: %v; %d of the exact have a doubtful cell", *styleCount, counts, withDoubt)
	t.Logf("%d of the %d with a margin have four real edges", whole, withMargin)
	if counts[exact]*100 < *styleCount*93 || whole*100 < withMargin*80 {
		t.Error("too few are exact, or are seen to be whole")
	}
}

type screenshot struct {
	pixels *image.RGBA
	rows   []string
	// board is where the cells are.
	board image.Rectangle
	about string
}

func (shot *screenshot) keep(seed int) {
	if *keepFolder != "" {
		check(os.WriteFile(filepath.Join(*keepFolder, fmt.Sprint(seed, ".png")), asPNG(shot.pixels), 0o600))
	}
}

func randomScreenshot(seed int) screenshot {
	d := dice{rand.New(rand.NewPCG(uint64(seed), 29))}
	s := randomStyle(d)
	cell := image.Pt(1, 1).Mul(pick(d, 16, 20, 24, 24, 28, 32, 32, 40, 48, 64))
	cell = cell.Mul(round(max(1, 8/(s.height*float64(cell.X))+0.49)))
	if d.chance(0.2) {
		cell.X = round(float64(cell.X) * d.between(0.8, 1.25))
	}
	rows := inPlay(d, 6+d.IntN(11), 6+d.IntN(11))
	shot := s.screenshot(d, rows, cell)
	shot.about = fmt.Sprintf("%s, %dx%d cells of %dx%d", s.construction, len(rows[0]), len(rows), cell.X, cell.Y)
	shot.degrade(d, cell.Y)
	return shot
}

// inPlay is a game at any stage. No edge is all zeros, as a style may then show nothing of it.
func inPlay(d dice, width, height int) []string {
	for {
		rows := playedAs(d.Uint64(), width, height, d.between(0.12, 0.22), pick(d, 0.03, 0.06, 0.15, 0.4), pick(d, 0, 0.5, 1))
		var left, right string
		for _, row := range rows {
			left, right = left+row[:1], right+row[width-1:]
		}
		isZeros := func(edge string) bool { return strings.Trim(edge, "0") == "" }
		all := strings.Join(rows, "")
		if slices.ContainsFunc([]string{rows[0], rows[height-1], left, right}, isZeros) || !strings.Contains(all, "0") || !strings.Contains(all, "H") {
			continue
		}
		if cell := strings.IndexByte(all, 'H'); d.chance(0.1) {
			return with(rows, cell%width, cell/width, "?")
		}
		return rows
	}
}

// screenshot draws a position under a bar with counters, perhaps in a frame, and perhaps above a row of buttons.
func (s *style) screenshot(d dice, rows []string, cell image.Point) screenshot {
	width, height := len(rows[0]), len(rows)
	corner := image.Pt(round(float64(cell.X)*pick(d, 0, 0.3, 0.7, 1.5, 3.2)), round(float64(cell.Y)*d.between(1.6, 4)))
	board := image.Rect(0, 0, width*cell.X, height*cell.Y).Add(corner)
	to := image.NewRGBA(image.Rect(0, 0, board.Max.X+corner.X, board.Max.Y+round(float64(cell.Y)*pick(d, 0, 0.4, 2.3, 4))))
	paint(to, to.Rect, s.page)
	bar, barColour := image.Rect(0, 0, to.Rect.Dx(), round(float64(cell.Y)*d.between(1, 1.5))), pick(d, s.page, d.colour(30, 230, 30))
	lettering := typeface(gomedium.TTF, float64(cell.Y)*d.between(0.4, 0.7))
	paint(to, bar, barColour)
	write(to, bar, lettering, d.unlike(barColour, 90, 10), fmt.Sprintf("%03d    Mines    %d:%02d", d.IntN(99), d.IntN(9), d.IntN(60)))
	if d.chance(0.3) {
		paint(to, board.Inset(-1-d.IntN(cell.Y/4)), d.unlike(s.covered, 25, 10))
	}
	button := image.Rect(0, 0, round(float64(cell.X)*d.between(1.6, 2.6)), round(float64(cell.Y)*d.between(0.8, 1.4)))
	button = button.Add(image.Pt(board.Min.X, board.Max.Y+round(float64(cell.Y)*d.between(0.4, 0.9))))
	for i, label := range []string{"New", "Flag", "Menu"}[:d.IntN(4)] {
		box := button.Add(image.Pt(i*button.Dx()*9/8, 0))
		paint(to, box, s.covered)
		write(to, box, lettering, s.pole, label)
	}
	all, sprites := strings.Join(rows, ""), map[face]*image.RGBA{}
	for i := range all {
		f := face{value: all[i], isOdd: s.check > 0 && (i%width+i/width)%2 == 1, isFinished: s.dimming > 0}
		for other := range neighbours(i, width, height) {
			f.isFinished = f.isFinished && all[other] != 'H'
		}
		for which, step := range outwards {
			if at := image.Pt(i%width, i/width).Add(step); s.construction == withDashes && at.In(image.Rect(0, 0, width, height)) {
				other := rows[at.Y][at.X]
				f.isJoined[which] = other == f.value || !isCovered(other) && !isCovered(f.value)
			}
		}
		if sprites[f] == nil {
			sprites[f] = resized(s.sprite(f), cell)
		}
		draw.Draw(to, sprites[f].Rect.Add(corner).Add(image.Pt(i%width*cell.X, i/width*cell.Y)), sprites[f], image.Point{}, draw.Src)
	}
	return screenshot{pixels: to, rows: rows, board: board}
}

// degrade does what sharing does to a picture.
func (shot *screenshot) degrade(d dice, cellSize int) {
	if d.chance(0.4) {
		scale := d.between(max(0.7, 20/float64(cellSize)), 1.4)
		scaled := func(p image.Point) image.Point { return image.Pt(round(float64(p.X)*scale), round(float64(p.Y)*scale)) }
		shot.pixels = resized(shot.pixels, scaled(shot.pixels.Rect.Max))
		shot.board = image.Rectangle{scaled(shot.board.Min), scaled(shot.board.Max)}
		shot.about += fmt.Sprintf(", scaled by %.2f", scale)
	}
	switch d.IntN(10) {
	case 0:
		grey := image.NewGray(shot.pixels.Rect)
		draw.Draw(grey, grey.Rect, shot.pixels, image.Point{}, draw.Src)
		shot.pixels = crop(grey, grey.Rect)
		shot.about += ", grey"
	case 1:
		reduceColours(shot.pixels, 32)
		shot.about += ", 32 colours"
	case 2, 3, 4:
		var file bytes.Buffer
		quality := 60 + d.IntN(35)
		check(jpeg.Encode(&file, shot.pixels, &jpeg.Options{Quality: quality}))
		shot.pixels = crop(must(jpeg.Decode(&file)), shot.pixels.Rect)
		shot.about += fmt.Sprint(", JPEG of quality ", quality)
	}
}

// reduceColours keeps the commonest colours that are not nearly the same.
func reduceColours(pixels *image.RGBA, most int) {
	counts := map[color.RGBA]int{}
	for pixel := range slices.Chunk(pixels.Pix, 4) {
		counts[color.RGBA{pixel[0], pixel[1], pixel[2], 255}]++
	}
	exactly := func(c color.RGBA) colour { return fromRGB(float32(c.R), float32(c.G), float32(c.B)) }
	var palette color.Palette
	for _, c := range slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	}) {
		if len(palette) == 0 || len(palette) < most && exactly(c).distance(exactly(palette.Convert(c).(color.RGBA))) > 5 {
			palette = append(palette, c)
		}
	}
	reduced := image.NewPaletted(pixels.Rect, palette)
	draw.Draw(reduced, reduced.Rect, pixels, image.Point{}, draw.Src)
	draw.Draw(pixels, pixels.Rect, reduced, image.Point{}, draw.Src)
}
