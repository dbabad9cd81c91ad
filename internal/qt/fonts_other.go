//go:build cgo && !linux

package qt

// PreloadFonts has nothing to do where the system keeps its fonts ready.
func PreloadFonts() {}
