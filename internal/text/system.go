package text

import "strings"

// Prefer switches to a language, or with "" or one that there is no catalogue for, to the system's.
func Prefer(code string) {
	wishes := []string{code}
	for _, name := range systemLanguages() {
		name, _, _ = strings.Cut(name, "@") // A modifier, as in de_DE@euro, says nothing of the language.
		wishes = append(wishes, name)
	}
	Use(wishes...)
}

// NameOf returns a language's name for itself.
func NameOf(code string) string {
	return newCatalogue(code, inUse.Load().locale).get("common.language")
}
