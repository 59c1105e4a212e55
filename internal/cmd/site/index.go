package main

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/web"
)

// policy lets the site ask nothing of another host, and send no form to its own.
const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; style-src 'self'; " +
	"img-src 'self' data: blob:; font-src 'self'; connect-src 'self'; manifest-src 'self'; form-action 'none'; base-uri 'none'"

// firstPage returns the app's first page, which is shown before the engine has loaded.
func firstPage(lang locale.Lang) ([]byte, error) {
	response := httptest.NewRecorder()
	web.New(web.Options{Lang: lang}).ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/", nil))
	if response.Code != http.StatusOK {
		return nil, fmt.Errorf("the first page has status %d", response.Code)
	}
	return response.Body.Bytes(), nil
}

// indexPage makes the app's first page into the site's, whose files are in a folder.
func indexPage(page []byte, folder string) ([]byte, error) {
	document, err := html.Parse(bytes.NewReader(page))
	if err != nil {
		return nil, err
	}
	var head *html.Node
	for node := range document.Descendants() {
		for i, attribute := range node.Attr {
			if attribute.Key == "href" || attribute.Key == "src" {
				node.Attr[i].Val = siteAddress(attribute.Val, folder)
			}
		}
		switch node.DataAtom {
		case atom.Html:
			node.Attr = append(node.Attr, html.Attribute{Key: "class", Val: "in-browser"})
		case atom.Head:
			head = node
		}
	}
	additions, err := html.ParseFragment(strings.NewReader(fmt.Sprintf(`
<meta http-equiv="Content-Security-Policy" content="%[1]s">
<meta name="referrer" content="no-referrer">
<meta name="theme-color" content="%[2]s">
<link rel="manifest" href="%[3]s">
<link rel="apple-touch-icon" href="%[4]s/%[5]s">
<script src="%[4]s/boot.js"></script>`, policy, themeColour, manifestFile, folder, iconFile(iconSides[0]))), head)
	if err != nil {
		return nil, err
	}
	afterCharset := head.FirstChild.NextSibling.NextSibling
	for _, addition := range additions {
		head.InsertBefore(addition, afterCharset)
	}
	var out bytes.Buffer
	err = html.Render(&out, document)
	return out.Bytes(), err
}

// siteAddress returns what a server's address becomes on the site. For the pages
// that come later, adapt in files/host.js does the same.
func siteAddress(address, folder string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return address
	}
	if name, isStatic := strings.CutPrefix(parsed.Path, "/static/"); isStatic {
		return (&url.URL{Path: folder + "/" + name, Fragment: parsed.Fragment}).String()
	}
	if strings.HasPrefix(address, "/") || strings.HasPrefix(address, "?") {
		return "#/" + strings.TrimPrefix(address, "/")
	}
	return address
}
