//go:build cgo

package widgets

import (
	"strconv"

	"golang.org/x/sys/windows/registry"

	"minesweeper/internal/qt"
)

// watchAppearance reads, once, the settings that Qt does not report.
func watchAppearance(*qt.QApplication, func(appearance)) (a appearance) {
	if key, err := registry.OpenKey(registry.CURRENT_USER, `Software\Microsoft\Windows\CurrentVersion\Themes\Personalize`, registry.QUERY_VALUE); err == nil {
		defer key.Close()
		light, _, err := key.GetIntegerValue("AppsUseLightTheme")
		// Where Qt follows this setting, what was read at the start must not outrank it.
		a.dark = err == nil && light == 0 && !qt.FollowsColorScheme()
	}
	if key, err := registry.OpenKey(registry.CURRENT_USER, `Control Panel\Accessibility\HighContrast`, registry.QUERY_VALUE); err == nil {
		defer key.Close()
		text, _, _ := key.GetStringValue("Flags")
		flags, _ := strconv.Atoi(text) // Without the value, high contrast is off.
		a.highContrast = flags&1 != 0
	}
	return a
}
