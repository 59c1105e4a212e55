package roster

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// A namePart is what of a name a column holds.
type namePart int

const (
	noName namePart = iota
	wholeName
	surname
	givenName
	patronymic
)

// The words of columns' titles.
var (
	wholeNameWords = Vocabulary{"фио", "фи", "зовут", "fullname"}
	surnameWords   = Vocabulary{"фамили-", "surname", "lastname"}
	givenNameWords = Vocabulary{"имя", "имена", "name", "names", "firstname"}
	studentWords   = Vocabulary{
		"ученик", "ученика", "ученики", "ученица", "ученицы", "учащ-", "обучающ-", "ребенок", "ребенка", "дети",
		"студент", "студента", "студенты", "участник", "участника", "участники", "слушатель", "кто",
		"student", "students", "pupil", "pupils", "child", "learner", "who",
	}
	otherPeople = Vocabulary{
		"родител-", "мать", "матери", "мама", "мамы", "отец", "отца", "папа", "папы", "представител-", "опекун-",
		"учител-", "преподавател-", "педагог-", "руководител-", "директор-", "пользовател-", "контакт-",
		"parent-", "mother-", "father-", "guardian-", "teacher-", "user-", "contact-",
	}
	otherFacts = Vocabulary{
		"адрес", "телефон", "тел", "дата", "рождения", "пол", "почта", "почты", "код", "номер", "снилс", "подпись",
		"класс", "класса", "школа", "школы", "группа", "группы", "город", "статус", "логин", "примечание", "файла",
		"address", "phone", "date", "birth", "gender", "sex", "email", "mail", "id", "number",
		"class", "school", "group", "city", "status", "login", "note", "notes", "file",
	}
	// An online form adds such columns beside each of its questions, the name included.
	gradingWords = Vocabulary{"балл-", "отзыв", "оценка", "score", "points", "feedback"}
)

// titleWords is Words with a run of single letters, as in «Ф.И.О.», made one word.
func titleWords(title string) []string {
	var words []string
	afterLetter := false
	for _, word := range Words(title) {
		if afterLetter && isInitial(word) {
			words[len(words)-1] += word
		} else {
			words = append(words, word)
		}
		afterLetter = isInitial(word)
	}
	return words
}

// partTitled returns what of a student's name a column holds, by its title.
func partTitled(title string) namePart {
	words := titleWords(title)
	if len(words) == 0 || IsNumber(words[len(words)-1]) { // "Student 1" is a student
		return noName
	}
	part := partNamed(words)
	if part == noName || otherPeople.HasAny(words) || gradingWords.HasAny(words) {
		return noName
	}
	// «ФИО, класс» holds names, but "File name" does not.
	isPlain := wholeNameWords.HasAny(words) || surnameWords.HasAny(words)
	if !isPlain && (otherFacts.HasAny(words) || hasDigit(title)) {
		return noName
	}
	return part
}

// partNamed returns what of anybody's name the words of a title speak of.
func partNamed(words []string) namePart {
	hasGiven := givenNameWords.HasAny(words)
	isLastName := hasGiven && Vocabulary{"last", "family"}.HasAny(words)
	switch {
	case wholeNameWords.HasAny(words) || hasGiven && slices.Contains(words, "full"):
		return wholeName
	case surnameWords.HasAny(words) && hasGiven:
		return wholeName
	case isLastName && slices.Contains(words, "first"):
		return wholeName
	case surnameWords.HasAny(words) || isLastName:
		return surname
	case hasGiven && slices.Contains(words, "middle"):
		return patronymic
	case hasGiven:
		return givenName
	case slices.Contains(words, "отчество"):
		return patronymic
	}
	// "Student" is a title, but "Student A" is not.
	if isRole(strings.Join(words, " ")) {
		return wholeName
	}
	return noName
}

// isRole reports whether a text says "student" and nothing else.
func isRole(text string) bool {
	words := Words(text)
	isOther := func(word string) bool { return !studentWords.Has(word) }
	return len(words) > 0 && !slices.ContainsFunc(words, isOther)
}

// TitlesName reports whether a column's title says that it holds the students' names, or a part of them.
func TitlesName(title string) bool { return partTitled(title) != noName }

// titlesOther reports whether a column's title says that it holds something else.
func titlesOther(title string) bool {
	words := Words(title)
	isOther := otherPeople.HasAny(words) || otherFacts.HasAny(words) || gradingWords.HasAny(words)
	return isOther && !TitlesName(title)
}

// TitlesOrdinal reports whether a column's title says that it numbers the rows.
func TitlesOrdinal(title string) bool {
	joined := strings.Join(Words(title), "")
	isSign := joined == "" && strings.ContainsAny(title, "№#")
	return isSign || Vocabulary{"пп", "n", "nпп", "no", "номер"}.Has(joined)
}

// underGroups returns the lower row of a header of two rows, with each title led
// by that of the merged cell above it: «Мать» above «Фамилия» gives «Мать Фамилия».
func underGroups(upper, lower sheet.Row) sheet.Row {
	joined := sheet.Row{Line: upper.Line}
	group := ""
	for column := range max(len(upper.Cells), len(lower.Cells)) {
		if upper.Cell(column) != "" || lower.Cell(column) == "" {
			group = upper.Cell(column)
		}
		joined.Cells = append(joined.Cells, strings.TrimSpace(group+" "+lower.Cell(column)))
	}
	return joined
}
