//go:build cgo

package dialogs

import (
	"fmt"
	"html"
	"runtime"
	"strings"

	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// Keys is a command's label, and its shortcuts.
type Keys struct {
	Label string
	Keys  []string
}

// ShowHowToPlay shows the rules and the keys.
func ShowHowToPlay(h *Host, commands []Keys) {
	h.Session.LookAway()
	d := newDialog(text.Get("help.title"), h.Window)
	browser := qt.NewQTextBrowser(howToPlay(commands), d)
	browser.SetAccessibleName(text.Get("help.contents"))
	d.layout.AddWidget(browser, 1)
	d.fitScreen(760, 620)
	d.openToRead()
	browser.SetFocus()
}

func howToPlay(commands []Keys) string {
	say := func(id string) string { return html.EscapeString(text.Get(id)) }
	controls := [][]string{{"", "<b>" + say("help.mouse") + "</b>", "<b>" + say("help.keys") + "</b>"}}
	for _, row := range [][3]string{
		{"help.open", "help.open_mouse", "help.open_keys"},
		{"help.flag", "help.flag_mouse", "help.flag_keys"},
		{"help.chord", "help.chord_mouse", "help.chord_keys"},
		{"help.move", "help.move_mouse", "help.move_keys"},
	} {
		controls = append(controls, []string{say(row[0]), say(row[1]), say(row[2])})
	}
	var legend [][]string
	for _, image := range []string{"hint", "implied-mine", "guess"} {
		picture := fmt.Sprintf(`<img src="%s" width="24" height="24">`, style.Current().ImagePath(image))
		legend = append(legend, []string{picture, say("help.legend." + image)})
	}
	page := "<p><b>" + say("help.goal") + "</b></p><p>" + say("help.rules") + "</p>" + table(controls) + table(legend) +
		"<p>" + say("help.assisted") + "</p><p><b>" + say("help.all_keys") + "</b></p>" + table(keyRows(commands))
	page = `<div style="margin: 10px">` + page + "</div>"
	if runtime.GOOS == "darwin" {
		return strings.ReplaceAll(page, text.Get("help.control_key")+"+", "Cmd+")
	}
	return page
}

func keyRows(commands []Keys) (rows [][]string) {
	for _, c := range commands {
		var keys []string
		for _, key := range c.Keys {
			keys = append(keys, "<b>"+html.EscapeString(qt.NativeKeyText(key))+"</b>")
		}
		label := strings.TrimSuffix(withoutMnemonic(c.Label), "…")
		rows = append(rows, []string{html.EscapeString(label), strings.Join(keys, " &nbsp; ")})
	}
	return rows
}

func table(rows [][]string) string {
	var page strings.Builder
	page.WriteString(`<table cellspacing="0" cellpadding="3" style="margin-top: 14px; margin-bottom: 6px">`)
	for _, row := range rows {
		const cell = `<td valign="middle" style="padding-right: 14px">`
		page.WriteString("<tr>" + cell + strings.Join(row, "</td>"+cell) + "</td></tr>")
	}
	return page.String() + "</table>"
}

// ShowAbout names the program and its version.
func ShowAbout(h *Host, version string) {
	d := newDialog(text.Get("help.about_title"), h.Window)
	d.layout.SetFixedSize()
	d.addText(style.Title(text.Get("help.version", "Version", version)))
	d.addText(style.Body(text.Get("help.tagline")))
	d.addText(style.Note(text.Get("help.made_with", "Version", qt.Version())))
	d.openToRead()
}
