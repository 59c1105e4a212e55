package photo

import (
	"bytes"
	"encoding/binary"
	"image"
	"math"
	"slices"
)

// A sheet is a flattened picture, and how its lines of text run. Its own
// coordinates are in pixels from the middle of the text, along the lines and across.
type sheet struct {
	picture  *image.Gray
	middle   point
	angle    float64 // of the lines
	keystone float64 // how fast they converge, as they do when the camera is to one side
	letters  []point // in the picture, from the middle
	height   float64 // of a small letter
}

type point struct{ x, y float64 }

// newSheet reports false if the picture has nothing like text.
func newSheet(src *image.Gray) (*sheet, bool) {
	const fewest, most = 12, 3000
	if min(src.Rect.Dx(), src.Rect.Dy()) < 8 {
		return nil, false
	}
	s := &sheet{picture: flatten(src)}
	all := blotsOf(s.picture)
	size := letterSize(all, s.picture.Rect)
	blots := slices.DeleteFunc(slices.Clone(all), func(b blot) bool { return b.extent()*10 < size*6 || b.extent() > size*3 })
	if len(blots) < fewest {
		return nil, false
	}
	s.height = float64(size)
	var sample []blot
	for i := 0; i < len(blots); i += 1 + len(blots)/most {
		sample = append(sample, blots[i])
	}
	for _, b := range blots {
		s.middle.x += float64(b.Min.X+b.Max.X) / 2 / float64(len(blots))
		s.middle.y += float64(b.Min.Y+b.Max.Y) / 2 / float64(len(blots))
	}
	s.letters = s.centres(sample)
	const degree = math.Pi / 180
	s.tune(&s.angle, 0.5*degree, 90)
	// In a fixed-width font the letters line up in columns too, but lines stand further apart.
	if s.runsAcross() {
		s.angle += math.Pi / 2
		s.tune(&s.angle, 0.5*degree, 90)
	}
	for _, fineness := range []float64{1, 0.3} {
		s.tune(&s.keystone, fineness*0.015/float64(max(src.Rect.Dx(), src.Rect.Dy())), 20)
		s.tune(&s.angle, fineness*0.1*degree, 20)
	}
	s.height = s.letterHeight(sample)
	s.letters = s.centres(blots)
	for _, b := range all {
		if b.extent() > 25*size || b.extent() > 3*size/2 && s.isRuled(b) {
			b.erase(s.picture)
		}
	}
	return s, s.height >= 3
}

func (s *sheet) centres(blots []blot) []point {
	centres := make([]point, len(blots))
	for i, b := range blots {
		centres[i] = point{float64(b.Min.X+b.Max.X)/2 - s.middle.x, float64(b.Min.Y+b.Max.Y)/2 - s.middle.y}
	}
	return centres
}

// level returns the map from the picture to the sheet.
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
func (s *sheet) tune(parameter *float64, step float64, steps int) {
	start := *parameter
	best, bestScore := start, s.sharpness()*1.01 // a screenshot is best left as it is
	for i := -steps; i <= steps; i++ {
		*parameter = start + float64(i)*step
		if score := s.sharpness(); score > bestScore {
			best, bestScore = *parameter, score
		}
	}
	*parameter = best
}

func (s *sheet) sharpness() float64 {
	band := max(s.height/3, 1)
	reach := int(float64(s.picture.Rect.Dx()+s.picture.Rect.Dy())/band) + 1
	counts, level := make([]float64, 2*reach+2), s.level()
	for _, letter := range s.letters {
		at, rest := math.Modf(min(max(level(letter).y/band+float64(reach), 0), float64(2*reach)))
		counts[int(at)] += 1 - rest
		counts[int(at)+1] += rest
	}
	score := 0.0
	for i := 3; i < len(counts); i++ {
		rise := counts[i] + counts[i-1] - counts[i-2] - counts[i-3]
		score += rise * rise
	}
	return score
}

// runsAcross reports whether the nearest neighbour of most letters lies across
// the supposed lines rather than along them.
func (s *sheet) runsAcross() bool {
	sin, cos := math.Sincos(s.angle)
	votes := 0
	for i := 0; i < len(s.letters); i += 1 + len(s.letters)/300 {
		nearest := point{math.Inf(1), 0}
		for j, other := range s.letters {
			d := point{other.x - s.letters[i].x, other.y - s.letters[i].y}
			if j != i && d.x*d.x+d.y*d.y < nearest.x*nearest.x+nearest.y*nearest.y {
				nearest = d
			}
		}
		if math.Abs(nearest.y*cos-nearest.x*sin) > math.Abs(nearest.x*cos+nearest.y*sin) {
			votes++
		} else {
			votes--
		}
	}
	return votes > 0
}

func (s *sheet) letterHeight(blots []blot) float64 {
	sin, cos := math.Sincos(s.angle)
	w := s.picture.Rect.Dx()
	heights := make([]float64, len(blots))
	for i, b := range blots {
		top, bottom := math.Inf(1), math.Inf(-1)
		for _, at := range b.pixels {
			y := float64(int(at)/w)*cos - float64(int(at)%w)*sin
			top, bottom = min(top, y), max(bottom, y)
		}
		heights[i] = bottom - top + math.Abs(math.Cos(2*s.angle))
	}
	slices.Sort(heights)
	return heights[len(heights)*2/5]
}

