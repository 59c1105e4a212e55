package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/web"
)

func (c *console) homeworkCommand() *cobra.Command {
	var request classapp.HandInRequest
	cmd := &cobra.Command{
		Use:   "homework LINK [ANSWER...]",
		Short: c.lang.T("Open a student's link, and hand the answers in", "Открыть ссылку ученика и сдать ответы"),
		Long: c.lang.T(
			"Show the sheet that a teacher's link holds. With answers, one for each question, print the line\n"+
				"to send to the teacher. Nothing is marked, and no network is needed.",
			"Показать лист по ссылке от учителя. Если дописать ответы, по одному на задание, будет выведена строка,\n"+
				"которую нужно отправить учителю. Ответы при этом не проверяются; сеть не нужна."),
		Example: "strateg homework LINK\nstrateg homework LINK 20 \"19 33\" _",
		Args:    arguments(1, many),
		RunE: func(_ *cobra.Command, args []string) error {
			homework, err := c.readHomework(args[0])
			if err != nil {
				return err
			}
			request.Homework = homework
			request.Answers = args[1:]
			request.Lang = c.lang
			result, err := classapp.HandIn(request)
			if err != nil {
				return err
			}
			return c.emit(result)
		},
	}
	c.addFlags(cmd, request.Declare())
	c.formatFlag(cmd, "text", "md", "html")
	return cmd
}

// readHomework opens a student's link, and takes its language unless the user has chosen one.
func (c *console) readHomework(address string) (classapp.Homework, error) {
	homework, err := web.HomeworkIn(address)
	c.lang = c.chosenLang.Or(homework.Lang).Or(c.lang)
	return homework, err
}

func (c *console) reviewCommand() *cobra.Command {
	var request classapp.PractiseRequest
	cmd := &cobra.Command{
		Use:   "review LINK [ANSWER]",
		Short: c.lang.T("Open the review of a student's homework", "Открыть разбор домашней работы"),
		Long: c.lang.T(
			"Show what was right and wrong in the homework that a teacher has marked.\n"+
				"With --practise, give a new task on one of the mistakes; with an ANSWER too, check it.",
			"Показать, что верно и что неверно в работе, которую проверил учитель.\n"+
				"С --practise выдаётся новая задача на одну из ошибок; если дописать ANSWER, ответ будет проверен."),
		Example: "strateg review LINK\nstrateg review LINK --practise 20\nstrateg review LINK --practise 20 \"7 13\"",
		Args:    arguments(1, many),
		RunE: func(cmd *cobra.Command, args []string) error {
			homework, err := c.readHomework(args[0])
			if err != nil {
				return err
			}
			request.ReviewRequest = classapp.ReviewRequest{Homework: homework, Lang: c.lang}
			if request.Question != "" {
				return c.practise(cmd, request, strings.Join(args[1:], " "))
			}
			if len(args) > 1 || cmd.Flags().Changed("round") {
				return usage("Name the question to practise, as in --practise 20.",
					"Укажите задание для тренировки, например --practise 20.")
			}
			result, err := promptly(cmd.Context(), classapp.Review, request.ReviewRequest)
			if err != nil {
				return err
			}
			return c.emit(result)
		},
	}
	c.addFlags(cmd, request.Declare())
	c.formatFlag(cmd, "text", "md", "html")
	return cmd
}

// practise shows a task on a student's mistake, or checks their answer to it.
func (c *console) practise(cmd *cobra.Command, request classapp.PractiseRequest, answer string) error {
	practice, err := classapp.Practise(cmd.Context(), request)
	if err != nil {
		return err
	}
	if answer == "" {
		return c.emit(practice)
	}
	asked := examapp.CheckRequest{Task: practice.Task.Task(c.lang), Answers: []string{answer}}
	checked, err := promptly(cmd.Context(), examapp.Check, asked)
	if err != nil {
		return err
	}
	c.status = checked.Status()
	return c.emit(checked)
}
