package web

import (
	"mime"
	"path"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/web/link"
)

const (
	mostVariants  = 500
	lightVariants = 40 // a class
)

// A variantsLink is what the link of a set of variants holds: enough to make them again.
type variantsLink struct {
	Family string      `json:"family,omitempty"`
	Like   string      `json:"like,omitempty"` // the rules of a model task
	Seed   string      `json:"seed"`
	Count  int         `json:"count"`
	Names  []string    `json:"names,omitempty"`
	Lang   locale.Lang `json:"lang"`
}

func (s *Server) teachRoutes() {
	s.handle("GET /teach", showTeach)
	s.handleUpload("POST /teach", makeVariants)
	s.handle("GET /teach/{link}", showVariants)
	s.handle("GET /teach/{link}/{file}", downloadVariants)
	s.handleUpload("POST /teach/{link}", markByLink)
	s.handle("GET /mark", func(r *request) error { return showMarks(r, nil) })
	s.handleUpload("POST /mark", markByKey)

	parameters := []parameter{
		{Name: "count", Type: "integer", Description: "How many variants to make; 1 by default."},
		{Name: "seed", Type: "string", Description: "The same seed gives the same variants; a new one is drawn by default."},
		{Name: "family", Type: "string", Description: "A topic of the library, such as two-heaps."},
	}
	addOperation(s, operation{Path: "/generate", Summary: "Make checked variants of a family.", Parameters: parameters}, apiGenerate)
	addOperation(s, operation{Path: "/generate", Summary: "Make checked variants of a model task.", Parameters: parameters,
		Body: "The model task, in a file of any kind."}, apiGenerate)
}

// generate makes variants of a family, or of the task in a file.
func (r *request) generate(asked classapp.GenerateRequest, model []examapp.File) (made *classapp.GenerateResult, err error) {
	if asked.Count > mostVariants {
		return nil, tooManyVariants()
	}
	if model != nil || asked.Count > lightVariants || asked.Roster != nil && len(asked.Roster.Data) > lightFile {
		if err := r.heavy(); err != nil {
			return nil, err
		}
	}
	if model != nil {
		if asked.Like, err = examapp.ReadTask(r.ctx, examapp.TaskRequest{Files: model, Tools: r.server.options.Tools, Lang: asked.Lang, SystemLang: r.lang}); err != nil {
			return nil, err
		}
		asked.Lang = asked.Like.Lang
	}
	asked.Lang = asked.Lang.Or(r.lang)
	asked.Meter = r.meter
	made, err = classapp.Generate(r.ctx, asked)
	if err == nil && len(made.Variants) > mostVariants {
		return nil, tooManyVariants()
	}
	return made, err
}

func tooManyVariants() error {
	return fault.Limit("too-many-variants", "The web app makes at most %d variants at once; the command line makes more.",
		"В веб-приложении можно составить не больше %d вариантов за раз; в командной строке — больше.", mostVariants)
}

// count reads the number of variants, which is 0 if none is given.
func (r *request) count() (int, error) {
	count, err := r.number("count", 0)
	if err == nil && count < 1 && r.text("count", "") != "" {
		err = badParameter("The number of variants must be from 1 to %d.", "Число вариантов должно быть от 1 до %d.", mostVariants)
	}
	return count, err
}

func apiGenerate(r *request) (*classapp.GenerateResult, error) {
	count, err := r.count()
	if err != nil {
		return nil, err
	}
	if len(r.files) == 1 && len(r.files[0].Data) == 0 {
		r.files = nil
	}
	return r.generate(classapp.GenerateRequest{Family: r.text("family", ""), Count: count, Seed: r.form.Get("seed"), Lang: r.chosenLang}, r.files)
}

func showTeach(r *request) error {
	form := struct {
		Topics []classapp.Topic
		Model  string
		Most   int
	}{Topics: classapp.Topics(r.lang), Most: mostVariants}
	if token := r.text("task", ""); token != "" {
		content, err := link.Unpack[taskLink](token)
		if err != nil {
			return err
		}
		form.Model = content.Text
	}
	return r.render(examPage("teach", r.lang.T("For teachers", "Учителю"), "/teach", form))
}

// given returns the file of a field, or else what was typed in the field of the
// same name, or else nil.
func (r *request) given(field string) *examapp.File {
	if i := slices.Index(r.fileFields, field); i >= 0 {
		return &r.files[i]
	} else if r.text(field, "") != "" {
		return &examapp.File{Data: []byte(r.form.Get(field))}
	}
	return nil
}

func makeVariants(r *request) (err error) {
	asked := classapp.GenerateRequest{Seed: r.text("seed", ""), Roster: r.given("roster"), Lang: r.lang}
	if asked.Count, err = r.count(); err != nil {
		return err
	} else if asked.Count == 0 && asked.Roster == nil {
		return badParameter("Give the number of variants, or the list of the class.", "Укажите число вариантов или список класса.")
	}
	var model []examapp.File
	if file := r.given("model"); file != nil {
		model = []examapp.File{*file}
	} else {
		asked.Family = r.text("family", "")
	}
	made, err := r.generate(asked, model)
	if err != nil {
		return err
	}
	content := variantsLink{Family: made.Family, Like: made.Like, Seed: made.Seed, Count: len(made.Variants), Lang: made.Lang}
	for _, variant := range made.Variants {
		if variant.Name != "" {
			content.Names = append(content.Names, variant.Name)
		}
	}
	token, err := link.Pack(content)
	if err != nil {
		return err
	}
	return r.redirect("/teach/" + token)
}

