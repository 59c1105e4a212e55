package syntax

import (
	"bytes"
	"compress/zlib"
	"io"
)

// Bounds on what one file can make this package do.
const (
	maxStream   = 32 << 20  // bytes, unpacked
	maxUnpacked = 256 << 20 // bytes of all the streams read
	maxObjects  = 1 << 20
)

// A File finds objects by their numbers. It is not safe for concurrent use.
type File struct {
	Trailer Object
	Err     error // set once any object has failed to load

	data     []byte
	places   map[int]place
	loaded   map[int]Object
	packs    map[int]bool // the object streams that have been unpacked
	unpacked int
	depth    int // of objects that are needed to load one another
}

// A place is an offset in the file, or the number of an object stream.
type place struct{ offset, pack int }

// Open reads the cross-reference sections of a file, from the newest back.
func Open(data []byte) (*File, error) {
	const maxSections = 200
	f := &File{data: data, places: map[int]place{}, loaded: map[int]Object{}, packs: map[int]bool{}}
	_, last, _ := bytes.Cut(data[max(bytes.LastIndex(data, []byte("startxref")), 0):], []byte("startxref"))
	pending := []Object{NewScanner(last).Next()}
	for i := 0; i < len(pending); i++ {
		if i > 0 && pending[i].Kind == Missing {
			continue
		}
		trailer := f.section(pending[i].Int())
		isPlain := trailer.Kind == Dictionary && trailer.Entry("Encrypt").Kind == Missing
		if f.Err != nil || !isPlain || i > 2*maxSections {
			return nil, ErrUnusual
		}
		if i == 0 {
			f.Trailer = trailer
		}
		pending = append(pending, trailer.Entry("XRefStm"), trailer.Entry("Prev"))
	}
	return f, nil
}

func (f *File) fail() Object {
	f.Err = ErrUnusual
	return Object{}
}

func (f *File) scanAt(offset int) *Scanner {
	if offset < 0 || offset > len(f.data) {
		return NewScanner(nil)
	}
	return NewScanner(f.data[offset:])
}

// note records where an object is, unless a newer section has.
func (f *File) note(number int, p place) {
	if len(f.places) > maxObjects {
		f.fail()
	} else if _, newer := f.places[number]; !newer {
		f.places[number] = p
	}
}

// section reads a table or a stream of places, and returns its trailer.
func (f *File) section(offset int) Object {
	s := f.scanAt(offset)
	if !s.Next().is("xref") {
		_, stream := f.objectAt(offset)
		f.streamSection(stream)
		return stream
	}
	for first := s.Next(); first.Kind == Number; first = s.Next() {
		for i := range s.Next().Int() {
			offset, _, state := s.Next(), s.Next(), s.Next()
			if state.is("n") {
				f.note(first.Int()+i, place{offset: offset.Int()})
			} else if !state.is("f") {
				return f.fail()
			}
		}
	}
	return s.Next()
}

// streamSection reads places from a binary table. An entry of kind 1 is an offset,
// and one of kind 2 names the stream in which the object is packed.
func (f *File) streamSection(stream Object) {
	table := f.Stream(stream)
	widths := stream.Entry("W").Items     // of the three fields of an entry, in bytes
	ranges := stream.Entry("Index").Items // pairs of a first number and a count
	if len(widths) != 3 || widths[1].Int() == 0 {
		f.fail()
		return
	}
	if ranges == nil {
		ranges = []Object{{Kind: Number}, stream.Entry("Size")}
	}
	for ; len(ranges) >= 2; ranges = ranges[2:] {
		for i := range ranges[1].Int() {
			var fields [3]int
			for j := range fields {
				if widths[j].Int() < 0 || widths[j].Int() > len(table) || f.Err != nil {
					f.fail()
					return
				}
				for _, b := range table[:widths[j].Int()] {
					fields[j] = fields[j]<<8 | int(b)
				}
				table = table[widths[j].Int():]
			}
			if fields[0] == 1 || widths[0].Int() == 0 {
				f.note(ranges[0].Int()+i, place{offset: fields[1]})
			} else if fields[0] == 2 {
				f.note(ranges[0].Int()+i, place{pack: fields[1]})
			}
		}
	}
}

