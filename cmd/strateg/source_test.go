package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/need"
)

const internalPrefix = "github.com/strateg/strateg/internal/"

// eachSource calls visit for each file under internal that is not a test, with
// the name of its package below internal.
func eachSource(t *testing.T, visit func(pkg string, file *ast.File, where func(ast.Node) token.Position)) {
	root, files := filepath.Join(need.Root(t), "internal"), token.NewFileSet()
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "testdata" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err == nil {
			pkg, _ := filepath.Rel(root, filepath.Dir(path))
			visit(filepath.ToSlash(pkg), file, func(n ast.Node) token.Position { return files.Position(n.Pos()) })
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// mayImport is the table of docs/architecture.md. Besides what is listed, a
// package may import its own subpackages and parents, locale and fault.
var mayImport = map[string]string{
	"locale": "", "fault": "", "need": "", "param": "", "meter": "", "expr": "", "dice": "expr", "doc": "", "match": "", "intake": "",

	"python": "",

	"stones/rules":     "expr",
	"stones/statement": "expr stones/rules",
	"stones/form":      "expr stones/rules stones/statement",
	"stones/solve":     "expr stones/rules",
	"stones/wording":   "expr doc stones/rules stones/solve",
	"stones/tutor":     "expr doc match stones/rules stones/solve stones/wording",
	"stones/debug":     "expr python stones/rules stones/solve stones/wording",
	"stones/workbook":  "expr stones/rules stones/solve stones/wording stones/classroom/office",
	"stones/classroom": "expr doc dice intake/charset stones/rules stones/solve stones/tutor stones/wording",

	"pig":         "expr dice match",
	"pig/tutor":   "dice doc match",
	"heat":        "dice match",
	"heat/judge":  "dice",
	"heat/runner": "heat/judge",
	"heat/tutor":  "doc match heat/judge",

	"cmd":      "",
	"cmd/site": "cmd/licence intake web",
	"app":      "param expr dice doc match intake stones pig heat",
	"web":      "app param dice doc match intake stones pig heat",
	"cli":      "app param web dice doc match intake stones pig heat",
}

func within(pkg, parent string) bool { return pkg == parent || strings.HasPrefix(pkg, parent+"/") }

func TestImportsPointOneWay(t *testing.T) {
	eachSource(t, func(pkg string, file *ast.File, where func(ast.Node) token.Position) {
		area := ""
		for name := range mayImport {
			if within(pkg, name) && len(name) > len(area) {
				area = name
			}
		}
		if area == "" {
			t.Fatalf("package %s has no place in the architecture", pkg)
		}
		allowed := append(strings.Fields(mayImport[area]), area, "locale", "fault", "meter")
		if strings.HasSuffix(pkg, "test") {
			allowed = append(allowed, "need")
		}
		for _, spec := range file.Imports {
			path, _ := strconv.Unquote(spec.Path.Value)
			imported, ours := strings.CutPrefix(path, internalPrefix)
			if ours && !within(pkg, imported) && !slices.ContainsFunc(allowed, func(name string) bool { return within(imported, name) }) {
				t.Errorf("%s: %s may not import %s", where(spec), pkg, imported)
			}
			if solver := slices.Contains([]string{"stones/solve", "stones/rules", "pig", "heat", "expr"}, pkg); solver && (within(path, "os") || within(path, "net")) {
				t.Errorf("%s: a solver does no I/O", where(spec))
			}
		}
	})
}

var (
	verb    = regexp.MustCompile(`%[-+#0]*(?:\d+|\*)?(?:\.\d*)?(?:\[(\d+)\])?([a-zA-Z%])`)
	russian = regexp.MustCompile(`[а-яё]`)
)

// argumentsUsed returns the numbers of the arguments that a format prints, and
// whether it picks any by number.
func argumentsUsed(format string) (used []int, numbered bool) {
	seen, next := map[int]bool{}, 1
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		if match[1] != "" {
			next, _ = strconv.Atoi(match[1])
			numbered = true
		}
		if match[2] != "%" {
			seen[next] = true
			next++
		}
	}
	return slices.Sorted(maps.Keys(seen)), numbered
}

// A message is an English string followed by a Russian one, and then their
// arguments. go vet does not see such formats.
func TestMessagesFitTheirArguments(t *testing.T) {
	checked := 0
	formatters := variadicFunctions(t)
	eachSource(t, func(_ string, file *ast.File, where func(ast.Node) token.Position) {
		ast.Inspect(file, func(node ast.Node) bool {
			call, ok := node.(*ast.CallExpr)
			if !ok || call.Ellipsis.IsValid() || !formatters[calleeName(call)] {
				return true
			}
			for i := 0; i+1 < len(call.Args); i++ {
				en, ru := literal(call.Args[i]), literal(call.Args[i+1])
				if !isMessage(en, ru) {
					continue
				}
				checked++
				given := len(call.Args) - i - 2
				for _, format := range []string{en, ru} {
					if !fits(format, given) {
						t.Errorf("%s: %q does not fit its %d arguments", where(call), format, given)
					}
				}
			}
			return true
		})
	})
	if checked == 0 {
		t.Error("no message was found")
	}
}

func isMessage(en, ru string) bool {
	isPair := en != "" && !russian.MatchString(en) && russian.MatchString(ru)
	return isPair && verb.MatchString(en+" "+ru)
}

// fits reports whether a format prints so many arguments. One that picks them by
// number may leave some to the other language.
func fits(format string, given int) bool {
	used, numbered := argumentsUsed(format)
	if numbered {
		return slices.Max(used) <= given
	}
	return len(used) == given
}

// variadicFunctions returns the names of the functions that take any number of
// arguments. Any other function that is given a message supplies its own.
func variadicFunctions(t *testing.T) map[string]bool {
	names := map[string]bool{}
	note := func(name string, function *ast.FuncType) {
		for _, parameter := range function.Params.List {
			if _, isVariadic := parameter.Type.(*ast.Ellipsis); isVariadic {
				names[name] = true
			}
		}
	}
	eachSource(t, func(_ string, file *ast.File, _ func(ast.Node) token.Position) {
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.FuncDecl:
				note(node.Name.Name, node.Type)
			case *ast.AssignStmt:
				name, _ := node.Lhs[0].(*ast.Ident)
				closure, _ := node.Rhs[0].(*ast.FuncLit)
				if name != nil && closure != nil {
					note(name.Name, closure.Type)
				}
			}
		}
	})
	return names
}

func calleeName(call *ast.CallExpr) string {
	switch callee := call.Fun.(type) {
	case *ast.Ident:
		return callee.Name
	case *ast.SelectorExpr:
		return callee.Sel.Name
	}
	return ""
}

func TestAMessageWithoutItsArgumentsDoesNotFit(t *testing.T) {
	if fits("%d moves", 0) || fits("%[2]s", 1) || fits("%s", 2) {
		t.Error("a wrong number of arguments is let through")
	}
}

// literal returns the value of a string constant, or "".
func literal(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, _ := strconv.Unquote(e.Value)
		return text
	case *ast.BinaryExpr:
		if left, right := literal(e.X), literal(e.Y); left != "" && right != "" {
			return left + right
		}
	}
	return ""
}
