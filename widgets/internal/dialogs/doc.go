// Package dialogs is every window but the main one: New game, the calendar, Preferences, Progress, files and help.
package dialogs
