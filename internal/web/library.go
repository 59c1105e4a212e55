package web

import "github.com/strateg/strateg/internal/app/classapp"

func showLibrary(r *request) error {
	topic := r.text("topic", "")
	library, err := classapp.Library(r.ctx, classapp.LibraryRequest{Topic: topic, Lang: r.lang})
	if err != nil {
		return err
	}
	return r.render(examPage("library", r.lang.T("Library of tasks", "Библиотека задач"), "/", struct {
		*classapp.LibraryResult
		Topic string
	}{library, topic}))
}

func openLibraryTask(r *request) error {
	library, err := classapp.Library(r.ctx, classapp.LibraryRequest{Name: r.http.PathValue("name"), Lang: r.lang})
	if err != nil {
		return notFound()
	}
	path, err := writtenLink(library.Tasks[0].Rules).path()
	if err != nil {
		return err
	}
	return r.redirect(path + r.tryQuery())
}
