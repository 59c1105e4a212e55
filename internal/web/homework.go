package web

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/classroom/export"
	"github.com/strateg/strateg/internal/web/link"
)

// The paths of a student's pages. The token of a classapp.Homework follows.
const (
	homeworkPath = "/homework/"
	reviewPath   = "/review/"
)

func (s *Server) homeworkRoutes() {
	s.handle("GET "+homeworkPath+"{link}", showHomework)
	s.handle("GET "+reviewPath+"{link}", showReview)
	s.handle("GET "+reviewPath+"{link}/{question}", showPractice)
	s.handle("GET /qr/{link}", showQRCode)
}

// HomeworkPath returns the path of a student's sheet, or of its review if it has answers.
func HomeworkPath(h classapp.Homework) (string, error) {
	token, err := link.Pack(h)
	if h.Answers != nil {
		return reviewPath + token, err
	}
	return homeworkPath + token, err
}

// HomeworkIn reads a student's link, made for any server or site, or its token alone.
func HomeworkIn(address string) (classapp.Homework, error) {
	_, _, token := cutStudentLink(strings.TrimSpace(address))
	h, err := link.Unpack[classapp.Homework](token)
	// A messenger takes a last hyphen or underscore for punctuation, and leaves it out of the link.
	for _, lost := range []string{"-", "_"} {
		if err == nil {
			break
		}
		if whole, stillErr := link.Unpack[classapp.Homework](token + lost); stillErr == nil {
			h, err = whole, nil
		}
	}
	h.Lang, _ = locale.Parse(string(h.Lang)) // an unknown one is none
	return h, err
}

// cutStudentLink returns the three parts of a student's link.
func cutStudentLink(address string) (site, page, token string) {
	token = address
	start := max(strings.LastIndex(address, homeworkPath), strings.LastIndex(address, reviewPath))
	if start >= 0 {
		name, rest, _ := strings.Cut(address[start+1:], "/")
		site, page, token = address[:start], "/"+name+"/", rest
	}
	if end := strings.IndexAny(token, "/?#"); end >= 0 {
		token = token[:end]
	}
	return site, page, token
}

func (r *request) studentLink(name, address string) studentLink {
	site, page, token := cutStudentLink(address)
	shown := studentLink{Name: name, Address: address, Path: page + token, QRPath: "/qr/" + token}
	if site != r.address() {
		shown.QRPath += "?" + url.Values{"site": {site}}.Encode()
	}
	return shown
}

// linkedHomework reads the link in the path. The page takes the sheet's language,
// unless the student has chosen one.
func (r *request) linkedHomework() (classapp.Homework, error) {
	h, err := HomeworkIn(r.http.PathValue("link"))
	r.lang = cmp.Or(r.chosenLang, h.Lang, r.lang)
	return h, err
}

func studentPage[T any](template, title string, data T) page {
	p := classPage(template, title, data)
	p.Section = ""
	return p
}

// A homeworkPage is a student's sheet, with the fields for the answers.
type homeworkPage struct {
	*classapp.HandInResult
	Path      string
	NeedsName bool
	Problem   *fault.Report

	typed []string
}

// Typed returns what the student has typed for the question of a label.
func (p homeworkPage) Typed(label string) string {
	i := slices.Index(p.Labels, label)
	if i < 0 || i >= len(p.typed) {
		return ""
	}
	return p.typed[i]
}

func showHomework(r *request) error {
	h, err := r.linkedHomework()
	if err != nil {
		return err
	}
	if h.Answers != nil {
		return r.redirect(reviewPath + r.http.PathValue("link"))
	}
	var asked classapp.HandInRequest
	if err := asked.Declare().Read(r.form); err != nil {
		return err
	}
	asked.Homework = h
	asked.Lang = r.lang
	sheet, err := classapp.HandIn(asked)
	if sheet == nil {
		return err
	}
	p := studentPage("homework", r.lang.T("Homework", "Домашнее задание"), homeworkPage{
		HandInResult: sheet,
		Path:         homeworkPath + r.http.PathValue("link"),
		NeedsName:    h.Name == "",
		Problem:      r.report(err),
		typed:        asked.Answers,
	})
	p.Scripts = append(p.Scripts, "homework.js")
	return r.render(p)
}

// A reviewPage is a student's marked sheet.
type reviewPage struct {
	*classapp.ReviewResult
	Path      string
	Solutions []string // the path of each task's worked solution
}

// Mark returns "right", "wrong", or nothing for a question that was not answered.
func (reviewPage) Mark(correct *bool) string { return markOf(correct) }

// PracticePath returns the path of the practice on a question.
func (p reviewPage) PracticePath(label string) string { return p.Path + "/" + url.PathEscape(label) }

func showReview(r *request) error {
	h, err := r.linkedHomework()
	if err != nil {
		return err
	}
	review, err := classapp.Review(r.ctx, classapp.ReviewRequest{Homework: h, Lang: r.lang, Meter: r.meter})
	if err != nil {
		return err
	}
	shown := reviewPage{ReviewResult: review, Path: reviewPath + r.http.PathValue("link")}
	for _, task := range review.Tasks {
		path, err := writtenLink(task.Task(r.lang).Rules.String()).path()
		if err != nil {
			return err
		}
		shown.Solutions = append(shown.Solutions, path+"/solution")
	}
	return r.render(studentPage("review", r.lang.T("Your review", "Разбор работы"), shown))
}

func showPractice(r *request) error {
	h, err := r.linkedHomework()
	if err != nil {
		return err
	}
	var asked classapp.PractiseRequest
	if err := asked.Declare().Read(r.form); err != nil {
		return err
	}
	asked.ReviewRequest = classapp.ReviewRequest{Homework: h, Lang: r.lang, Meter: r.meter}
	asked.Question = r.http.PathValue("question")
	practice, err := classapp.Practise(r.ctx, asked)
	if err != nil {
		return err
	}
	shown := struct {
		*classapp.PractiseResult
		Review, Path, Next, TaskPath string
		Round                        int
		Trial                        *trial
	}{PractiseResult: practice, Review: reviewPath + r.http.PathValue("link"), Round: asked.Round}
	shown.Path = shown.Review + "/" + url.PathEscape(asked.Question)
	shown.Next = shown.Path + "?round=" + strconv.Itoa(asked.Round+1)
	shown.TaskPath, err = writtenLink(practice.Rules).path()
	if err != nil {
		return err
	}
	task := practice.Task.Task(r.lang)
	task.Meter = r.meter
	shown.Trial, err = r.tryAnswers(task, shown.TaskPath)
	if err != nil {
		return err
	}
	return r.render(studentPage("review_practice", r.lang.T("Work on a mistake", "Работа над ошибкой"), shown))
}

// showQRCode shows a student's link for their phone to scan from the teacher's screen.
func showQRCode(r *request) error {
	h, err := HomeworkIn(r.http.PathValue("link"))
	if err != nil {
		return err
	}
	site := r.address()
	if address := r.text("site", ""); address != "" {
		site, err = classapp.ParseSite(address)
	}
	if err != nil {
		return err
	}
	path, err := HomeworkPath(h)
	if err != nil {
		return err
	}
	code, err := export.NewQRCode(site + path)
	if err != nil {
		return err
	}
	return r.render(classPage("qr", r.lang.T("QR code", "QR-код"), struct {
		Title, Address string
		Code           export.QRCode
	}{h.Title(r.lang), site + path, code}))
}
