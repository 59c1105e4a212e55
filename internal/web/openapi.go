package web

import (
	"encoding"
	"encoding/json"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/locale"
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
		Ref        string    `json:"$ref,omitempty"`
		Type       string    `json:"type,omitempty"`
		AnyOf      []*schema `json:"anyOf,omitempty"`
		Items      *schema   `json:"items,omitempty"`
		Properties schemas   `json:"properties,omitempty"`
		Additional *schema   `json:"additionalProperties,omitempty"`
	}
	schemas map[string]*schema
)

// describe derives the description from the routes and their result types, so
// the two cannot differ.
func (s *Server) describe() description {
	d := description{OpenAPI: "3.1.0", Paths: map[string]map[string]pathEntry{}, Info: apiInfo{
		Title: "Strateg", Version: app.Version(), Description: "Each operation returns the JSON object that the command of the same name prints with --json."}}
	named := schemas{}
	inJSON := func(words string, of *schema) payload {
		return payload{Description: words, Content: map[string]media{"application/json": {of}}}
	}
	failed := named.of(reflect.TypeFor[failure]())
	for _, o := range s.operations {
		result, method := named.of(o.result), strings.ToLower(o.method())
		entry := pathEntry{ID: method + strings.ReplaceAll(o.Path, "/", "-"), Summary: o.Summary, Responses: map[string]payload{
			"200": inJSON("The result.", result),
			"400": inJSON("A parameter is wrong.", failed),
			"413": inJSON("The body is too large.", failed),
			"422": inJSON("The input is refused in whole or in part, or a limit was reached.", &schema{AnyOf: []*schema{result, failed}}),
			"429": inJSON("The queue of heavy work is full; see Retry-After.", failed),
		}}
		if o.Body != "" {
			entry.Body = &payload{Description: o.Body, Required: true, Content: map[string]media{"application/octet-stream": {}}}
		}
		for _, p := range o.Parameters {
			of := &schema{Type: p.Type}
			if p.Repeated {
				of = &schema{Type: "array", Items: of}
			}
			entry.Parameters = append(entry.Parameters, parameterEntry{p.Name, "query", p.Description, p.Required, of})
		}
		if d.Paths[apiRoot+o.Path] == nil {
			d.Paths[apiRoot+o.Path] = map[string]pathEntry{}
		}
		d.Paths[apiRoot+o.Path][method] = entry
	}
	d.Components.Schemas = named
	return d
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
		if !strings.Contains(options, "omit") && (kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map) {
			of = &schema{AnyOf: []*schema{of, {Type: "null"}}}
		}
		object.Properties[name] = of
	}
}
