//go:build cgo

package widgets

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/text"
)

func TestMenusAreShortAndNoKeyHasTwoCommands(t *testing.T) {
	owners := map[string]frame.Command{}
	for _, menu := range commandTable() {
		commands := slices.Concat(menu.groups...)
		if menu.title != "" && len(commands) > 10 {
			t.Errorf("%s has %d items", menu.title, len(commands))
		}
		for _, c := range commands {
			for key := range strings.FieldsSeq(c.keys) {
				if owners[key] != "" {
					t.Errorf("%s is for both %s and %s", key, owners[key], c.name)
				}
				owners[key] = c.name
			}
		}
	}
	const released = "Ctrl+O Ctrl+S Ctrl+C Ctrl+Shift+C Ctrl+V Ctrl+Q Ctrl+W F2 Ctrl+N Ctrl+R P Pause Ctrl+Z Ctrl+Shift+Z Ctrl+Y " +
		"H G O R Ctrl+T Ctrl++ Ctrl+= Ctrl+- Ctrl+0 F1 Esc , . Ctrl+G Ctrl+D N W Ctrl+E V T Ctrl+P Ctrl+L L C M 1 2 3 Ctrl+,"
	for key := range strings.FieldsSeq(released) {
		if owners[key] == "" {
			t.Errorf("%s has no command", key)
		}
	}
}

func TestNoMenuHasAMnemonicTwiceInAnyLanguage(t *testing.T) {
	defer text.Use(text.English)
	for _, code := range text.Languages() {
		text.Use(code)
		expectDistinct := func(labels []string) {
			seen := map[string]string{}
			for _, label := range labels {
				_, rest, found := strings.Cut(label, "&")
				if letter := strings.ToLower(string([]rune(rest + " ")[0])); !found || seen[letter] != "" {
					t.Errorf("%s: %q has no mnemonic, or that of %q", code, label, seen[letter])
				} else {
					seen[letter] = label
				}
			}
		}
		var titles []string
		for _, menu := range commandTable() {
			if menu.title == "" {
				continue
			}
			var labels []string
			for _, c := range slices.Concat(menu.groups...) {
				labels = append(labels, c.label())
			}
			expectDistinct(labels)
			titles = append(titles, text.Get("command.menu."+menu.title))
		}
		expectDistinct(titles)
	}
}

func TestTheHelpKeysCanBeSwitchedOff(t *testing.T) {
	p := openWindow(t, onBoard(9, 9, 20))
	p.change(func(s *mode.Settings) { s.NoHelpKeys = true })
	if p.keys("F2", "space", "h", "n", "w", "g", "o"); strings.Contains(read(p.message), "Assisted") {
		t.Error("the game became assisted")
	}
	p.change(func(s *mode.Settings) { s.NoHelpKeys = false })
	p.keys("o")
	p.expectMessage("counts as assisted")
}
