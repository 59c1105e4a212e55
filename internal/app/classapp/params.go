package classapp

import (
	"net/url"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
)

// Declare declares the parameters of Library.
func (r *LibraryRequest) Declare() param.List {
	topic := locale.T("only the tasks of this `TOPIC`", "только задачи по теме `TOPIC`")
	level := locale.T("only the tasks of level `N`, from 1 to 5", "только задачи уровня `N`, от 1 до 5")
	return param.List{
		param.Text(&r.Topic, "topic", "", topic).Suggest(topicNames()...),
		param.Int(&r.Level, "level", 0, level),
	}
}

// Declare declares the parameters of Similar.
func (r *SimilarRequest) Declare() param.List {
	count := param.Int(&r.Count, "count", DefaultSimilar, locale.T("list `N` tasks", "показать `N` задач"))
	return param.List{count.Check(atLeastOne(&r.Count, param.Usage("List at least one task.", "Нужна хотя бы одна задача.")))}
}

// Declare declares the parameters of Generate. The models and the roster are files, which the front reads.
func (r *GenerateRequest) Declare() param.List {
	family := locale.T("the `FAMILY` of games, or several with commas for several tasks on a sheet (default two-heaps)",
		"семейство игр `FAMILY`; несколько через запятую дают несколько задач на листе (по умолчанию two-heaps)")
	level := locale.T("choose tasks that rise to level `N`, from 1 to 5",
		"подобрать задачи от лёгкой до уровня `N`, от 1 до 5")
	tasks := locale.T("with a level, put `N` tasks on a sheet (default %d)",
		"при подборе по уровню поместить на лист `N` задач (по умолчанию %d)", DefaultTasks)
	style := locale.T("word the questions briefly, or as the exam does: `short|exam`",
		"формулировать вопросы кратко или как на экзамене: `short|exam`")
	count := locale.T("make `N` variants (default one, or one for each student)",
		"составить `N` вариантов (по умолчанию один или по числу учеников)")
	seed := locale.T("any `TEXT`; the same seed gives the same variants",
		"любой текст `TEXT`; с тем же зерном получатся те же варианты")
	site := locale.T("give each student a link to the site or server at this `ADDRESS`",
		"дать каждому ученику ссылку на сайт или сервер по адресу `ADDRESS`")
	return param.List{
		param.Texts(&r.Families, "family", family).Suggest(topicNames()...),
		param.Int(&r.Level, "level", 0, level).Check(atLeastOne(&r.Level, noSuchLevel())),
		param.Int(&r.Tasks, "tasks", 0, tasks).Check(atLeastOne(&r.Tasks, badTaskCount())),
		param.Choice(&r.Wording, "wording", ShortWording, []string{string(ShortWording), string(ExamWording)}, style),
		param.Int(&r.Count, "count", 0, count).Check(atLeastOne(&r.Count, badCount())),
		param.Text(&r.Seed, "seed", "", seed),
		param.Parsed(&r.Site, "site", ParseSite, site),
	}
}

// Declare declares the parameters of Export.
func (r *ExportRequest) Declare() param.List {
	help := locale.T("the `FORMATS` of the files: %s or all (default pdf)",
		"форматы файлов `FORMATS`: %s или all (по умолчанию pdf)", strings.Join(ExportFormats(), ", "))
	return param.List{param.Texts(&r.Formats, "export", help).Suggest(append(ExportFormats(), AllFormats)...)}
}

// Declare declares the parameters of Mark.
func (r *MarkRequest) Declare() param.List {
	same := locale.T("take a misspelt name for a student's: `WRITTEN=NAME`",
		"считать имя с опечаткой именем из списка: `WRITTEN=NAME`")
	site := locale.T("link each student's review to this `ADDRESS` (default: the key's)",
		"дать ссылки на разборы по адресу `ADDRESS` (по умолчанию — из ключа)")
	return param.List{
		param.Texts(&r.Same, "same", same),
		param.Parsed(&r.Site, "site", ParseSite, site),
	}
}

// Declare declares the parameters of HandIn.
func (r *HandInRequest) Declare() param.List {
	answers := locale.T("one for each question, in order; _ skips one",
		"по одному на вопрос, по порядку; _ пропускает вопрос")
	name := locale.T("your `NAME`, if the sheet has none", "ваше имя `NAME`, если его нет на листе")
	return param.List{
		param.Texts(&r.Answers, "answer", answers).NoFlag(),
		param.Text(&r.Name, "name", "", name),
	}
}

// Declare declares the parameters of Practise.
func (r *PractiseRequest) Declare() param.List {
	question := locale.T("get a new task on your mistake in the question with this `LABEL`",
		"получить новую задачу на свою ошибку в задании с номером `LABEL`")
	round := locale.T("get the `N`th such task", "получить `N`-ю такую задачу")
	badRound := param.Usage("Rounds are counted from 1.", "Попытки нумеруются с 1.")
	return param.List{
		param.Text(&r.Question, "practise", "", question).NoQuery(),
		param.Int(&r.Round, "round", 1, round).Check(atLeastOne(&r.Round, badRound)),
	}
}

// atLeastOne checks a number whose zero would otherwise mean that it was not given.
func atLeastOne(field *int, refusal *fault.Error) func() error {
	return func() error {
		if *field < 1 {
			return refusal
		}
		return nil
	}
}

// ParseSite turns the address of a static site or a server into what the students'
// links begin with. It ends in "#", so that a page's content stays in the fragment:
// both kinds of host open such a link, and a static one never sees the names.
func ParseSite(address string) (string, error) {
	address = strings.TrimSpace(address)
	if !strings.Contains(address, "://") {
		address = "https://" + address
	}
	parsed, err := url.Parse(address)
	if err != nil || !isWebAddress(address) || parsed.Hostname() == "" {
		return "", param.Usage("“%s” is not the address of a site. Give it as in https://example.org/strateg/.",
			"«%s» — не адрес сайта. Укажите его так: https://example.org/strateg/.", fault.Quote(address))
	}
	site, _, _ := strings.Cut(address, "#")
	site, _, _ = strings.Cut(site, "?")
	site = strings.TrimSuffix(site, "index.html")
	return strings.TrimRight(site, "/") + "/#", nil
}

func isWebAddress(address string) bool {
	const maxSize = 300
	hasScheme := strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")
	isUnprintable := func(r rune) bool { return r <= ' ' }
	return hasScheme && len(address) <= maxSize && !strings.ContainsFunc(address, isUnprintable)
}
