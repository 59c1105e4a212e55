package doc

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"
)

// A color has a value in each theme. A drawing gives the light value as an
// attribute, for viewers that have no stylesheet, and the name as a class, by
// which the stylesheet applies the theme.
type color struct {
	name        string
	light, dark uint32
}

var (
	paper = color{"paper", 0xffffff, 0x15181e}
	panel = color{"panel", 0xf4f6f9, 0x1e222b}
	rule  = color{"rule", 0xd9dee6, 0x343b48}
	muted = color{"muted", 0x5b6575, 0x9aa5b5}
	ink   = color{"ink", 0x1b2230, 0xe8ecf2}

	tones = [...]color{
		Gray:   {"gray", 0x5b6575, 0x9aa5b5},
		Green:  {"green", 0x12803f, 0x4cc97c},
		Red:    {"red", 0xcc3232, 0xff7b72},
		Blue:   {"blue", 0x2160d8, 0x6ea8ff},
		Amber:  {"amber", 0xc26a00, 0xf0b13c},
		Purple: {"purple", 0x8040cc, 0xbd93f9},
		Teal:   {"teal", 0x09737c, 0x45c8d0},
		Blank:  {"blank", 0xd9dee6, 0x343b48},
	}

	// The percentage of the tone in each shade; ink can be read on all of them.
	shades = [...]uint32{56, 38, 24, 11}
)

func (t Tone) color() color { return tones[min(max(t, Gray), Blank)] }

func (t Tone) name() string { return t.color().name }

// shade returns the tone thinned with the colour of the page.
func (t Tone) shade(n int) color {
	n = min(max(n, 0), len(shades)-1)
	mix := func(tone, page, percent uint32) (mixed uint32) {
		for shift := 0; shift < 24; shift += 8 {
			mixed |= ((tone>>shift&0xff)*percent + (page>>shift&0xff)*(100-percent)) / 100 << shift
		}
		return mixed
	}
	c := t.color()
	return color{
		name:  fmt.Sprintf("%s-%d", c.name, n),
		light: mix(c.light, paper.light, shades[n]),
		dark:  mix(c.dark, paper.dark, shades[n]*9/10),
	}
}

func (c color) fill() string { return fmt.Sprintf(`class="f-%s" fill="#%06x"`, c.name, c.light) }

func (c color) stroke() string {
	return fmt.Sprintf(`class="s-%s" stroke="#%06x" fill="none"`, c.name, c.light)
}

// outlined returns the attributes of a shape filled with c.
func (c color) outlined(line color) string {
	return fmt.Sprintf(`class="f-%s s-%s" fill="#%06x" stroke="#%06x"`, c.name, line.name, c.light, line.light)
}

//go:embed doc.css
var layoutCSS string

// Stylesheet returns the CSS for a Fragment. It follows the system's theme,
// unless the root element has data-theme="light" or "dark". A page may use its
// variables: --doc-paper, -panel, -rule, -muted, -ink, and each tone with its
// shades, such as --doc-green and --doc-green-3.
func Stylesheet() string { return stylesheet() }

var stylesheet = sync.OnceValue(func() string {
	lines := append([]color{paper, panel, rule, muted, ink}, tones[:]...)
	var light, dark, classes strings.Builder
	define := func(c color) {
		fmt.Fprintf(&light, "--doc-%s:#%06x;", c.name, c.light)
		fmt.Fprintf(&dark, "--doc-%s:#%06x;", c.name, c.dark)
		fmt.Fprintf(&classes, ".doc .f-%s{fill:var(--doc-%[1]s)}", c.name)
	}
	for _, c := range lines {
		define(c)
		fmt.Fprintf(&classes, ".doc .s-%s{stroke:var(--doc-%[1]s)}", c.name)
	}
	for tone := range tones {
		for n := range shades {
			define(Tone(tone).shade(n))
		}
	}
	return fmt.Sprintf(`:root{%s}
@media screen and (prefers-color-scheme:dark){:root:not([data-theme=light]){%s}}
@media screen{:root[data-theme=dark]{%[2]s}}
%s
%s`, &light, &dark, &classes, layoutCSS)
})
