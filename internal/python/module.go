package python

import (
	"maps"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/python/syntax"
)

// A module is one of Python's that a program may import.
type module struct {
	name    string
	members map[string]Value // those that the subset has
	others  string           // the rest of what "import *" brings, separated by spaces
}

func (*module) typeName() string { return "module" }

func (mod *module) member(name string) Value {
	v, found := mod.members[name]
	if !found {
		return Value{obj: &outsider{mod.name + "." + name}}
	}
	return v
}

var modules struct {
	once sync.Once
	all  []*module
}

func allModules() []*module {
	modules.once.Do(func() {
		modules.all = []*module{
			{"functools", functoolsMembers(), `update_wrapper wraps total_ordering cmp_to_key partial partialmethod
				singledispatch singledispatchmethod cached_property`},
			{"math", mathMembers(), `acos acosh asin asinh atan atan2 atanh cbrt comb copysign cos cosh degrees dist e erf
				erfc exp exp2 expm1 fabs fmod frexp fsum gamma hypot isclose isfinite isinf isnan lcm ldexp lgamma log log10
				log1p log2 modf nan nextafter perm radians remainder sin sinh tan tanh tau ulp`},
			{"itertools", itertoolsMembers(), `accumulate chain combinations combinations_with_replacement compress
				cycle dropwhile filterfalse groupby islice pairwise permutations repeat starmap takewhile tee zip_longest`},
			{"sys", sysMembers(), `argv getsizeof modules path platform stderr stdin stdout version
				set_int_max_str_digits`},
		}
	})
	return modules.all
}

// idleModules may be imported, as templates often do, but nothing in them can be used.
const idleModules = "collections copy decimal fractions fnmatch ipaddress operator os random re string time typing"

// ModuleOf returns the module of the subset that has a name, or "".
func ModuleOf(name string) string {
	for _, mod := range allModules() {
		_, found := mod.members[name]
		if found {
			return mod.name
		}
	}
	return ""
}

// findModule returns a module that may be imported, or nil.
func findModule(name string) *module {
	for _, mod := range allModules() {
		if mod.name == name {
			return mod
		}
	}
	if slices.Contains(strings.Fields(idleModules), name) {
		return &module{name: name}
	}
	return nil
}

// importStatement compiles an import. A module is found while compiling, since none has any effects.
func (c *compiler) importStatement(s *syntax.Stmt) executor {
	var stores []assigner
	var values []Value
	bind := func(name string, v Value) {
		stores = append(stores, c.storeName(name))
		values = append(values, v)
	}
	for _, alias := range s.Aliases {
		name := alias.Name
		if s.Kind == syntax.From {
			name = s.Name
		}
		mod := findModule(name)
		switch {
		case mod == nil || alias.Name == "*" && mod.members == nil:
			c.unsupported(c.file.Source(s.Span))
		case s.Kind == syntax.Import:
			bind(alias.As, Value{obj: mod})
		case alias.Name != "*":
			bind(alias.As, mod.member(alias.Name))
		default:
			for _, member := range slices.AppendSeq(strings.Fields(mod.others), maps.Keys(mod.members)) {
				if c.mentioned(member) {
					bind(member, mod.member(member))
				}
			}
		}
	}
	return func(f *frame) flow {
		for i, store := range stores {
			store(f, values[i])
		}
		return onward
	}
}

// mentioned reports whether the program may use a name.
func (c *compiler) mentioned(name string) bool { return strings.Contains(c.file.Text, name) }

func functoolsMembers() map[string]Value {
	return byName(
		&builtin{"lru_cache", 0, 1, "maxsize", (*Machine).lruCache},
		&builtin{"cache", 1, 1, "", func(m *Machine, in input) Value { return m.newCache(in.args[0], -1) }},
		&builtin{"reduce", 2, 3, "", (*Machine).reduce},
	)
}

// lruCache is the decorator itself, or with a size it makes one.
func (m *Machine) lruCache(in input) Value {
	const usualSize = 128
	size := in.keyword("maxsize", in.optional(0, Int(usualSize)))
	_, isFunction := size.obj.(*function)
	if isFunction {
		return m.newCache(size, usualSize)
	}
	maxSize := int64(-1)
	if !size.isNone() {
		maxSize = max(m.integer(size), 0)
	}
	decorate := func(m *Machine, in input) Value { return m.newCache(in.args[0], maxSize) }
	return Value{obj: &builtin{"lru_cache", 1, 1, "", decorate}}
}

func (m *Machine) reduce(in input) Value {
	total := in.optional(2, unbound())
	for c := m.iterate(in.args[1]); c.next(m); {
		if total.isUnbound() {
			total = c.item
		} else {
			total = m.apply(in.args[0], total, c.item)
		}
	}
	if total.isUnbound() {
		m.wrongType(in.args[1], locale.T("a sequence that is not empty", "непустая последовательность"))
	}
	return total
}

