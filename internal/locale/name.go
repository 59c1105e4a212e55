package locale

import (
	"strings"
	"unicode"
)

// Decline returns a Russian personal name, or a phrase such as «первый игрок»,
// in case c. A name that does not decline, such as a foreign one, is unchanged.
func Decline(name string, gender Gender, c Case) string {
	if c == Nominative {
		return name
	}
	words := strings.Fields(name)
	for i, word := range words {
		words[i] = declineWord(word, gender, c)
	}
	return strings.Join(words, " ")
}

// A declension replaces the ending of a name with those of the five cases after
// the nominative.
type declension struct {
	ending string
	cases  [5]string
}

// Longer endings come before the shorter ones that they contain.
var (
	eitherGender = []declension{
		{"вая", [5]string{"вой", "вой", "вую", "вой", "вой"}},
		{"орая", [5]string{"орой", "орой", "орую", "орой", "орой"}},
		{"ия", [5]string{"ии", "ии", "ию", "ией", "ии"}},
		{"лья", [5]string{"льи", "лье", "лью", "льей", "лье"}},
		{"я", [5]string{"и", "е", "ю", "ей", "е"}},
		{"ша", [5]string{"ши", "ше", "шу", "шей", "ше"}},
		{"жа", [5]string{"жи", "же", "жу", "жей", "же"}},
		{"ча", [5]string{"чи", "че", "чу", "чей", "че"}},
		{"ца", [5]string{"цы", "це", "цу", "цей", "це"}},
		{"ка", [5]string{"ки", "ке", "ку", "кой", "ке"}},
		{"га", [5]string{"ги", "ге", "гу", "гой", "ге"}},
		{"ха", [5]string{"хи", "хе", "ху", "хой", "хе"}},
		{"а", [5]string{"ы", "е", "у", "ой", "е"}},
	}
	masculineOnly = []declension{
		{"авел", [5]string{"авла", "авлу", "авла", "авлом", "авле"}},
		{"Пётр", [5]string{"Петра", "Петру", "Петра", "Петром", "Петре"}},
		{"Лев", [5]string{"Льва", "Льву", "Льва", "Львом", "Льве"}},
		{"онок", [5]string{"онка", "онку", "онка", "онком", "онке"}},
		{"енок", [5]string{"енка", "енку", "енка", "енком", "енке"}},
		{"ачок", [5]string{"ачка", "ачку", "ачка", "ачком", "ачке"}},
		{"ый", [5]string{"ого", "ому", "ого", "ым", "ом"}},
		{"орой", [5]string{"орого", "орому", "орого", "орым", "ором"}},
		{"ий", [5]string{"ия", "ию", "ия", "ием", "ии"}},
		{"й", [5]string{"я", "ю", "я", "ем", "е"}},
		{"ь", [5]string{"я", "ю", "я", "ем", "е"}},
		{"ш", [5]string{"ша", "шу", "ша", "шом", "ше"}},
	}
	afterConsonant = [5]string{"а", "у", "а", "ом", "е"}
)

// declineWord declines one word by the first ending in the tables that it has.
func declineWord(word string, gender Gender, c Case) string {
	letters := []rune(word)
	last := letters[len(letters)-1]
	if len(letters) < 2 || !unicode.Is(unicode.Cyrillic, last) || !unicode.IsLower(last) {
		return word
	}
	tables := [][]declension{eitherGender}
	if gender == Masculine {
		tables = append(tables, masculineOnly)
	}
	for _, table := range tables {
		for _, d := range table {
			if stem, ok := strings.CutSuffix(word, d.ending); ok {
				return stem + d.cases[c-1]
			}
		}
	}
	if gender != Masculine || strings.ContainsRune("еёиоуыэю", last) {
		return word
	}
	return word + afterConsonant[c-1]
}

// Latin spells a Russian name in Latin letters, for English prose: Petya, Vanya.
func Latin(name string) string {
	const cyrillic = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
	latin := strings.Split("a,b,v,g,d,e,yo,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya", ",")
	var out strings.Builder
	for _, letter := range name {
		at := strings.IndexRune(cyrillic, unicode.ToLower(letter))
		switch {
		case at < 0:
			out.WriteRune(letter)
		case unicode.IsUpper(letter):
			out.WriteString(Capital(latin[at/2])) // two bytes a letter
		default:
			out.WriteString(latin[at/2])
		}
	}
	return out.String()
}
