package text

import "golang.org/x/sys/windows"

// systemLanguages returns the display languages. The locale is only the regional format.
func systemLanguages() []string {
	names, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // A system that names none gets English.
	return names
}
