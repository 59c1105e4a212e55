package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/heatapp"
	"github.com/strateg/strateg/internal/heat"
)

// heatFlags are the flags that the commands of Heat Detector share.
type heatFlags struct {
	episode           int
	size, start, bomb pairFlag
	jumps             jumpsFlag
}

// heatFlags gives a command --episode, --size and --start. The default size may be empty.
func (c *console) heatFlags(cmd *cobra.Command, size string) *heatFlags {
	f := &heatFlags{size: pairFlag{isSize: true}}
	if size != "" {
		_ = f.size.Set(size)
	}
	cmd.Flags().IntVar(&f.episode, "episode", 1, c.lang.T("the episode, `1|2`: directions, or warmer and colder", "эпизод, `1|2`: направления или «теплее — холоднее»"))
	cmd.Flags().Var(&f.size, "size", c.lang.T("the building's width and height, `WxH`", "ширина и высота здания, `WxH`"))
	cmd.Flags().Var(&f.start, "start", c.lang.T("the starting window, `X,Y`; without it, 0,0", "стартовое окно, `X,Y`; без флага — 0,0"))
	return f
}

func (f *heatFlags) jumpsFlag(cmd *cobra.Command, about string) {
	cmd.Flags().Var(&f.jumps, "jumps", about)
}

func (f *heatFlags) setup() heat.Setup {
	return heat.Setup{Episode: heat.Episode(f.episode), Size: heat.Size{W: f.size.X, H: f.size.Y}, Start: f.start.Point}
}

// A pairFlag is a size, WxH, or a window, X,Y.
type pairFlag struct {
	heat.Point
	isSize, given bool
}

func (f *pairFlag) Type() string { return "pair" }

func (f *pairFlag) String() string {
	switch {
	case !f.given:
		return ""
	case f.isSize:
		return fmt.Sprintf("%dx%d", f.X, f.Y)
	}
	return fmt.Sprintf("%d,%d", f.X, f.Y)
}

func (f *pairFlag) Set(text string) (err error) {
	if f.isSize {
		var size heat.Size
		size, err = heatapp.ParseSize(text)
		f.Point = heat.Point{X: size.W, Y: size.H}
	} else {
		f.Point, err = heatapp.ParseWindow(text)
	}
	f.given = err == nil
	return err
}

func (f *pairFlag) point() *heat.Point {
	if !f.given {
		return nil
	}
	return &f.Point
}

// A jumpsFlag is a number of jumps, or 0 if none was given.
type jumpsFlag int

func (f *jumpsFlag) Type() string   { return "int" }
func (f *jumpsFlag) String() string { return strconv.Itoa(int(*f)) }

func (f *jumpsFlag) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > heat.MaxJumps {
		return usage("It takes a whole number from 1 to %d.", "Нужно целое число от 1 до %d.", heat.MaxJumps).LimitIf(n > heat.MaxJumps)
	}
	*f = jumpsFlag(n)
	return nil
}
