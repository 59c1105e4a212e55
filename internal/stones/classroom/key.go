package classroom

// KeyVersion is the version of the key's format.
const KeyVersion = 1
