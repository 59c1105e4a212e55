package dice

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// A Generator is a function ale(x) from [0, 1) to itself. A number x is kept as
// the integer x × Modulus, so nothing depends on how a machine rounds.
type Generator struct {
	Name    string
	Formula string // of the integer X = x × Modulus, in Python
	About   locale.Text
	Modulus uint64                         // at most 2³²
	Next    func(x uint64) (uint64, error) // only a user's formula can fail

	linear bool  // the formula is (a·X + c) mod Modulus
	cost   int64 // of a call of Next, in eighths of a step of the meter, beyond the usual one
}

// Default is the name of the good generator.
const Default = "ale"

// Generators returns the good generator and then the classic weak ones.
func Generators() []Generator {
	const billion, prime = 1_000_000_000, 99_999_989
	return []Generator{{
		// The multiplier is a primitive root, so one value maps to itself and all the
		// others form one cycle. It was chosen for an even lattice in 2 to 6 dimensions.
		Name:    Default,
		Formula: "(77669174*X + 21132486) % 99999989",
		About:   locale.T("the good one: it gives almost a hundred million numbers before it repeats", "хороший: даёт почти сто миллионов чисел, прежде чем повториться"),
		Modulus: prime,
		Next:    func(x uint64) (uint64, error) { return (77669174*x + 21132486) % prime, nil },
		linear:  true,
	}, {
		Name:    "middle-square",
		Formula: "X**2 // 100 % 10**4",
		About:   locale.T("von Neumann's middle digits of the square: soon sticks or loops", "середина квадрата фон Неймана: быстро застревает или зацикливается"),
		Modulus: 10000,
		Next:    func(x uint64) (uint64, error) { return x * x / 100 % 10000, nil },
	}, {
		Name:    "randu",
		Formula: "65539*X % 2**31",
		About:   locale.T("IBM's RANDU: any two numbers in a row nearly give away the third", "RANDU фирмы IBM: два числа подряд почти выдают третье"),
		Modulus: 1 << 31,
		Next:    func(x uint64) (uint64, error) { return 65539 * x % (1 << 31), nil },
		linear:  true,
	}, {
		Name:    "times-147",
		Formula: "147*X % 10**9",
		About:   locale.T("a pocket calculator's fraction of 147x: three digits never become more", "дробная часть 147x, как на калькуляторе: из трёх цифр больше не получится"),
		Modulus: billion,
		Next:    func(x uint64) (uint64, error) { return 147 * x % billion, nil },
		linear:  true,
	}, {
		Name:    "logistic",
		Formula: "4*X*(10**9 - X) // 10**9 % 10**9",
		About:   locale.T("the chaotic map 4x(1 − x): it crowds towards 0 and 1", "хаотическое отображение 4x(1 − x): числа жмутся к 0 и 1"),
		Modulus: billion,
		Next:    func(x uint64) (uint64, error) { return 4 * x * (billion - x) / billion % billion, nil },
	}, {
		Name:    "zx81",
		Formula: "(75*(X + 1) % 65537 - 1) % 65536",
		About:   locale.T("a home computer's: even, but it repeats after 65536 numbers", "из домашнего компьютера: равномерный, но повторяется через 65536 чисел"),
		Modulus: 1 << 16,
		Next:    func(x uint64) (uint64, error) { return 75*(x+1)%65537 - 1, nil },
	}}
}

// GeneratorNames returns the names of the Generators.
func GeneratorNames() []string {
	var names []string
	for _, g := range Generators() {
		names = append(names, g.Name)
	}
	return names
}

// FindGenerator returns the generator with the given name, or with the given
// formula; see ParseFormula.
func FindGenerator(text string) (Generator, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	names := GeneratorNames()
	known := slices.Index(names, name)
	if known >= 0 {
		return Generators()[known], nil
	}
	if strings.ContainsAny(name, "%*/+^()=") {
		return ParseFormula(text)
	}
	return Generator{}, fault.New("unknown-generator", "There is no generator “%s”.%s The generators are %s. Or give a formula, such as \"(21*X + 7) %% 1000\".",
		"Генератора «%s» нет.%s Есть такие: %s. Или задайте формулу, например \"(21*X + 7) %% 1000\".",
		fault.Quote(text), fault.Suggest(text, names), strings.Join(names, ", "))
}

// MaxBound is the greatest n for integers below n.
const MaxBound = 1_000_000

// First returns the integer that stands for a start.
func (g Generator) First(s Start) uint64 { return g.fraction(uint64(s.Numerator), s.Denominator) }

// Real returns the number in [0, 1) that an integer stands for.
func (g Generator) Real(x uint64) float64 { return float64(x) / float64(g.Modulus) }

// fraction returns the integer that stands for p / n.
func (g Generator) fraction(p uint64, n int) uint64 { return p * g.Modulus / uint64(n) }

// floor returns floor(n × x).
func (g Generator) floor(n int, x uint64) uint64 { return uint64(n) * x / g.Modulus }

// A Method is a way to get integers below n from ale.
type Method int

// The methods.
const (
	// KeepReal is x := ale(x), p := floor(n × x). Its period is that of x.
	KeepReal Method = 1
	// KeepInteger is p := floor(n × ale(p / n)), from p = floor(n × start). Each
	// p fixes the next, so its period is at most n.
	KeepInteger Method = 2
)

// A Sequence gives the numbers that follow a start. A copy goes on by itself.
type Sequence struct {
	generator Generator
	method    Method
	start     Start
	x         uint64
	p         uint64 // the last integer
	begun     bool
	err       error
}

// NewSequence returns the sequence from a start. With KeepInteger, every call of
// Below must have the same n.
func NewSequence(g Generator, start Start, method Method) *Sequence {
	return &Sequence{generator: g, method: method, start: start, x: g.First(start)}
}

// Below returns the next integer below n, for n up to MaxBound. Once the
// generator has failed it returns 0; see Err.
func (s *Sequence) Below(n int) int {
	if s.err != nil {
		return 0
	}
	if s.method == KeepInteger {
		if !s.begun {
			s.p, s.begun = s.start.floor(n), true
		}
		s.x = s.generator.fraction(s.p, n)
	}
	s.x, s.err = s.generator.Next(s.x)
	s.p = s.generator.floor(n, s.x)
	return int(s.p)
}

// Real returns the value of ale that gave the last integer.
func (s *Sequence) Real() float64 { return s.generator.Real(s.x) }

// Err returns why the generator failed, or nil. The numbers drawn since mean nothing.
func (s *Sequence) Err() error { return s.err }
