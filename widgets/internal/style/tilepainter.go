//go:build cgo

package style

import (
	"strconv"
	"strings"

	"minesweeper/internal/coach/review"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
)

// tilePainter paints one tile, in layers: its picture, a group's shading, a mark, the odds and the cursor.
type tilePainter struct {
	*qt.QPainter
	skin *Skin
	// whole is the tile, and face the part of it inside the gap to its neighbours.
	whole, face qt.QRect
	radius      float64
	line        int
	// roomy is set where there is room for a sign beside a number.
	roomy bool
	// tiny is set where a letter and a number barely fit side by side.
	tiny bool
}

func newTilePainter(p *qt.QPainter, t *Tiles) tilePainter {
	const smallestRoomy, largestTiny = 30, 21
	// The gap between faces is in whole pixels, so that every edge is sharp.
	gap := max(1, (t.pixels+6)/20)
	face := qt.QRect{X: gap / 2, Y: gap / 2, Width: t.pixels - gap, Height: t.pixels - gap}
	return tilePainter{
		QPainter: p, skin: t.skin, whole: qt.QRect{Width: t.pixels, Height: t.pixels}, face: face,
		radius: float64(face.Width) / 12, line: max(1, (t.pixels+4)/16), roomy: float64(t.pixels)/t.ratio >= smallestRoomy,
		tiny: t.pixels <= largestTiny,
	}
}

func (p tilePainter) image(rect qt.QRect, name string) { p.DrawImage(rect, p.skin.ImagePath(name)) }

func (p tilePainter) paint(wanted Picture) {
	look := wanted.Look
	image := imageOf(look)
	if look.Rule.IsMissing {
		p.paintLeaders(look.Rule)
	} else {
		p.paintPicture(look, image)
		p.paintRules(look)
	}
	if look.Unseen {
		p.paintHatch()
	}
	if look.Shade.Shaded {
		p.paintShade(look, image == "empty")
	}
	if look.Shade.Shaded && look.Rule.Colour != 0 && image == "empty" { // The shading has hidden the colour.
		paintColour(p.QPainter, corner(Inset(p.whole, p.line+1), p.whole.Width*2/5), look.Rule.Colour)
	}
	if look.Note.IsSupposing {
		p.paintSupposing(look)
	}
	if look.Note.IsCounted {
		p.DrawOutline(p.face, p.radius, p.line, p.skin.Text)
	}
	p.paintMark(look, image)
	if look.Odds != "" && !look.Pressed {
		p.paintOdds(look, image == "empty")
	}
	if wanted.Glowing {
		p.FillRoundedRect(p.face, p.radius, Translucent(p.skin.Good, 0x70))
	}
	if look.Cursor {
		// Black beside white: whatever the tile, one of the two stands out from it.
		p.DrawOutline(p.whole, 0, p.line, p.skin.Text)
		p.DrawOutline(Inset(p.whole, p.line), 0, p.line, p.skin.OnFill)
	}
	p.paintLit(look)
	p.paintCorners(look)
}

func (p tilePainter) paintPicture(look frame.Look, image string) {
	place := p.face
	if p.skin.Bevelled {
		place = paintBevel(p.QPainter, p.whole, look.Tile.IsNumber() || look.Pressed || image == "mine" || image == "exploded-mine")
	}
	if look.Rule.Colour != 0 { // It shows as a band round any picture.
		paintColour(p.QPainter, place, look.Rule.Colour)
		if image == "empty" {
			return
		}
		place = Inset(place, place.Width/7)
	}
	if look.Rule.Reach != 0 { // The arrows or dots need the edge.
		p.image(place, "0")
		place = Inset(place, place.Width/10)
	}
	if look.Letter != 0 || look.Order != 0 && look.Tile.IsNumber() || p.tiny && look.Shade.Letter != 0 && isSettled(look) { // The picture makes way for its tag.
		p.image(place, "0")
		place = p.besideLetter(place)
	}
	if look.Note.Found > 0 {
		p.paintCountDown(look, place)
		return
	}
	p.image(place, image)
}

