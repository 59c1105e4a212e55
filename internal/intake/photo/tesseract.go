package photo

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/fault"
)

// A Recogniser is an installed Tesseract that knows Russian.
type Recogniser struct {
	program string
	english bool
}

// Find looks for Tesseract. Its error says how to install it on this system.
func Find(ctx context.Context) (*Recogniser, error) {
	places := []string{"tesseract"}
	if runtime.GOOS == "windows" { // its installer leaves PATH alone
		for _, root := range []string{os.Getenv("ProgramFiles"), filepath.Join(os.Getenv("LocalAppData"), "Programs")} {
			places = append(places, filepath.Join(root, "Tesseract-OCR", "tesseract.exe"))
		}
	}
	release, _ := os.ReadFile("/etc/os-release")
	advice := installation(runtime.GOOS, string(release))
	for _, place := range places {
		program, err := exec.LookPath(place)
		if err != nil {
			continue
		}
		list, _ := exec.CommandContext(ctx, program, "--list-langs").CombinedOutput()
		languages := strings.Fields(string(list))
		if !slices.Contains(languages, "rus") {
			return nil, fault.New("no-tesseract",
				"Reading a photo or a scan needs Tesseract's Russian data, which is not installed. %s",
				"Чтобы прочитать фото или скан, программе Tesseract нужен русский язык, а он не установлен. %s", advice)
		}
		return &Recogniser{program, slices.Contains(languages, "eng")}, nil
	}
	return nil, fault.New("no-tesseract",
		"Reading a photo or a scan needs the program Tesseract with its Russian data. %s",
		"Чтобы прочитать фото или скан, нужна программа Tesseract с русским языком. %s", advice)
}

// Tesseract's ways to find the lines of a page.
const (
	anyLayout = "3"
	oneColumn = "4"
	oneBlock  = "6"
)

func (r *Recogniser) run(ctx context.Context, picture *image.Gray, language, segmentation string) ([]word, error) {
	command := exec.CommandContext(ctx, r.program, "stdin", "stdout", "-l", language, "--psm", segmentation, "--dpi", "300",
		"-c", "tessedit_create_tsv=1", "-c", "tessedit_do_invert=0", "-c", "textord_all_prop=1")
	command.Env = append(os.Environ(), "OMP_THREAD_LIMIT=1") // its threads cost more than they save
	file, err := compress(picture)
	if err != nil {
		return nil, err
	}
	command.Stdin = file
	var complaint strings.Builder
	command.Stderr = &complaint
	table, err := command.Output()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, fault.New("tesseract-failed", "Tesseract failed: %s", "Tesseract завершился с ошибкой: %s",
			fault.Quote(err.Error()+" "+complaint.String()))
	}
	return parseWords(string(table)), nil
}

// compress makes a PNG file, since Tesseract reads its input a byte at a time.
// With a palette the encoder does not search for filters, which is its slow part.
func compress(picture *image.Gray) (*bytes.Buffer, error) {
	shades := make(color.Palette, 256)
	for i := range shades {
		shades[i] = color.Gray{Y: uint8(i)}
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return &file, encoder.Encode(&file, &image.Paletted{Pix: picture.Pix, Stride: picture.Stride, Rect: picture.Rect, Palette: shades})
}

// parseWords reads Tesseract's table, in which a row of level 4 opens a line and
// one of level 5 is a word.
func parseWords(table string) []word {
	var words []word
	line := 0
	for row := range strings.Lines(table) {
		cells := strings.Split(row, "\t")
		if len(cells) != 12 {
			continue
		}
		number := func(i int) int { n, _ := strconv.ParseFloat(cells[i], 64); return int(n) }
		if text := strings.TrimSpace(cells[11]); cells[0] == "4" {
			line++
		} else if cells[0] == "5" && text != "" {
			box := image.Rect(0, 0, number(8), number(9)).Add(image.Pt(number(6), number(7)))
			words = append(words, word{text: text, box: box, line: line, confidence: float64(number(10))})
		}
	}
	return words
}
