package python

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/locale"
)

// A builtin is a function or a method that is written in Go.
type builtin struct {
	name        string
	least, most int    // positional arguments
	keywords    string // those that it takes, separated by spaces
	run         func(m *Machine, in input) Value
}

// An input is what a builtin is called with.
type input struct {
	arguments
	args  []Value // the positional ones
	owner Value   // of a method
}

// many, as builtin.most, means any number.
const many = math.MaxInt

func (*builtin) typeName() string { return "builtin_function_or_method" }

// optional returns a positional argument, or a fallback.
func (in input) optional(at int, fallback Value) Value {
	if at < len(in.args) {
		return in.args[at]
	}
	return fallback
}

// callBuiltin checks the arguments first. Too few are an error in CPython too, while
// more than are known here may be a form that lies outside the subset.
func (m *Machine) callBuiltin(fn *builtin, owner Value, args arguments) Value {
	for _, keyword := range args.keywords {
		if !slices.Contains(strings.Fields(fn.keywords), keyword) {
			m.unsupported(fn.name + "(" + keyword + "=…)")
		}
	}
	count := len(args.positional())
	if count > fn.most && slices.Contains(takeMoreInCPython, fn.name) {
		m.unsupported(fn.name + "(" + strings.Repeat("…, ", count-1) + "…)")
	}
	if count < fn.least || count > fn.most {
		m.raise("TypeError", locale.T("%s cannot take this number of arguments: %d. Check the brackets.",
			"Функция %s не принимает столько аргументов: %d. Проверьте скобки.", fn.name, count))
	}
	m.work(4)
	m.enter(4)
	result := fn.run(m, input{args, args.positional(), owner})
	m.leave(4)
	return result
}

// takeMoreInCPython names the builtins of which the subset has only the shorter forms.
var takeMoreInCPython = []string{
	"int", "str", "pow", "iter", "type", "index", "count", "find", "replace", "split", "startswith", "endswith",
	"lru_cache", "union", "intersection", "difference", "update",
}

func byName(list ...*builtin) map[string]Value {
	values := map[string]Value{}
	for _, fn := range list {
		values[fn.name] = Value{obj: fn}
	}
	return values
}

var builtins struct {
	once   sync.Once
	values map[string]Value
}

// builtinValue returns the builtin of a name. The table is made on first use.
func builtinValue(name string) (v Value, found bool) {
	builtins.once.Do(func() {
		builtins.values = byName(slices.Concat(valueBuiltins(), sequenceBuiltins())...)
		builtins.values["__name__"] = Str("__main__")
	})
	v, found = builtins.values[name]
	return v, found
}

// isOtherBuiltin reports whether CPython has a built-in name that the subset lacks.
func isOtherBuiltin(name string) bool {
	const names = `aiter anext ascii breakpoint bytearray bytes callable classmethod compile complex copyright credits
		delattr dir eval exec getattr globals hasattr hash help hex id input issubclass license locals memoryview object
		oct open property setattr slice staticmethod super vars Ellipsis NotImplemented Exception BaseException
		StopIteration StopAsyncIteration GeneratorExit SystemExit KeyboardInterrupt ExceptionGroup BaseExceptionGroup`
	isClass := strings.HasSuffix(name, "Error") || strings.HasSuffix(name, "Warning")
	return isClass || strings.HasPrefix(name, "__") || slices.Contains(strings.Fields(names), name)
}

func valueBuiltins() []*builtin {
	return []*builtin{
		{"print", 0, many, "sep end flush", (*Machine).print},
		{"abs", 1, 1, "", (*Machine).abs},
		{"int", 0, 1, "", (*Machine).toInt},
		{"float", 0, 1, "", (*Machine).toFloat},
		{"round", 1, 2, "", (*Machine).round},
		{"isinstance", 2, 2, "", (*Machine).isInstance},
		{"type", 1, 1, "", (*Machine).typeOf},
		{"exit", 0, 1, "", (*Machine).exit},
		{"quit", 0, 1, "", (*Machine).exit},
		{"chr", 1, 1, "", (*Machine).chr},
		{"ord", 1, 1, "", (*Machine).ord},
		{"bool", 0, 1, "", func(_ *Machine, in input) Value { return Bool(in.optional(0, Int(0)).Truth()) }},
		{"str", 0, 1, "", func(m *Machine, in input) Value { return m.newStr(m.show(in.optional(0, Str("")))) }},
		{"repr", 1, 1, "", func(m *Machine, in input) Value { return m.newStr(m.repr(in.args[0])) }},
		{"pow", 2, 2, "", func(m *Machine, in input) Value { return m.binary("**", in.args[0], in.args[1]) }},
		{"format", 1, 2, "", func(m *Machine, in input) Value {
			return m.newStr(m.format(in.args[0], m.text(in.optional(1, Str("")))))
		}},
		{"divmod", 2, 2, "", func(m *Machine, in input) Value {
			m.number(in.args[0])
			return m.newTuple(m.binary("//", in.args[0], in.args[1]), m.binary("%", in.args[0], in.args[1]))
		}},
		{"bin", 1, 1, "", func(m *Machine, in input) Value {
			digits := "0b" + strconv.FormatInt(m.integer(in.args[0]), 2)
			return m.newStr(strings.Replace(digits, "0b-", "-0b", 1))
		}},
	}
}

