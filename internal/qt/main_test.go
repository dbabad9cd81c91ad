//go:build cgo

package qt

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/dev/xtest"
)

// A process has one platform, so the tests run offscreen, and those that need real input run again in a child.
const childVariable = "BRIDGE_TEST_ON_DESKTOP"

var (
	app *QApplication
	// desktop is nil but in a child.
	desktop *xtest.Desktop
)

// TestMain gives Qt the main thread, and runs the tests beside it.
func TestMain(m *testing.M) {
	env := []string{"QT_QPA_PLATFORM=offscreen"}
	if os.Getenv(childVariable) != "" {
		var err error
		desktop, err = xtest.Start(1024, 768)
		if err != nil {
			panic(err)
		}
		env = desktop.Env
	}
	for _, variable := range env {
		name, value, _ := strings.Cut(variable, "=")
		_ = os.Setenv(name, value)
	}
	OnPanic = func(value any, stack []byte) { fmt.Printf("panic: %v\n%s", value, stack) }
	app = NewQApplication("test")
	go func() {
		status := m.Run()
		ui(func() { // With Qt held here, it cannot object to its display going away.
			if desktop != nil {
				desktop.Stop()
			}
			os.Exit(status)
		})
	}()
	for {
		app.Exec()
	}
}

// ranOnDesktop runs the calling test in a child with a desktop. In that child it returns false.
func ranOnDesktop(t *testing.T, env ...string) bool {
	t.Helper()
	if desktop != nil {
		return false
	}
	t.Parallel()
	child := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	child.Env = append(append(os.Environ(), childVariable+"=1"), env...)
	output, err := child.CombinedOutput()
	if strings.Contains(string(output), xtest.ErrMissing.Error()) {
		skipOutsideCI(t, xtest.ErrMissing.Error())
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if strings.Contains(string(output), "--- SKIP") {
		skipOutsideCI(t, string(output))
	}
	return true
}

func skipOutsideCI(t *testing.T, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" && runtime.GOOS == "linux" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

func ui(action func()) {
	done := make(chan struct{})
	Post(func() {
		defer close(done)
		action()
	})
	<-done
}

func read[T any](get func() T) (value T) {
	ui(func() { value = get() })
	return value
}

func expect(t *testing.T, what string, holds func() bool) {
	t.Helper()
	if !xtest.Until(func() bool { return read(holds) }) {
		t.Fatalf("expected %s", what)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func receive[T any](t *testing.T, values <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-values:
	case <-time.After(20 * time.Second):
		t.Fatal("there was no callback")
	}
	return value
}

// showWindow returns a window that build has filled, once it is active.
func showWindow(t *testing.T, title string, build func(*QWidget)) *QWidget {
	t.Helper()
	window := read(func() *QWidget {
		w := NewQWidget(nil)
		w.SetWindowTitle(title)
		w.Resize(400, 300)
		build(w)
		w.Show()
		return w
	})
	t.Cleanup(func() { ui(window.Delete) })
	expect(t, "an active window", window.IsActiveWindow)
	return window
}
