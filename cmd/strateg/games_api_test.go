package main

import (
	"net/http/httptest"
	"os/exec"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/web"
)

func TestGameOperationsPrintWhatTheCommandsDo(t *testing.T) {
	server := web.New(web.Options{})
	for command, operation := range map[string]string{
		"pig solve": "pig/solve?",
		"pig solve --goal 30 --variant big-pig --sides 4": "pig/solve?goal=30&variant=big-pig&sides=4",
		"pig advise 41 49 22 --weights 1,1,1,1,1,2":       "pig/advise?mine=41&theirs=49&turn=22&weights=1,1,1,1,1,2",
		"pig map":                      "pig/map?",
		"pig map --theirs 0 --goal 20": "pig/map?theirs=0&goal=20",
		"pig duel turn>9 optimal --goal 40 --games 500":    "pig/duel?a=turn%3E9&b=optimal&goal=40&games=500",
		"pig counter hold-9 --goal 40":                     "pig/counter?b=hold-9&goal=40",
		"pig rank hold-5..7 optimal --goal 30":             "pig/rank?strategy=hold-5..7&strategy=optimal&goal=30",
		"pig rank --goal 30":                               "pig/rank?goal=30",
		"pig variants":                                     "pig/variants?",
		"pig solve --variant boar":                         "pig/solve?variant=boar",
		"dice QS 10H AD":                                   "dice?start=QS+10H+AD",
		"dice test 123 --method 2":                         "dice/test?start=123&method=2",
		"dice period 123 --generator zx81":                 "dice/period?start=123&generator=zx81",
		"dice compare --generator middle-square":           "dice/compare?generator=middle-square",
		"dice generators":                                  "dice/generators?",
		"heat solve --size 1x80 --start 0,1 --jumps 6":     "heat/solve?size=1x80&start=0,1&jumps=6",
		"heat solve --size 8x8 --episode 2":                "heat/solve?size=8x8&episode=2",
		"heat explain":                                     "heat/explain?",
		"heat explain --episode 2 --size 20x30 --bomb 4,5": "heat/explain?episode=2&size=20x30&bomb=4,5",
	} {
		printed, _ := exec.Command("strateg", strings.Fields(command+" --json --lang ru")...).Output()
		answer := httptest.NewRecorder()
		server.ServeHTTP(answer, httptest.NewRequest("GET", "/api/v1/"+operation+"&lang=ru", nil))
		if answer.Body.String() != string(printed) {
			t.Errorf("%s prints\n%.400s\nbut the API answers\n%.400s", command, printed, answer.Body)
		}
	}
}
