package web

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
)

const (
	maxParts = 200
	maxFiles = 10
)

// readBody fills the request's form and files. Uploads stay in memory, and are
// gone with the request.
func (r *request) readBody(most int64) error {
	if r.http.Method != http.MethodPost {
		return nil
	}
	body, err := r.receive(most)
	if err != nil {
		return err
	}
	kind, parameters, _ := mime.ParseMediaType(r.http.Header.Get("Content-Type"))
	switch {
	case kind == "multipart/form-data":
		return r.readParts(multipart.NewReader(body, parameters["boundary"]))
	case r.isAPI(): // curl calls any body a form
		r.files = []examapp.File{{Data: body.Bytes()}}
		return nil
	}
	fields, err := url.ParseQuery(body.String())
	if err != nil {
		return brokenBody()
	}
	for name, values := range fields {
		r.form[name] = values
	}
	return nil
}

// receive reads the body. Only so many large ones are in memory at once.
func (r *request) receive(most int64) (*bytes.Buffer, error) {
	if r.http.ContentLength > most {
		return nil, tooLarge(most)
	}
	body := &bytes.Buffer{}
	source := http.MaxBytesReader(r.w, r.http.Body, most)
	_, err := body.ReadFrom(io.LimitReader(source, maxForm+1))
	if err == nil && body.Len() > maxForm {
		if err := r.server.uploads.enter(r.ctx); err != nil {
			return nil, err
		}
		r.uploading = true
		body.Grow(max(int(r.http.ContentLength)-body.Len(), 0) + bytes.MinRead)
		_, err = body.ReadFrom(source)
	}
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge(most)
	} else if err != nil {
		return nil, brokenBody()
	}
	return body, nil
}

func (r *request) readParts(parts *multipart.Reader) error {
	for range maxParts {
		part, err := parts.NextPart()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return brokenBody()
		}
		data, err := io.ReadAll(part)
		switch {
		case err != nil:
			return brokenBody()
		case part.FileName() != "" && len(r.files) == maxFiles:
			return fault.Limit("request-too-large", "Send at most %d files at once.", "За один раз можно отправить не больше %d файлов.", maxFiles)
		case part.FileName() != "":
			r.files = append(r.files, examapp.File{Name: part.FileName(), Data: data})
			r.fileFields = append(r.fileFields, part.FormName())
		case len(data) > 0 || r.isAPI(): // a field for a file is sent empty if none is chosen
			r.form.Add(part.FormName(), string(data))
		}
	}
	return brokenBody()
}

func tooLarge(most int64) *fault.Error {
	if most < 1<<20 {
		return fault.Limit("request-too-large", "This page takes at most %d KB.", "Сюда можно отправить не больше %d КБ.", most>>10)
	}
	return fault.Limit("request-too-large", "The server takes at most %d MB at once.", "Сервер принимает не больше %d МБ за один раз.", most>>20)
}

func brokenBody() *fault.Error {
	return badParameter("The request was cut short or garbled. Send it again.", "Запрос оборван или испорчен. Отправьте его ещё раз.")
}
