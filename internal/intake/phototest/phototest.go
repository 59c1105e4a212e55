// Package phototest makes screenshots and simulated photos of text, for tests.
package phototest

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/strateg/strateg/internal/need"
)

// NeedTesseract skips a test unless Tesseract and its Russian data are installed.
func NeedTesseract(t testing.TB) {
	t.Helper()
	languages, _ := exec.Command(need.Program(t, "tesseract"), "--list-langs").CombinedOutput()
	if !slices.Contains(strings.Fields(string(languages)), "rus") {
		need.Missing(t, "Tesseract's Russian data")
	}
}

// GoFont returns a font that needs nothing installed.
func GoFont(t testing.TB) *opentype.Font { return parse(t, goregular.TTF) }

// Fonts returns fonts with and without serifs, among them the doubles of Times
// and Arial, in which most tasks are set.
func Fonts(t testing.TB) []*opentype.Font {
	fonts := []*opentype.Font{parse(t, gomedium.TTF)}
	for _, name := range []string{"LiberationSerif-Regular", "LiberationSans-Regular", "DejaVuSerif", "DejaVuSans"} {
		paths, _ := filepath.Glob("/usr/share/fonts/*/*/" + name + ".ttf")
		if len(paths) == 0 {
			need.Missing(t, "the font "+name)
		}
		data, err := os.ReadFile(paths[0])
		if err != nil {
			t.Fatal(err)
		}
		fonts = append(fonts, parse(t, data))
	}
	return fonts
}

func parse(t testing.TB, data []byte) *opentype.Font {
	parsed, err := opentype.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// Page sets text in black on white, in a font so many pixels high.
func Page(t testing.TB, text string, typeface *opentype.Font, size int) *image.Gray {
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	if err != nil {
		t.Fatal(err)
	}
	// A page shows no Markdown, and these fonts lack some signs.
	text = strings.NewReplacer("**", "", "⩽", "≤", "⩾", "≥", "\u00ad", "", "\u200b", "").Replace(text)
	text = strings.Map(func(letter rune) rune {
		if letter > 0xFFFF {
			return []rune(norm.NFKC.String(string(letter)))[0]
		} else if letter >= 0xF000 {
			return '•'
		}
		return letter
	}, text)
	var lines []string
	for paragraph := range strings.Lines(text) {
		line := ""
		for word := range strings.FieldsSeq(paragraph) {
			if font.MeasureString(face, line+word).Ceil() > 44*size {
				lines, line = append(lines, line), ""
			}
			line += word + " "
		}
		lines = append(lines, line)
	}
	pitch := size * 13 / 10
	page := image.NewGray(image.Rect(0, 0, 48*size, (len(lines)+3)*pitch))
	page.Pix = bytes.Repeat([]byte{255}, len(page.Pix))
	for i, line := range lines {
		(&font.Drawer{Dst: page, Src: image.Black, Face: face, Dot: fixed.P(2*size, (i+2)*pitch)}).DrawString(line)
	}
	return page
}

// Screenshot returns a page as a PNG file, light on dark if asked.
func Screenshot(t testing.TB, page *image.Gray, dark bool) []byte {
	shot := image.NewGray(page.Rect)
	for i, shade := range page.Pix {
		if shot.Pix[i] = shade; dark {
			shot.Pix[i] = uint8(225 - int(shade)*195/255)
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, shot); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// Photo returns a JPEG file of a page on a dark desk: turned by so many quarter
// turns, skewed by up to 7°, in perspective, partly in shadow, soft and grainy.
func Photo(t testing.TB, page *image.Gray, quarterTurns int, seed uint64) []byte {
	random := rand.New(rand.NewPCG(seed, 1))
	within := func(limit float64) float64 { return (2*random.Float64() - 1) * limit }
	w, h := float64(page.Rect.Dx()), float64(page.Rect.Dy())
	sin, cos := math.Sincos(float64(quarterTurns)*math.Pi/2 + within(7*math.Pi/180))
	tiltX, tiltY, shadowEdge, shadowSlope := within(0.08)/w, within(0.08)/h, within(w/3), within(1)
	photo := image.NewGray(image.Rect(0, 0, int(1.1*(w*math.Abs(cos)+h*math.Abs(sin))), int(1.1*(w*math.Abs(sin)+h*math.Abs(cos)))))
	for i := range photo.Pix {
		px, py := float64(i%photo.Stride-photo.Rect.Dx()/2), float64(i/photo.Stride-photo.Rect.Dy()/2)
		x, y := px*cos+py*sin, py*cos-px*sin
		depth := 1 + tiltX*x + tiltY*y
		shade := 70.0
		if u, v := x/depth+w/2, y/depth+h/2; u >= 1 && v >= 1 && u < w-2 && v < h-2 {
			shade = 45 + 0.7*blurred(page, u, v)
		}
		shadow := min(max((x+shadowSlope*y-shadowEdge)/40, 0), 1)
		photo.Pix[i] = uint8(min(max(shade*(1-0.45*shadow)*(0.92+0.15*y/h)+3*random.NormFloat64(), 0), 255))
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, photo, &jpeg.Options{Quality: 75}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// blurred returns the shade at a point as a soft lens sees it.
func blurred(page *image.Gray, x, y float64) float64 {
	left, top := int(x)-1, int(y)-1
	var across, down [4]float64
	for i := range 4 {
		across[i], down[i] = max(1.7-math.Abs(float64(left+i)-x), 0), max(1.7-math.Abs(float64(top+i)-y), 0)
	}
	sum, total := 0.0, 0.0
	for row := range 4 {
		for column, shade := range page.Pix[(top+row)*page.Stride+left:][:4] {
			weight := across[column] * down[row]
			sum, total = sum+weight*float64(shade), total+weight
		}
	}
	return sum / total
}