// paintHatch fades a tile under stripes, which run on into its neighbours'.
func (p tilePainter) paintHatch() {
	const stripes = 3
	p.FillRoundedRect(p.whole, 0, Translucent(p.skin.Window, 0xD8))
	side := float64(p.whole.Width)
	for i := range 2*stripes + 1 {
		x := side * float64(i) / stripes
		p.DrawLine(qt.QPointF{X: x + 1, Y: -1}, qt.QPointF{X: x - side - 1, Y: side + 1}, float64(p.line)/2+0.5, Translucent(p.skin.Text, 0x58))
	}
}

// besideLetter returns the room for a lettered picture. On a small tile the letter takes the left half, and
// the picture's blank margin goes off the edge.
func (p tilePainter) besideLetter(place qt.QRect) qt.QRect {
	room := corner(place, place.Width*5/6)
	if p.tiny {
		room.X += place.Width / 8
	}
	return room
}

func (p tilePainter) paintMark(look frame.Look, image string) {
	if badge := markImages[look.Mark]; badge != "" && badge != image {
		p.image(corner(p.face, p.face.Width*11/20), badge)
	}
	// A tick beside a supposed mine would say both things at once.
	if look.Hinted && !strings.HasPrefix(image, "hint") && look.Mark != frame.SupposedMine {
		p.image(corner(p.whole, p.tagSide()), "hint")
	}
	thick := p.line + 1
	if p.isCrowded(look) {
		thick = p.line
	}
	switch look.Mark {
	case frame.Clue:
		p.DrawOutline(p.face, p.radius, thick, p.skin.LetterColor(look.Letter))
	case frame.BrokenClue, frame.Clashing, frame.Overflagged:
		p.FillRoundedRect(p.face, p.radius, Translucent(p.skin.Bad, 0x38))
		p.DrawOutline(p.face, p.radius, thick, p.skin.Bad)
	case frame.FlagOnSafe, frame.CausedLoss, frame.Risked:
		p.DrawOutline(p.face, p.radius, thick, p.skin.Bad)
	case frame.Asked, frame.Doubtful:
		p.DrawDashedOutline(p.face, p.radius, thick, p.skin.Text)
	case frame.UsefulClick, frame.SpareFlag, frame.EmptyClick, frame.AfterPause:
		color := p.skin.PartColor(review.Part(look.Mark - frame.UsefulClick))
		p.FillRoundedRect(p.face, p.radius, Translucent(color, 0x40))
		p.DrawOutline(p.face, p.radius, p.line, color)
	case frame.Elsewhere:
		p.FillRoundedRect(p.whole, 0, Translucent(p.skin.Window, 0x90))
	case frame.Done:
		p.FillRoundedRect(p.face, p.radius, Translucent(p.skin.Window, 0xA8))
	}
}

// paintCorners comes last, as the cursor would cut into the tags.
func (p tilePainter) paintCorners(look frame.Look) {
	switch look.Mark {
	case frame.BrokenClue, frame.Clashing, frame.Overflagged, frame.FlagOnSafe:
		if !p.isCrowded(look) {
			p.paintSign("!", p.skin.Bad)
		}
	case frame.Asked, frame.Doubtful:
		p.paintSign("?", p.skin.Text)
	}
	if look.Order != 0 {
		order := strconv.Itoa(int(look.Order))
		place := qt.QRect{Width: p.tagSide() * (len(order) + 2) / 3, Height: p.tagSide()}
		if !look.Tile.IsNumber() { // A covered cell may have a letter too.
			place.Y = p.whole.Height - place.Height
		}
		p.paintTag(place, order, p.skin.Text)
	}
	if look.Letter != 0 {
		p.paintLetter(look.Letter)
	}
}

func (p tilePainter) isCrowded(look frame.Look) bool { return p.tiny && look.Letter != 0 }

func letterName(letter uint8) string { return string(rune('A' + letter - 1)) }

