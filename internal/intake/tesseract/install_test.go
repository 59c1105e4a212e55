package tesseract

import (
	"strings"
	"testing"
)

func TestInstallationFitsTheSystem(t *testing.T) {
	for _, c := range []struct{ goos, release, want string }{
		{"linux", "ID=linuxmint\nID_LIKE=\"ubuntu debian\"\n", "apt install tesseract-ocr tesseract-ocr-rus"},
		{"linux", "NAME=\"Search\"\nID=fedora\n", "dnf install"},
		{"darwin", "", "brew install"},
		{"windows", "", "winget install"},
		{"freebsd", "", "“rus”"},
	} {
		if got := installation(c.goos, c.release).En; !strings.Contains(got, c.want) {
			t.Errorf("%s %q: got %q", c.goos, c.release, got)
		}
	}
}
