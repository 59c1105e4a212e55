package classapp

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/stones/wording"
)

// oddNames would break a format that took them for its own syntax.
var oddNames = []string{`=SUM(A1)`, `<b>Ёж</b> & "Ко"`, `a::b {=1} ~x #y \ -> z`, `007`, `_x0041_`}

func exported(t *testing.T, r GenerateRequest, formats ...string) (*GenerateResult, map[string][]byte) {
	t.Helper()
	set := mustGenerate(t, r)
	files, err := Export(t.Context(), ExportRequest{Variants: set, Formats: formats})
	if err != nil {
		t.Fatal(err)
	}
	byName := map[string][]byte{}
	for _, file := range files {
		byName[file.Name] = file.Data
	}
	return set, byName
}

func oddClass(family string) GenerateRequest {
	return GenerateRequest{Families: []string{family}, Seed: "a/b {c}", Lang: locale.RU, Names: oddNames}
}

func TestGIFTParses(t *testing.T) {
	node := need.Program(t, "node")
	if exec.Command(node, "-e", `require("gift-pegjs")`).Run() != nil {
		need.Missing(t, "the npm package gift-pegjs, on NODE_PATH")
	}
	for _, family := range []string{"two-heaps", "guards"} {
		set, files := exported(t, oddClass(family), "gift")
		parse := exec.Command(node, "-e", `console.log(JSON.stringify(require("gift-pegjs").parse(require("fs").readFileSync(0, "utf8"))
			.filter(q => q.type != "Category").map(q => ({title: q.title, stem: q.stem.text, choices: q.choices.map(c =>
				({weight: c.weight, text: String(c.text.text ?? c.text.number), feedback: c.feedback?.text}))}))))`)
		parse.Stdin, parse.Stderr = bytes.NewReader(files["moodle.gift"]), os.Stderr
		output, err := parse.Output()
		var questions []struct {
			Title, Stem string
			Choices     []struct {
				Weight         int
				Text, Feedback string
			}
		}
		if err != nil || json.Unmarshal(output, &questions) != nil || len(questions) != 3*len(oddNames) {
			t.Fatalf("%v: %d questions in\n%s", err, len(questions), files["moodle.gift"])
		}
		for i, q := range questions {
			v, feedback := set.Variants[i/3], 0
			if !strings.Contains(q.Title, strings.ReplaceAll(v.Name, "->", "→")) || !strings.Contains(q.Stem, v.Tasks[0].Statement.Questions[i%3].Text) {
				t.Errorf("question %d is %q: %s", i, q.Title, q.Stem)
			}
			for _, choice := range q.Choices {
				right := strings.Join(strings.FieldsFunc(choice.Text, func(r rune) bool { return r < '0' || r > '9' }), " ") == wording.Numbers(v.Answers[i%3], " ")
				if right != (choice.Weight == 100) || right != (choice.Feedback == "") {
					t.Errorf("%s: the key says %v, and the quiz %+v", q.Title, v.Answers[i%3], choice)
				} else if !right {
					feedback++
				}
			}
			if feedback == 0 || feedback == len(q.Choices) {
				t.Errorf("%s: %+v", q.Title, q.Choices)
			}
		}
	}
}

func TestMoodleHasOneClozePerVariant(t *testing.T) {
	set, files := exported(t, oddClass("overshoot"), "moodle")
	var quiz struct {
		Questions []struct {
			Type string `xml:"type,attr"`
			Name string `xml:"name>text"`
			Text string `xml:"questiontext>text"`
		} `xml:"question"`
	}
	if err := xml.Unmarshal(files["moodle.xml"], &quiz); err != nil || len(quiz.Questions) != 1+len(oddNames) {
		t.Fatal(err, quiz)
	}
	field := regexp.MustCompile(`\{1:(NUMERICAL|SHORTANSWER):=([^~}]+)((?:~=[^~}#]+)*)(?:~%0%[\d ,;]+#[^~}]+)+\}`)
	for i, q := range quiz.Questions[1:] {
		v, fields := set.Variants[i], field.FindAllStringSubmatch(q.Text, -1)
		if q.Type != "cloze" || !strings.HasSuffix(q.Name, v.Name) || len(fields) != 3 || strings.Count(q.Text, "{") != 3 {
			t.Fatalf("%+v", q)
		}
		for j, f := range fields {
			pair := len(v.Answers[j]) > 1
			if f[2] != wording.Numbers(v.Answers[j], " ") || pair && (f[1] != "SHORTANSWER" || !strings.Contains(f[3], wording.Numbers(v.Answers[j], ", "))) {
				t.Errorf("the key says %v, and the field is %s", v.Answers[j], f[0])
			}
		}
	}
}

