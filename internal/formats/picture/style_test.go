package picture

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/f64"
)

// Random styles draw their tiles at this size, and scale them.
const spriteSize = 64

var wholeSprite = image.Rect(0, 0, spriteSize, spriteSize)

// construction is how a style sets its tiles apart.
type construction string

const (
	withBevels construction = "bevels"
	withGaps   construction = "gaps"
	withLines  construction = "lines"
	withChecks construction = "checks"
	// withMerging runs covered tiles into each other, and draws every other open one.
	withMerging construction = "merging"
	// withDashes runs covered tiles into rounded shapes, and has only a dash between open ones, which are as the page.
	withDashes construction = "dashes"
)

var typefaces = []font.Face{
	typeface(goregular.TTF, 56), typeface(gomedium.TTF, 56), typeface(gobold.TTF, 56), typeface(gobold.TTF, 56),
	typeface(gomono.TTF, 56), typeface(gomonobold.TTF, 56), typeface(goitalic.TTF, 56), typeface(gobolditalic.TTF, 56),
	basicfont.Face7x13, inconsolata.Bold8x16,
}

// style is an invented skin. Its lengths are in a sprite's pixels.
type style struct {
	construction         construction
	page, covered, open  color.RGBA
	line                 color.RGBA
	gap, bevel, rounding int
	// gloss and check are how much lighter the top of a covered tile is, and every other tile.
	gloss, check     float64
	hasCoveredDashes bool

	face                 font.Face
	height, widen, slant float64
	inks                 [9]color.RGBA
	// dimming is how far a finished number fades.
	dimming float64

	cloth, pole       color.RGBA
	clothShape, stand int
	isFlagMirrored    bool
}

type dice struct{ *rand.Rand }

func (d dice) between(least, most float64) float64 { return least + d.Float64()*(most-least) }
func (d dice) chance(share float64) bool           { return d.Float64() < share }

func pick[T any](d dice, from ...T) T { return from[d.IntN(len(from))] }

// colour has a brightness in a range, and a hue of up to some strength.
func (d dice) colour(darkest, lightest, strength float64) color.RGBA {
	hue := func() uint8 { return uint8(128 + d.between(-strength, strength)) }
	r, g, b := color.YCbCrToRGB(uint8(d.between(darkest, lightest)), hue(), hue())
	return color.RGBA{r, g, b, 255}
}

// unlike draws colours until one differs enough in brightness from another.
func (d dice) unlike(other color.RGBA, least, strength float64) color.RGBA {
	for {
		if c := d.colour(10, 250, strength); math.Abs(brightness(c)-brightness(other)) >= least {
			return c
		}
	}
}

func brightness(c color.RGBA) float64 { return float64(color.GrayModel.Convert(c).(color.Gray).Y) }

func mixed(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 255}
}

// shaded moves a colour so many steps towards the middle grey, where there is room.
func shaded(c color.RGBA, steps float64) color.RGBA {
	if brightness(c) > 128 {
		return mixed(c, rgb(0), steps/brightness(c))
	}
	return mixed(c, rgb(0xffffff), steps/(255-brightness(c)))
}

func randomStyle(d dice) *style {
	s := &style{construction: pick(d, withBevels, withBevels, withGaps, withGaps, withGaps, withLines, withLines, withChecks, withMerging)}
	s.chooseTiles(d)
	s.chooseDigits(d)
	s.pole = d.unlike(s.covered, 70, 8)
	s.cloth = pick(d, s.pole, d.unlike(s.covered, 45, 60))
	if red := rgb(0xe82010); d.chance(0.6) && math.Abs(brightness(red)-brightness(s.covered)) > 30 {
		s.cloth = red
	}
	s.clothShape, s.stand, s.isFlagMirrored = d.IntN(4), d.IntN(4), d.chance(0.35)
	return s
}

