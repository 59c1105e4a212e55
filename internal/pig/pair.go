package pig

import "math"

// A pair is the two turns at one pair of scores. The first player's is planned
// in chances of winning, and the second's in chances less 1.
type pair struct {
	bust          float64
	first, second side
}

// A side is one player's turn at a pair.
type side struct {
	planner *planner // nil if the plan is fixed
	wipe    float64  // a wipe's share of the fallback
	plan    plan
}

func (p *pair) firstFallback(waiting float64) float64 { return float64(p.bust*waiting) + p.first.wipe }
func (p *pair) secondFallback(moving float64) float64 { return p.second.wipe - float64(p.bust*moving) }

// solve returns the first player's chances when moving and when waiting. Each
// is a piecewise linear function of the other, so Newton's method ends exactly,
// as soon as both plans fit. It could cycle, so the root is kept in a bracket.
func (p *pair) solve(waiting float64) (float64, float64) {
	a, b := &p.first, &p.second
	below, above := -1.0, 2.0
	for fresh := true; ; fresh = false {
		// By the first player's plan, moving = baseA + slopeA × waiting.
		fallback := p.firstFallback(waiting)
		if fresh || !a.plan.fits(fallback) {
			a.planner.best(fallback, &a.plan)
		}
		baseA := a.plan.base + float64(a.plan.throws*a.wipe)
		slopeA := float64(a.plan.throws * p.bust)
		moving := baseA + float64(slopeA*waiting)

		// By the second player's, waiting = baseB + slopeB × moving.
		fallback = p.secondFallback(moving)
		if b.planner != nil && (fresh || !b.plan.fits(fallback)) {
			b.planner.best(fallback, &b.plan)
		}
		baseB := -b.plan.base - float64(b.plan.throws*b.wipe)
		slopeB := float64(b.plan.throws * p.bust)

		root := (baseB + float64(slopeB*baseA)) / (1 - float64(slopeA*slopeB))
		rootMoving := baseA + float64(slopeA*root)
		if math.Abs(root) < 2 && a.plan.fits(p.firstFallback(root)) && b.plan.fits(p.secondFallback(rootMoving)) {
			return rootMoving, root
		}
		if baseB+float64(slopeB*moving) > waiting {
			below = waiting
		} else {
			above = waiting
		}
		noise := float64(1e-15*math.Abs(waiting)) + negligible
		if math.Abs(root-waiting) <= noise || above-below <= noise {
			return moving, waiting
		}
		waiting = root
		if !(below < root && root < above) {
			waiting = (below + above) / 2
		}
	}
}

// negligible is the least chance that keeps its digits through a calculation.
const negligible = 1e-305
