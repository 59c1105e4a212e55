// Package classroom is the teacher's side of exam games: the built-in library, and
// checked variants of a task. The packages below it read class lists, write
// worksheets and quizzes, and mark the answers.
package classroom

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

//go:embed library.rules
var libraryText string

// HardestLevel is the level of the hardest tasks; the easiest have 1.
const HardestLevel = 5

// An Entry is a task of the library.
type Entry struct {
	Name   string
	Level  int
	Topics []string
	Title  locale.Text
	Rules  string
}

// Task returns the entry's rules, parsed.
func (e Entry) Task() *rules.Task { return rules.Parse(e.Rules)[0] }

// Library returns the built-in tasks, easiest first.
func Library() []Entry { return slices.Clone(entries()) }

var entries = sync.OnceValue(func() []Entry {
	var all []Entry
	for _, text := range strings.Split(strings.ReplaceAll(libraryText, "\r", ""), rules.Separator+"\n#: ")[1:] {
		header, text, _ := strings.Cut(text, "\n#: ")
		title, text, _ := strings.Cut(text, "\n")
		fields := strings.Fields(header)
		entry := Entry{Name: fields[0], Topics: fields[2:], Rules: text}
		entry.Level, _ = strconv.Atoi(fields[1])
		entry.Title.En, entry.Title.Ru, _ = strings.Cut(title, " | ")
		all = append(all, entry)
	}
	return all
})

// Find returns the library's task of a name.
func Find(name string) (Entry, error) {
	var names []string
	for _, entry := range entries() {
		if entry.Name == name {
			return entry, nil
		}
		names = append(names, entry.Name)
	}
	return Entry{}, fault.New("no-such-name", "The library has no task “%s”.%s See: strateg library", "В библиотеке нет задачи «%s».%s Список: strateg library",
		fault.Quote(name), fault.Suggest(name, names))
}

// A Topic is a kind of rule or question. It is also a family of variants, whose
// model is the library's task of the same name.
type Topic struct {
	Name  string
	Title locale.Text
}

// Topics returns all the topics, the commonest in the exam first.
func Topics() []Topic {
	return []Topic{
		{"one-heap", locale.T("One heap", "Одна куча")},
		{"two-heaps", locale.T("Two heaps", "Две кучи")},
		{"three-moves", locale.T("Three moves", "Три хода")},
		{"shrinking", locale.T("Heaps that shrink", "Кучи уменьшаются")},
		{"overshoot", locale.T("Endings that lose", "Проигрышные окончания")},
		{"no-repeat", locale.T("No repeating a move", "Запрет повтора")},
		{"guards", locale.T("Parity and divisibility", "Чётность и делимость")},
		{"endings", locale.T("Other endings", "Другие условия окончания")},
		{"counting", locale.T("Counting the answers", "Подсчёт ответов")},
		{"ranges", locale.T("A range of moves", "Диапазон ходов")},
		{"supply", locale.T("A limited supply", "Ограниченный запас")},
		{"once", locale.T("Once in a game", "Один раз за игру")},
		{"other-heap", locale.T("Adding the other heap", "Прибавление другой кучи")},
		{"larger-smaller", locale.T("The larger heap and the smaller", "Большая и меньшая кучи")},
		{"three-heaps", locale.T("Three heaps", "Три кучи")},
		{"numbers", locale.T("Numbers on a board", "Числа на доске")},
		{"token", locale.T("A token on the plane", "Фишка на плоскости")},
		{"two-unknowns", locale.T("Other unknowns and starts", "Другие неизвестные и начала")},
		{"long-games", locale.T("Long games", "Длинные партии")},
	}
}

// FindTopic returns the topic, or family, of a name.
func FindTopic(name string) (Topic, error) {
	var names []string
	for _, topic := range Topics() {
		if topic.Name == name {
			return topic, nil
		}
		names = append(names, topic.Name)
	}
	return Topic{}, fault.New("no-such-topic", "There is no topic or family “%s”.%s Choose from: %s.", "Темы или семейства «%s» нет.%s Выберите из: %s.",
		fault.Quote(name), fault.Suggest(name, names), strings.Join(names, ", "))
}
