package intake

import (
	"bytes"
	"errors"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/document"
	"github.com/strateg/strateg/internal/intake/pdf"
	"github.com/strateg/strateg/internal/intake/photo"
)

// unsupported says how to convert a file whose format is known but not read.
func unsupported(data []byte) *fault.Error {
	const code = "unsupported-format"
	switch {
	case hasMark(data, 0, "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"):
		// A .docx with a password is wrapped in the container of the old format.
		if bytes.Contains(data, []byte(strings.Join(strings.Split("EncryptedPackage", ""), "\x00"))) {
			return explain(document.ErrEncrypted)
		}
		return fault.New(code,
			"This is an old Office file, such as .doc. Open it in Word or LibreOffice and save it as .docx, or run: soffice --convert-to docx FILE",
			"Это файл старого формата Office, например .doc. Откройте его в Word или LibreOffice и сохраните как .docx либо выполните: soffice --convert-to docx ФАЙЛ")
	case hasMark(data, 4, "ftyphei", "ftyphev", "ftypmif1", "ftypmsf1", "ftypavi"):
		return fault.New(code,
			"This photo is in HEIC or AVIF. Save it as JPEG or take a screenshot of it. On an iPhone, Settings → Camera → Formats → Most Compatible makes JPEG. On a computer, run: heif-convert FILE photo.jpg",
			"Это фото в формате HEIC или AVIF. Сохраните его как JPEG или сделайте его снимок экрана. На iPhone формат JPEG включается так: Настройки → Камера → Форматы → Наиболее совместимый. На компьютере выполните: heif-convert ФАЙЛ photo.jpg")
	case hasMark(data, 0, "II*\x00", "MM\x00*", "AT&TFORM"):
		return fault.New(code, "This scan is in TIFF or DjVu. Open it in a viewer and save or print it as PDF, PNG or JPEG.",
			"Это скан в формате TIFF или DjVu. Откройте его в программе просмотра и сохраните или напечатайте в PDF, PNG или JPEG.")
	case hasMark(data, 0, "Rar!\x1a", "7z\xbc\xaf", "\x1f\x8b"):
		return explain(document.ErrNotDocument)
	}
	return nil
}

// notText is the refusal of a file of no known kind.
func notText() *fault.Error {
	return fault.New("binary-input",
		"This is not text, nor a document or picture that can be read: DOCX, ODT, RTF, HTML, PDF, PNG, JPEG or WebP.",
		"Это не текст и не документ или изображение известного формата: DOCX, ODT, RTF, HTML, PDF, PNG, JPEG, WebP.")
}

// explain words the errors that the formats have in common.
func explain(err error) *fault.Error {
	switch {
	case errors.Is(err, document.ErrDamaged), errors.Is(err, pdf.ErrDamaged), errors.Is(err, photo.ErrDamaged):
		return fault.New("damaged-file", "The file is cut short or damaged. Download or save it again.",
			"Файл обрезан или повреждён. Скачайте или сохраните его заново.")
	case errors.Is(err, document.ErrEncrypted), errors.Is(err, pdf.ErrEncrypted):
		return fault.New("password-protected", "The file is protected by a password. Open it and save a copy without one.",
			"Файл защищён паролем. Откройте его и сохраните копию без пароля.")
	case errors.Is(err, document.ErrNotDocument):
		return fault.New("unsupported-format",
			"This is an archive, a spreadsheet or a presentation, not a text document. Unpack it, or save it as PDF.",
			"Это архив, таблица или презентация, а не текстовый документ. Распакуйте файл или сохраните его как PDF.")
	case errors.Is(err, photo.ErrNoText):
		return fault.New("illegible-picture",
			"No Russian text can be made out in the picture. Take it again closer, straight on and in even light, or give the task as text.",
			"На снимке не удалось разобрать русский текст. Снимите ближе, прямо и при ровном свете или введите условие текстом.")
	}
	return fault.From(explainTools(err))
}

// explainTools words the lack of a PDF engine, and leaves other errors as they are.
func explainTools(err error) error {
	if !errors.Is(err, pdf.ErrNoEngine) {
		return err
	}
	return fault.New("unsupported-format",
		"This PDF is a scan or is built in an unusual way, and cannot be read here. Take a screenshot of the task, or copy its text.",
		"Этот PDF — скан или необычно устроен, и здесь его прочитать нельзя. Сделайте скриншот задания или скопируйте его текст.")
}

func noOCR() *fault.Error {
	return fault.New("no-tesseract", "Pictures cannot be read here. Give the task as text.",
		"Здесь нельзя прочитать изображение. Введите условие текстом.")
}

// empty is the refusal of a sound file that says nothing.
func empty(kind Kind) *fault.Error {
	if kind == Plain {
		return fault.New("empty-input", "The input is empty.", "Ввод пуст.")
	}
	return fault.New("empty-input",
		"The document opens, but it has no text. If the task is a drawing in it, take a screenshot of the task.",
		"Документ открывается, но текста в нём нет. Если задание вставлено рисунком, сделайте его скриншот.")
}

// isUnreadable reports whether a picture failed for a reason of its own.
func isUnreadable(err error) bool {
	return errors.Is(err, photo.ErrNoText) || errors.Is(err, photo.ErrDamaged)
}

// tooMany is the refusal of a file with too many things, named in both languages.
func tooMany(en, ru string, count, limit int) *fault.Error {
	return fault.Limit("too-large",
		"The file has too many %[1]s: %[3]d, and the limit is %[4]d. Save the part that you need as a file of its own.",
		"В файле слишком много %[2]s: %[3]d при пределе %[4]d. Сохраните нужную часть отдельным файлом.", en, ru, count, limit)
}
