// Package office packs XML parts into a Word or Excel file.
package office

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"path"
	"strings"
	"time"
)

// Relations is the namespace of the roles of parts.
const Relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

// A Part is a file within a document.
type Part struct {
	Name string
	Type string // the content type
	Role string // for the main part, which refers to its nth companion as rIdN
	XML  string
}

// Escape returns text as XML, with what XML cannot hold replaced.
func Escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a builder takes everything
	return out.String()
}

// ColumnName returns the letters of a spreadsheet's column, counted from 0.
func ColumnName(column int) string {
	if column >= 26 {
		return ColumnName(column/26-1) + ColumnName(column%26)
	}
	return string(rune('A' + column))
}

// Pack returns the file of a main part and its companions, which lie in its folder
// or below. The same parts always give the same bytes.
func Pack(main Part, companions ...Part) []byte {
	const packaging = "http://schemas.openxmlformats.org/package/2006/"
	link := func(id int, role, target string) string {
		return fmt.Sprintf(`<Relationship Id="rId%d" Type="%s/%s" Target="%s"/>`, id, Relations, role, target)
	}
	links := func(name, links string) Part {
		return Part{Name: name, XML: `<Relationships xmlns="` + packaging + `relationships">` + links + `</Relationships>`}
	}
	folder, file := path.Split(main.Name)
	parts := append([]Part{main}, companions...)
	var types, own string
	for i, part := range parts {
		types += fmt.Sprintf(`<Override PartName="/%s" ContentType="%s"/>`, part.Name, part.Type)
		if i > 0 {
			own += link(i, part.Role, strings.TrimPrefix(part.Name, folder))
		}
	}
	parts = append([]Part{
		{Name: "[Content_Types].xml", XML: `<Types xmlns="` + packaging + `content-types"><Default Extension="xml" ContentType="application/xml"/>` +
			`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` + types + `</Types>`},
		links("_rels/.rels", link(1, "officeDocument", main.Name)),
		links(folder+"_rels/"+file+".rels", own),
	}, parts...)

	var out bytes.Buffer // takes everything, so nothing below fails
	archive := zip.NewWriter(&out)
	epoch := time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC) // the earliest date that ZIP has
	for _, part := range parts {
		w, _ := archive.CreateHeader(&zip.FileHeader{Name: part.Name, Method: zip.Deflate, Modified: epoch})
		_, _ = io.WriteString(w, xml.Header+part.XML)
	}
	_ = archive.Close()
	return out.Bytes()
}
