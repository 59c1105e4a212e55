package pig

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// An Effect is what a throw does to the turn.
type Effect int

// The effects.
const (
	Add  Effect = iota // the points join the turn's total, and the turn goes on
	Bust               // the turn ends, and its total is lost
	Wipe               // a bust that takes the banked score too
)

// An Outcome is the result of one throw.
type Outcome struct {
	Effect Effect
	Points int // positive for Add
}

// A Variant is a game of the Pig family: a table that says what each throw does.
type Variant struct {
	Name    string
	Aliases []string
	Title   locale.Text
	Rule    locale.Text
	Dice    int
	Sides   int // 0 if the players may choose
	MaxGoal int
	table   []row
}

// A row gives the outcome of the throws that match it and no earlier row. They
// are worth times × the sum of the faces + plus.
type row struct {
	when        func(faces []int) bool
	effect      Effect
	times, plus int
}

// The throws that a row can match.
func anyThrow([]int) bool       { return true }
func anyOne(faces []int) bool   { return slices.Contains(faces, 1) }
func twoOnes(faces []int) bool  { return sum(faces) == 2 }
func double(faces []int) bool   { return faces[0] == faces[1] }
func sumSeven(faces []int) bool { return sum(faces) == 7 }

// Variants returns the known games, Pig itself first.
func Variants() []Variant {
	addSum := row{when: anyThrow, effect: Add, times: 1}
	return []Variant{{
		Name: "pig", Dice: 1, MaxGoal: MaxGoal,
		Title: locale.T("Pig", "«Свинья»"),
		Rule:  locale.T("A 1 ends the turn with nothing; any other face adds to it.", "Единица сжигает очки хода, любая другая грань прибавляется к ним."),
		table: []row{{when: anyOne, effect: Bust}, addSum},
	}, {
		// Past this goal the smallest chances no longer fit a float64.
		Name: "piglet", Dice: 1, Sides: 2, MaxGoal: 1000,
		Title: locale.T("Piglet", "«Поросёнок»"),
		Rule:  locale.T("A coin: tails (1) ends the turn with nothing; heads (2) adds a point.", "Монета: решка (1) сжигает очки хода, орёл (2) даёт одно очко."),
		table: []row{{when: anyOne, effect: Bust}, {when: anyThrow, effect: Add, plus: 1}},
	}, {
		// Wipes make the game, and the work, grow exponentially with the goal.
		Name: "two-dice-pig", Aliases: []string{"two-dice"}, Dice: 2, MaxGoal: 300,
		Title: locale.T("Two-Dice Pig", "«Свинья» с двумя кубиками"),
		Rule:  locale.T("One 1 ends the turn with nothing; two 1s take the banked score too; any other throw adds its sum.", "Одна единица сжигает очки хода, две единицы — ещё и весь счёт; иначе прибавляется сумма."),
		table: []row{{when: twoOnes, effect: Wipe}, {when: anyOne, effect: Bust}, addSum},
	}, {
		Name: "big-pig", Dice: 2, MaxGoal: MaxGoal,
		Title: locale.T("Big Pig", "«Большая свинья»"),
		Rule:  locale.T("One 1 ends the turn with nothing; two 1s add 25; other doubles count twice; any other throw adds its sum.", "Одна единица сжигает очки хода, две единицы дают 25, другие дубли считаются вдвойне; иначе прибавляется сумма."),
		table: []row{
			{when: twoOnes, effect: Add, plus: 25},
			{when: anyOne, effect: Bust},
			{when: double, effect: Add, times: 2},
			addSum,
		},
	}, {
		Name: "doubles-bust", Aliases: []string{"piggy", "piggy-doubles-bust"}, Dice: 2, MaxGoal: MaxGoal,
		Title: locale.T("Doubles bust", "«Дубль сжигает»"),
		Rule:  locale.T("A double ends the turn with nothing; any other throw adds its sum.", "Дубль сжигает очки хода; иначе прибавляется сумма."),
		table: []row{{when: double, effect: Bust}, addSum},
	}, {
		Name: "seven-busts", Dice: 2, MaxGoal: MaxGoal,
		Title: locale.T("Seven busts", "«Семёрка сжигает»"),
		Rule:  locale.T("A sum of 7 ends the turn with nothing; any other throw adds its sum.", "Сумма 7 сжигает очки хода; иначе прибавляется сумма."),
		table: []row{{when: sumSeven, effect: Bust}, addSum},
	}}
}

// VariantNames returns the names of the Variants.
func VariantNames() []string {
	var names []string
	for _, v := range Variants() {
		names = append(names, v.Name)
	}
	return names
}

// findVariant takes a name or an alias in any case, with spaces for hyphens.
func findVariant(name string) (Variant, error) {
	plain := strings.NewReplacer(" ", "-", "_", "-").Replace(strings.ToLower(strings.TrimSpace(name)))
	for _, v := range Variants() {
		if v.Name == plain || slices.Contains(v.Aliases, plain) {
			return v, nil
		}
	}
	return Variant{}, fault.New("unknown-variant", "There is no variant “%s”.%s The variants are %s.", "Варианта «%s» нет.%s Есть такие: %s.",
		fault.Quote(name), fault.Suggest(plain, VariantNames()), strings.Join(VariantNames(), ", "))
}

// Outcome returns what a throw of the variant's dice does.
func (v Variant) Outcome(faces []int) Outcome {
	r := v.table[slices.IndexFunc(v.table, func(r row) bool { return r.when(faces) })]
	return Outcome{r.effect, r.times*sum(faces) + r.plus}
}

func sum(numbers []int) int {
	total := 0
	for _, n := range numbers {
		total += n
	}
	return total
}
