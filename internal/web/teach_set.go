package web

import (
	"cmp"
	"mime"
	"path"
	"strings"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/web/link"
)

// A variantsLink is what the link of a set of variants holds: enough to make them again.
type variantsLink struct {
	Family  string           `json:"family,omitempty"`
	Like    string           `json:"like,omitempty"` // the rules of the model tasks
	Seed    string           `json:"seed"`
	Count   int              `json:"count"`
	Names   []string         `json:"names,omitempty"`
	Lang    locale.Lang      `json:"lang"`
	Wording classapp.Wording `json:"wording,omitempty"`
	Site    string           `json:"site,omitempty"` // where the students' links lead, if not to this app
}

func linkTo(made *classapp.GenerateResult) variantsLink {
	content := variantsLink{
		Family:  made.Family,
		Like:    made.Like,
		Seed:    made.Seed,
		Count:   len(made.Variants),
		Lang:    made.Lang,
		Wording: made.Wording,
		Site:    made.Site,
	}
	for _, variant := range made.Variants {
		if variant.Name != "" {
			content.Names = append(content.Names, variant.Name)
		}
	}
	return content
}

func (r *request) goToVariants(content variantsLink) error {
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
	lang, isKnown := locale.Parse(string(content.Lang))
	if !isKnown || content.Seed == "" || content.Count < max(len(content.Names), 1) {
		return nil, link.Damaged()
	}
	asked := classapp.GenerateRequest{
		Families: []string{content.Family},
		Wording:  content.Wording,
		Names:    content.Names,
		Count:    content.Count,
		Seed:     content.Seed,
		Site:     r.address(),
		Lang:     lang,
	}
	if content.Site != "" {
		asked.Site, err = classapp.ParseSite(content.Site)
	}
	if content.Like != "" && err == nil {
		asked.Like, err = r.readModels(asked, examapp.File{Data: []byte(content.Like)})
	}
	if err != nil {
		return nil, err
	}
	return r.generate(asked)
}

// A variantsPage is the teacher's page of a set.
type variantsPage struct {
	*classapp.GenerateResult
	Path     string
	Links    []studentLink
	IsLocal  bool // the links open on this computer only
	Caution  locale.Text
	Exports  []exportGroup
	Key      []doc.Block
	Summary  string
	Warnings []fault.Report
	Answers  answersForm
}

// A studentLink is a link to send to one student.
type studentLink struct {
	Name    string
	Note    string // such as the score
	Address string // whole
	Path    string // opens it in this app
	QRPath  string
}

func showVariants(r *request) error {
	if r.form.Has("site") {
		return moveLinks(r)
	}
	made, err := r.linkedVariants()
	if err != nil {
		return err
	}
	shown := variantsPage{
		GenerateResult: made,
		Path:           "/teach/" + r.http.PathValue("link"),
		IsLocal:        isLocal(made.Site),
		Caution:        classapp.HomeworkCaution(),
		Exports:        exportGroups(r.lang),
		Key:            []doc.Block{made.KeyTable()},
		Summary:        made.Origin(r.lang),
		Warnings:       made.PrintWarnings(nil),
		Answers:        answersForm{Labels: made.Labels},
	}
	for _, v := range made.Variants {
		shown.Links = append(shown.Links, r.studentLink(v.Title(r.lang), v.Link))
	}
	return r.render(classPage("variants", r.lang.T("Variants", "Варианты"), shown))
}

// moveLinks answers the form that names the site to which the students' links lead.
func moveLinks(r *request) error {
	content, err := link.Unpack[variantsLink](r.http.PathValue("link"))
	if err != nil {
		return err
	}
	content.Site = ""
	if address := r.text("site", ""); address != "" {
		content.Site, err = classapp.ParseSite(address)
	}
	if err != nil {
		return err
	}
	return r.goToVariants(content)
}

// An exportFile is a file that a teacher can download.
type exportFile struct{ Name, Title string }

// An exportGroup is the files for one purpose.
type exportGroup struct {
	Title string
	Files []exportFile
}

// exportGroups leaves out the files of links, which stand with the links themselves.
func exportGroups(lang locale.Lang) []exportGroup {
	titles := map[string]string{
		"variants":  lang.T("Variants", "Варианты"),
		"key":       lang.T("Key", "Ключ"),
		"solutions": lang.T("Solutions", "Решения"),
		"answers":   lang.T("Answer sheet", "Бланк ответов"),
		"moodle":    lang.T("Quiz", "Тест"),
	}
	group := func(title string, formats ...string) exportGroup {
		g := exportGroup{Title: title}
		names, _ := classapp.ExportNames(formats, false) // the formats are known
		if formats[0] != "json" {
			names = names[:len(names)-1] // the key comes with every format
		}
		for _, name := range names {
			g.Files = append(g.Files, exportFile{name, titles[strings.TrimSuffix(name, path.Ext(name))]})
		}
		return g
	}
	return []exportGroup{
		group(lang.T("To print", "Для печати"), "pdf"),
		group(lang.T("To edit", "Для правки"), "docx", "md"),
		group(lang.T("For marking", "Для проверки"), "json", "csv", "xlsx"),
		group(lang.T("For Moodle", "Для Moodle"), "moodle", "gift"),
	}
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
	fileType := cmp.Or(mime.TypeByExtension(path.Ext(file.Name)), "application/octet-stream")
	return r.download(file.Name, fileType, file.Data)
}

// export returns one file of a set, or all of them as an archive.
func (r *request) export(made *classapp.GenerateResult, name string) (examapp.File, error) {
	if err := r.heavy(); err != nil {
		return examapp.File{}, err
	}
	if name == allExports {
		asked := classapp.ExportRequest{Variants: made, Formats: []string{classapp.AllFormats}}
		files, err := classapp.Export(r.ctx, asked)
		return examapp.File{Name: name, Data: classapp.Zip(files)}, err
	}
	file, found, err := classapp.ExportFile(r.ctx, made, name)
	if err == nil && !found {
		return file, notFound()
	}
	return file, err
}
