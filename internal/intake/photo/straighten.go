package photo

import (
	"image"
	"math"
	"slices"
)

// A sheet is a flattened picture, and how its lines of text run. Its own
// coordinates are in pixels from the middle of the text, along the lines and across.
//
// The angle and the perspective are found by trial: they are right when the
// letters, seen from the side, gather into the sharpest lines.
type sheet struct {
	picture  *image.Gray
	middle   point
	angle    float64 // of the lines
	keystone float64 // how fast they converge, as they do when the camera is to one side
	letters  []blot
	height   float64 // of a small letter
}

type point struct{ x, y float64 }

// newSheet reports false if the picture has nothing like text.
func newSheet(src *image.Gray) (*sheet, bool) {
	const fewestLetters, smallestPicture = 8, 8
	if min(src.Rect.Dx(), src.Rect.Dy()) < smallestPicture {
		return nil, false
	}
	s := &sheet{picture: flatten(src)}
	blots := blotsOf(s.picture)
	size := letterSize(blots, s.picture.Rect)
	s.letters = slices.DeleteFunc(blots, func(b blot) bool {
		narrow, long := min(b.Dx(), b.Dy()), max(b.Dx(), b.Dy())
		return long*10 < size*7 || long > size*15 || narrow > size*3
	})
	if len(s.letters) < fewestLetters {
		return nil, false
	}
	for _, b := range s.letters {
		s.middle.x += float64(b.Min.X+b.Max.X) / 2 / float64(len(s.letters))
		s.middle.y += float64(b.Min.Y+b.Max.Y) / 2 / float64(len(s.letters))
	}
	s.height = 1.15 * float64(size)
	sample := sampleOf(s.letters, 2000)
	s.findSlope(sample)
	s.height = s.letterHeight(sample)
	return s, s.height >= 3
}

// letterSize returns the usual size of blots the narrow way, which stays that of
// a letter when blur runs the letters of a word together.
func letterSize(blots []blot, picture image.Rectangle) int {
	counts := make([]int, max(picture.Dx(), picture.Dy())/12+20)
	for _, b := range blots {
		narrow := min(b.Dx(), b.Dy())
		if narrow < len(counts) {
			counts[narrow] += narrow
		}
	}
	return percentile(counts, 0.45)
}

// sampleOf returns at most so many blots, spread evenly.
func sampleOf(blots []blot, most int) []blot {
	var sample []blot
	for i := 0; i < len(blots); i += 1 + len(blots)/most {
		sample = append(sample, blots[i])
	}
	return sample
}

// findSlope sets the angle and the keystone.
func (s *sheet) findSlope(sample []blot) {
	const degree = math.Pi / 180
	centres := make([]point, len(sample))
	for i, b := range sample {
		centres[i] = s.fromMiddle(middleOf(b.Rectangle))
	}
	s.tune(centres, &s.angle, 0.5*degree, 90)
	// In a fixed-width font the letters line up in columns too, but lines stand further apart.
	if s.runsAcross(sample) {
		s.angle += math.Pi / 2
		s.tune(centres, &s.angle, 0.5*degree, 90)
	}
	side := float64(max(s.picture.Rect.Dx(), s.picture.Rect.Dy()))
	for _, fineness := range []float64{1, 0.3} {
		s.tune(centres, &s.keystone, fineness*0.015/side, 20)
		s.tune(centres, &s.angle, fineness*0.1*degree, 20)
	}
}

func (s *sheet) fromMiddle(p image.Point) point {
	return point{float64(p.X) - s.middle.x, float64(p.Y) - s.middle.y}
}

// level returns the map from the picture, measured from the middle, to the sheet.
func (s *sheet) level() func(point) point {
	sin, cos := math.Sincos(s.angle)
	return func(p point) point {
		x, y := p.x*cos+p.y*sin, p.y*cos-p.x*sin
		depth := 1 + s.keystone*x
		return point{x / depth, y / depth}
	}
}

// tune tries a parameter so many steps each way, and leaves it where the
// letters gather into the sharpest lines.
func (s *sheet) tune(centres []point, parameter *float64, step float64, steps int) {
	start := *parameter
	best := start
	bestScore := s.sharpness(centres) * 1.03 // a screenshot is best left as it is
	for i := -steps; i <= steps; i++ {
		*parameter = start + float64(i)*step
		if score := s.sharpness(centres); score > bestScore {
			best, bestScore = *parameter, score
		}
	}
	*parameter = best
}

