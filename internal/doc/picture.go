package doc

// A Tone is a colour of the palette, which has a light and a dark theme. No
// picture relies on it alone.
type Tone int

// The tones.
const (
	Gray Tone = iota
	Green
	Red
	Blue
	Amber
	Purple
	Teal
	Blank // the colour of the page, for cells that hold nothing
)

// A Tree is drawn from left to right.
type Tree struct {
	Caption string
	Root    Node
	Levels  []string // titles of the columns of nodes, from the root's; optional
	Legend  TreeLegend
}

// A Node is a node of a tree, with the edge that leads to it.
type Node struct {
	Label    string
	Note     string // a remark after the label
	Edge     string // the label of the edge
	Dashed   bool   // the edge is dashed
	Boxed    bool
	Tone     Tone
	Children []Node
}

// A TreeLegend says what each way of drawing means. Empty entries are left out.
type TreeLegend struct{ Dashed, Solid, Boxed string }

// A Map is a grid of cells, each of one class. A map of one row is a strip, and
// is folded into lines. A map too large for its format shows evenly spaced rows
// and columns, and says so.
type Map struct {
	Caption string
	X, Y    Axis
	Cells   [][]uint8 // indexes into Legend, by row from the top and then by column
	Legend  []Class
	Marks   []Mark
	Path    []Spot  // joined by arrows in SVG
	Arrows  []Arrow // in SVG

	// Rings are cells that stand out: they are outlined, or in text marked by a star.
	Rings     []Spot
	RingLabel string // for the legend; may be empty

	Roomy bool // the map is small, and its cells are drawn large

	// Describe, if set, says what a cell means. Web pages and images show it
	// as a tooltip on maps of up to MaxDescribed cells.
	Describe func(column, row int) string
}

// MaxDescribed is the number of cells in the largest map that has tooltips.
const MaxDescribed = 6400

// An Axis names the columns or rows of a map: by Labels if it has them, or
// else by the numbers First, First+Step and so on.
type Axis struct {
	Title  string
	First  int64
	Step   int64 // 0 means 1; negative for a Y axis that grows upwards
	Labels []string
}

// A Class is a kind of cell. Where cells are too small for its symbol, a
// pattern stands for it.
type Class struct {
	Symbol string // one to three characters
	Label  string // for the legend; a class without one is not listed
	Tone   Tone
	Shade  int // from 0, the deepest, to 3, the palest
}

// A Spot is a column and a row, counted from 0 at the top left.
type Spot struct{ X, Y int }

// An Arrow leads from one cell to another.
type Arrow struct{ From, To Spot }

// A Mark is a symbol drawn over a cell. Of marks in one cell the last shows.
type Mark struct {
	At     Spot
	Symbol string // one to three characters
	Label  string // for the legend; a mark without one is not listed
	Tone   Tone
}

// A Building is a grid of windows of any size, with (0, 0) at the top left.
// When it is large, one cell of the picture stands for a block of windows and
// shows the last region that touches the block, so no region vanishes.
type Building struct {
	Caption       string
	Width, Height int
	Rest          Class // of windows in no region; the zero value draws dots
	Regions       []Region
	Marks         []Mark
	Path          []Spot
}

// A Region is a set of windows. Later regions cover earlier ones.
type Region struct {
	Class Class
	Rects []Rect
}

// A Rect is the windows from Min to Max, both included.
type Rect struct{ Min, Max Spot }

// A Chart plots series of numbers.
type Chart struct {
	Caption string
	Kind    ChartKind
	X, Y    Scale
	Series  []Series
	Labels  []string // for Bars, a name for each point of a series in place of its X
	Guides  []Guide
}

// A ChartKind is a way to draw series.
type ChartKind int

// The kinds of chart. In Bars the nth points of all series form one group.
const (
	Lines ChartKind = iota
	Bars
	Scatter
)

// A Scale is an axis of a chart. If Min equals Max, it fits the data.
type Scale struct {
	Title    string
	Min, Max float64
	Percent  bool // show 0.5 as 50%
}

// A Series is a named list of points. Each series of a chart gets its own
// colour, and its own dashes, marker or pattern.
type Series struct {
	Name   string
	Points []Point
}

// A Point is a point of a chart. One that is not finite is left out.
type Point struct{ X, Y float64 }

// A Guide is a level marked across a chart, such as an expected value.
type Guide struct {
	Y     float64
	Label string
}
