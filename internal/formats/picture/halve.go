package picture

import "image"

// halved averages each two by two pixels. The scalers of x/image/draw would add 100 KB to the program.
func halved(whole *image.RGBA) *image.RGBA {
	half := image.NewRGBA(image.Rectangle{Max: whole.Rect.Max.Div(2)})
	for y := range half.Rect.Max.Y {
		upper, lower := whole.Pix[2*y*whole.Stride:], whole.Pix[(2*y+1)*whole.Stride:]
		for i := range half.Stride {
			left := i/4*8 + i%4
			sum := int(upper[left]) + int(upper[left+4]) + int(lower[left]) + int(lower[left+4])
			half.Pix[y*half.Stride+i] = uint8(sum * 0x101 / 4 >> 8) // It rounds as those scalers do, at 16 bits.
		}
	}
	return half
}
