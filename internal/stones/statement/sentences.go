package statement

import (
	"iter"

	"github.com/strateg/strateg/internal/stones/statement/words"
)

// Words returns the sentences of a text as the grammar sees them: with glued and
// hyphenated words mended. Each sentence is valid until the next is asked for.
func Words(text string) iter.Seq[words.Sentence] { return russian().vocabulary.Sentences(text) }
