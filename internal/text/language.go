package text

import (
	"embed"
	"io/fs"
	"path"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/text/language"
)

// English is the language of the source catalogue, and of whatever another one lacks.
const English = "en"

//go:embed locales
var locales embed.FS

// catalogue is one language's messages. A topic is parsed when it is first needed, which keeps the launch short.
type catalogue struct {
	// plain keeps the messages that take no values, as every frame asks for some.
	plain sync.Map

	code string
	// locale decides how numbers are written.
	locale language.Tag
	// base is the language alone, which decides the plural forms.
	base   language.Tag
	topics map[string]func() topic
}

var inUse atomic.Pointer[catalogue]

// english stands in for what another language lacks.
var english = newCatalogue(English, language.English)

func init() { inUse.Store(english) }

// Languages returns the code of each language that there is a catalogue for.
func Languages() []string { return entries("locales") }

// Language returns the code of the language in use.
func Language() string { return inUse.Load().code }

// Preload parses some topics now, for a caller that has time to spare before they are needed.
func Preload(topics ...string) {
	for _, topic := range topics {
		inUse.Load().topics[topic]()
	}
}

// Use switches to the best language for some wishes such as "de" or "zh-CN", in order of
// preference. If none of them can be met, it switches to English and reports false.
func Use(wishes ...string) bool {
	for _, wish := range wishes {
		wanted, err := language.Parse(wish)
		if err != nil {
			continue
		}
		if code, found := closest(wanted); found {
			if wanted != inUse.Load().locale { // What has been parsed is kept.
				inUse.Store(newCatalogue(code, wanted))
			}
			return true
		}
	}
	inUse.Store(english)
	return false
}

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

func closest(wanted language.Tag) (code string, found bool) {
	if wanted.String() == Pseudo {
		return Pseudo, true
	}
	wantedBase, _ := wanted.Base()
	wantedScript, _ := wanted.Script()
	for _, code := range Languages() {
		base, _ := language.Make(code).Base()
		script, _ := language.Make(code).Script()
		if base == wantedBase && script == wantedScript {
			return code, true
		}
	}
	return "", false
}

func newCatalogue(code string, locale language.Tag) *catalogue {
	c := &catalogue{code: code, locale: locale, base: language.Make(code), topics: make(map[string]func() topic)}
	for _, name := range entries(path.Join("locales", English)) {
		c.topics[name] = sync.OnceValue(func() topic { return readTopic(code, name) })
	}
	return c
}

// entries lists a built-in folder, without the extensions.
func entries(folder string) []string {
	found, _ := fs.ReadDir(locales, folder)
	names := make([]string, len(found))
	for i, entry := range found {
		names[i] = strings.TrimSuffix(entry.Name(), ".toml")
	}
	return names
}
