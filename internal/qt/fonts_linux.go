package qt

// #cgo LDFLAGS: -ldl
// #define _GNU_SOURCE
// #include <dlfcn.h>
// #include <locale.h>
//
// static void take_locale(void) { setlocale(LC_ALL, ""); }
//
// static void init_fontconfig(void) {
// 	int (*init)(void) = dlsym(RTLD_DEFAULT, "FcInit"); // It is there if this Qt uses it.
// 	if (init) {
// 		init();
// 	}
// }
import "C"

// PreloadFonts starts to read the system's font settings, which Qt would do only once it has reached the display.
func PreloadFonts() {
	C.take_locale() // As Qt will. The decimal point must not change while numbers are being read.
	go C.init_fontconfig()
}
