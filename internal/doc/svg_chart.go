package doc

import (
	"fmt"
	"math"
	"strings"

	"github.com/strateg/strateg/internal/locale"
)

// Widths of a chart, in pixels.
const (
	wideChart   = 680
	narrowChart = 330
)

// A chartDrawing is a chart with the frame of its plot.
type chartDrawing struct {
	drawing
	Chart
	x, y                     ruler
	left, right, top, bottom float64
}

func seriesStroke(i int) string {
	pattern := []string{"none", "7 4", "1.5 4", "10 4 2 4", "14 5"}[i%5]
	return fmt.Sprintf(`%s stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round" stroke-dasharray="%s"`, seriesTone(i).color().stroke(), pattern)
}

func guideStroke() string { return ink.stroke() + ` stroke-dasharray="3 3"` }

// marker returns the path of the marker of series i, with a radius of r.
func marker(i int, at Point, r px) string {
	shapes := []string{
		"m-%[1]v 0a%[1]v %[1]v 0 1 0 %[2]v 0a%[1]v %[1]v 0 1 0 -%[2]v 0z", // circle
		"m-%[1]v -%[1]vh%[2]vv%[2]vh-%[2]vz",                              // square
		"m0 -%[1]vl%[1]v %[2]vh-%[2]vz",                                   // triangle
		"m0 %[1]vl%[1]v -%[2]vh-%[2]vz",                                   // the same, upside down
	}
	return fmt.Sprintf("M%v %v", px(at.X), px(at.Y)) + fmt.Sprintf(shapes[i%len(shapes)], r, 2*r)
}

func (c Chart) figure(lang locale.Lang) figure {
	f := figure{caption: c.Caption, panels: []*drawing{c.draw(lang, wideChart)}}
	for i, series := range c.Series {
		sample := lineSample(seriesStroke(i))
		switch c.Kind {
		case Bars:
			sample = hatchSample(scope(c), i, seriesTone(i).shade(0))
		case Scatter:
			sample = &drawing{width: 12, height: sampleSize}
			sample.printf(`<path d="%s" %s/>`, marker(i, Point{6, sampleSize / 2}, 4), seriesTone(i).color().fill())
		}
		f.keys = append(f.keys, key{sample, series.Name})
	}
	_, y := c.rulers(lang, 1, 1)
	for _, guide := range c.guides() {
		if guide.Label != "" {
			f.keys = append(f.keys, key{lineSample(guideStroke()), guide.Label + " (" + y.label(guide.Y) + ")"})
		}
	}
	return f
}

func (c Chart) draw(lang locale.Lang, width float64) *drawing {
	d := &chartDrawing{Chart: c, top: 12}
	d.x, d.y = c.rulers(lang, int(width/65), 5)
	digit, title := axisFont.measure("0"), font{size: 12, color: ink}
	if c.Y.Title != "" {
		d.text(title, 0, 8, c.Y.Title)
		d.top = 30
	}
	d.left, d.right = digit*float64(d.y.widest())+14, width-digit*float64(d.x.widest())/2-6
	d.bottom = d.top + 130 + width/6
	d.width, d.height = width, d.bottom+24
	for _, tick := range d.y.ticks {
		y := d.at(Point{Y: tick}).Y
		d.line(d.left, y, d.right, y, rule.stroke())
		d.text(font{size: axisFont.size, color: muted, anchor: "end"}, d.left-6, y, d.y.label(tick))
	}
	if c.Kind == Bars {
		d.bars(scope(c, width))
	} else {
		d.plot()
	}
	d.line(d.left, d.bottom, d.right, d.bottom, muted.stroke())
	for _, guide := range c.guides() {
		y := d.at(Point{Y: guide.Y}).Y
		d.line(d.left, y, d.right, y, guideStroke())
	}
	if c.X.Title != "" {
		title.anchor = "end"
		d.text(title, d.right, d.height+6, c.X.Title)
		d.height += 18
	}
	return &d.drawing
}