func TestPDFsHoldTheVariants(t *testing.T) {
	pdftotext := need.Program(t, "pdftotext")
	pages := func(pdf []byte) []string {
		read := exec.Command(pdftotext, "-layout", "-", "-")
		read.Stdin = bytes.NewReader(pdf)
		text, err := read.Output()
		if err != nil {
			t.Fatal(err)
		}
		all := strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
		for i, page := range all {
			all[i] = strings.Join(strings.Fields(page), " ")
		}
		return all
	}
	request := oddClass("shrinking")
	if request.Count = 80; testing.Short() {
		request.Count = 6
	}
	set, files := exported(t, request)
	worksheets, key, solutions := pages(files["variants.pdf"]), pages(files["key.pdf"]), strings.Join(pages(files["solutions.pdf"]), " ")
	if len(key) != 1 || strings.Contains(solutions, "?") {
		t.Errorf("the key has %d pages, or the solutions lack a sign", len(key))
	}
	for _, v := range set.Variants {
		whole := strings.Join(strings.Fields(v.Text), " ")
		if !slices.ContainsFunc(worksheets, func(page string) bool {
			return strings.Contains(page, whole) && strings.Contains(page, v.Title(locale.RU))
		}) {
			t.Errorf("no page holds the whole of variant %d", v.Number)
		}
		row := strings.Join(strings.Fields(fmt.Sprint(v.Number, " ", v.Name, " ", v.Answers[0][0], " ", wording.Numbers(v.Answers[1], ", "), " ", v.Answers[2][0])), " ")
		if !strings.Contains(key[0], row) || !strings.Contains(solutions, "Ответ: "+wording.Numbers(v.Answers[1], " ")) {
			t.Errorf("the key or the solutions lack %s", row)
		}
	}
}

func TestWordFileHoldsTheVariants(t *testing.T) {
	set, files := exported(t, oddClass("three-moves"), "docx")
	archive, err := zip.NewReader(bytes.NewReader(files["variants.docx"]), int64(len(files["variants.docx"])))
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	for _, part := range archive.File {
		content, _ := part.Open()
		for decoder := xml.NewDecoder(content); ; {
			token, err := decoder.Token()
			if err == io.EOF {
				break
			} else if err != nil {
				t.Fatal(part.Name, err)
			} else if data, ok := token.(xml.CharData); ok {
				text.WriteString(strings.ReplaceAll(string(data), "\u00a0", " "))
			}
		}
	}
	for _, v := range set.Variants {
		for _, want := range []string{v.Name, v.Tasks[0].Statement.Game[2], v.Tasks[0].Statement.Questions[2].Text} {
			if !strings.Contains(text.String(), want) {
				t.Errorf("the file lacks %s", want)
			}
		}
	}
}

func TestExportsRepeatAndKeepNames(t *testing.T) {
	set, first := exported(t, oddClass("token"), "all")
	if _, second := exported(t, oddClass("token"), "all"); !cmp.Equal(first, second) {
		t.Error("one seed gave different files")
	}
	for _, guarded := range []string{";'=SUM(A1);", ";'007;"} {
		if !bytes.Contains(first["key.csv"], []byte(guarded)) {
			t.Errorf("key.csv lacks %s", guarded)
		}
	}
	// The blank sheet of answers, marked by either key, names everyone as the roster did.
	for _, key := range []string{"key.json", "key.csv"} {
		asked := MarkRequest{Key: examapp.File{Data: first[key]}, Answers: examapp.File{Data: first["answers.xlsx"]}}
		marks, err := Mark(t.Context(), asked)
		if err != nil || len(marks.Absent) != len(set.Variants) || len(marks.Students)+len(marks.Warnings) > 0 {
			t.Fatalf("%s: %v %+v", key, err, marks)
		}
		for _, format := range []string{"csv", "xlsx"} {
			file, _ := marks.Sheet(format)
			list, err := ReadRoster(locale.RU, file)
			if err != nil || !slices.Equal(list.Names, oddNames) {
				t.Errorf("%s: %+v %v", format, list, err)
			}
		}
	}
}

func BenchmarkExport300(b *testing.B) {
	for b.Loop() {
		set := mustGenerate(b, GenerateRequest{Count: 300, Seed: "1", Lang: locale.RU})
		if _, err := Export(b.Context(), ExportRequest{Variants: set, Formats: []string{AllFormats}}); err != nil {
			b.Fatal(err)
		}
	}
}
