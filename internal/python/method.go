package python

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/locale"
)

// A method is a builtin together with the value that it belongs to.
type method struct {
	*builtin
	owner Value
}

var methods struct {
	once   sync.Once
	byType map[string]map[string]Value
}

// attribute is owner.name.
func (m *Machine) attribute(owner Value, name string) Value {
	mod, isModule := owner.obj.(*module)
	if isModule {
		return mod.member(name)
	}
	methods.once.Do(func() {
		methods.byType = map[string]map[string]Value{
			"list":                 byName(slices.Concat(searchMethods(), listMethods())...),
			"tuple":                byName(searchMethods()...),
			"str":                  byName(stringMethods()...),
			"dict":                 byName(dictMethods()...),
			"set":                  byName(setMethods()...),
			"float":                byName(&builtin{"is_integer", 0, 0, "", (*Machine).isWholeFloat}),
			(*cache).typeName(nil): byName(&builtin{"cache_clear", 0, 0, "", (*Machine).clearCache}),
		}
	})
	m.work(6)
	fn, found := methods.byType[owner.typeName()][name]
	if found {
		return Value{obj: &method{fn.obj.(*builtin), owner}}
	}
	switch owner.obj.(type) {
	case *list, *tuple, noneType: // the subset has all their methods
		if !strings.HasPrefix(name, "__") {
			m.raise("AttributeError", locale.T("There is no method %s here: the value is %s.",
				"Метода %s здесь нет: значение — %s.", name, describe(owner)))
		}
	}
	m.unsupported(owner.typeName() + "." + name)
	return Value{}
}

func (m *Machine) isWholeFloat(in input) Value {
	return Bool(!m.binary("%", in.owner, Int(1)).Truth())
}

func (m *Machine) clearCache(in input) Value {
	m.oldestChanged = 0
	m.epoch++
	in.owner.obj.(*cache).memo.clear(m.epoch)
	return None()
}

func searchMethods() []*builtin {
	return []*builtin{
		{"index", 1, 1, "", func(m *Machine, in input) Value { return m.indexOf(in.owner, in.args[0]) }},
		{"count", 1, 1, "", func(m *Machine, in input) Value {
			count := int64(0)
			for c := m.iterate(in.owner); c.next(m); {
				if m.equal(c.item, in.args[0]) {
					count++
				}
			}
			return Int(count)
		}},
	}
}

func (m *Machine) indexOf(sequence, item Value) Value {
	for c := m.iterate(sequence); c.next(m); {
		if m.equal(c.item, item) {
			return Int(c.at - 1)
		}
	}
	m.raise("ValueError", locale.T("The list does not hold %.60s.", "В списке нет значения %.60s.", m.repr(item)))
	return Value{}
}

// listChange returns a method that changes a list and gives None.
func listChange(name string, count int, keywords string, change func(m *Machine, l *list, in input)) *builtin {
	return &builtin{name, count, count, keywords, func(m *Machine, in input) Value {
		l := in.owner.obj.(*list)
		m.change(l.born)
		change(m, l, in)
		return None()
	}}
}

func listMethods() []*builtin {
	return []*builtin{
		listChange("append", 1, "", func(m *Machine, l *list, in input) { m.extend(l, in.args[0]) }),
		listChange("extend", 1, "", func(m *Machine, l *list, in input) { m.extend(l, m.collect(in.args[0])...) }),
		listChange("clear", 0, "", func(_ *Machine, l *list, _ input) { l.items = nil }),
		listChange("remove", 1, "", func(m *Machine, _ *list, in input) {
			m.removeIndex(in.owner, m.indexOf(in.owner, in.args[0]))
		}),
		listChange("reverse", 0, "", func(m *Machine, l *list, _ input) {
			m.work(len(l.items))
			slices.Reverse(l.items)
		}),
		listChange("sort", 0, "key reverse", func(m *Machine, l *list, in input) {
			m.sort(l.items, in.keyword("key", None()), in.keyword("reverse", Bool(false)).Truth())
		}),
		listChange("insert", 2, "", func(m *Machine, l *list, in input) {
			at := m.sliceOffsets(int64(len(l.items)), None(), Int(m.integer(in.args[0])), None()).length
			m.allocate(1)
			m.work(len(l.items) / 8)
			l.items = slices.Insert(l.items, int(at), in.args[1])
		}),
		{"pop", 0, 1, "", func(m *Machine, in input) Value { return m.removeIndex(in.owner, in.optional(0, Int(-1))) }},
		{"copy", 0, 0, "", func(m *Machine, in input) Value { return m.newList(m.collect(in.owner)) }},
	}
}

func dictMethods() []*builtin {
	viewOf := func(part string) *builtin {
		return &builtin{part, 0, 0, "", func(_ *Machine, in input) Value {
			return Value{obj: &view{in.owner.obj.(*dict), part}}
		}}
	}
	return []*builtin{
		viewOf("keys"),
		viewOf("values"),
		viewOf("items"),
		{"copy", 0, 0, "", func(m *Machine, in input) Value { return m.toDict(in.owner) }},
		{"get", 1, 2, "", func(m *Machine, in input) Value {
			e := m.find(in.owner.obj.(*dict), in.args[0])
			if e == nil {
				return in.optional(1, None())
			}
			return e.value
		}},
		{"setdefault", 1, 2, "", func(m *Machine, in input) Value {
			if !m.contains(in.owner, in.args[0]) {
				m.setIndex(in.owner, in.args[0], in.optional(1, None()))
			}
			return m.index(in.owner, in.args[0])
		}},
		{"pop", 1, 2, "", func(m *Machine, in input) Value {
			if len(in.args) == 2 && !m.contains(in.owner, in.args[0]) {
				return in.args[1]
			}
			return m.removeIndex(in.owner, in.args[0])
		}},
		{"update", 0, 1, "", func(m *Machine, in input) Value {
			m.updateDict(in.owner.obj.(*dict), in.optional(0, noItems))
			return None()
		}},
		{"clear", 0, 0, "", func(m *Machine, in input) Value {
			m.clearDict(in.owner.obj.(*dict))
			return None()
		}},
	}
}