// isRuled reports whether a blot is a line, a frame or a piece of one: it is
// taller or thinner than any word, and its ink keeps to its edges.
func (s *sheet) isRuled(b blot) bool {
	level, w := s.level(), s.picture.Stride
	points := make([]point, len(b.pixels))
	from, to := point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}
	for i, at := range b.pixels {
		p := level(point{float64(int(at)%w) - s.middle.x, float64(int(at)/w) - s.middle.y})
		points[i], from, to = p, point{min(from.x, p.x), min(from.y, p.y)}, point{max(to.x, p.x), max(to.y, p.y)}
	}
	width, height, edging := (to.x-from.x)/s.height, (to.y-from.y)/s.height, 0
	for _, p := range points {
		if min(p.x-from.x, to.x-p.x, p.y-from.y, to.y-p.y) < 0.25*s.height {
			edging++
		}
	}
	isGrid := height > 4 && width > 4 && float64(len(points)) < 0.12*width*height*s.height*s.height
	return isGrid || (height > 2.3 || height > 1.8 && width > 3 || height < 0.5 && width > 3.5) && edging*10 > len(points)*7
}

// turnOver turns the sheet upside down.
func (s *sheet) turnOver() { s.angle, s.keystone = s.angle+math.Pi, -s.keystone }

// bounds returns the corners of the text, with a margin.
func (s *sheet) bounds() (from, to point) {
	level := s.level()
	for _, letter := range s.letters {
		p := level(letter)
		from, to = point{min(from.x, p.x), min(from.y, p.y)}, point{max(to.x, p.x), max(to.y, p.y)}
	}
	margin := 4 * s.height
	return point{from.x - margin, from.y - margin}, point{to.x + margin, to.y + margin}
}

// edges returns where the top and the bottom of the picture lie on the sheet.
func (s *sheet) edges() (top, bottom float64) {
	level := s.level()
	for _, x := range []int{0, s.picture.Rect.Dx()} {
		for _, y := range []int{0, s.picture.Rect.Dy()} {
			corner := level(point{float64(x) - s.middle.x, float64(y) - s.middle.y})
			top, bottom = min(top, corner.y), max(bottom, corner.y)
		}
	}
	return top, bottom
}

// hasColumns reports whether an empty strip runs down the middle of the text.
func (s *sheet) hasColumns() bool {
	level := s.level()
	xs := make([]float64, len(s.letters))
	for i, letter := range s.letters {
		xs[i] = level(letter).x
	}
	slices.Sort(xs)
	strays := 1 + len(xs)/400 // of a heading that spans the columns
	for i := len(xs) / 8; i+strays < len(xs)*7/8; i++ {
		if xs[i+strays]-xs[i] > 2.5*s.height {
			return true
		}
	}
	return false
}

// draw returns the text level, with small letters about so many pixels high,
// and the number of its pixels to one of the sheet.
func (s *sheet) draw(letterHeight float64) (*image.Gray, float64) {
	dst, scale := s.blank(letterHeight)
	s.drawParts(dst, scale, dst.Rect)
	return dst, scale
}

// blank is draw without the text.
func (s *sheet) blank(letterHeight float64) (*image.Gray, float64) {
	const longestSide = 30_000 // Tesseract's coordinates have 16 bits
	from, to := s.bounds()
	w, h := to.x-from.x, to.y-from.y
	scale := min(letterHeight/s.height, math.Sqrt(2*workPixels/(w*h)), longestSide/max(w, h))
	size := image.Rect(0, 0, int(w*scale), int(h*scale))
	return &image.Gray{Pix: bytes.Repeat([]byte{255}, size.Dx()*size.Dy()), Stride: size.Dx(), Rect: size}, scale
}

// drawParts fills parts of a blank.
func (s *sheet) drawParts(dst *image.Gray, scale float64, parts ...image.Rectangle) {
	from, _ := s.bounds()
	src := s.picture
	if scale < 0.6 {
		src = soften(src)
	}
	sin, cos := math.Sincos(s.angle)
	for _, part := range parts {
		for row := part.Min.Y; row < part.Max.Y; row++ {
			for column := part.Min.X; column < part.Max.X; column++ {
				x, y := from.x+float64(column)/scale, from.y+float64(row)/scale
				depth := 1 / (1 - s.keystone*x)
				dst.Pix[row*dst.Stride+column] = shadeAt(src, s.middle.x+(x*cos-y*sin)*depth, s.middle.y+(x*sin+y*cos)*depth)
			}
		}
	}
}

// shadeAt interpolates by a Catmull-Rom spline, which keeps small letters sharp.
func shadeAt(g *image.Gray, x, y float64) uint8 {
	if !(x >= 0 && y >= 0 && x < float64(g.Rect.Dx()) && y < float64(g.Rect.Dy())) {
		return 255
	}
	spline := func(a, b, c, d, t float64) float64 {
		return b + t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))/2
	}
	left, top, last := int(x), int(y), g.Rect.Dx()-1
	if left > 0 && left+2 <= last && top > 0 && top+2 < g.Rect.Dy() {
		four := func(row int) uint32 { return binary.LittleEndian.Uint32(g.Pix[row*g.Stride+left-1:]) }
		if four(top-1)&four(top)&four(top+1)&four(top+2) == math.MaxUint32 {
			return 255 // most of a page is bare paper
		}
	}
	var rows [4]float64
	for i := range rows {
		line := g.Pix[min(max(top+i-1, 0), g.Rect.Dy()-1)*g.Stride:]
		rows[i] = spline(float64(line[max(left-1, 0)]), float64(line[left]),
			float64(line[min(left+1, last)]), float64(line[min(left+2, last)]), x-float64(left))
	}
	return uint8(min(max(spline(rows[0], rows[1], rows[2], rows[3], y-float64(top)), 0), 255))
}
