//go:build cgo

package panel

import (
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// addTools is the notes' row, in the strip.
func (b *blocks) addTools(tools frame.Tools, do func(frame.Command)) {
	b.add(tools, func(presser) qt.Widget {
		row := style.Row(style.Tight)
		for tool, name := range []string{frame.OpenCells: "notes.tool.open", frame.Grouping: "notes.tool.group", frame.Supposing: "notes.tool.suppose"} {
			row.Add(style.Switch(text.Get(name), tools.InUse == frame.Tool(tool), func() { do(frame.ToolCommands[tool]) }))
		}
		row.AddSpace()
		countDown := style.Switch(text.Get("notes.tool.count_down"), tools.CountsDown, func() { do(frame.CountDown) })
		countDown.SetToolTip(text.Get("notes.tool.count_down_tip"))
		row.Add(countDown)
		return row
	})
}

func (b *blocks) addNotes(n *frame.Notes) {
	b.addHeading(n.Common())
	b.addText(n.Lesson)
	if n.Broken != "" {
		b.add(n.Broken, func(presser) qt.Widget { return style.NewBanner(style.Strong(n.Broken)) })
	}
	for _, group := range n.Groups {
		b.addChoices([]frame.Choice{group})
	}
	b.addChoices(n.Bounds)
	b.addChoices(n.Counts)
	b.addNote(n.Tip)
}

func (b *blocks) addChoices(choices []frame.Choice) {
	if len(choices) == 0 {
		return
	}
	var actions []func()
	for _, choice := range choices {
		actions = append(actions, choice.Do)
	}
	b.add(choices, func(press presser) qt.Widget {
		row := style.Row(style.Tight)
		for i, choice := range choices {
			row.AddWide(style.Switch(choice.Label, choice.IsChosen, press(i)))
		}
		return row
	}, actions...)
}