func (s *style) chooseTiles(d dice) {
	s.open = d.colour(175, 252, 14)
	if d.chance(0.3) {
		s.open = d.colour(15, 70, 8)
	}
	s.covered = d.unlike(s.open, 25, 40)
	s.page = d.unlike(s.covered, 22, 15)
	if d.chance(0.25) {
		s.page = s.open
	}
	s.line = shaded(s.open, d.between(18, 80))
	switch s.construction {
	case withBevels:
		s.gap, s.bevel = 2+d.IntN(3), 4+d.IntN(6)
		if d.chance(0.5) {
			s.covered = shaded(s.open, d.between(0, 12))
		}
	case withGaps:
		s.gap, s.rounding = 1+d.IntN(5), pick(d, 0, 0, 5, 10, 16)
	case withLines:
		s.gap = 2 + d.IntN(3)
	case withChecks:
		s.check = d.between(6, 16)
	case withMerging:
		s.gap, s.rounding, s.check = 2+d.IntN(3), pick(d, 0, 8), d.between(8, 22)
	}
	if s.check == 0 && d.chance(0.25) {
		s.gloss = d.between(0.1, 0.35)
	}
}

func (s *style) chooseDigits(d dice) {
	s.face, s.height, s.widen = pick(d, typefaces...), d.between(0.42, 0.66), d.between(0.9, 1.15)
	switch d.IntN(8) {
	case 0:
		s.height, s.widen = d.between(0.7, 0.84), d.between(1, 1.25)
	case 1:
		s.height = d.between(0.32, 0.42)
	case 2:
		s.slant = d.between(0.08, 0.2)
	}
	customary := [9]uint32{1: 0x1020f0, 0x108010, 0xf01010, 0x101080, 0x801010, 0x108080, 0x101010, 0x707070}
	single, scheme := d.unlike(s.open, 110, 10), d.IntN(4)
	for number := range s.inks {
		switch {
		case scheme == 0:
			s.inks[number] = single
		case scheme == 1:
			s.inks[number] = d.unlike(s.open, 65, 60)
		case brightness(s.open) < 128:
			s.inks[number] = mixed(rgb(customary[number]), rgb(0xffffff), 0.5)
		default:
			s.inks[number] = rgb(customary[number])
		}
	}
	if d.chance(0.2) {
		s.dimming = d.between(0.4, 0.7)
	}
}

// face is all that decides how a style draws a cell.
type face struct {
	value             byte
	isOdd, isFinished bool
	// isJoined says at which sides there is a tile of the same sort.
	isJoined [sides]bool
}

func (s *style) sprite(f face) *image.RGBA {
	to := image.NewRGBA(wholeSprite)
	if s.construction == withDashes {
		s.drawDashedTile(to, f)
	} else {
		s.drawTile(to, f)
	}
	switch f.value {
	case 'H', '0':
	case 'F':
		s.drawFlag(to)
	case '?':
		s.drawSign(to, "?", s.pole)
	default:
		ink := s.inks[f.value-'0']
		if f.isFinished {
			ink = mixed(ink, s.open, s.dimming)
		}
		s.drawSign(to, string(f.value), ink)
	}
	return to
}

func (s *style) drawTile(to *image.RGBA, f face) {
	ground, gloss := s.open, 0.0
	if isCovered(f.value) {
		ground, gloss = s.covered, s.gloss
	}
	if f.isOdd && (s.construction == withChecks || !isCovered(f.value)) {
		ground = shaded(ground, s.check)
	}
	behind, box, rounding := s.page, wholeSprite.Inset(s.gap), s.rounding
	switch {
	case s.construction == withBevels && isCovered(f.value):
		paint(to, wholeSprite, mixed(ground, rgb(0), 0.4))
		polygon(to, wholeSprite, mixed(ground, rgb(0xffffff), min(0.9, brightness(ground)/220)), 0, 0, spriteSize, 0, 0, spriteSize)
		box = wholeSprite.Inset(s.bevel)
	case s.construction == withBevels || s.construction == withLines:
		paint(to, wholeSprite, s.line)
		box = image.Rect(s.gap, s.gap, spriteSize, spriteSize)
	case s.construction == withMerging && isCovered(f.value):
		box, rounding = wholeSprite, 0
	case s.construction == withMerging:
		paint(to, wholeSprite, s.open)
	default:
		paint(to, wholeSprite, behind)
	}
	paintRounded(to, box, rounding, ground, gloss)
}

