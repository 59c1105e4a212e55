package tesseract

import (
	"strings"

	"github.com/strateg/strateg/internal/locale"
)

// installation says how to install Tesseract with Russian on a system, which on
// Linux is known by its /etc/os-release.
func installation(goos, release string) locale.Text {
	if goos == "windows" {
		return locale.T(
			"Run “winget install --interactive UB-Mannheim.TesseractOCR” and, in the installer, tick Russian under “Additional language data”.",
			"Выполните «winget install --interactive UB-Mannheim.TesseractOCR» и в установщике отметьте Russian в разделе «Additional language data».")
	}
	family := goos
	for line := range strings.Lines(release) {
		if key, value, _ := strings.Cut(line, "="); key == "ID" || key == "ID_LIKE" {
			family += " " + value
		}
	}
	for _, system := range []struct{ name, command string }{
		{"darwin", "brew install tesseract tesseract-lang"},
		{"altlinux", "apt-get install tesseract tesseract-langpack-ru tesseract-langpack-en"},
		{"debian", "sudo apt install tesseract-ocr tesseract-ocr-rus"},
		{"ubuntu", "sudo apt install tesseract-ocr tesseract-ocr-rus"},
		{"fedora", "sudo dnf install tesseract tesseract-langpack-rus"},
		{"arch", "sudo pacman -S tesseract tesseract-data-rus tesseract-data-eng"},
		{"suse", "sudo zypper install tesseract-ocr tesseract-ocr-traineddata-russian"},
		{"alpine", "apk add tesseract-ocr tesseract-ocr-data-rus tesseract-ocr-data-eng"},
	} {
		if strings.Contains(family, system.name) {
			return locale.T("Install it with: %s", "Установите командой: %s", system.command)
		}
	}
	return locale.T("Install your system's packages of tesseract and of its language “rus”.",
		"Установите из пакетов вашей системы tesseract и его язык «rus».")
}
