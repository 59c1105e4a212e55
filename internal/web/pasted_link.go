package web

import (
	"net/http"
	"net/url"
	"strings"
)

// pastedPath returns the page that a pasted link names, whichever server or site
// made it. A site has the path in the fragment, and a server may stand in a folder.
// Nothing is fetched: a link holds all that its page shows.
func (s *Server) pastedPath(text string) (path string, found bool) {
	text = strings.TrimSpace(text)
	address, err := url.Parse(text)
	isLink := err == nil && (address.Scheme == "http" || address.Scheme == "https")
	if !isLink || strings.ContainsAny(text, " \n") {
		return "", false
	}
	if _, fragment, _ := strings.Cut(text, "#"); strings.HasPrefix(fragment, "/") {
		address, err = url.Parse(fragment)
		if err != nil {
			return "", false
		}
	}
	folders := strings.Split(strings.Trim(address.Path, "/"), "/")
	for i := range folders {
		page := &url.URL{Path: "/" + strings.Join(folders[i:], "/"), RawQuery: address.RawQuery}
		_, route := s.mux.Handler(&http.Request{Method: http.MethodGet, URL: page})
		if folders[i] != "" && strings.HasPrefix(route, "GET /") {
			return page.String(), true
		}
	}
	return "", false
}
