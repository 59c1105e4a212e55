package phototest

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
	"testing"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/font/opentype"
)

// A Scene makes the files that a student might send of a text, in type of some
// size. The seed varies all that is not given.
type Scene struct {
	Name string
	Make func(t testing.TB, text string, typeface *opentype.Font, size int, seed uint64) [][]byte
}

// Scenes returns one scene for each kind of trouble that real pictures have.
func Scenes() []Scene {
	return []Scene{
		{"plain", plain},
		{"panels", amongPanels},
		{"photo", photographed},
		{"pen", underPen},
		{"colour", inColour},
		{"blur", fromVideo},
		{"scrolling", scrolled},
	}
}

func plain(t testing.TB, text string, typeface *opentype.Font, size int, seed uint64) [][]byte {
	return [][]byte{Screenshot(t, Page(t, text, typeface, size), seed%2 == 0)}
}

func photographed(t testing.TB, text string, typeface *opentype.Font, size int, seed uint64) [][]byte {
	return [][]byte{Photo(t, Page(t, text, typeface, size+9), int(seed%4), seed)}
}

func fill(picture draw.Image, area image.Rectangle, shade color.Color) {
	draw.Draw(picture, area, image.NewUniform(shade), image.Point{}, draw.Src)
}

// blank returns a white picture.
func blank(w, h int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, w, h))
	fill(picture, picture.Rect, color.White)
	return picture
}

