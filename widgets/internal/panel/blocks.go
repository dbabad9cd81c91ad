//go:build cgo

package panel

import (
	"fmt"
	"time"

	"minesweeper/internal/qt"
	"minesweeper/widgets/internal/style"
)

// layoutDelay is long enough for Qt to lay new widgets out.
const layoutDelay = 20 * time.Millisecond

// presser returns the slot that does a block's action of some index, as the latest frame has it.
type presser func(action int) func()

// block is one part of a panel.
type block struct {
	// key is all that the block shows.
	key     string
	build   func(presser) qt.Widget
	actions []func()
	// isOpen marks the one to scroll to.
	isOpen bool
}

type blocks []block

// add takes a value that holds all that the block shows.
func (b *blocks) add(shows any, build func(presser) qt.Widget, actions ...func()) {
	*b = append(*b, block{key: fmt.Sprintf("%p %v", build, shows), build: build, actions: actions})
}

func (b blocks) openLast(isOpen bool) { b[len(b)-1].isOpen = isOpen }

// blockList is a column of blocks.
type blockList struct {
	*style.Box
	host    *Host
	blocks  blocks
	widgets []*qt.QWidget
	// focused is the block that had the focus when it was replaced, or -1.
	focused int
}

func newBlockList(host *Host) *blockList {
	return &blockList{Box: style.Column(style.Gap), host: host, focused: -1}
}

// show rebuilds from the first block that differs, which keeps the order of the Tab key. It returns the open one, if that is new.
func (l *blockList) show(wanted blocks, focus *qt.QWidget) (open *qt.QWidget) {
	kept := 0
	for kept < min(len(wanted), len(l.blocks)) && wanted[kept].key == l.blocks[kept].key {
		kept++
	}
	l.focused = -1
	for i := kept; i < len(l.widgets); i++ {
		if focus != nil && len(wanted) == len(l.blocks) && l.widgets[i].IsAncestorOf(focus) {
			l.focused = i
		}
		style.Discard(l.widgets[i])
	}
	l.blocks, l.widgets = wanted, l.widgets[:kept]
	for i := kept; i < len(wanted); i++ {
		widget := qt.AsWidget(wanted[i].build(l.presser(i, wanted[i].key)))
		l.Add(widget)
		widget.Show()
		l.widgets = append(l.widgets, widget)
		if wanted[i].isOpen {
			open = widget
		}
	}
	return open
}

func (l *blockList) presser(index int, key string) presser {
	return func(action int) func() {
		return func() {
			if index < len(l.blocks) && l.blocks[index].key == key {
				l.host.Run(l.blocks[index].actions[action])
			}
		}
	}
}

func (l *blockList) takeBackFocus() bool {
	if l.focused < 0 || l.widgets[l.focused].FocusPolicy() == qt.NoFocus {
		return false
	}
	l.widgets[l.focused].SetFocus()
	return true
}
