//go:build !windows

package text

import "github.com/jeandeaual/go-locale"

func systemLanguages() []string {
	names, _ := locale.GetLocales() // A system that names none gets English.
	return names
}