func mathMembers() map[string]Value {
	rounding := func(name string, round func(float64) float64) *builtin {
		return &builtin{name, 1, 1, "", func(m *Machine, in input) Value { return m.rounded(in.args[0], round) }}
	}
	members := byName(
		rounding("ceil", math.Ceil),
		rounding("floor", math.Floor),
		rounding("trunc", math.Trunc),
		&builtin{"sqrt", 1, 1, "", func(m *Machine, in input) Value { return float(math.Sqrt(m.notNegative(in.args[0]))) }},
		&builtin{"pow", 2, 2, "", func(m *Machine, in input) Value {
			return m.floatPower(m.number(in.args[0]), m.number(in.args[1]))
		}},
		&builtin{"isqrt", 1, 1, "", (*Machine).wholeRoot},
		&builtin{"gcd", 0, many, "", (*Machine).gcd},
		&builtin{"prod", 1, 1, "start", (*Machine).prod},
		&builtin{"factorial", 1, 1, "", func(m *Machine, in input) Value {
			m.notNegative(in.args[0])
			factors := Value{obj: &rangeValue{start: 1, step: 1, length: m.integer(in.args[0])}}
			return m.prod(input{args: []Value{factors}})
		}},
	)
	members["inf"] = float(math.Inf(1))
	members["pi"] = float(math.Pi)
	return members
}

func (m *Machine) notNegative(v Value) float64 {
	x := m.number(v)
	if x < 0 {
		m.raise("ValueError", locale.T("The number %s must not be negative here.",
			"Число %s здесь не может быть отрицательным.", v.String()))
	}
	return x
}

func (m *Machine) wholeRoot(in input) Value {
	n := m.integer(in.args[0])
	root := int64(math.Sqrt(m.notNegative(in.args[0])))
	if m.multiply(root, root) > n {
		root--
	}
	return Int(root)
}

func (m *Machine) gcd(in input) Value {
	divisor := int64(0)
	for _, arg := range in.args {
		for rest := m.integer(arg); rest != 0; {
			divisor, rest = rest, divisor%rest
		}
	}
	return m.abs(input{args: []Value{Int(divisor)}})
}

func (m *Machine) prod(in input) Value {
	total := in.keyword("start", Int(1))
	for c := m.iterate(in.args[0]); c.next(m); {
		total = m.binary("*", total, c.item)
	}
	return total
}

func itertoolsMembers() map[string]Value {
	return byName(
		&builtin{"product", 0, many, "repeat", (*Machine).product},
		&builtin{"count", 0, 2, "", func(m *Machine, in input) Value {
			step := m.integer(in.optional(1, Int(1)))
			n := m.subtract(m.integer(in.optional(0, Int(0))), step)
			return m.newIterator("count", func() (Value, bool) {
				n = m.add(n, step)
				return Int(n), true
			})
		}},
	)
}

// product counts through the choices as an odometer does, the last one fastest.
func (m *Machine) product(in input) Value {
	var pools [][]Value
	for _, arg := range in.args {
		pool := m.collect(arg)
		m.allocate(int64(len(pool)))
		pools = append(pools, pool)
	}
	repeat := in.keyword("repeat", Int(1))
	m.notNegative(repeat)
	m.allocate(2 * min(m.multiply(int64(len(pools)), m.integer(repeat)), MaxMemory))
	pools = slices.Repeat(pools, int(repeat.n))

	choices := make([]int, len(pools))
	hasMore := !slices.ContainsFunc(pools, func(pool []Value) bool { return len(pool) == 0 })
	return m.newIterator("product", func() (Value, bool) {
		if !hasMore {
			return Value{}, false
		}
		row := make([]Value, len(pools))
		carry := true
		for i, pool := range slices.Backward(pools) {
			row[i] = pool[choices[i]]
			if carry {
				choices[i] = (choices[i] + 1) % len(pool)
				carry = choices[i] == 0
			}
		}
		hasMore = !carry
		return m.newTuple(row...), true
	})
}

func sysMembers() map[string]Value {
	members := byName(
		&builtin{"exit", 0, 1, "", (*Machine).exit},
		&builtin{"getrecursionlimit", 0, 0, "", func(m *Machine, _ input) Value {
			m.oldestChanged = 0
			return Int(int64(m.recursionLimit))
		}},
		&builtin{"setrecursionlimit", 1, 1, "", func(m *Machine, in input) Value {
			limit := m.integer(in.args[0])
			if limit <= int64(m.depth) || limit > math.MaxInt32 {
				m.unsupported("setrecursionlimit(" + in.args[0].String() + ")")
			}
			m.oldestChanged = 0
			m.recursionLimit = int(limit)
			return None()
		}},
	)
	members["maxsize"] = Int(math.MaxInt64)
	return members
}
