// Package phototest makes screenshots and simulated photos of text, for tests.
package phototest

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"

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

// Screenshot returns a page as a PNG file, light on dark if asked.
func Screenshot(t testing.TB, page *image.Gray, dark bool) []byte {
	if !dark {
		return asPNG(t, page)
	}
	shot := image.NewGray(page.Rect)
	for i, shade := range page.Pix {
		shot.Pix[i] = uint8(225 - int(shade)*195/255)
	}
	return asPNG(t, shot)
}

// Photo returns a JPEG file of a page on a dark desk: turned by so many quarter
// turns, skewed by up to 7°, in perspective, partly in shadow, soft and grainy.
func Photo(t testing.TB, page *image.Gray, quarterTurns int, seed uint64) []byte {
	random := rand.New(rand.NewPCG(seed, 1))
	within := func(limit float64) float64 { return (2*random.Float64() - 1) * limit }
	w, h := float64(page.Rect.Dx()), float64(page.Rect.Dy())
	sin, cos := math.Sincos(float64(quarterTurns)*math.Pi/2 + within(7*math.Pi/180))
	tiltX := within(0.08) / w
	tiltY := within(0.08) / h
	shadowEdge := within(w / 3)
	shadowSlope := within(1)
	photoWidth := 1.1 * (w*math.Abs(cos) + h*math.Abs(sin))
	photoHeight := 1.1 * (w*math.Abs(sin) + h*math.Abs(cos))
	photo := image.NewGray(image.Rect(0, 0, int(photoWidth), int(photoHeight)))
	for i := range photo.Pix {
		// From the middle of the photo to the middle of the page.
		px := float64(i%photo.Stride - photo.Rect.Dx()/2)
		py := float64(i/photo.Stride - photo.Rect.Dy()/2)
		x, y := px*cos+py*sin, py*cos-px*sin
		depth := 1 + tiltX*x + tiltY*y
		u, v := x/depth+w/2, y/depth+h/2
		shade := 70.0 // of the desk
		if min(u, v) >= 1 && u < w-2 && v < h-2 {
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
		across[i] = max(1.7-math.Abs(float64(left+i)-x), 0)
		down[i] = max(1.7-math.Abs(float64(top+i)-y), 0)
	}
	sum, total := 0.0, 0.0
	for row := range 4 {
		for column, shade := range page.Pix[(top+row)*page.Stride+left:][:4] {
			weight := across[column] * down[row]
			sum += weight * float64(shade)
			total += weight
		}
	}
	return sum / total
}
