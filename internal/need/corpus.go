package need

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"sync"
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

var (
	corpusLock sync.Mutex
	corpus     []CorpusTask // nil until a test asks for it
)

// Corpus returns the statements of ../shared/exam/tasks.jsonl, or of the file
// that STRATEG_TEST_CORPUS names. The file is read once for all of a package's tests.
func Corpus(t testing.TB) []CorpusTask {
	t.Helper()
	path := os.Getenv("STRATEG_TEST_CORPUS")
	if path == "" {
		path = Shared(t, "exam/tasks.jsonl")
	}
	corpusLock.Lock()
	defer corpusLock.Unlock()
	if corpus == nil {
		corpus = readTasks(t, path)
	}
	return slices.Clone(corpus)
}

func readTasks(t testing.TB, path string) []CorpusTask {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var tasks []CorpusTask
	lines := json.NewDecoder(bytes.NewReader(data))
	for lines.More() {
		var task CorpusTask
		if err := lines.Decode(&task); err != nil {
			t.Fatal(err)
		}
		tasks = append(tasks, task)
	}
	return tasks
}
