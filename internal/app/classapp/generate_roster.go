package classapp

import (
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/stones/classroom"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// MaxSheetSize is the most bytes of a roster, a key or a table of answers.
const MaxSheetSize = sheet.MaxSize

func readRoster(file examapp.File) ([]string, error) {
	if file.Err != nil {
		return nil, file.Err
	}
	names, err := classroom.ReadRoster(file.Data)
	if err != nil {
		return nil, inFile(file, err)
	}
	return names, nil
}
