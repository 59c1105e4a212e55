package heat

// A Test is a building, a start and an allowance of jumps.
type Test struct {
	Name string `json:"name,omitempty"`
	Setup
	Jumps int    `json:"jumps"`
	Bomb  *Point `json:"-"` // where CodinGame hides it, if that is known
}

// PublicTests returns CodinGame's public tests of an episode.
func PublicTests(episode Episode) []Test {
	test := func(name string, size Size, start Point, jumps int, bomb *Point) Test {
		return Test{name, Setup{episode, size, start}, jumps, bomb}
	}
	if episode == Directions {
		return []Test{
			test("A lot of jumps", Size{4, 8}, Point{2, 3}, 40, &Point{3, 7}),
			test("Less jumps", Size{25, 33}, Point{2, 29}, 49, &Point{24, 2}),
			test("Lesser jumps", Size{40, 60}, Point{6, 6}, 32, &Point{38, 38}),
			test("Tower", Size{1, 80}, Point{0, 1}, 6, &Point{0, 36}),
			test("Correct cutting", Size{50, 50}, Point{0, 0}, 6, &Point{22, 22}),
			test("Evasive", Size{100, 100}, Point{5, 98}, 7, nil),
			test("Not there?", Size{9999, 9999}, Point{54, 77}, 14, nil),
		}
	}
	return []Test{
		test("A lot of jumps", Size{5, 16}, Point{1, 5}, 80, &Point{4, 10}),
		test("Less jumps", Size{18, 32}, Point{17, 31}, 45, &Point{2, 1}),
		test("Tower", Size{1, 100}, Point{0, 98}, 12, nil),
		test("Lesser jumps", Size{15, 15}, Point{3, 6}, 12, nil),
		test("Exact nb of jumps", Size{24, 24}, Point{22, 13}, 15, nil),
		test("More windows", Size{50, 50}, Point{17, 29}, 16, nil),
		test("A lot of windows", Size{1000, 1000}, Point{501, 501}, 27, nil),
		test("So many windows", Size{8000, 8000}, Point{3200, 2100}, 31, nil),
	}
}

// PublicTest returns the public test that has the given building and start.
func PublicTest(setup Setup) (Test, bool) {
	for _, test := range PublicTests(setup.Episode) {
		if test.Setup == setup {
			return test, true
		}
	}
	return Test{}, false
}
