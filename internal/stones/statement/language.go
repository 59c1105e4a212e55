package statement

import (
	"embed"
	"io"
	"strings"
	"sync"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/grammar"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

//go:embed wording/*.txt
var wording embed.FS

// wordingFiles are the files of the grammar. The last two have the words that stand around a task.
var wordingFiles = []string{"sentence", "setting", "position", "moves", "ending", "example",
	"question", "claims", "whowins", "remarks", "page", "topics"}

// A language is the grammar of tasks, with its words.
type language struct {
	vocabulary *words.Vocabulary
	grammar    *grammar.Grammar
	names      map[words.Term]rules.Player
	things     map[words.Term]rules.Items

	// The classes of words that depend on the task.
	player, nominative, oblique, surname, thing, person, site, container words.Term

	verb       words.Term // an unknown word that ends as verbs do
	examNumber words.Term // 19, 20 or 21
	family     words.Term // an unknown word that ends as surnames do
	initial    words.Term // a letter with a point after it
	year, date words.Term // 2025; 18.04.26
	aroundTask words.Term // the terms after this one are words that mean nothing inside a task
	six        words.Term // the digit, which is what ⩽ becomes when it is copied from a PDF made by TeX
}

// Names that are known without an introduction. Those that men and women share
// are with the men until a verb or a pronoun says otherwise.
const (
	menNames = "Петя Ваня Паша Витя Вася Валера Вова Володя Коля Толя Миша Гриша Дима Саша Женя Валя Серёжа Лёша Алёша Лёва Лёня " +
		"Костя Боря Федя Юра Слава Гоша Илья Никита Данила Сеня Стёпа Рома Папа Иван Андрей Сергей Алексей Игорь " +
		"Пётр Василий Валерий Виталий Дмитрий Виктор Владимир Влад Вадим Максим Кирилл Артём Антон Олег Денис Михаил Николай Александр " +
		"Борис Глеб Егор Тимур Матвей Марк Роман Семён Фёдор Степан Даня Митя Гена Яша Тима Захар Макар Арсений Евгений Юрий " +
		"Артур Тимофей Павел Константин Леонид Григорий Ярослав Богдан Руслан Эдик Толик Славик Боб"
	womenNames = "Маша Даша Катя Оля Аня Таня Лена Настя Наташа Ира Юля Вика Соня Варя Нина Полина Вероника Алиса Марина Мама " +
		"Лиза Арина Ксюша Света Надя Зоя Яна Рита Анна Ольга Елена Ирина Ася Галя Лера Кира Алина Алёна Карина Диана " +
		"Вера Мария Дарья Софья Ксения Ева Тоня Маргарита Валерия Василиса Ульяна"
)

// knownThings are what heaps hold, by their names in the rules language.
var knownThings = map[rules.Items]string{
	rules.Stones: "камень камешек камушка камешка булыжник", "coins": "монета монетка", "matches": "спичка", "sweets": "конфета конфетка",
	"chips": "фишка", "tokens": "жетон", "nuts": "орех орешка", "apples": "яблоко", "balls": "шарик шар мяч", "sticks": "палочка палка",
	"cards": "карточка карта", "cubes": "кубик", "snowballs": "снежок", "gifts": "подарок",
	"things": "предмет очко карандаш пуговица ракушка бусина шишка гриб книга марка печенье пирожок алмаз кристалл банан мандарин желудь каштан леденец " +
		"бусинка деталь ягода груша шашка звезда наклейка скрепка ручка зерно",
}

var russian = sync.OnceValue(newLanguage)

// newLanguage compiles the grammar. That is part of the program, so a fault in it is
// a bug that any test shows.
func newLanguage() *language {
	v := words.NewVocabulary()
	l := &language{
		vocabulary: v,
		names:      map[words.Term]rules.Player{},
		things:     map[words.Term]rules.Items{},
		player:     v.Add("PLAYER"),
		nominative: v.Add("NOMINATIVE"),
		oblique:    v.Add("OBLIQUE"),
		surname:    v.Add("SURNAME"),
		thing:      v.Add("THING"),
		person:     v.Add("PERSON"),
		container:  v.Add("CONTAINER"),
		site:       v.Add("SITE"),
		verb:       v.Add("VERB"),
		examNumber: v.Add("EXAM-NUMBER"),
		family:     v.Add("FAMILY"),
		initial:    v.Add("INITIAL"),
		year:       v.Add("YEAR"),
		date:       v.Add("DATE"),
		six:        v.Add("SIX"),
	}
	for gender, names := range []string{locale.Masculine: menNames, locale.Feminine: womenNames} {
		for name := range strings.FieldsSeq(names) {
			l.names[v.Add(folded(name)+"~")] = rules.Player{Name: name, Gender: locale.Gender(gender)}
		}
	}
	for items, lemmas := range knownThings {
		for lemma := range strings.FieldsSeq(lemmas) {
			l.things[v.Add(lemma+"~")] = items
		}
	}
	compiled, err := grammar.Compile(wordingText(), v)
	if err != nil {
		panic(err)
	}
	l.grammar = compiled
	l.aroundTask = v.Add("AROUND-TASK")
	return l
}

// wordingText returns the files of the grammar as one text. It copies them only
// once, since fresh memory is much of what a start of the program waits for.
func wordingText() string {
	const usualSize = 256 << 10
	var text strings.Builder
	text.Grow(usualSize)
	buffer := make([]byte, 4<<10)
	for _, name := range wordingFiles {
		file, err := wording.Open("wording/" + name + ".txt")
		if err != nil {
			panic(err)
		}
		_, _ = io.CopyBuffer(&text, file, buffer) // neither side can fail
	}
	return text.String()
}

// folded returns a word as package words spells it.
func folded(word string) string { return strings.ReplaceAll(strings.ToLower(word), "ё", "е") }

// knownName returns the player whom a token names, if the name is a usual one.
func (l *language) knownName(t *words.Token) (rules.Player, bool) { return find(l.names, t) }

// knownThing returns what a token names, if heaps are known to hold it.
func (l *language) knownThing(t *words.Token) (rules.Items, bool) { return find(l.things, t) }

func find[T any](table map[words.Term]T, t *words.Token) (value T, found bool) {
	for _, term := range t.All() {
		value, found = table[term]
		if found {
			break
		}
	}
	return value, found
}
