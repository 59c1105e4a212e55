package web

import (
	"encoding"
	"encoding/json"
	"path"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
)

// The parts of OpenAPI 3.1 that the description uses.
type (
	description struct {
		OpenAPI    string                          `json:"openapi"`
		Info       apiInfo                         `json:"info"`
		Paths      map[string]map[string]pathEntry `json:"paths"`
		Components struct {
			Schemas schemas `json:"schemas"`
		} `json:"components"`
	}
	apiInfo struct {
		Title       string `json:"title"`
		Version     string `json:"version"`
		Description string `json:"description"`
	}
	pathEntry struct {
		ID         string             `json:"operationId"`
		Summary    string             `json:"summary"`
		Parameters []parameterEntry   `json:"parameters"`
		Body       *payload           `json:"requestBody,omitempty"`
		Responses  map[string]payload `json:"responses"`
	}
	parameterEntry struct {
		Name        string  `json:"name"`
		In          string  `json:"in"`
		Description string  `json:"description"`
		Required    bool    `json:"required,omitempty"`
		Schema      *schema `json:"schema"`
	}
	payload struct {
		Description string           `json:"description"`
		Required    bool             `json:"required,omitempty"`
		Content     map[string]media `json:"content"`
	}
	media struct {
		Schema *schema `json:"schema,omitempty"`
	}
	schema struct {
		Ref        string          `json:"$ref,omitempty"`
		Type       string          `json:"type,omitempty"`
		Format     string          `json:"format,omitempty"`
		Default    json.RawMessage `json:"default,omitempty"`
		AnyOf      []*schema       `json:"anyOf,omitempty"`
		Items      *schema         `json:"items,omitempty"`
		Properties schemas         `json:"properties,omitempty"`
		Additional *schema         `json:"additionalProperties,omitempty"`
	}
	schemas map[string]*schema
)

// describe derives the description from the routes, their parameters and their
// result types, so the two cannot differ.
func (s *Server) describe() description {
	d := description{OpenAPI: "3.1.0", Paths: map[string]map[string]pathEntry{}}
	d.Info = apiInfo{
		Title:       "Strateg",
		Version:     app.Version(),
		Description: "Each operation returns the JSON object that the command of the same name prints with --json.",
	}
	d.Components.Schemas = schemas{}
	for _, o := range s.operations {
		route := apiRoot + o.Path
		if d.Paths[route] == nil {
			d.Paths[route] = map[string]pathEntry{}
		}
		d.Paths[route][strings.ToLower(o.method())] = o.describe(d.Components.Schemas)
	}
	return d
}

// describe returns an operation's entry, and adds the schemas that it refers to.
func (o operation) describe(named schemas) pathEntry {
	inJSON := func(words string, of *schema) payload {
		return payload{Description: words, Content: map[string]media{"application/json": {of}}}
	}
	result := named.of(o.result)
	failed := named.of(reflect.TypeFor[failure]())
	either := &schema{AnyOf: []*schema{result, failed}}
	entry := pathEntry{
		ID:      strings.ToLower(o.method()) + strings.ReplaceAll(o.Path, "/", "-"),
		Summary: o.Summary,
		Responses: map[string]payload{
			"200": inJSON("The result.", result),
			"400": inJSON("A parameter is wrong.", failed),
			"413": inJSON("The body is too large.", failed),
			"422": inJSON("The input is refused in whole or in part, or a limit was reached.", either),
			"429": inJSON("The queue of heavy work is full; see Retry-After.", failed),
		},
	}
	if o.Body != "" {
		entry.Body = filesBody(o.Body)
	}
	for _, p := range o.params {
		entry.Parameters = append(entry.Parameters, describeParam(p))
	}
	return entry
}

// filesBody describes a body that is one file, or a form of several.
func filesBody(words string) *payload {
	files := &schema{Type: "array", Items: &schema{Type: "string", Format: "binary"}}
	form := &schema{Type: "object", Properties: schemas{"file": files}}
	return &payload{
		Description: words,
		Required:    true,
		Content: map[string]media{
			"application/octet-stream": {},
			"multipart/form-data":      {form},
		},
	}
}

func describeParam(p *param.Param) parameterEntry {
	of := &schema{Type: string(p.Kind)}
	if p.Default != "" && p.Kind == param.Integer {
		of.Default = json.RawMessage(p.Default)
	} else if p.Default != "" {
		of.Default = json.RawMessage(strconv.Quote(p.Default))
	}
	if p.IsRepeated {
		of = &schema{Type: "array", Items: of}
	}
	return parameterEntry{
		Name:        p.Name,
		In:          "query",
		Description: p.Description(locale.EN),
		Required:    p.IsRequired,
		Schema:      of,
	}
}

// of returns the schema of what encoding/json writes for a type, and adds the
// structs that it refers to.
func (named schemas) of(t reflect.Type) *schema {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch pointer := reflect.PointerTo(t); {
	case t == reflect.TypeFor[examapp.Value]():
		return &schema{AnyOf: []*schema{{Type: "integer"}, {Type: "array", Items: &schema{Type: "integer"}}}}
	case pointer.Implements(reflect.TypeFor[json.Marshaler]()), t.Kind() == reflect.Interface:
		return &schema{}
	case pointer.Implements(reflect.TypeFor[encoding.TextMarshaler]()), t.Kind() == reflect.String:
		return &schema{Type: "string"}
	}
	switch t.Kind() {
	case reflect.Bool:
		return &schema{Type: "boolean"}
	case reflect.Float32, reflect.Float64:
		return &schema{Type: "number"}
	case reflect.Slice, reflect.Array:
		return &schema{Type: "array", Items: named.of(t.Elem())}
	case reflect.Map:
		return &schema{Type: "object", Additional: named.of(t.Elem())}
	case reflect.Struct:
		return named.object(t)
	}
	return &schema{Type: "integer"}
}

func (named schemas) object(t reflect.Type) *schema {
	object := &schema{Type: "object", Properties: schemas{}}
	if t.Name() == "" {
		named.addFields(object, t)
		return object
	}
	name := locale.Capital(t.Name())
	if pkg := path.Base(t.PkgPath()); !slices.Contains([]string{"app", "examapp", "classapp", "web"}, pkg) {
		name = locale.Capital(strings.TrimSuffix(pkg, "app")) + name
	}
	if named[name] == nil {
		named[name] = object
		named.addFields(object, t)
	}
	return &schema{Ref: "#/components/schemas/" + name}
}

func (named schemas) addFields(object *schema, t reflect.Type) {
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		kind, inner := field.Type.Kind(), field.Type
		if kind == reflect.Pointer {
			inner = inner.Elem()
		}
		if field.Anonymous && name == "" && inner.Kind() == reflect.Struct {
			named.addFields(object, inner)
			continue
		}
		if name == "-" || !field.IsExported() {
			continue
		}
		if name == "" {
			name = field.Name
		}
		of := named.of(field.Type)
		if strings.Contains(options, "string") {
			of = &schema{Type: "string"}
		}
		canBeNil := kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map
		if canBeNil && !strings.Contains(options, "omit") {
			of = &schema{AnyOf: []*schema{of, {Type: "null"}}}
		}
		object.Properties[name] = of
	}
}
