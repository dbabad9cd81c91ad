package text

import (
	"fmt"
	"maps"
	"path"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"minesweeper/internal/text/flattoml"
)

// topic is the messages of one file, by key. Each plural form has its own key, such as "flag_set.one".
type topic map[string]string

var formNames = [...]string{
	plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
}

// readTopic is empty if the language has no such file.
func readTopic(code, name string) topic {
	if code == Pseudo {
		return disguised(readTopic(English, name))
	}
	return maps.Collect(flattoml.Pairs(locales, path.Join("locales", code, name+".toml")))
}

// find returns a message, in the plural form that a language has for the count if it has such forms.
func (t topic) find(key string, in language.Tag, count any) (message string, found bool) {
	if message, found = t[key]; found {
		return message, true
	}
	number, _ := strconv.Atoi(fmt.Sprint(count))
	form := plural.Cardinal.MatchPlural(in, max(number, -number), 0, 0, 0, 0)
	message, found = t[key+"."+formNames[form]]
	return message, found
}

// fill puts values in a message's placeholders.
//
// text/template would do it, but a program that uses it keeps every exported method of every package, and all of that is memory at launch.
func fill(message string, values []any) string {
	var filled strings.Builder
	for {
		before, rest, hasPlaceholder := strings.Cut(message, "{{.")
		if filled.WriteString(before); !hasPlaceholder {
			return filled.String()
		}
		var name string
		name, message, _ = strings.Cut(rest, "}}")
		value := valueOf(name, values)
		if cause, isError := value.(error); isError {
			value = Of(cause)
		}
		fmt.Fprint(&filled, value)
	}
}
