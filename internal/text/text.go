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
	"fmt"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// Get words a message in the language in use. The values are placeholders' names, each followed by its value.
func Get(id string, values ...any) string { return inUse.Load().get(id, values...) }

func (c *catalogue) get(id string, values ...any) string {
	if len(values) > 0 {
		return c.fill(id, values)
	}
	message, isKept := c.plain.Load(id)
	if !isKept {
		message = c.fill(id, nil)
		c.plain.Store(id, message)
	}
	return message.(string)
}

func (c *catalogue) fill(id string, values []any) string {
	topic, key, _ := strings.Cut(id, ".")
	placeholders := make(map[string]any, len(values)/2)
	for i := 0; i < len(values); i += 2 {
		value := values[i+1]
		if cause, isError := value.(error); isError {
			value = Of(cause)
		}
		placeholders[values[i].(string)] = value
	}
	config := i18n.LocalizeConfig{MessageID: key, TemplateData: placeholders, PluralCount: placeholders["Count"]}
	message, err := c.topics[topic]().Localize(&config)
	if message == "" {
		message, err = english.topics[topic]().Localize(&config)
	}
	if message == "" {
		panic(fmt.Sprintf("text: %s: %v", id, err))
	}
	return message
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

// Labels puts short labels side by side, with a dot between them.
func Labels(labels ...string) string { return strings.Join(labels, "  ·  ") }
