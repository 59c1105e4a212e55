package web

import (
	"net"
	"net/url"
	"strings"
)

// addressHeader is how the static site's worker tells the handlers where the site is.
const addressHeader = "Strateg-Address"

// address returns what a link to this app begins with: a path follows it. Every link
// that leaves the browser, as text to send or as a QR code, is made with it.
func (r *request) address() string {
	if site := r.http.Header.Get(addressHeader); site != "" {
		return site
	}
	if r.http.TLS != nil || r.http.Header.Get("X-Forwarded-Proto") == "https" {
		return "https://" + r.http.Host
	}
	return "http://" + r.http.Host
}

// isLocal reports whether an address opens only on the computer that it names.
func isLocal(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil {
		return false
	}
	host := parsed.Hostname()
	ip := net.ParseIP(host)
	return strings.HasSuffix("."+host, ".localhost") || ip.IsLoopback() || ip.IsUnspecified()
}
