package web

import (
	"errors"
	"html/template"
	"io"
	"io/fs"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/locale"
)

// Escaping is worked out when a template first runs, whatever its data.
func TestEveryTemplateCanBeEscaped(t *testing.T) {
	files, _ := fs.Glob(templateFiles, "templates/*.html")
	views, _ := fs.Glob(templateFiles, "templates/task/*.html")
	for _, file := range append(files, views...) {
		name := strings.TrimSuffix(strings.TrimPrefix(file, "templates/"), ".html")
		if name == "layout" || name == "task" {
			continue
		}
		parsed, err := templateOf(name, locale.EN)
		if err != nil {
			t.Fatal(err)
		}
		if broken, ok := errors.AsType[*template.Error](parsed.ExecuteTemplate(io.Discard, "layout.html", nil)); ok {
			t.Errorf("%s: %v", name, broken)
		}
	}
}
