package web

import "github.com/strateg/strateg/internal/app/examapp"

func fillSheet(r *request, p *taskPage, task *examapp.Task) (any, error) {
	sheet, err := examapp.Sheet(r.ctx, task)
	if err != nil {
		return nil, err
	}
	p.Problems = sheet.Errors
	return sheet, nil
}

func downloadSheet(r *request) error {
	_, tasks, err := r.linkedTasks(r.http.PathValue("link"))
	if err != nil {
		return err
	}
	task, err := examapp.OnlyTask(tasks)
	if err != nil {
		return err
	}
	sheet, err := examapp.Sheet(r.ctx, task)
	if err != nil {
		return err
	}
	const workbookType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
	return r.download("strateg.xlsx", workbookType, sheet.Workbook())
}
