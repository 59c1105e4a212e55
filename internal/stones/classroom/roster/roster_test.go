package roster

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/need"
)

// gist returns the names, and after a "!" the codes of the warnings or of the error.
func gist(data []byte) string {
	r, err := Read(data)
	if err != nil {
		return "! " + fault.From(err).Code
	}
	text := strings.Join(r.Names, " | ")
	for i, warning := range r.Warnings {
		if i == 0 {
			text += " !"
		}
		text += " " + warning.Code
	}
	return text
}

// examples returns the lists of testdata/lists.txt, each with its gist.
func examples(t testing.TB) (lists, gists []string) {
	data, err := os.ReadFile("testdata/lists.txt")
	if err != nil {
		t.Fatal(err)
	}
	list := ""
	for line := range strings.Lines(string(data)) {
		want, isLast := strings.CutPrefix(line, "=>")
		if isLast {
			lists = append(lists, list)
			gists = append(gists, strings.TrimSpace(want))
			list = ""
		} else if !strings.HasPrefix(line, "#") {
			list += line
		}
	}
	return lists, gists
}

func TestLists(t *testing.T) {
	lists, gists := examples(t)
	for i, list := range lists {
		if got := gist([]byte(list)); got != gists[i] {
			t.Errorf("%s got %s\nwant %s", list, got, gists[i])
		}
	}
}

func TestSchoolWorkbooks(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(need.Shared(t, "class"), "list-*.xlsx"))
	if len(files) == 0 {
		t.Fatal("no lists")
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if got := gist(data); got != "Абдурахманова Гульнара | Алёшин Пётр | Белова Анна | Белова Алина" {
			t.Errorf("%s: %s", file, got)
		}
	}
}

func TestSkippedRowsShowNothingPrivate(t *testing.T) {
	r, err := Read([]byte("№;ФИО;Адрес\n1;Ким Ян;ул. Мира\n2;;ул. Садовая\n;Руководитель: Орлова, 89000000000;\n"))
	if got := fmt.Sprint(r.Skipped); err != nil || got != "[{ 3  no-name} { 4 Руководитель title}]" {
		t.Error(got, err)
	}
}

func TestLikenessOfNames(t *testing.T) {
	for _, c := range []struct {
		name, other     string
		alike, misspelt bool
	}{
		{"Белова А.", "Анна Белова", true, true},
		{"алешин петр", "Алёшин Пётр Ильич", true, true},
		{"Белава Анна", "Белова Анна", false, true},
		{"Абдурахмнаова Гулнара", "Абдурахманова Гульнара", false, true},
		{"Белова Алина", "Белова Анна", false, false},
		{"Ученик 12", "Ученик 13", false, false},
		{"А.", "Анна", false, false},
	} {
		name, other := Words(c.name), Words(c.other)
		if Alike(name, other) != c.alike || Misspelt(name, other) != c.misspelt {
			t.Errorf("%+v", c)
		}
	}
}

func FuzzRead(f *testing.F) {
	lists, _ := examples(f)
	for _, list := range lists {
		f.Add(list)
	}
	f.Fuzz(func(t *testing.T, list string) {
		r, err := Read([]byte(list))
		if err == nil && (len(r.Names) == 0 || slices.Contains(r.Names, "")) {
			t.Errorf("the roster is %q", r.Names)
		}
	})
}
