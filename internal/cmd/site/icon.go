package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
)

const themeColour = "#5436f0"

// iconSides are the sizes in pixels that a home screen asks for.
var iconSides = []int{192, 512}

func iconFile(side int) string { return fmt.Sprintf("icon-%d.png", side) }

// manifest lets a phone put the site on its home screen.
func manifest(folder string) []byte {
	return fmt.Appendf(nil, `{
  "name": "Strateg",
  "description": "Задания 19–21 ЕГЭ по информатике: ответы, решение и разбор ошибок",
  "lang": "ru",
  "start_url": "./",
  "scope": "./",
  "display": "minimal-ui",
  "theme_color": %[1]q,
  "background_color": "#ffffff",
  "icons": [
    {"src": "%[2]s/%[3]s", "sizes": "192x192", "type": "image/png", "purpose": "any maskable"},
    {"src": "%[2]s/%[4]s", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}
  ]
}
`, themeColour, folder, iconFile(iconSides[0]), iconFile(iconSides[1]))
}

// A stone is a bar with round ends, in a picture that is 64 wide, as in static/icon.svg.
type stone struct {
	x, y          float64 // of its middle
	length, width float64
	degrees       float64
	colour        color.RGBA
}

// distance returns how far a point is outside the stone; inside, it is negative.
func (s stone) distance(x, y float64) float64 {
	sin, cos := math.Sincos(s.degrees * math.Pi / 180)
	along := (x-s.x)*cos + (y-s.y)*sin
	across := (y-s.y)*cos - (x-s.x)*sin
	pastEnd := max(math.Abs(along)-(s.length-s.width)/2, 0)
	return math.Hypot(pastEnd, across) - s.width/2
}

// drawIcon draws the heap of stones with a wide margin, which a phone may trim.
func drawIcon(side int) ([]byte, error) {
	const margin = 12
	white := color.RGBA{255, 255, 255, 255}
	stones := []stone{
		{x: 32, y: 46, length: 42, width: 14, colour: white},
		{x: 32.5, y: 30.5, length: 31, width: 13, degrees: -5, colour: white},
		{x: 33, y: 16, length: 18, width: 12, degrees: 8, colour: color.RGBA{0xc9, 0xf5, 0x55, 255}},
	}
	pixel := (64 + 2*margin) / float64(side)
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			shade := color.RGBA{0x54, 0x36, 0xf0, 255}
			for _, s := range stones {
				outside := s.distance((float64(x)+0.5)*pixel-margin, (float64(y)+0.5)*pixel-margin)
				shade = blend(shade, s.colour, min(max(0.5-outside/pixel, 0), 1))
			}
			picture.SetRGBA(x, y, shade)
		}
	}
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}

func blend(under, over color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a))) }
	return color.RGBA{mix(under.R, over.R), mix(under.G, over.G), mix(under.B, over.B), 255}
}
