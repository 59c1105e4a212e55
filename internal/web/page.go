package web

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"net/http"
	"strings"
	"sync"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

//go:embed templates
var templateFiles embed.FS

// A page is a template, with what the layout shows around it.
type page struct {
	Template string // templates/NAME.html, which is given Data
	Title    string
	Section  string   // the path of its item in the navigation
	Styles   []string // files under static, besides the common ones
	Scripts  []string // likewise; they are modules
	Status   int      // 200 if zero
	Data     any
}

type section struct{ Path, Icon, Name string }

func sections(lang locale.Lang) []section {
	return []section{
		{"/", "solve", lang.T("Solve", "Решить")},
		{"/practise", "target", lang.T("Practise", "Тренажёр")},
		{"/play", "play", lang.T("Play", "Играть")},
		{"/teach", "teach", lang.T("Teachers", "Учителю")},
		{otherGames, "dice", lang.T("More", "Ещё")},
	}
}

// otherGames is the section of the games that are not in the exam.
const otherGames = "/games"

func showOtherGames(r *request) error {
	return r.render(examPage("games", r.lang.T("Other games", "Другие игры"), otherGames, struct{}{}))
}

// render answers with a page.
func (r *request) render(p page) error {
	parsed, err := templateOf(p.Template, r.lang)
	if err != nil {
		return app.Crashed(err)
	}
	other, query := locale.RU, r.http.URL.Query()
	if r.lang == locale.RU {
		other = locale.EN
	}
	query.Set("lang", string(other))
	theme := r.cookie("theme")
	if theme != "light" && theme != "dark" {
		theme = ""
	}
	var body bytes.Buffer
	err = parsed.ExecuteTemplate(&body, "layout.html", struct {
		page
		Sections                  []section
		Lang, Other               locale.Lang
		OtherLink, Theme, Version string
	}{p, sections(r.lang), r.lang, other, "?" + query.Encode(), theme, app.Version()})
	if err != nil {
		return app.Crashed(err)
	}
	return r.send(cmp.Or(p.Status, http.StatusOK), htmlType, body.Bytes())
}

type templateKey struct {
	name string
	lang locale.Lang
}

var parsedTemplates sync.Map // of *template.Template by templateKey

// templateOf parses a page when it is first shown. Every page may use the
// templates that are defined under templates/parts. The page "task/tree" is
// templates/task.html with the definitions of templates/task/tree.html.
func templateOf(name string, lang locale.Lang) (*template.Template, error) {
	key := templateKey{name, lang}
	if known, ok := parsedTemplates.Load(key); ok {
		return known.(*template.Template), nil
	}
	frame, _, hasView := strings.Cut(name, "/")
	source, err := templateFiles.ReadFile("templates/" + frame + ".html")
	if err != nil {
		return nil, err
	}
	files := []string{"templates/layout.html", "templates/parts/*.html"}
	if hasView {
		files = append(files, "templates/"+name+".html")
	}
	parsed, err := template.New("content").Funcs(templateFuncs(lang)).Parse(string(source))
	if err == nil {
		parsed, err = parsed.ParseFS(templateFiles, files...)
	}
	if err == nil {
		parsedTemplates.Store(key, parsed)
	}
	return parsed, err
}

func templateFuncs(lang locale.Lang) template.FuncMap {
	return template.FuncMap{
		"t":           lang.T,
		"text":        func(text locale.Text) string { return text.In(lang) },
		"count":       func(n int, en, ru string) string { return locale.Count(n, en, ru).In(lang) },
		"doc":         doc.Fragment,
		"blocks":      func(blocks []doc.Block) template.HTML { return blocksHTML(lang, blocks) },
		"fault":       func(report fault.Report) string { return report.DescribeOnPage(lang) },
		"prose":       doc.Prose,
		"maxUploadMB": func() int { return maxUpload >> 20 },
		"asset":       assetPath,
		"add":         func(a, b int) int { return a + b },
		"icon": func(name string) template.HTML {
			return template.HTML(fmt.Sprintf(`<svg class="icon" aria-hidden="true"><use href="%s#%s"/></svg>`,
				assetPath("icons.svg"), template.HTMLEscapeString(name)))
		},
	}
}
