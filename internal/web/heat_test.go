package web

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/heat"
)

func TestAFacadeShowsAllThatIsLeft(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.OneOf(rapid.IntRange(2, 45), rapid.IntRange(2, 3000))
		setup := heat.Setup{Episode: heat.Episode(rapid.IntRange(1, 2).Draw(t, "episode")), Size: heat.Size{W: side.Draw(t, "w"), H: side.Draw(t, "h") - 1}}
		window := rapid.Custom(func(t *rapid.T) heat.Point {
			return heat.Point{X: rapid.IntRange(0, setup.Size.W-1).Draw(t, "x"), Y: rapid.IntRange(0, setup.Size.H-1).Draw(t, "y")}
		})
		bomb, search := window.Filter(func(p heat.Point) bool { return p != setup.Start }).Draw(t, "bomb"), setup.Begin()
		for _, jump := range rapid.SliceOfN(window, 1, 8).Draw(t, "jumps") {
			search = search.Hear(search.HintFor(bomb))
			f := newFacade(search, "", false)
			lit, cells := strings.Count(f.Lit, "M"), f.X.Cells*f.Y.Cells
			if search.Region.CountIn(f.View) != search.Region.Count() || f.At == nil || cells > maxCells*maxCells || lit == 0 || !f.Blocks() && lit != search.Region.Count() {
				t.Fatalf("%d of %d cells of %v are lit for %d windows in %v", lit, cells, f.View, search.Region.Count(), search.Region.Box())
			}
			if search = search.Jump(jump); jump == bomb {
				break
			}
		}
	})
}

func TestEveryPublicTestIsSteppedThrough(t *testing.T) {
	s := New(Options{})
	for _, preset := range heatPresets("/heat/explain") {
		expect(t, get(s, preset.Link+"&step=999"), 200, "The bomb is there")
	}
}

func TestALostSearchIsReviewedAfterARestart(t *testing.T) {
	got, path := submit(New(Options{}), "/heat", "size", "7x7", "bomb", "6,6")
	for jump := range 3 {
		if strings.Contains(got.Body.String(), `class="bomb"`) {
			t.Fatal("the bomb is drawn before the end")
		}
		got, path = submit(New(Options{}), path, "x", fmt.Sprint(jump+1), "y", "0")
	}
	expect(t, got, 200, "Boom!", `class="bomb"`, "(6, 6)")
	s := New(Options{})
	expect(t, get(s, path+"/record"), 200, `"heat"`)
	got, _ = submit(s, path, "do", "undo")
	expect(t, got, 200, "Jumps left: 1")
	got, _ = submit(s, path, "do", "again")
	expect(t, got, 200, "Jumps left: 3")
}

func TestHeatRefusesBadInput(t *testing.T) {
	s := busyServer(t)
	_, seek := submit(s, "/heat", "size", "7x7")
	_, hide := submit(s, "/heat", "size", "7x7", "role", "hide")
	expect(t, post(s, seek, "x=7&y=0"), 422, "outside the building")
	expect(t, post(s, hide, "answer=UL"), 422, "contradicts")
	expect(t, post(s, "/heat", "size=7"), 400, "25x33")
	expect(t, post(s, "/heat", "size=7x7&jumps=101"), 422, "at most 100 jumps")
	expect(t, post(s, "/heat", "role=chase&bomb=1,1"), 400, "no fixed window")
	expect(t, get(s, "/heat/explain?bomb=0,0"), 422, "cannot be at the start")
	expect(t, get(s, "/api/v1/heat/solve?size=10001x1"), 422, "bad-size")
	expect(t, get(s, "/api/v1/heat/solve?size=8000x8000&episode=2"), 429, "busy")
	expect(t, get(s, "/api/v1/heat/judge"), 404)
}
