package heatapp

import (
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
)

// Declare declares the parameters of Solve.
func (req *SolveRequest) Declare() param.List {
	return param.List{
		episodeParam(&req.Episode),
		sizeParam(&req.Size, "").Required(),
		startParam(&req.Start),
		jumpsParam(&req.Jumps, locale.T("say whether `N` jumps can be enough", "сказать, может ли хватить `N` прыжков")),
	}
}

// Declare declares the parameters of Explain.
func (req *ExplainRequest) Declare() param.List {
	return param.List{
		episodeParam(&req.Episode),
		sizeParam(&req.Size, usualSize),
		startParam(&req.Start),
		bombParam(&req.Bomb, locale.T("the bomb's window, `X,Y`; without it, a hard one", "окно с бомбой, `X,Y`; без флага выбирается трудное")),
	}
}

// Declare declares the parameters of Play. Each front has its own way to choose the Role.
func (req *PlayRequest) Declare() param.List {
	evasive := locale.T("search for a bomb that moves within its hints", "искать бомбу, которая перемещается в рамках подсказок")
	return param.List{
		episodeParam(&req.Episode),
		sizeParam(&req.Size, usualSize),
		startParam(&req.Start),
		jumpsParam(&req.Jumps, allowJumps()),
		bombParam(&req.Bomb, locale.T("put the bomb at `X,Y`", "поместить бомбу в окно `X,Y`")),
		param.Switch(&req.Evasive, "evasive", evasive).NoQuery(),
		param.Text(&req.Seed, "seed", "", locale.T("place the bomb by the seed `K`", "выбрать место бомбы по зерну `K`")).NoQuery(),
	}
}

// Declare declares the parameters of Judge.
func (req *JudgeRequest) Declare() param.List {
	size := sizeParam(&req.Size, "").Check(func() error {
		if req.isPublic() {
			return param.Usage("A building of 0×0 has no windows.", "В здании 0×0 нет окон.")
		}
		return nil
	})
	withSize := func(p *param.Param) *param.Param {
		return p.Check(func() error {
			if !size.IsGiven {
				return param.Usage("The flag --%s needs --size.", "Флаг --%s работает только вместе с --size.", p.Name)
			}
			return nil
		})
	}
	oneGame := locale.T("play and show one game, with the bomb at `X,Y`", "сыграть и показать одну партию с бомбой в окне `X,Y`")
	return param.List{
		episodeParam(&req.Episode),
		size,
		withSize(startParam(&req.Start)),
		withSize(jumpsParam(&req.Jumps, allowJumps())),
		withSize(bombParam(&req.Bomb, oneGame)),
		param.Switch(&req.Quick, "quick", locale.T("play only a few dozen games, the likeliest losers", "сыграть лишь несколько десятков самых трудных партий")),
		param.Switch(&req.Exhaustive, "exhaustive", locale.T("try every bomb, also past 1000 windows", "проверить все бомбы, даже если окон больше 1000")),
		param.Switch(&req.StrictTime, "strict-time", locale.T("apply CodinGame's time limits", "применить ограничения времени CodinGame")),
		param.Text(&req.Seed, "seed", "1", locale.T("draw the random bombs by the seed `K`", "выбрать случайные бомбы по зерну `K`")),
		param.Int(&req.Parallel, "parallel", 0, locale.T("play `N` games at once", "играть `N` партий одновременно")),
	}
}

const usualSize = "12x8"

func allowJumps() locale.Text {
	return locale.T("allow `N` jumps", "разрешить `N` прыжков")
}

func episodeParam(episode *heat.Episode) *param.Param {
	help := locale.T("the episode, `1|2`: directions, or warmer and colder", "эпизод, `1|2`: направления или «теплее — холоднее»")
	return param.Int(episode, "episode", heat.Directions, help)
}

// sizeParam declares the building. Its initial value may be empty.
func sizeParam(size *heat.Size, initial string) *param.Param {
	p := param.Parsed(size, "size", ParseSize, locale.T("the building's width and height, `WxH`", "ширина и высота здания, `WxH`"))
	p.Default = initial
	*size, _ = ParseSize(initial)
	return p
}

func startParam(start *heat.Point) *param.Param {
	p := param.Parsed(start, "start", ParseWindow, locale.T("the starting window, `X,Y`", "стартовое окно, `X,Y`"))
	p.Default = "0,0"
	return p
}

func bombParam(bomb **heat.Point, help locale.Text) *param.Param {
	return param.Parsed(bomb, "bomb", func(text string) (*heat.Point, error) {
		window, err := ParseWindow(text)
		return &window, err
	}, help)
}

// jumpsParam refuses a typed 0, which in a request stands for "not given".
func jumpsParam(jumps *int, help locale.Text) *param.Param {
	return param.Int(jumps, "jumps", 0, help).Check(func() error {
		if *jumps == 0 {
			return param.Usage("The number of jumps is from 1 to %d, not 0.", "Число прыжков — от 1 до %d, а не 0.", heat.MaxJumps)
		}
		return nil
	})
}
