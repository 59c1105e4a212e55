package doc

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/locale"
)

// A ruler is a Scale fitted to its data.
type ruler struct {
	Scale
	lang  locale.Lang
	ticks []float64
}

// Larger numbers could overflow while a scale is fitted.
const largestPlotted = 1e100

func (p Point) finite() bool { return math.Abs(p.X) < largestPlotted && math.Abs(p.Y) < largestPlotted }

func seriesTone(i int) Tone { return []Tone{Blue, Amber, Green, Purple, Red, Teal}[i%6] }

// rulers fits both scales, with about so many ticks on each.
func (c Chart) rulers(lang locale.Lang, xTicks, yTicks int) (x, y ruler) {
	var xs, ys []float64
	for _, series := range c.Series {
		for _, p := range series.Points {
			if p.finite() {
				xs, ys = append(xs, p.X), append(ys, p.Y)
			}
		}
	}
	for _, guide := range c.guides() {
		ys = append(ys, guide.Y)
	}
	if c.Kind == Bars {
		ys = append(ys, 0)
	}
	return c.X.fit(lang, xs, xTicks), c.Y.fit(lang, ys, yTicks)
}

func (c Chart) guides() []Guide {
	return slices.DeleteFunc(slices.Clone(c.Guides), func(g Guide) bool { return !Point{Y: g.Y}.finite() })
}

func (s Scale) fit(lang locale.Lang, values []float64, ticks int) ruler {
	fixed := s.Min < s.Max && Point{s.Min, s.Max}.finite()
	if !fixed {
		s.Min, s.Max = 0, 1
		if len(values) > 0 {
			s.Min, s.Max = slices.Min(values), slices.Max(values)
		}
	}
	if size := math.Abs(s.Min); s.Max-s.Min <= max(size*1e-9, 1/largestPlotted) {
		s.Max = s.Min + max(size, 1)
	}
	rough := (s.Max - s.Min) / float64(ticks)
	power := math.Pow(10, math.Floor(math.Log10(rough)))
	step := power * float64(roundStep(int(math.Ceil(rough/power-1e-9))))
	allWhole := !slices.ContainsFunc(values, func(v float64) bool { return v != math.Trunc(v) })
	if allWhole && !s.Percent && s.Max-s.Min > 1 {
		step = max(step, 1)
	}
	if !fixed {
		s.Min, s.Max = math.Floor(s.Min/step+1e-9)*step, math.Ceil(s.Max/step-1e-9)*step
	}
	r := ruler{Scale: s, lang: lang}
	for i := math.Ceil(s.Min/step - 1e-9); i <= s.Max/step+1e-9; i++ {
		r.ticks = append(r.ticks, i*step)
	}
	return r
}

// share returns how far along the ruler v lies, from 0 to 1.
func (r ruler) share(v float64) float64 { return min(max((v-r.Min)/(r.Max-r.Min), 0), 1) }

// label writes a value of the scale.
func (r ruler) label(v float64) string {
	unit, digits := "", 6
	if r.Percent {
		v, unit, digits = v*100, "%", 4
	}
	if v != math.Trunc(v) {
		v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'g', digits, 64), 64)
	}
	text := strconv.FormatFloat(v, 'f', -1, 64)
	switch {
	case v == 0:
		text = "0" // never "-0"
	case len(text) > 12:
		text = strconv.FormatFloat(v, 'g', 4, 64)
	}
	return strings.Replace(text, ".", r.lang.T(".", ","), 1) + unit
}

// widest returns the columns of the longest label of a tick.
func (r ruler) widest() int {
	most := 0
	for _, tick := range r.ticks {
		most = max(most, len(r.label(tick)))
	}
	return most
}

// groups returns the names of the groups of bars.
func (c Chart) groups(x ruler) []string {
	var names []string
	for _, series := range c.Series {
		for i := len(names); i < len(series.Points); i++ {
			name := x.label(series.Points[i].X)
			if i < len(c.Labels) {
				name = oneLine(c.Labels[i])
			}
			names = append(names, name)
		}
	}
	return names
}
