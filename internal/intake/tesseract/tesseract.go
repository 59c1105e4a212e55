// Package tesseract recognises text with the installed Tesseract program.
package tesseract

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/photo"
	"github.com/strateg/strateg/internal/locale"
)

// Engine is a photo.Engine that runs one process for each job.
type Engine struct{}

// Ready reports whether Tesseract is installed. Its error says how to install it.
func (Engine) Ready(context.Context) error {
	_, err := find()
	return err
}

// Recognise returns Tesseract's table of the words in a picture.
func (Engine) Recognise(ctx context.Context, job photo.Job) (string, error) {
	program, err := find()
	if err != nil {
		return "", err
	}
	arguments := []string{"stdin", "stdout", "-l", job.Language, "-c", "tessedit_create_tsv=1"}
	for _, variable := range job.Variables {
		arguments = append(arguments, "-c", variable.Name+"="+variable.Value)
	}
	arguments = append(arguments, "--psm", job.Segmentation)

	var complaint strings.Builder
	command := exec.CommandContext(ctx, program, arguments...)
	command.Env = append(os.Environ(), "OMP_THREAD_LIMIT=1") // its threads cost more than they save
	command.Stdin = bytes.NewReader(job.PNG)
	command.Stderr = &complaint
	table, err := command.Output()
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err == nil:
		return string(table), nil
	case strings.Contains(complaint.String(), "Failed loading language"):
		return "", missingLanguage(job.Language)
	}
	return "", fault.New("tesseract-failed", "Tesseract failed: %s", "Tesseract завершился с ошибкой: %s",
		fault.Quote(err.Error()+" "+complaint.String()))
}

// find returns the path of the program.
func find() (string, error) {
	places := []string{"tesseract"}
	if runtime.GOOS == "windows" { // its installer leaves PATH alone
		roots := []string{os.Getenv("ProgramFiles"), filepath.Join(os.Getenv("LocalAppData"), "Programs")}
		for _, root := range roots {
			places = append(places, filepath.Join(root, "Tesseract-OCR", "tesseract.exe"))
		}
	}
	for _, place := range places {
		program, err := exec.LookPath(place)
		if err == nil {
			return program, nil
		}
	}
	return "", fault.New("no-tesseract",
		"Reading a photo or a scan needs the program Tesseract with its Russian data. %s",
		"Чтобы прочитать фото или скан, нужна программа Tesseract с русским языком. %s", advice())
}

// missingLanguage is the error for a model that is not installed. Only the
// Russian one is essential.
func missingLanguage(language string) error {
	if language != photo.Russian {
		return photo.ErrNoLanguage
	}
	return fault.New("no-tesseract",
		"Reading a photo or a scan needs Tesseract's Russian data, which is not installed. %s",
		"Чтобы прочитать фото или скан, программе Tesseract нужен русский язык, а он не установлен. %s", advice())
}

// advice says how to install Tesseract on this system.
func advice() locale.Text {
	release, _ := os.ReadFile("/etc/os-release") // only Linux has it
	return installation(runtime.GOOS, string(release))
}
