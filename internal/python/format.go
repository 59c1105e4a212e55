package python

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/locale"
)

// show is Python's str.
func (m *Machine) show(v Value) string {
	s, isText := v.obj.(*str)
	if isText {
		return s.text
	}
	return m.repr(v)
}

// repr is Python's repr. That of a function or an iterator holds an address, so it is unsupported.
func (m *Machine) repr(v Value) string {
	switch obj := v.obj.(type) {
	case nil, boolType, floatType, noneType, *str:
		return v.String()
	case *tuple:
		if len(obj.items) == 1 {
			return "(" + m.reprItems(obj.items) + ",)"
		}
		return "(" + m.reprItems(obj.items) + ")"
	case *list:
		return "[" + m.reprItems(obj.items) + "]"
	case *set:
		return m.reprSet(obj)
	case *dict:
		return m.reprDict(obj)
	case *view:
		return obj.typeName() + "([" + m.reprItems(m.viewItems(obj)) + "])"
	}
	m.decline(locale.T("The program prints %s itself, not its values. Call a function; put list() around an iterator.",
		"Программа печатает сам объект (%s), а не его значения. Функцию нужно вызвать, а итератор — обернуть в list().",
		locale.Text{En: describe(v).En, Ru: v.typeName()}))
	return ""
}

// String returns the repr of a number, a string, True, False or None, and the type of anything else.
func (v Value) String() string {
	switch obj := v.obj.(type) {
	case nil:
		return strconv.FormatInt(v.n, 10)
	case boolType:
		return [...]string{"False", "True"}[v.n]
	case noneType:
		return "None"
	case floatType:
		x, _ := v.Number()
		return formatFloat(x)
	case *str:
		return quote(obj.text)
	}
	return "<" + v.typeName() + ">"
}

// maxShownNesting is how deep a printed value may be. A deeper one may contain itself.
const maxShownNesting = 100

func (m *Machine) reprItems(items []Value) string {
	m.shownNesting++
	defer func() { m.shownNesting-- }()
	if m.shownNesting > maxShownNesting {
		m.unsupported("[...]")
	}
	var out strings.Builder
	for i, item := range items {
		if i > 0 {
			out.WriteString(", ")
		}
		text := m.repr(item)
		m.allocate(int64(1 + len(text)/8))
		out.WriteString(text)
	}
	return out.String()
}

func (m *Machine) reprSet(s *set) string {
	m.checkOrder(s)
	switch {
	case s.used == 0:
		return s.typeName() + "()"
	case s.frozen:
		return "frozenset({" + m.reprItems(s.items()) + "})"
	}
	return "{" + m.reprItems(s.items()) + "}"
}

func (m *Machine) reprDict(d *dict) string {
	var parts []string
	for _, e := range d.entries {
		if !e.removed {
			parts = append(parts, m.repr(e.key)+": "+m.reprItems([]Value{e.value}))
		}
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

// quote is the repr of a string.
func quote(text string) string {
	mark := '\''
	if strings.Contains(text, "'") && !strings.Contains(text, `"`) {
		mark = '"'
	}
	var out strings.Builder
	out.WriteRune(mark)
	for _, r := range text {
		switch {
		case r == mark || r == '\\':
			out.WriteString(`\` + string(r))
		case unicode.IsPrint(r):
			out.WriteRune(r)
		case r < 0x100 && !strings.ContainsRune("\n\r\t", r):
			fmt.Fprintf(&out, `\x%02x`, r)
		default:
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	out.WriteRune(mark)
	return out.String()
}

// formatFloat gives the shortest digits that read back as x.
func formatFloat(x float64) string {
	size := math.Abs(x)
	switch {
	case math.IsInf(x, 1):
		return "inf"
	case math.IsInf(x, -1):
		return "-inf"
	case size >= 1e16 || size < 1e-4 && x != 0:
		return strconv.FormatFloat(x, 'e', -1, 64)
	case x == math.Trunc(x):
		return strconv.FormatFloat(x, 'f', 1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// formatPattern matches fill, alignment, sign, zero, width, precision and type.
var formatPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(.)?([<>^]))?([+ ])?(0)?(\d{0,4})(?:\.(\d{1,2}))?([dfs]?)$`)
})

// format is Python's format, for widths, signs and fixed precision.
func (m *Machine) format(v Value, spec string) string {
	if spec == "" {
		return m.show(v)
	}
	m.work(50)
	parts := formatPattern().FindStringSubmatch(spec)
	if parts == nil {
		m.unsupported("{:" + spec + "}")
	}
	fill, align := parts[1], parts[2]
	sign, zero := parts[3], parts[4]
	width, _ := strconv.Atoi(parts[5])
	text, ok := m.formatBody(v, parts[6], parts[7])
	_, isNumber := v.Number()
	signsText := !isNumber && sign+zero != ""
	padsTwice := zero != "" && align != ""
	if !ok || signsText || padsTwice {
		m.unsupported("{:" + spec + "}")
	}
	if !isNumber {
		return pad(text, width, fill, align+"<")
	}
	digits, isNegative := strings.CutPrefix(text, "-")
	if isNegative {
		sign = "-"
	}
	if zero != "" {
		return sign + pad(digits, width-len(sign), "0", ">")
	}
	return pad(sign+digits, width, fill, align+">")
}

// formatBody returns a value's text before padding, and whether the precision and the type suit it.
func (m *Machine) formatBody(v Value, precision, kind string) (text string, ok bool) {
	x, isNumber := v.Number()
	_, isText := v.obj.(*str)
	switch {
	case isNumber && kind == "f" && !math.IsInf(x, 0):
		digits, err := strconv.Atoi(precision)
		if err != nil {
			digits = 6
		}
		return strconv.FormatFloat(x, 'f', digits, 64), true
	case v.isInteger():
		return Int(v.n).String(), precision == "" && kind != "s"
	case isNumber:
		return v.String(), precision+kind == ""
	case isText:
		return m.text(v), precision == "" && (kind == "" || kind == "s")
	}
	m.wrongType(v, locale.T("a number or a string", "число или строка"))
	return "", false
}

// pad fills text up to a width, on the side that the first letter of align gives.
func pad(text string, width int, fill, align string) string {
	if fill == "" {
		fill = " "
	}
	room := max(width-utf8.RuneCountInString(text), 0)
	left := room / 2
	switch align[0] {
	case '<':
		left = 0
	case '>':
		left = room
	}
	return strings.Repeat(fill, left) + text + strings.Repeat(fill, room-left)
}

var percentPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`%(-?)(0?)(\d{0,4})(\.\d{1,2})?(.?)`)
})