func (m *Machine) print(in input) Value {
	site := m.site
	option := func(name, usual string) string {
		v := in.keyword(name, None())
		if v.isNone() {
			return usual
		}
		return m.text(v)
	}
	separator, end := option("sep", " "), option("end", "\n")
	if m.probing != nil {
		return None()
	}
	start := m.output.Len()
	for i, arg := range in.args {
		if i > 0 {
			m.write(separator)
		}
		m.write(m.show(arg))
	}
	m.write(end)
	m.work(20)
	if m.options.Watch.Print != nil && !m.inside {
		m.options.Watch.Print(Print{site, m.caller, m.statement, m.loops, m.output.String()[start:]})
	}
	return None()
}

func (m *Machine) exit(input) Value {
	m.raise("SystemExit", locale.Text{})
	return Value{}
}

func (m *Machine) abs(in input) Value {
	v := in.args[0]
	x := m.number(v)
	if v.isFloat() {
		return float(math.Abs(x))
	}
	if v.n < 0 {
		return m.unary("-", v)
	}
	return Int(v.n)
}

// rounded returns a number as an integer, rounding a float by the given function.
func (m *Machine) rounded(v Value, round func(float64) float64) Value {
	if v.isInteger() {
		return Int(v.n)
	}
	return m.whole(round(m.number(v)))
}

func (m *Machine) round(in input) Value {
	v, places := in.args[0], in.optional(1, None())
	if places.isNone() {
		return m.rounded(v, math.RoundToEven)
	}
	digits := m.integer(places)
	if digits < 0 || digits > 100 {
		m.unsupported("round(…, " + places.String() + ")")
	}
	if v.isInteger() {
		return Int(v.n)
	}
	x, _ := strconv.ParseFloat(strconv.FormatFloat(m.number(v), 'f', int(digits), 64), 64)
	return float(x)
}

func (m *Machine) toInt(in input) Value {
	v := in.optional(0, Int(0))
	s, isText := v.obj.(*str)
	if !isText {
		return m.rounded(v, math.Trunc)
	}
	n, err := strconv.ParseInt(strings.TrimSpace(s.text), 10, 64)
	if err != nil {
		m.notNumber("int", s.text)
	}
	return Int(n)
}

func (m *Machine) toFloat(in input) Value {
	v := in.optional(0, Int(0))
	s, isText := v.obj.(*str)
	if !isText {
		return float(m.number(v))
	}
	x, err := strconv.ParseFloat(strings.TrimSpace(s.text), 64)
	if err != nil || strings.ContainsAny(s.text, "xX") {
		m.notNumber("float", s.text)
	}
	return m.newFloat(x)
}

// notNumber raises ValueError, unless the text may be a number in a form that Go does not read.
func (m *Machine) notNumber(function, text string) {
	mayBeNumber := len(text) > 18 || strings.ContainsFunc(text, func(r rune) bool {
		return r == '_' || r > unicode.MaxASCII && unicode.IsDigit(r)
	})
	if mayBeNumber {
		m.unsupported(function + "(" + quote(text) + ")")
	}
	m.raise("ValueError", locale.T("The string %s is not a number.", "Строка %s — не число.", quote(text)))
}

func (m *Machine) chr(in input) Value {
	code := m.integer(in.args[0])
	if code != int64(rune(code)) || !utf8.ValidRune(rune(code)) {
		m.unsupported("chr(" + in.args[0].String() + ")")
	}
	return m.newStr(string(rune(code)))
}

func (m *Machine) ord(in input) Value {
	text := m.text(in.args[0])
	letter, size := utf8.DecodeRuneInString(text)
	if size == 0 || size != len(text) {
		m.wrongType(in.args[0], locale.T("one letter", "один символ"))
	}
	return Int(int64(letter))
}

// typeNames are the builtins that are also types.
var typeNames = []string{"int", "bool", "float", "str", "tuple", "list", "set", "frozenset", "dict", "range"}

var typeOfNone = &builtin{name: "NoneType", run: func(*Machine, input) Value { return None() }}

func (m *Machine) typeOf(in input) Value {
	name := in.args[0].typeName()
	if name == "NoneType" {
		return Value{obj: typeOfNone}
	}
	if !slices.Contains(typeNames, name) {
		m.unsupported("type(" + name + ")")
	}
	v, _ := builtinValue(name)
	return v
}

func (m *Machine) isInstance(in input) Value {
	types := in.args[1:]
	several, isTuple := types[0].obj.(*tuple)
	if isTuple {
		types = several.items
	}
	v := in.args[0]
	for _, class := range types {
		fn, isBuiltin := class.obj.(*builtin)
		if !isBuiltin || !slices.Contains(typeNames, fn.name) {
			m.unsupported("isinstance")
		}
		if fn.name == v.typeName() || fn.name == "int" && v.isInteger() {
			return Bool(true)
		}
	}
	return Bool(false)
}