func (d *chartDrawing) at(p Point) Point {
	return Point{d.left + d.x.share(p.X)*(d.right-d.left), d.bottom - d.y.share(p.Y)*(d.bottom-d.top)}
}

func (d *chartDrawing) plot() {
	free := 0.0
	for _, tick := range d.x.ticks {
		x, label := d.at(Point{X: tick}).X, d.x.label(tick)
		if half := axisFont.measure(label) / 2; x-half >= free {
			d.line(x, d.bottom, x, d.bottom+4, muted.stroke())
			d.text(axisFont, x, d.bottom+13, label)
			free = x + half + 6
		}
	}
	for i, series := range d.Series {
		if d.Kind == Lines && len(series.Points) > 1 {
			d.printf(`<path d="%s" %s/>`, d.polyline(series.Points), seriesStroke(i))
		} else {
			d.printf(`<path d="%s" %s/>`, d.dots(i, series.Points), seriesTone(i).color().fill())
		}
	}
}

func pixel(p Point) Spot { return Spot{int(math.Round(p.X)), int(math.Round(p.Y))} }

// polyline leaves out points that fall on the pixel of the one before.
func (d *chartDrawing) polyline(points []Point) string {
	var path strings.Builder
	command, last := "M", Spot{}
	for _, p := range points {
		if !p.finite() {
			command = "M"
		} else if at := d.at(p); pixel(at) != last {
			fmt.Fprintf(&path, "%s%v %v", command, px(at.X), px(at.Y))
			command, last = "L", pixel(at)
		}
	}
	return path.String()
}

// dots leaves out points that fall on the pixel of any other.
func (d *chartDrawing) dots(series int, points []Point) string {
	radius := px(3)
	if len(points) > 200 {
		radius = 1.4
	}
	var path strings.Builder
	drawn := map[Spot]bool{}
	for _, p := range points {
		if at := d.at(p); p.finite() && !drawn[pixel(at)] {
			drawn[pixel(at)] = true
			path.WriteString(marker(series, at, radius))
		}
	}
	return path.String()
}

// bars draws the nth points of all the series as one group. Each series after the first
// is also hatched, so that colour is not needed.
func (d *chartDrawing) bars(scope string) {
	groups := d.groups(d.x)
	slot := (d.right - d.left) / float64(max(len(groups), 1))
	width := min(slot*0.8/float64(max(len(d.Series), 1)), 56)
	zero := d.at(Point{}).Y
	for s, series := range d.Series {
		hatch := d.hatch(scope, s)
		for i, p := range series.Points {
			if !p.finite() {
				continue
			}
			x := d.left + slot*(float64(i)+0.5) + width*(float64(s)-float64(len(d.Series))/2)
			top, height := min(d.at(p).Y, zero), math.Abs(d.at(p).Y-zero)
			d.printf("<g><title>%s: %s</title>", escape(groups[i]), d.y.label(p.Y))
			d.rect(x, top, width, height, seriesTone(s).shade(0).fill())
			if s > 0 {
				d.rect(x, top, width, height, hatch)
			}
			d.printf("</g>")
		}
	}
	d.nameGroups(groups, slot)
}

// nameGroups labels the bars. Names that do not fit are stood on end, and
// numbers that do not fit are thinned out.
func (d *chartDrawing) nameGroups(groups []string, slot float64) {
	widest := 0.0
	for _, name := range groups {
		widest = max(widest, axisFont.measure(name))
	}
	upright := d.Labels != nil && widest+4 > slot
	f, room := axisFont, widest+4
	if upright {
		f.anchor, room = "end", f.size+1
		d.height += widest - f.size
		d.printf(`<g transform="rotate(-90)">`)
		defer d.printf("</g>")
	}
	d.write(f, func(put func(x, y float64, text string)) {
		for i := 0; i < len(groups); i += roundStep(int(math.Ceil(room / slot))) {
			if x := d.left + slot*(float64(i)+0.5); upright {
				put(-d.bottom-6, x, groups[i])
			} else {
				put(x, d.bottom+13, groups[i])
			}
		}
	})
}
