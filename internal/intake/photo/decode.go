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

// Decode returns a picture in shades of grey. Its EXIF orientation is not used:
// the text itself tells which way is up.
func Decode(data []byte) (*Picture, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || size.Width < 1 || size.Height < 1 {
		return nil, ErrDamaged
	}
	pixels := int64(size.Width) * int64(size.Height)
	if deep := size.ColorModel == color.NRGBA64Model || size.ColorModel == color.RGBA64Model; pixels > MaxPixels || deep && 2*pixels > MaxPixels {
		return nil, fault.Limit("too-large",
			"The picture is too large: %d×%d. The limit is %d megapixels, or half that in 16-bit colour.",
			"Изображение слишком велико: %d×%d. Предел — %d мегапикселей, а при 16-битном цвете вдвое меньше.",
			size.Width, size.Height, MaxPixels/1_000_000)
	}
	if pixels > maxProgressive && isProgressive(data) {
		return nil, fault.Limit("too-large",
			"The picture is too large: %d×%d. The limit for a progressive JPEG is %d megapixels; save it smaller, or as an ordinary JPEG.",
			"Изображение слишком велико: %d×%d. Предел для прогрессивного JPEG — %d мегапикселей; уменьшите его или сохраните как обычный JPEG.",
			size.Width, size.Height, maxProgressive/1_000_000)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, ErrDamaged
	}
	step := 1
	for pixels > workPixels*int64(step*step) {
		step++
	}
	bounds, shade := picture.Bounds(), shadeOf(picture)
	gray := image.NewGray(image.Rect(0, 0, bounds.Dx()/step, bounds.Dy()/step))
	for y := range gray.Rect.Dy() {
		for x := range gray.Rect.Dx() {
			sum := 0
			for dy := range step {
				for dx := range step {
					sum += shade(bounds.Min.X+x*step+dx, bounds.Min.Y+y*step+dy)
				}
			}
			gray.Pix[y*gray.Stride+x] = uint8(sum / (step * step))
		}
	}
	return &Picture{Shades: gray}, nil
}

// isProgressive goes through the segments of a JPEG file as far as its frame.
func isProgressive(data []byte) bool {
	if !bytes.HasPrefix(data, []byte("\xff\xd8")) {
		return false
	}
	for at := 2; at+3 < len(data); {
		switch marker := data[at+1]; {
		case data[at] != 0xff, marker == 0, marker == 0xff, 0xd0 <= marker && marker <= 0xd7: // decoders pass over these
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
