//go:build cgo

package widgets

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"minesweeper/internal/play"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// plainWord is one with no accent in it, which the pseudo-language cannot have made. "x" is in sizes.
var plainWord = regexp.MustCompile(`[a-zA-Z]{2,}`)

// markup is rich text's own words, and what Qt itself words: keys, and its scroll buttons.
var markup = regexp.MustCompile(`<[^>]*>|&nbsp;|&#\d+;|\b(Ctrl|Shift|Alt|Esc|Pause|Left|Right|Up|Down|Scroll|test)\b`)

func TestEveryWordInTheWindowComesFromTheCatalogue(t *testing.T) {
	p := openWindow(t, onWall())
	defer text.Use(text.English)
	p.change(func(s *mode.Settings) { s.Language, s.Counters = text.Pseudo, true })
	check := func(state string) {
		t.Helper()
		p.expect("no work under way", func() bool { return !p.session.Frame().Status.Busy })
		shown := read(func() string {
			all := p.Texts()
			for _, cell := range p.board.cells {
				all += "\n" + cell.name()
			}
			return all
		})
		for _, code := range text.Languages() { // Each is listed under its own name.
			shown = strings.ReplaceAll(shown, text.NameOf(code), "")
		}
		if words := plainWord.FindAllString(markup.ReplaceAllString(shown, ""), -1); words != nil {
			t.Errorf("%s: %q", state, words)
		}
	}
	check("a new game")
	for _, keys := range [][]string{
		{"space"}, {"h"}, {"."}, {"n"}, {"g"}, {"o"}, {"End", "w"}, {"p"}, {"p", "m"}, {"ctrl+c"}, {"ctrl+e"}, {"Escape", "p"},
		{"Home", "Down", "Right", "Right", "Right", "space"}, {"r"}, {"v"}, {"t"}, {"End", "space"}, {"n"}, {"h", "h"}, {"ctrl+p"}, {"h"}, {"l"}, {"Escape"},
	} {
		p.keys(keys...)
		check(fmt.Sprint("after ", keys))
	}
	for _, menu := range commandTable() {
		for _, c := range slices.Concat(menu.groups...) {
			opensFiles := slices.Contains([]frame.Command{"open", "save_as", "import", "backup", "paste", "quit"}, c.name)
			opensDialog := c.do != nil || c.name == frame.NewGame || c.name == frame.ShowCalendar || c.name == frame.ShowProgress
			if !opensDialog || opensFiles {
				continue
			}
			ui(func() { p.menus.run(c.name) })
			p.awaitQueries()
			check(string(c.name))
			p.calm()
		}
	}
}

// awaitQueries returns once the records have answered what was asked before it.
func (p *player) awaitQueries() {
	answered := make(chan struct{})
	ui(func() {
		play.Query(p.session, func(_ context.Context, r *records.Records) (int, error) { return r.Games.Wins(), nil }, func(int, error) { close(answered) })
	})
	<-answered
}

func (p *player) change(change func(*mode.Settings)) {
	ui(p.then(func() { p.session.Change(change) }))
	p.sync()
}

func TestEveryLetterKeyWorksUnderARussianLayout(t *testing.T) {
	p := openWindow(t, onWall())
	if err := desktop.SetLayout("ru"); err != nil {
		t.Skip(err)
	}
	defer func() { _ = desktop.SetLayout("us") }()
	p.keys("space", "End", "f")
	p.expectState(5, "flag")
	p.keys("h")
	p.expect("a hint", p.showsHint)
	p.keys("ctrl+z")
	p.expectState(5, "covered")
}
