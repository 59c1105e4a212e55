package photo

// A Subject is what the caller is looking for in a picture or a document.
type Subject interface {
	// Knows reports whether texts on the subject use a Russian word, which is
	// given in lower case.
	Knows(word string) bool
	// IsAbout reports whether a text is surely on the subject.
	IsAbout(text string) bool
	// MayMatter reports whether a short line could change what such a text
	// means, as the caption of a button could not.
	MayMatter(line string) bool
}
