// Package text holds every sentence that a person reads.
//
// A message has an id such as "game.flag_set": its topic, which is a file in locales/LANGUAGE,
// and its key in that file. It is a whole sentence or a whole label. What varies goes in
// named placeholders, and the one named Count also chooses the plural form:
//
//	flag_set.one = "Flag set. {{.Count}} mine left."
//	flag_set.other = "Flag set. {{.Count}} mines left."
//
//	text.Get("game.flag_set", "Count", 3)
//
// A placeholder takes a number, a name, a place or an error's cause, and never a piece of a
// sentence: other languages need another order. The tests check each call against the catalogue.
package text

import (
	"slices"
	"strings"
)

// Get words a message in the language in use. The values are placeholders' names, each followed by its value.
func Get(id string, values ...any) string { return inUse.Load().get(id, values...) }

// Has reports whether there is such a message.
func Has(id string) bool {
	name, key, _ := strings.Cut(id, ".")
	_, found := english.topics[name]().find(key, english.base, 0)
	return found
}

func (c *catalogue) get(id string, values ...any) string {
	if len(values) > 0 {
		return c.word(id, values)
	}
	message, isKept := c.plain.Load(id)
	if !isKept {
		message = c.word(id, nil)
		c.plain.Store(id, message)
	}
	return message.(string)
}

func (c *catalogue) word(id string, values []any) string {
	name, key, _ := strings.Cut(id, ".")
	message, found := c.topics[name]().find(key, c.base, valueOf("Count", values))
	if !found {
		message, found = english.topics[name]().find(key, english.base, valueOf("Count", values))
	}
	if !found {
		panic("text: there is no message " + id)
	}
	return fill(message, values)
}

func valueOf(placeholder string, values []any) any {
	for i := 0; i < len(values); i += 2 {
		if values[i] == placeholder {
			return values[i+1]
		}
	}
	return nil
}

// Sentences puts whole sentences one after another, and leaves out the empty ones.
func Sentences(sentences ...string) string {
	all := ""
	for _, sentence := range sentences {
		if all == "" {
			all = sentence
		} else if sentence != "" {
			all = Get("common.sentences", "First", all, "Second", sentence)
		}
	}
	return all
}

// List gives names or places as "A, B and C".
func List(items ...string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return Get("common.list_end", "First", Series(items[:last]...), "Last", items[last])
}

// Series gives names or labels as "A, B, C".
func Series(items ...string) string { return strings.Join(items, Get("common.list_separator")) }

// Places is Series for places, which may have commas of their own.
func Places(places ...string) string { return strings.Join(places, Get("common.place_separator")) }

// LabelGap stands between two labels.
const LabelGap = "  ·  "

// Labels puts short labels side by side, and leaves out any that is empty.
func Labels(labels ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(labels), func(label string) bool { return label == "" }), LabelGap)
}
