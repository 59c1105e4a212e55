package web

import (
	"context"
	"image"
	"image/draw"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/strateg/strateg/internal/intake"
	"github.com/strateg/strateg/internal/intake/photo"
	"github.com/strateg/strateg/internal/intake/phototest"
	"github.com/strateg/strateg/internal/intake/tesseract"
	"github.com/strateg/strateg/internal/web/browsertest"
)

// firstQuestion is the test statement down to its first question, whose answer is 14.
func firstQuestion() string {
	text, _, _ := strings.Cut(statement, "Задание 20")
	return strings.NewReplacer("30", "29", "29", "28").Replace(text) // the font's slashed zero is misread
}

func pictureFile(t *testing.T, page *image.Gray) string {
	file := filepath.Join(t.TempDir(), "task.png")
	if err := os.WriteFile(file, phototest.Screenshot(t, page, false), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func browseWith(t *testing.T, handler http.Handler) *browsertest.Tab {
	return browsertest.Open(t, handler, "/?lang=ru")
}

func TestAScreenshotIsAnsweredAndShown(t *testing.T) {
	phototest.NeedTesseract(t)
	b := browse(t, "/?lang=ru")
	b.Look("first-page")
	b.Upload("#photo", pictureFile(t, phototest.Page(t, firstQuestion(), phototest.GoFont(t), 28)))
	b.Want(".answer", "14")
	b.Reload()
	b.Want(".notice.warn", "фото")
	b.Wait("#picture img")
	b.Look("photo")
}

// unsure is Tesseract that reads every number 29 as 39 in English, and cannot decide.
type unsure struct{ tesseract.Engine }

func (u unsure) Recognise(ctx context.Context, job photo.Job) (string, error) {
	table, err := u.Engine.Recognise(ctx, job)
	if job.Language == photo.English {
		table = strings.ReplaceAll(table, "\t29", "\t39")
	}
	return table, err
}

func TestAPictureIsCroppedAndItsDoubtsConfirmed(t *testing.T) {
	phototest.NeedTesseract(t)
	// The lower half has a rule that the user crops away.
	unchecked := strings.Replace(firstQuestion(), "1 ≤ S ≤ 28", "S ≥ 1", 1) // no range rules 39 out
	task := phototest.Page(t, unchecked, phototest.GoFont(t), 28)
	extra := phototest.Page(t, "Игрок не может повторять ход соперника, если в куче много камней.", phototest.GoFont(t), 28)
	page := image.NewGray(image.Rect(0, 0, task.Rect.Dx(), 2*task.Rect.Dy()))
	draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(page, task.Rect, task, image.Point{}, draw.Src)
	draw.Draw(page, extra.Rect.Add(image.Pt(0, task.Rect.Dy())), extra, image.Point{}, draw.Src)

	b := browseWith(t, New(Options{Tools: intake.Tools{OCR: unsure{}}}))
	b.Click("#crop-first")
	b.Upload("#file", pictureFile(t, page))
	b.Wait("#cropper")
	b.Eval(`document.querySelector("[data-edges='right bottom']").focus()`)
	b.Press(strings.Repeat(kb.ArrowUp, 25))
	b.Look("crop")
	b.Click("#crop-turn")
	b.Click("#crop-done")

	b.Wait(".doubt img")
	b.Want(".doubt [data-rival]", "39")
	b.Wait("#picture img")
	if strings.Contains(b.Text("#source"), "повторять") {
		t.Error("the cropped part was read")
	}
	b.Look("doubts")
	b.Click("#confirm-words")
	b.Want(".answer", "14")
	b.Wait("#picture img")
}

func TestALargePhotoIsScaledDownAndWaitsItsTurn(t *testing.T) {
	s := New(Options{Workers: 1})
	var received atomic.Int64
	b := browseWith(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		received.Store(max(received.Load(), r.ContentLength))
		s.ServeHTTP(w, r)
	}))
	if err := s.heavy.enter(t.Context()); err != nil {
		t.Fatal(err)
	}
	// The picture is pasted, so that the test does not wait for the answer.
	b.Eval(`(() => {
		const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
		canvas.getContext("2d").fillRect(0, 0, 90, 90);
		canvas.toBlob((blob) => {
			const clipboardData = new DataTransfer();
			clipboardData.items.add(new File([blob, new Uint8Array(3e6)], "photo.jpg", { type: blob.type }));
			document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
		}, "image/jpeg");
	})()`)
	b.Until(`document.querySelector(".reading").textContent.includes("в очереди: 1")`)
	s.heavy.leave()
	b.Want("#compose", "нельзя прочитать изображение")
	b.Until(`document.querySelector("#picture img")?.naturalWidth == 2828`)
	if received.Load() > 1<<20 {
		t.Errorf("%d bytes were sent", received.Load())
	}
}
