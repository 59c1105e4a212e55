package doc

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/locale"
)

// A Ribbon is a number line cut into stretches, with arrows between them. A stretch
// takes the same room however many numbers it holds, so any range fits on a phone.
type Ribbon struct {
	Caption   string
	Stretches []Stretch
	Legend    []Class
	Hops      []Hop
}

// A Stretch is a run of numbers of one class.
type Stretch struct {
	Label  string // such as "15–29"
	Class  int    // an index into the legend
	Ringed bool   // it stands out from the others
}

// A Hop is an arrow from one stretch to another, given by their indexes.
type Hop struct {
	From, To int
	Label    string
}

// Sizes of a ribbon, in pixels.
const (
	stretchHeight = 44
	widestStretch = 90  // unless its label needs more
	roomyRibbon   = 290 // a few stretches are widened to about this in all
	hopRise       = 21  // from one level of arrows to the next
	narrowRibbon  = 460 // a ribbon up to this width shrinks with the page; a wider one scrolls
)

// figure draws the stretches side by side, with room above them for the arrows.
func (r Ribbon) figure(locale.Lang) figure {
	numbers := font{size: 13, color: ink, anchor: "middle", bold: true}
	symbols := font{size: 11, color: ink, anchor: "middle"}
	top := float64(len(r.Hops))*hopRise + 4
	if len(r.Hops) > 0 {
		top += 14
	}
	d := &drawing{width: 2, height: top + stretchHeight + 4}
	var centres []float64
	var rings drawing // go over the neighbours
	for _, stretch := range r.Stretches {
		class := entry(r.Legend, stretch.Class)
		width := math.Ceil(max(numbers.measure(stretch.Label), symbols.measure(class.Symbol))) + 10
		width = max(width, min(widestStretch, math.Floor(roomyRibbon/float64(len(r.Stretches)))-8))
		d.rect(d.width, top, width, stretchHeight, class.Tone.shade(class.Shade).outlined(paper))
		centre := d.width + width/2
		if class.Symbol == "" {
			d.text(numbers, centre, top+stretchHeight/2, stretch.Label)
		} else {
			d.text(numbers, centre, top+14, stretch.Label)
			d.text(symbols, centre, top+32, class.Symbol)
		}
		if stretch.Ringed {
			rings.rect(d.width+1, top+1, width-2, stretchHeight-2, ink.stroke()+` stroke-width="2" rx="4"`)
		}
		centres = append(centres, centre)
		d.width += width
	}
	d.width += 2
	d.place(&rings, 0, 0)
	r.drawHops(d, centres, top)
	if d.width <= narrowRibbon {
		d.class = "doc-fit"
	}
	legend := grid{Map: Map{Caption: r.Caption, Legend: r.Legend}}
	f := legend.legend(symbols, "")
	f.panels = []*drawing{d}
	return f
}

// drawHops draws each arrow on a level of its own, the shortest lowest. Arrows that
// share a stretch meet it a little apart.
func (r Ribbon) drawHops(d *drawing, centres []float64, top float64) {
	span := func(h Hop) float64 { return math.Abs(entry(centres, h.To) - entry(centres, h.From)) }
	hops := slices.Clone(r.Hops)
	slices.SortStableFunc(hops, func(a, b Hop) int { return int(span(a) - span(b)) })
	label := font{size: 12, color: ink, anchor: "middle"}
	var labels drawing // go over the arrows
	for level, hop := range hops {
		from, to := entry(centres, hop.From), entry(centres, hop.To)
		outward := math.Copysign(float64(level)*5-2*float64(len(hops))+1, to-from)
		from, to = from-outward, to+outward
		if hop.From == hop.To {
			from, to = from-9, to+9
		}
		y := top - 14 - float64(level)*hopRise
		d.printf(`<path d="M%v %vV%vH%vV%vm-4 -6l4 6l4 -6" %s stroke-width="1.4" stroke-linejoin="round"/>`,
			px(from), px(top-1), px(y), px(to), px(top-1), ink.stroke())
		half := label.measure(hop.Label) / 2
		middle := max(half, min((from+to)/2, d.width-half))
		labels.rect(middle-half, y-15, 2*half, 13, paper.fill())
		labels.text(label, middle, y-8, hop.Label)
	}
	d.place(&labels, 0, 0)
}

func (r Ribbon) writeHTML(w *htmlWriter)         { w.figure(r.figure(w.lang)) }
func (r Ribbon) writeMarkdown(w *markdownWriter) { w.picture(take(&r.Caption), &r) }

func (r Ribbon) writeText(w *textWriter) {
	w.caption(r.Caption)
	var boxes, hops []string
	for _, stretch := range r.Stretches {
		box := strings.TrimSpace(stretch.Label + " " + entry(r.Legend, stretch.Class).Symbol)
		boxes = append(boxes, "["+strings.ReplaceAll(box, " ", "\u00a0")+"]")
	}
	P(strings.Join(boxes, " ")).writeText(w)
	for _, hop := range r.Hops {
		from, to := entry(r.Stretches, hop.From), entry(r.Stretches, hop.To)
		hops = append(hops, fmt.Sprintf("%s → %s (%s)", from.Label, to.Label, hop.Label))
	}
	if hops != nil {
		P(strings.Join(hops, "; ")).writeText(w)
	}
	var keys []textKey
	for _, class := range r.Legend {
		keys = append(keys, textKey{oneLine(class.Symbol), class.ansi(), class.Label})
	}
	w.legend(keys)
}
