package fault

import (
	"errors"
	"io/fs"
	"strings"
	"syscall"

	"github.com/strateg/strateg/internal/locale"
)

// Reading explains why the named file could not be read.
func Reading(name string, err error) *Error {
	return New("cannot-read", "Cannot read %s: %s.", "Не удалось прочитать %s: %s.", name, cause(err))
}

// Writing explains why the named file could not be written.
func Writing(name string, err error) *Error {
	return New("cannot-write", "Cannot write %s: %s.", "Не удалось записать %s: %s.", name, cause(err))
}

// cause words an error of the operating system.
func cause(err error) locale.Text {
	// Some libraries flatten the system's error into their own text.
	is := func(errno syscall.Errno) bool {
		return errors.Is(err, errno) || strings.HasSuffix(err.Error(), errno.Error())
	}
	switch {
	case errors.Is(err, fs.ErrNotExist), is(syscall.ENOENT), is(syscall.ENOTDIR):
		return locale.T("there is no such file or folder", "нет такого файла или папки")
	case errors.Is(err, fs.ErrPermission), is(syscall.EACCES):
		return locale.T("permission is denied", "нет прав доступа")
	case is(syscall.EISDIR):
		return locale.T("it is a folder, not a file", "это папка, а не файл")
	case is(syscall.ENOSPC), is(syscall.EDQUOT):
		return locale.T("the disk is full", "на диске нет места")
	case is(syscall.EFBIG):
		return locale.T("the file is too large for the disk", "файл слишком велик для этого диска")
	case is(syscall.EIO):
		return locale.T("the disk or device has failed", "сбой диска или устройства")
	case is(syscall.ELOOP):
		return locale.T("links lead round in a circle", "ссылки ведут по кругу")
	case is(syscall.EROFS):
		return locale.T("the disk is read-only", "диск доступен только для чтения")
	case is(syscall.ENAMETOOLONG):
		return locale.T("the name is too long", "слишком длинное имя")
	case is(syscall.EPIPE):
		return locale.T("the program that was reading the output has closed it", "программа, читавшая вывод, закрыла его")
	}
	return locale.Text{En: err.Error(), Ru: err.Error()}
}