func (f *File) objectAt(offset int) (number int, o Object) {
	s := f.scanAt(offset)
	id, _, opening := s.Next(), s.Next(), s.Next()
	o = s.Next()
	switch closing := s.Next(); {
	case closing.is("stream"):
		s.skip("\r")
		s.skip("\n")
		o.data = s.rest
	case !closing.is("endobj") || !opening.is("obj"):
		return -1, f.fail()
	}
	return id.Int(), o
}

// Get follows a reference, and then a path of keys.
func (f *File) Get(o Object, path ...string) Object {
	if o.Kind == Reference {
		o = f.load(o.Int())
	}
	if len(path) == 0 {
		return o
	}
	return f.Get(o.Entry(path[0]), path[1:]...)
}

func (f *File) load(number int) Object {
	p, exists := f.places[number]
	if o, done := f.loaded[number]; done || !exists {
		return o
	}
	f.depth++
	defer func() { f.depth-- }()
	if f.depth > 8 {
		return f.fail()
	} else if p.pack > 0 {
		f.unpack(p.pack)
	} else if found, o := f.objectAt(p.offset); found == number {
		f.loaded[number] = o
	}
	if _, done := f.loaded[number]; !done {
		return f.fail()
	}
	return f.loaded[number]
}

// unpack loads the objects of an object stream that nothing has replaced.
func (f *File) unpack(pack int) {
	if f.packs[pack] {
		return
	}
	f.packs[pack] = true
	stream := f.load(pack)
	data := f.Stream(stream)
	index, first, end := NewScanner(data), f.Get(stream, "First").Int(), 0
	for range min(f.Get(stream, "N").Int(), len(data)) {
		number, offset := index.Next().Int(), first+index.Next().Int()
		if offset < end || offset > len(data) { // objects that overlap would be read many times
			return
		}
		if f.places[number].pack == pack {
			s := NewScanner(data[offset:])
			f.loaded[number] = s.Next()
			end = len(data) - len(s.rest)
		}
	}
}

// Stream returns the data of a stream that is plain or deflated.
func (f *File) Stream(stream Object) []byte {
	single := func(o Object) Object {
		if o.Kind == Array && len(o.Items) == 1 {
			return f.Get(o.Items[0])
		}
		return o
	}
	length := f.Get(stream, "Length").Int()
	filter := single(f.Get(stream, "Filter"))
	isWhole := length >= 0 && length <= len(stream.data)
	isKnown := filter.Kind == Missing || filter.Text == "FlateDecode"
	if !isWhole || !isKnown || f.unpacked > maxUnpacked {
		f.fail()
		return nil
	}
	data := stream.data[:length]
	if filter.Kind != Missing && length > 0 {
		inflater, err := zlib.NewReader(bytes.NewReader(data))
		if err == nil {
			data, err = io.ReadAll(io.LimitReader(inflater, maxStream))
		}
		if err != nil || len(data) == maxStream {
			f.fail()
			return nil
		}
	}
	f.unpacked += len(data)
	if parameters := single(f.Get(stream, "DecodeParms")); f.Get(parameters, "Predictor").Int() > 1 {
		return f.unpredict(data, f.Get(parameters, "Columns").Int())
	}
	return data
}

// unpredict undoes the one prediction that tables use: from the row above.
func (f *File) unpredict(data []byte, columns int) (rows []byte) {
	const none, fromAbove = 0, 2
	for ; len(data) > 0; data = data[1+columns:] {
		isKnown := data[0] == none || data[0] == fromAbove // each row opens with its prediction
		if columns < 1 || columns >= len(data) || !isKnown {
			f.fail()
			return nil
		}
		for _, b := range data[1 : 1+columns] {
			if data[0] == fromAbove && len(rows) >= columns {
				b += rows[len(rows)-columns]
			}
			rows = append(rows, b)
		}
	}
	return rows
}
