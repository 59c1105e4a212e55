package rules

import (
	"cmp"

	"github.com/strateg/strateg/internal/locale"
)

// Items says what the heaps hold: one of ItemNames, or empty for Stones.
type Items string

// The items that code treats apart.
const (
	Stones  Items = "stones"
	Numbers Items = "numbers" // the heaps are plain numbers
)

// items holds the word for each kind of item: the English singular and plural, and
// the six Russian cases of each number. Its English plural names it in the rules.
var items = [...]struct {
	gender                    locale.Gender
	english, singular, plural string
}{
	{locale.Masculine, "stone stones", "камень камня камню камень камнем камне", "камни камней камням камни камнями камнях"},
	{locale.Neuter, "number numbers", "число числа числу число числом числе", "числа чисел числам числа числами числах"},
	{locale.Masculine, "thing things", "предмет предмета предмету предмет предметом предмете", "предметы предметов предметам предметы предметами предметах"},
	{locale.Feminine, "coin coins", "монета монеты монете монету монетой монете", "монеты монет монетам монеты монетами монетах"},
	{locale.Feminine, "match matches", "спичка спички спичке спичку спичкой спичке", "спички спичек спичкам спички спичками спичках"},
	{locale.Feminine, "sweet sweets", "конфета конфеты конфете конфету конфетой конфете", "конфеты конфет конфетам конфеты конфетами конфетах"},
	{locale.Feminine, "chip chips", "фишка фишки фишке фишку фишкой фишке", "фишки фишек фишкам фишки фишками фишках"},
	{locale.Masculine, "token tokens", "жетон жетона жетону жетон жетоном жетоне", "жетоны жетонов жетонам жетоны жетонами жетонах"},
	{locale.Masculine, "nut nuts", "орех ореха ореху орех орехом орехе", "орехи орехов орехам орехи орехами орехах"},
	{locale.Neuter, "apple apples", "яблоко яблока яблоку яблоко яблоком яблоке", "яблоки яблок яблокам яблоки яблоками яблоках"},
	{locale.Masculine, "ball balls", "шарик шарика шарику шарик шариком шарике", "шарики шариков шарикам шарики шариками шариках"},
	{locale.Feminine, "stick sticks", "палочка палочки палочке палочку палочкой палочке", "палочки палочек палочкам палочки палочками палочках"},
	{locale.Feminine, "card cards", "карточка карточки карточке карточку карточкой карточке", "карточки карточек карточкам карточки карточками карточках"},
	{locale.Masculine, "cube cubes", "кубик кубика кубику кубик кубиком кубике", "кубики кубиков кубикам кубики кубиками кубиках"},
	{locale.Masculine, "snowball snowballs", "снежок снежка снежку снежок снежком снежке", "снежки снежков снежкам снежки снежками снежках"},
	{locale.Masculine, "gift gifts", "подарок подарка подарку подарок подарком подарке", "подарки подарков подаркам подарки подарками подарках"},
}

func itemNoun(i int) locale.Noun {
	return locale.NewNoun(items[i].gender, items[i].english, items[i].singular, items[i].plural)
}

// ItemNames returns the words that may follow "items".
func ItemNames() []string {
	names := make([]string, len(items))
	for i := range items {
		names[i] = itemNoun(i).Many
	}
	return names
}

// Noun returns the word for one of the items.
func (name Items) Noun() locale.Noun {
	for i := range items {
		if noun := itemNoun(i); Items(noun.Many) == cmp.Or(name, Stones) {
			return noun
		}
	}
	return Items("things").Noun()
}