// sharpness counts the letters in narrow bands along the lines, and adds up how
// much the count changes from band to band.
func (s *sheet) sharpness(centres []point) float64 {
	band := max(s.height/3, 1)
	reach := int(float64(s.picture.Rect.Dx()+s.picture.Rect.Dy())/band) + 1
	counts := make([]float64, 2*reach+2)
	level := s.level()
	for _, centre := range centres {
		place := min(max(level(centre).y/band+float64(reach), 0), float64(2*reach))
		at := int(place)
		rest := place - float64(at)
		counts[at] += 1 - rest
		counts[at+1] += rest
	}
	score := 0.0
	for i := 3; i < len(counts); i++ {
		rise := counts[i] + counts[i-1] - counts[i-2] - counts[i-3]
		score += rise * rise
	}
	return score
}

// runsAcross reports whether the nearest neighbour of most letters lies across
// the supposed lines rather than along them. Nearness is measured between edges,
// not centres, so that it holds for whole words too.
func (s *sheet) runsAcross(letters []blot) bool {
	sin, cos := math.Sincos(s.angle)
	votes := 0
	for _, b := range sampleOf(letters, 300) {
		nearest := math.MaxInt
		var way image.Point
		for _, other := range s.letters {
			dx := max(other.Min.X-b.Max.X, b.Min.X-other.Max.X, 0)
			dy := max(other.Min.Y-b.Max.Y, b.Min.Y-other.Max.Y, 0)
			if other.Rectangle != b.Rectangle && dx+dy < nearest {
				nearest = dx + dy
				way = middleOf(other.Rectangle).Sub(middleOf(b.Rectangle))
			}
		}
		x, y := float64(way.X), float64(way.Y)
		if math.Abs(y*cos-x*sin) > math.Abs(x*cos+y*sin) {
			votes++
		} else {
			votes--
		}
	}
	return votes > 0
}

// letterHeight returns the height of a small letter. It cuts long blots into
// pieces a letter wide, since few words have only small letters.
func (s *sheet) letterHeight(blots []blot) float64 {
	sin, cos := math.Sincos(s.angle)
	var heights []float64
	for _, b := range blots {
		pieces := 1 + max(b.Dx(), b.Dy())*2/(3*int(s.height+1))
		tops := slices.Repeat([]float64{math.Inf(1)}, pieces)
		bottoms := slices.Repeat([]float64{math.Inf(-1)}, pieces)
		for _, at := range b.pixels {
			p := pointAt(s.picture, at).Sub(b.Min)
			piece := p.X * pieces / b.Dx()
			if math.Abs(sin) > math.Abs(cos) {
				piece = p.Y * pieces / b.Dy()
			}
			y := float64(p.Y)*cos - float64(p.X)*sin
			tops[piece] = min(tops[piece], y)
			bottoms[piece] = max(bottoms[piece], y)
		}
		for i := range pieces {
			if tops[i] <= bottoms[i] {
				heights = append(heights, bottoms[i]-tops[i]+math.Abs(math.Cos(2*s.angle)))
			}
		}
	}
	slices.Sort(heights)
	return heights[len(heights)*2/5]
}

// turned returns the sheet after so many quarter turns.
func (s sheet) turned(quarters int) *sheet {
	s.angle += float64(quarters) * math.Pi / 2
	s.keystone *= math.Cos(float64(quarters) * math.Pi / 2)
	if quarters%2 == 1 {
		s.height = max(s.letterHeight(sampleOf(s.letters, 2000)), 3)
	}
	return &s
}

// bounds returns the corners of the text, with a margin.
func (s *sheet) bounds() (from, to point) {
	level := s.level()
	for _, b := range s.letters {
		for _, corner := range []image.Point{b.Min, b.Max} {
			p := level(s.fromMiddle(corner))
			from = point{min(from.x, p.x), min(from.y, p.y)}
			to = point{max(to.x, p.x), max(to.y, p.y)}
		}
	}
	margin := 4 * s.height
	return point{from.x - margin, from.y - margin}, point{to.x + margin, to.y + margin}
}
