package photo

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	_ "image/gif" // each of these registers a format
	_ "image/jpeg"
	_ "image/png"

	_ "golang.org/x/image/bmp"
	_ "golang.org/x/image/webp"

	"github.com/strateg/strateg/internal/fault"
)

const (
	// MaxPixels is a little above the 108 megapixels that some phones save.
	MaxPixels = 110_000_000
	// maxProgressive is less, since a progressive JPEG takes up to 24 bytes a pixel to decode.
	maxProgressive = 36_000_000
	// workPixels is as many as a page needs; larger pictures are reduced.
	workPixels = 14_000_000
)

// ErrDamaged means that the picture does not decode.
var ErrDamaged = errors.New("the picture is damaged")

// A Picture is an image that is ready to be read.
type Picture struct {
	Shades  *image.Gray // it starts at (0, 0)
	IsPage  bool        // it is a page of a document, all of which is wanted
	colours image.Image // of the same size; nil if they were not kept
}

// isColoured reports whether the picture has a strong colour at a point. Three
// pixels are averaged, since screens draw black letters with coloured fringes.
func (p *Picture) isColoured(at point) bool {
	if p.colours == nil {
		return false
	}
	centre := p.colours.Bounds().Min.Add(image.Pt(int(at.x+0.5), int(at.y+0.5)))
	var red, green, blue uint32
	for dx := -1; dx <= 1; dx++ {
		r, g, b, _ := p.colours.At(centre.X+dx, centre.Y).RGBA()
		red += r / 3 >> 8
		green += g / 3 >> 8
		blue += b / 3 >> 8
	}
	return max(red, green, blue)-min(red, green, blue) > 60
}

// Decode returns the picture in a file. Its EXIF orientation is not used: the
// text itself tells which way is up.
func Decode(data []byte) (*Picture, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || size.Width < 1 || size.Height < 1 {
		return nil, ErrDamaged
	}
	if refusal := checkSize(size, data); refusal != nil {
		return nil, refusal
	}
	colours, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, ErrDamaged
	}
	step := 1
	for size.Width*size.Height > workPixels*step*step {
		step++
	}
	picture := &Picture{Shades: reduce(colours, step)}
	if step == 1 { // a larger picture would hold too much memory
		picture.colours = colours
	}
	return picture, nil
}

// checkSize refuses a picture that would take too much memory to decode.
func checkSize(size image.Config, data []byte) *fault.Error {
	pixels := int64(size.Width) * int64(size.Height)
	isDeep := size.ColorModel == color.NRGBA64Model || size.ColorModel == color.RGBA64Model
	if pixels > MaxPixels || isDeep && 2*pixels > MaxPixels {
		return fault.Limit("too-large",
			"The picture is too large: %d×%d. The limit is %d megapixels, or half that in 16-bit colour.",
			"Изображение слишком велико: %d×%d. Предел — %d мегапикселей, а при 16-битном цвете вдвое меньше.",
			size.Width, size.Height, MaxPixels/1_000_000)
	}
	if pixels > maxProgressive && isProgressive(data) {
		return fault.Limit("too-large",
			"The picture is too large: %d×%d. The limit for a progressive JPEG is %d megapixels; save it smaller, or as an ordinary JPEG.",
			"Изображение слишком велико: %d×%d. Предел для прогрессивного JPEG — %d мегапикселей; уменьшите его или сохраните как обычный JPEG.",
			size.Width, size.Height, maxProgressive/1_000_000)
	}
	return nil
}

// reduce returns a picture in shades of grey, with one pixel for each square of
// step by step pixels.
func reduce(picture image.Image, step int) *image.Gray {
	bounds := picture.Bounds()
	shade := shadeOf(picture)
	gray := image.NewGray(image.Rect(0, 0, bounds.Dx()/step, bounds.Dy()/step))
	for y := range gray.Rect.Dy() {
		for x := range gray.Rect.Dx() {
			sum := 0
			for dy := range step {
				for dx := range step {
					sum += shade(bounds.Min.X+x*step+dx, bounds.Min.Y+y*step+dy)
				}
			}
			if step > 1 {
				sum /= step * step
			}
			gray.Pix[y*gray.Stride+x] = uint8(sum)
		}
	}
	return gray
}

// isProgressive goes through the segments of a JPEG file as far as its frame.
func isProgressive(data []byte) bool {
	if !bytes.HasPrefix(data, []byte("\xff\xd8")) {
		return false
	}
	for at := 2; at+3 < len(data); {
		marker := data[at+1]
		isRestart := 0xd0 <= marker && marker <= 0xd7
		switch {
		case data[at] != 0xff, marker == 0, marker == 0xff, isRestart: // decoders pass over these
			at++
		case 0xc0 <= marker && marker <= 0xc2:
			return marker == 0xc2
		default:
			at += 2 + int(data[at+2])<<8 + int(data[at+3])
		}
	}
	return false
}

// shadeOf returns the brightness of each pixel, from 0 to 255. What is
// transparent becomes a grey against which both black and white text show.
func shadeOf(picture image.Image) func(x, y int) int {
	const backdrop = 160
	if photo, ok := picture.(*image.YCbCr); ok {
		return func(x, y int) int { return int(photo.Y[photo.YOffset(x, y)]) }
	}
	at := func(x, y int) color.RGBA64 { return color.RGBA64Model.Convert(picture.At(x, y)).(color.RGBA64) }
	if direct, ok := picture.(image.RGBA64Image); ok {
		at = direct.RGBA64At
	}
	return func(x, y int) int {
		c := at(x, y)
		return (77*int(c.R) + 150*int(c.G) + 29*int(c.B) + backdrop*(0xffff-int(c.A))) >> 16
	}
}
