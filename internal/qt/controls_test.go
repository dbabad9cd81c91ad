//go:build cgo

package qt

import (
	"runtime"
	"strings"
	"testing"
)

func TestControlsKeepWhatTheyAreGiven(t *testing.T) {
	showWindow(t, "Controls", func(w *QWidget) {
		box := NewQCheckBox("Box", w)
		box.SetChecked(true)
		equal(t, "checked", box.IsChecked(), true)
		equal(t, "text", NewQLabel("扫雷 ğ 💣", w).Text(), "扫雷 ğ 💣")

		combo := NewQComboBox(w)
		combo.AddItem("a")
		combo.AddItem("b")
		combo.SetCurrentIndex(1)
		equal(t, "index", combo.CurrentIndex(), 1)

		tree := NewQTreeWidget([]string{"Name", "Time"}, w)
		tree.AddRow([]string{"a", "1"})
		tree.AddRow([]string{"b\tc", "2"})
		tree.SetCurrentRow(1)
		equal(t, "row", tree.CurrentRowText(), "Name b\tc, Time 2")
	})
}

func TestLabelIsRichOnlyWhenAsked(t *testing.T) {
	showWindow(t, "Label", func(w *QWidget) {
		label := NewQLabel("<span>a</span>", w)
		plain := label.MinimumSizeHint().Width
		label.SetRichText("<span>a</span>")
		equal(t, "tags are hidden", label.MinimumSizeHint().Width < plain, true)
		label.SetText("<span>a</span>")
		equal(t, "plain width", label.MinimumSizeHint().Width, plain)
	})
}

func TestAColumnAddsUpItsParts(t *testing.T) {
	showWindow(t, "Layout", func(w *QWidget) {
		box := NewQVBoxLayout(w)
		box.SetContentsMargins(0, 0, 0, 0)
		box.SetSpacing(0)
		child := NewQWidget(w)
		child.SetFixedSize(30, 20)
		box.AddWidget(child, 0)
		box.AddSpacing(5)
		equal(t, "column", w.MinimumSizeHint(), QRect{Width: 30, Height: 25})
	})
}

func TestQtsOwnWordsFollowTheLanguage(t *testing.T) {
	defer ui(func() { app.SetLanguage("en") })
	if runtime.GOOS == "darwin" {
		t.Skip("macOS shows keys as symbols")
	}
	if !read(func() bool { return app.SetLanguage("de") }) {
		skipOutsideCI(t, "Qt's translations are not installed; run make test")
	}
	ui(func() {
		equal(t, "German", NativeKeyText("Ctrl+Z"), "Strg+Z")
		for _, code := range []string{"tr", "es", "zh", "zh-CN", "zh-Hans", "zh_CN"} {
			equal(t, code+" is found", app.SetLanguage(code), true)
			equal(t, code+" replaces German", strings.Contains(NativeKeyText("Ctrl+Z"), "Strg"), false)
		}
		app.SetLanguage("de")
		equal(t, "an unknown language is found", app.SetLanguage("xx"), false)
		equal(t, "English", NativeKeyText("Ctrl+Z"), "Ctrl+Z")
	})
}