func setMethods() []*builtin {
	change := func(name string, apply func(m *Machine, s *set, arg Value)) *builtin {
		return &builtin{name, 1, 1, "", func(m *Machine, in input) Value {
			apply(m, in.owner.obj.(*set), in.args[0])
			return None()
		}}
	}
	combination := func(name, operator string) *builtin {
		return &builtin{name, 1, 1, "", func(m *Machine, in input) Value {
			other, isSet := in.args[0].obj.(*set)
			if !isSet {
				other = m.setOf(in.args[0])
			}
			result := m.combine(operator, in.owner.obj.(*set), other)
			result.unordered = result.unordered || !isSet // CPython takes another way then
			return Value{obj: result}
		}}
	}
	return []*builtin{
		change("add", (*Machine).addItem),
		change("update", (*Machine).addAll),
		change("discard", func(m *Machine, s *set, item Value) { m.discard(s, item) }),
		change("remove", func(m *Machine, s *set, item Value) {
			if !m.discard(s, item) {
				m.noKey(item)
			}
		}),
		combination("union", "|"),
		combination("intersection", "&"),
		combination("difference", "-"),
		{"copy", 0, 0, "", func(m *Machine, in input) Value { return Value{obj: m.setOf(in.owner)} }},
		{"issubset", 1, 1, "", func(m *Machine, in input) Value {
			return Bool(m.isSubset(in.owner.obj.(*set), m.setOf(in.args[0])))
		}},
	}
}

// stringMethod returns a method whose arguments are all strings.
func stringMethod(name string, least, most int, run func(m *Machine, text string, args []string) Value) *builtin {
	return &builtin{name, least, most, "", func(m *Machine, in input) Value {
		var args []string
		for _, arg := range in.args {
			s, isText := arg.obj.(*str)
			if !isText {
				m.unsupported(name + "(" + arg.typeName() + ")")
			}
			args = append(args, s.text)
		}
		text := m.text(in.owner)
		m.work(len(text) / 4)
		return run(m, text, args)
	}}
}

// whitespace is what Python strips and splits at.
const whitespace = " \t\n\v\f\r\x1c\x1d\x1e\x1f\u0085\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006" +
	"\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000"

func stringMethods() []*builtin {
	strip := func(name string, trim func(text, cut string) string) *builtin {
		return stringMethod(name, 0, 1, func(m *Machine, text string, args []string) Value {
			return m.newStr(trim(text, append(args, whitespace)[0]))
		})
	}
	affix := func(name string, has func(text, part string) bool) *builtin {
		return stringMethod(name, 1, 1, func(_ *Machine, text string, args []string) Value {
			return Bool(has(text, args[0]))
		})
	}
	justify := func(name, align string) *builtin {
		return &builtin{name, 1, 1, "", func(m *Machine, in input) Value {
			width := max(m.integer(in.args[0]), 0)
			return m.newStr(m.format(in.owner, align+Int(width).String()))
		}}
	}
	return []*builtin{
		strip("strip", strings.Trim),
		strip("lstrip", strings.TrimLeft),
		strip("rstrip", strings.TrimRight),
		affix("startswith", strings.HasPrefix),
		affix("endswith", strings.HasSuffix),
		justify("ljust", "<"),
		justify("rjust", ">"),
		caseMethod("upper", strings.ToUpper),
		caseMethod("lower", strings.ToLower),
		stringMethod("split", 0, 1, (*Machine).split),
		stringMethod("count", 1, 1, func(_ *Machine, text string, args []string) Value {
			return Int(int64(strings.Count(text, args[0])))
		}),
		stringMethod("find", 1, 1, func(_ *Machine, text string, args []string) Value {
			before, _, found := strings.Cut(text, args[0])
			if !found {
				return Int(-1)
			}
			return Int(int64(utf8.RuneCountInString(before)))
		}),
		stringMethod("replace", 2, 2, func(m *Machine, text string, args []string) Value {
			m.checkRoom(int64(strings.Count(text, args[0])) * int64(len(args[1])) / valueBytes)
			return m.newStr(strings.ReplaceAll(text, args[0], args[1]))
		}),
		{"join", 1, 1, "", func(m *Machine, in input) Value { return m.join(m.text(in.owner), in.args[0]) }},
		{"format", 0, many, "", func(m *Machine, in input) Value {
			return m.newStr(m.braceFormat(m.text(in.owner), in.args))
		}},
	}
}

// caseMethod changes the case of Latin and Cyrillic letters. Some others follow special rules.
func caseMethod(name string, change func(string) string) *builtin {
	return stringMethod(name, 0, 0, func(m *Machine, text string, _ []string) Value {
		isOther := func(r rune) bool { return r >= utf8.RuneSelf && (r < 'Ѐ' || r > 'џ') }
		if strings.ContainsFunc(text, isOther) {
			m.unsupported(quote(text) + "." + name)
		}
		return m.newStr(change(text))
	})
}

func (m *Machine) split(text string, args []string) Value {
	m.checkRoom(int64(len(text)))
	var parts []string
	switch {
	case args == nil:
		parts = strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(whitespace, r) })
	case args[0] == "":
		m.unsupported("split('')")
	default:
		parts = strings.Split(text, args[0])
	}
	items := make([]Value, len(parts))
	for i, part := range parts {
		items[i] = m.newStr(part)
	}
	return m.newList(items)
}
