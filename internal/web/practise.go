package web

import (
	"math/rand/v2"
	"slices"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/doc"
)

// mixed stands for a topic chosen anew for each task.
const mixed = "mixed"

func (s *Server) practiseRoutes() {
	s.handle("GET /practise", func(r *request) error {
		return r.render(practisePage("practise", r.lang.T("Practise", "Тренажёр"), classapp.Topics(r.lang)))
	})
	s.handle("GET /practise/{topic}", nextExercise)
	s.handle("GET /practise/{topic}/{seed}", showExercise)
}

func practisePage[T any](template, title string, data T) page {
	p := examPage(template, title, "/practise", data)
	p.Scripts = append(p.Scripts, "progress.js")
	return p
}

func (r *request) topic() (classapp.Topic, error) {
	topics := classapp.Topics(r.lang)
	if i := slices.IndexFunc(topics, func(t classapp.Topic) bool { return t.Name == r.http.PathValue("topic") }); i >= 0 {
		return topics[i], nil
	}
	return classapp.Topic{}, notFound()
}

func nextExercise(r *request) error {
	seed := dice.NewSeed()[:8]
	if r.http.PathValue("topic") == mixed {
		topics := classapp.Topics(r.lang)
		return r.redirect("/practise/" + topics[rand.N(len(topics))].Name + "/" + seed + "?mixed=1")
	}
	topic, err := r.topic()
	if err != nil {
		return err
	}
	return r.redirect("/practise/" + topic.Name + "/" + seed)
}

func showExercise(r *request) error {
	topic, err := r.topic()
	if err != nil {
		return err
	}
	exercise := struct {
		Topic            classapp.Topic
		Seed, Next, Task string
		Mixed            bool
		Statement        []doc.Block
		Trial            *trial
	}{Topic: topic, Seed: r.http.PathValue("seed"), Next: "/practise/" + topic.Name, Mixed: r.flag(mixed)}
	if exercise.Mixed {
		exercise.Next = "/practise/" + mixed
	}
	asked := classapp.GenerateRequest{Families: []string{topic.Name}, Seed: exercise.Seed, Lang: r.lang, Meter: r.meter}
	made, err := classapp.Generate(r.ctx, asked)
	if err != nil {
		return err
	}
	variant := made.Variants[0]
	task := variant.Tasks[0].Task(r.lang)
	task.Meter = r.meter
	exercise.Statement = variant.Blocks()
	exercise.Task, err = writtenLink(variant.Rules).path()
	if err != nil {
		return err
	}
	exercise.Trial, err = r.tryAnswers(task, exercise.Task)
	if err != nil {
		return err
	}
	return r.render(practisePage("exercise", topic.Title, exercise))
}