// percentFormat is "format % values".
func (m *Machine) percentFormat(format string, values Value) string {
	items := []Value{values}
	several, isTuple := values.obj.(*tuple)
	if isTuple {
		items = several.items
	}
	text := percentPattern().ReplaceAllStringFunc(format, func(field string) string {
		if field == "%%" {
			return "%"
		}
		if len(items) == 0 {
			m.unsupported(quote(format) + " %")
		}
		text := m.percentField(field, items[0])
		items = items[1:]
		m.allocate(int64(len(text) / 8))
		return text
	})
	if len(items) > 0 {
		m.unsupported(quote(format) + " %")
	}
	return text
}

// percentField formats one field such as %5d, by way of format.
func (m *Machine) percentField(field string, v Value) string {
	parts := percentPattern().FindStringSubmatch(field)
	zero, size, kind := parts[2], parts[3]+parts[4], parts[5]
	switch kind {
	case "s":
		v, zero = Str(m.show(v)), ""
	case "r":
		v, zero, kind = Str(m.repr(v)), "", "s"
	case "d", "i":
		v, kind = m.rounded(v, math.Trunc), "d"
	case "f":
	default:
		m.unsupported(field)
	}
	switch {
	case parts[1] == "-":
		return m.format(v, "<"+size+kind)
	case zero != "":
		return m.format(v, zero+size+kind)
	}
	return m.format(v, ">"+size+kind)
}

var bracePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\{\{|\}\}|\{[^{}]*\}|[{}]`)
})

// braceFormat is the method str.format, with positional arguments.
func (m *Machine) braceFormat(format string, args []Value) string {
	next := 0
	isNumbered := false
	return bracePattern().ReplaceAllStringFunc(format, func(field string) string {
		if field == "{{" || field == "}}" {
			return field[:1]
		}
		name, spec, _ := strings.Cut(strings.Trim(field, "{}"), ":")
		at, err := strconv.Atoi(name)
		if name == "" {
			at, err = next, nil
			next++
		} else {
			isNumbered = true
		}
		isMixed := isNumbered && next > 0
		isBroken := len(field) == 1 || err != nil || isMixed
		if isBroken || at < 0 || at >= len(args) {
			m.unsupported(quote(format) + ".format")
		}
		text := m.format(args[at], spec)
		m.allocate(int64(len(text) / 8))
		return text
	})
}

// join is the method str.join.
func (m *Machine) join(separator string, items Value) Value {
	var parts []string
	for c := m.iterate(items); c.next(m); {
		parts = append(parts, m.text(c.item))
		m.allocate(int64(1 + (len(separator)+len(parts[len(parts)-1]))/valueBytes))
	}
	return Str(strings.Join(parts, separator))
}