func (s *style) useDashes(d dice) {
	s.construction, s.page, s.covered = withDashes, s.open, d.unlike(s.open, 25, 40)
	s.check, s.gloss = 0, 0
	s.gap, s.rounding, s.height, s.hasCoveredDashes = 3+d.IntN(3), 6, d.between(0.33, 0.5), d.chance(0.4)
	// The flag must show on the new colour too.
	for _, part := range []*color.RGBA{&s.pole, &s.cloth} {
		if math.Abs(brightness(*part)-brightness(s.covered)) <= 30 {
			*part = shaded(s.covered, 70)
		}
	}
}

func (s *style) drawDashedTile(to *image.RGBA, f face) {
	paint(to, wholeSprite, s.open)
	ground, box := s.covered, wholeSprite.Inset(s.gap)
	if flagged := mixed(s.covered, s.line, 0.3); f.value == 'F' && math.Abs(brightness(flagged)-brightness(s.cloth)) > 30 {
		ground = flagged
	}
	for which, step := range outwards {
		if f.isJoined[which] {
			box = box.Union(box.Add(step.Mul(spriteSize)))
		}
	}
	dash := s.line
	if isCovered(f.value) {
		paintRounded(to, box, s.rounding, ground, 0)
		dash = shaded(ground, 20)
	}
	for which := range sides {
		if f.isJoined[which] && (!isCovered(f.value) || s.hasCoveredDashes && f.value == 'H') {
			paint(to, outermost(wholeSprite.Inset(11), which).Add(outwards[which].Mul(11)), dash)
		}
	}
}

func paintRounded(to *image.RGBA, box image.Rectangle, rounding int, ground color.RGBA, gloss float64) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		rise := float64(max(0, rounding-min(y-box.Min.Y, box.Max.Y-1-y)))
		indent := rounding - round(math.Sqrt(float64(rounding*rounding)-rise*rise))
		paint(to, image.Rect(box.Min.X+indent, y, box.Max.X-indent, y+1), mixed(ground, rgb(0xffffff), gloss*(1-float64(y)/spriteSize)))
	}
}

func (s *style) drawSign(to *image.RGBA, sign string, ink color.RGBA) {
	written := image.NewRGBA(wholeSprite)
	write(written, wholeSprite, s.face, ink, sign)
	var box image.Rectangle
	for i := 3; i < len(written.Pix); i += 4 {
		if x, y := i/4%spriteSize, i/4/spriteSize; written.Pix[i] > 100 {
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	tall := min(s.height*spriteSize, float64(spriteSize-2*s.gap-4)) / float64(box.Dy())
	wide, lean := tall*s.widen, -tall*s.slant
	x, y := float64(box.Min.X+box.Max.X)/2, float64(box.Min.Y+box.Max.Y)/2
	draw.ApproxBiLinear.Transform(to, f64.Aff3{wide, lean, spriteSize/2 - wide*x - lean*y, 0, tall, spriteSize/2 - tall*y}, written, wholeSprite, draw.Over, nil)
}

func (s *style) drawFlag(to *image.RGBA) {
	part := func(c color.RGBA, corners ...float32) {
		for i := 0; i < len(corners) && s.isFlagMirrored; i += 2 {
			corners[i] = spriteSize - corners[i]
		}
		polygon(to, wholeSprite, c, corners...)
	}
	part(s.pole, 22, 14, 26, 14, 26, 50, 22, 50)
	if s.stand > 1 {
		part(s.pole, [][]float32{{14, 47, 38, 47, 38, 52, 14, 52}, {12, 52, 18, 43, 32, 43, 42, 52}}[s.stand-2]...)
	}
	part(s.cloth, [][]float32{
		{23, 13, 48, 24, 23, 35},
		{23, 14, 47, 14, 47, 33, 23, 33},
		{23, 14, 49, 14, 40, 24, 49, 34, 23, 34},
		{23, 14, 36, 14, 37, 18, 48, 18, 48, 38, 34, 38, 33, 34, 23, 34},
	}[s.clothShape]...)
}
