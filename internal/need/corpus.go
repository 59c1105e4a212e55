package need

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"
)

// A CorpusTask is a real exam statement with its expected answers.
type CorpusTask struct {
	ID        string
	Group     string // standard, flawed, unusual, ambiguous or essay
	Text      string
	Questions []struct {
		Answer []int64
		Any    int // if set, any so many of the values are right
	}
}

// Corpus returns the statements of ../shared/exam/tasks.jsonl, or of the file
// that STRATEG_TEST_CORPUS names.
func Corpus(t testing.TB) []CorpusTask {
	t.Helper()
	path := os.Getenv("STRATEG_TEST_CORPUS")
	if path == "" {
		path = Shared(t, "exam/tasks.jsonl")
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var tasks []CorpusTask
	for lines := json.NewDecoder(bytes.NewReader(data)); lines.More(); {
		var task CorpusTask
		if err := lines.Decode(&task); err != nil {
			t.Fatal(err)
		}
		tasks = append(tasks, task)
	}
	return tasks
}