// linkedVariants makes the variants of the link in the path again.
func (r *request) linkedVariants() (*classapp.GenerateResult, error) {
	content, err := link.Unpack[variantsLink](r.http.PathValue("link"))
	if err != nil {
		return nil, err
	}
	lang, known := locale.Parse(string(content.Lang))
	if !known || content.Seed == "" || content.Count < max(len(content.Names), 1) {
		return nil, link.Damaged()
	}
	var model []examapp.File
	if content.Like != "" {
		model = []examapp.File{{Data: []byte(content.Like)}}
	}
	made, err := r.generate(classapp.GenerateRequest{Family: content.Family, Count: content.Count, Seed: content.Seed, Lang: lang}, model)
	if err != nil {
		return nil, err
	}
	for i, name := range content.Names {
		made.Variants[i].Name = name
	}
	return made, nil
}

// An exportFile is a file that a teacher can download.
type exportFile struct{ Name, Title string }

// An exportGroup is the files for one purpose.
type exportGroup struct {
	Title string
	Files []exportFile
}

func exportGroups(lang locale.Lang) []exportGroup {
	const toPrint, toEdit, toMark, forMoodle = 0, 1, 2, 3
	groups := []exportGroup{
		toPrint: {Title: lang.T("To print", "Для печати")}, toEdit: {Title: lang.T("To edit", "Для правки")},
		toMark: {Title: lang.T("For marking", "Для проверки")}, forMoodle: {Title: lang.T("For Moodle", "Для Moodle")},
	}
	purposes := map[string]int{".pdf": toPrint, ".docx": toEdit, ".md": toEdit, ".xlsx": toMark, ".csv": toMark, ".json": toMark, ".xml": forMoodle, ".gift": forMoodle}
	titles := map[string]string{
		"variants": lang.T("Variants", "Варианты"), "key": lang.T("Key", "Ключ"), "solutions": lang.T("Solutions", "Решения"),
		"answers": lang.T("Answer sheet", "Бланк ответов"), "moodle": lang.T("Quiz", "Тест"),
	}
	names, _ := classapp.ExportNames([]string{"all"}) // the format is known
	for _, name := range names {
		group := &groups[purposes[path.Ext(name)]]
		group.Files = append(group.Files, exportFile{name, titles[strings.TrimSuffix(name, path.Ext(name))]})
	}
	return groups
}

func showVariants(r *request) error {
	made, err := r.linkedVariants()
	if err != nil {
		return err
	}
	// The document is the statements, and then the key, which opens with its table.
	all := made.Document().Blocks
	key := all[slices.IndexFunc(all, func(b doc.Block) bool { _, is := b.(doc.Table); return is }):][:1]
	return r.render(examPage("variants", r.lang.T("Variants", "Варианты"), "/teach", struct {
		*classapp.GenerateResult
		Path     string
		Exports  []exportGroup
		Key      []doc.Block
		Warnings []fault.Report
	}{made, "/teach/" + r.http.PathValue("link"), exportGroups(r.lang), key, made.PrintWarnings(nil)}))
}

const allExports = "strateg-variants.zip"

func downloadVariants(r *request) error {
	made, err := r.linkedVariants()
	if err != nil {
		return err
	}
	file, err := r.export(made, r.http.PathValue("file"))
	if err != nil {
		return err
	}
	return r.download(file.Name, fileType(file.Name), file.Data)
}

// export returns one file of exportGroups, or all of them as an archive.
func (r *request) export(made *classapp.GenerateResult, name string) (examapp.File, error) {
	formats := append(classapp.ExportFormats(), "all")
	chosen := slices.IndexFunc(formats, func(format string) bool {
		names, _ := classapp.ExportNames([]string{format})
		return name == allExports && format == "all" || slices.Contains(names, name) && (name != keyFile || format == "json")
	})
	if chosen < 0 {
		return examapp.File{}, notFound()
	}
	if err := r.heavy(); err != nil {
		return examapp.File{}, err
	}
	files, err := classapp.Export(r.ctx, classapp.ExportRequest{Variants: made, Formats: formats[chosen : chosen+1]})
	if err != nil {
		return examapp.File{}, err
	} else if name == allExports {
		return examapp.File{Name: name, Data: classapp.Zip(files)}, nil
	}
	return files[slices.IndexFunc(files, func(f examapp.File) bool { return f.Name == name })], nil
}

// keyFile comes with every format.
const keyFile = "key.json"

func fileType(name string) string {
	if known := mime.TypeByExtension(path.Ext(name)); known != "" {
		return known
	}
	return "application/octet-stream"
}