func asPNG(t testing.TB, picture image.Image) []byte {
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// amongPanels sets the text on a site: under a dark bar, between a menu and an
// advertisement, and over a button and an icon.
func amongPanels(t testing.TB, text string, typeface *opentype.Font, size int, seed uint64) [][]byte {
	body := setType(t, text, typeface, size, 38)
	picture := blank(66*size, body.height()+14*size)
	panel := func(area image.Rectangle, paper, ink color.Color, words string) {
		fill(picture, area, paper)
		setType(t, words, typeface, size, area.Dx()/size-1).draw(picture, area.Min.Add(image.Pt(size/2, size/3)), ink)
	}
	w, h := picture.Rect.Dx(), picture.Rect.Dy()
	menu, menuInk := color.Gray{Y: 238}, color.Black
	if seed%2 == 0 {
		menu, menuInk = color.Gray{Y: 40}, color.White
	}
	panel(image.Rect(0, 0, w, 2*size), color.RGBA{35, 70, 110, 255}, color.White,
		"Главная Каталог заданий Варианты Учителю Личный кабинет")
	panel(image.Rect(0, 2*size, 12*size, h), menu, menuInk,
		"Алгебра\nИнформатика\nТеория игр\nСистемы счисления\n\nНовости\n14 марта\nОткрыт набор на 3 курса")
	panel(image.Rect(54*size, 2*size, w, h), color.RGBA{255, 236, 150, 255}, color.Black,
		"Реклама\nЛетняя школа для 10 класса\nМинус 25% до конца недели\nот 4 500 рублей")
	body.draw(picture, image.Pt(14*size, 4*size), color.Black)
	below := body.height() + 6*size
	panel(image.Rect(14*size, below, 24*size, below+2*size), color.RGBA{225, 235, 255, 255}, color.Black, "Проверить ответ")
	fill(picture, image.Rect(50*size, below, 52*size, below+2*size), color.RGBA{40, 130, 210, 255})
	return [][]byte{asPNG(t, picture)}
}

// inColour prints some words in pale colours or grey, and highlights others.
func inColour(t testing.TB, text string, typeface *opentype.Font, size int, seed uint64) [][]byte {
	random := rand.New(rand.NewPCG(seed, 2))
	inks := []color.RGBA{{255, 165, 0, 255}, {170, 170, 170, 255}, {90, 200, 120, 255}, {230, 40, 40, 255}}
	body := setType(t, text, typeface, size, 44)
	picture := blank(48*size, body.height()+4*size)
	corner := image.Pt(2*size, 2*size)
	for _, w := range body.words {
		var ink color.Color = color.Black
		switch choice := random.IntN(16); {
		case choice < len(inks):
			ink = inks[choice]
		case choice == len(inks):
			fill(picture, w.box.Add(corner).Inset(-1), color.RGBA{255, 245, 90, 255})
		}
		body.drawWord(picture, w, corner, ink)
	}
	return [][]byte{asPNG(t, picture)}
}

// underPen underlines some phrases by hand, and scribbles beside and below the text.
func underPen(t testing.TB, text string, typeface *opentype.Font, size int, seed uint64) [][]byte {
	random := rand.New(rand.NewPCG(seed, 3))
	pens := []color.RGBA{{0, 0, 0, 255}, {220, 40, 30, 255}, {50, 60, 200, 255}}
	body := setType(t, text, typeface, size, 44)
	picture := blank(64*size, body.height()+16*size)
	corner := image.Pt(size, size)
	body.draw(picture, corner, color.Black)
	em := float64(size)
	for range 4 {
		start := body.words[random.IntN(len(body.words))].box.Add(corner)
		length := (6 + 10*random.Float64()) * em
		phase := 6 * random.Float64()
		stroke(picture, pens[random.IntN(len(pens))], em/11, func(t float64) (x, y float64) {
			return float64(start.Min.X) + t*length, float64(start.Max.Y) - 0.05*em + 0.07*em*math.Sin(phase+5*t)
		})
	}
	for i := range 14 {
		x, y := (3+4*float64(i))*em, float64(body.height())+(4+6*random.Float64())*em
		if i < 4 {
			x, y = (48+10*random.Float64())*em, (2+3*float64(i))*em
		}
		// A loop that looks like a handwritten digit.
		across, down, phase := 1+2*random.Float64(), 1+random.Float64(), 6*random.Float64()
		stroke(picture, pens[i%len(pens)], em/6, func(t float64) (float64, float64) {
			return x + 0.6*em*math.Sin(phase+5*across*t), y + em*math.Cos(4*down*t)
		})
	}
	return [][]byte{asPNG(t, picture)}
}

// stroke draws a curve, given by its points from t = 0 to 1.
func stroke(picture draw.Image, pen color.Color, width float64, at func(t float64) (x, y float64)) {
	const steps = 1000
	side := max(int(width+0.5), 2)
	for step := range steps {
		x, y := at(float64(step) / steps)
		fill(picture, image.Rect(0, 0, side, side).Add(image.Pt(int(x), int(y))), pen)
	}
}

// fromVideo shrinks a page, enlarges it again and compresses it, as a video does.
func fromVideo(t testing.TB, text string, typeface *opentype.Font, size int, _ uint64) [][]byte {
	page := Page(t, text, typeface, size+3)
	small := image.NewGray(image.Rect(0, 0, page.Rect.Dx()*7/10, page.Rect.Dy()*7/10))
	xdraw.BiLinear.Scale(small, small.Rect, page, page.Rect, draw.Src, nil)
	xdraw.BiLinear.Scale(page, page.Rect, small, small.Rect, draw.Src, nil)
	var file bytes.Buffer
	err := jpeg.Encode(&file, page, &jpeg.Options{Quality: 60})
	if err != nil {
		t.Fatal(err)
	}
	return [][]byte{file.Bytes()}
}

// scrolled takes two screenshots of a phone that overlap by a few lines, and cuts
// each through a line. For an odd seed the lower comes first.
func scrolled(t testing.TB, text string, typeface *opentype.Font, size int, seed uint64) [][]byte {
	random := rand.New(rand.NewPCG(seed, 4))
	size *= 2
	body := setType(t, text, typeface, size, 21)
	picture := blank(23*size, body.height()+2*size)
	body.draw(picture, image.Pt(size, size), color.Black)
	middle := picture.Rect.Dy() / 2
	upper, lower := picture.Rect, picture.Rect
	upper.Max.Y = middle + 2*size + random.IntN(4*size)
	lower.Min.Y = middle - 2*size - random.IntN(4*size)
	if seed%2 == 1 {
		upper, lower = lower, upper
	}
	return [][]byte{asPNG(t, picture.SubImage(upper)), asPNG(t, picture.SubImage(lower))}
}
