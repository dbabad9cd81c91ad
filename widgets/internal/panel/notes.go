//go:build cgo

package panel

import (
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// addTools is the notes' row, in the strip.
func (b *blocks) addTools(tools frame.Tools, host *Host) {
	newSwitch := func(label, tip string, command frame.Command, isOn bool) qt.Widget {
		button := style.Switch(text.Get(label), isOn, func() { host.Do(command) })
		button.SetToolTip(text.Labels(text.Get(tip), host.KeyOf(command)))
		return button
	}
	b.add(tools, func(presser) qt.Widget {
		row := style.Row(style.Tight,
			newSwitch("notes.tool.open", "notes.opening", frame.OpenTool, tools.InUse == frame.OpenCells),
			newSwitch("notes.tool.group", "notes.group.how", frame.GroupTool, tools.InUse == frame.Grouping),
			newSwitch("notes.tool.suppose", "notes.suppose.how", frame.SupposeTool, tools.InUse == frame.Supposing))
		row.AddSpace()
		row.Add(newSwitch("notes.tool.count_down", "notes.tool.count_down_tip", frame.CountDown, tools.CountsDown))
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