// paintLetter puts a tag in the top left corner.
func (p tilePainter) paintLetter(letter uint8) {
	place := qt.QRect{Width: p.tagSide(), Height: p.tagSide()}
	if p.tiny {
		place.Width = p.whole.Width / 2
	}
	p.paintTag(place, letterName(letter), p.skin.LetterColor(letter))
}

// tagSide keeps a letter legible on the smallest tiles, where it takes more than its share.
func (p tilePainter) tagSide() int { return max(p.whole.Width*9/20, min(p.whole.Width*5/8, 10)) }

// paintSign puts a tag in the top right corner.
func (p tilePainter) paintSign(sign string, color qt.QColor) {
	height := p.tagSide()
	width := height * 3 / 4
	p.paintTag(qt.QRect{X: p.whole.Width - width, Width: width, Height: height}, sign, color)
}

func (p tilePainter) paintTag(place qt.QRect, label string, color qt.QColor) {
	p.FillRoundedRect(place, p.radius, color)
	p.DrawText(place, qt.AlignCenter, label, place.Height*9/10, true, p.skin.OnFill)
}

// heat is the colours of the odds, from safe to mine. Each is darker than the last, so they read in greyscale too.
var heat = [frame.HeatLevels]qt.QColor{0xFFC9FFC4, 0xFFF0E29A, 0xFFF6CD70, 0xFFF2A455, 0xFFE5733F, 0xFFB02E30, 0xFF5E1230}

// NewSwatch shows the colour of one level of the odds, from 1.
func NewSwatch(level int) *Canvas {
	return newFixedCanvas("", Margin, Margin, func(p *qt.QPainter, area qt.QRect) { p.FillRoundedRect(area, Tight, heat[level-1]) })
}

// paintOdds writes across a plain tile, on the colour of its risk, and on a strip at the foot of one that has a picture.
func (p tilePainter) paintOdds(look frame.Look, plain bool) {
	const darkInk, lightInk, firstDarkHeat = 0xFF101828, 0xFFFFFFFF, 6
	odds, face := look.Odds, p.face
	if p.roomy {
		odds = strings.ReplaceAll(text.Get("common.percent", "Number", odds), "\u00A0", "") // A cell has no room for a space.
	}
	if !plain {
		height := max(face.Height*3/8, min(face.Height*3/5, 10))
		p.paintTag(qt.QRect{X: face.X, Y: face.Y + face.Height - height, Width: face.Width, Height: height}, odds, p.skin.Text)
		return
	}
	face.Height = face.Height * 19 / 20
	ink := qt.QColor(darkInk)
	if look.Heat > 0 {
		p.FillRoundedRect(face, p.radius, heat[look.Heat-1])
	}
	if look.Heat >= firstDarkHeat || look.Heat == 0 && p.skin == Dark {
		ink = lightInk
	}
	p.DrawText(Inset(face, face.Width/16), qt.AlignCenter, odds, max(face.Width/3, min(face.Width*2/3, 11)), look.Odds == "0", ink)
}

// paintBevel paints a raised or a flat grey square, and returns the room in it for a picture.
func paintBevel(p *qt.QPainter, square qt.QRect, flat bool) qt.QRect {
	const grey, light, shadow = 0xFFC4C4C4, 0xFFFFFFFF, 0xFF787878
	p.FillRoundedRect(square, 0, shadow)
	face := corner(square, square.Width-max(1, square.Width/24))
	if !flat {
		x, y, side := float64(square.X), float64(square.Y), float64(square.Width)
		p.FillPolygon(path(x, y, x+side, y, x, y+side), light)
		face = Inset(square, max(2, square.Width/10))
	}
	p.FillRoundedRect(face, 0, grey)
	return face
}

// corner returns the square of a given side at the bottom right of a rectangle.
func corner(r qt.QRect, side int) qt.QRect {
	return qt.QRect{X: r.X + r.Width - side, Y: r.Y + r.Height - side, Width: side, Height: side}
}
