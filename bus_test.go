//go:build cgo && linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"

	"minesweeper/internal/dev/xtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// startSessionBus gives the desktop a message bus of its own.
func startSessionBus(t testing.TB, desktop *xtest.Desktop) *dbus.Conn {
	address, err := desktop.Serve("dbus-daemon", "--session", "--nofork", "--print-address")
	if err != nil {
		t.Fatal(err)
	}
	desktop.Env = append(desktop.Env, "DBUS_SESSION_BUS_ADDRESS="+address)
	bus := must(dbus.Connect(address))
	t.Cleanup(func() { _ = bus.Close() })
	return bus
}

// screenReader listens on the accessibility bus as one does.
type screenReader struct {
	bus     *dbus.Conn
	signals chan *dbus.Signal
}

func startScreenReader(t *testing.T, desktop *xtest.Desktop) screenReader {
	var address string
	if err := startSessionBus(t, desktop).Object("org.a11y.Bus", "/org/a11y/bus").Call("org.a11y.Bus.GetAddress", 0).Store(&address); err != nil {
		t.Fatal("the accessibility bus needs at-spi2-core:", err)
	}
	desktop.Env = append(desktop.Env, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1")
	r := screenReader{must(dbus.Connect(address)), make(chan *dbus.Signal, 100_000)}
	t.Cleanup(func() { _ = r.bus.Close() })
	r.bus.Signal(r.signals)
	registry := r.bus.Object("org.a11y.atspi.Registry", "/org/a11y/atspi/registry")
	if err := errors.Join(r.bus.AddMatchSignal(dbus.WithMatchInterface("org.a11y.atspi.Event.Object")),
		registry.Call("org.a11y.atspi.Registry.RegisterEvent", 0, "object:", []string{}, "").Err); err != nil {
		t.Fatal(err)
	}
	return r
}

// hear returns what would be spoken, up to a text that begins as given: announcements, and the cells that get the focus.
func (r screenReader) hear(until string, patience time.Duration) (spoken []string) {
	deadline := time.After(patience)
	for len(spoken) == 0 || !strings.HasPrefix(spoken[len(spoken)-1], until) {
		var signal *dbus.Signal
		select {
		case signal = <-r.signals:
		case <-deadline:
			return spoken
		}
		source := r.bus.Object(signal.Sender, signal.Path)
		var role string
		_ = source.Call("org.a11y.atspi.Accessible.GetRoleName", 0).Store(&role)
		switch {
		case signal.Body[0] == "accessible-description", strings.HasSuffix(signal.Name, ".Announcement"):
			// Orca speaks what the event carries, and never asks its source.
			spoken = append(spoken, fmt.Sprint(signal.Body[3].(dbus.Variant).Value()))
		case !strings.Contains(role, "cell"):
		case signal.Body[0] == "focused" && signal.Body[1] == int32(1):
			spoken = append(spoken, fmt.Sprint(must(source.GetProperty("org.a11y.atspi.Accessible.Name")).Value()))
		case signal.Body[0] == "accessible-name":
			spoken = append(spoken, "a name changed")
		}
	}
	return spoken
}

// launchWithScreenReader leaves the cursor at row 2, column 2.
func launchWithScreenReader(t *testing.T) (*xtest.Desktop, screenReader) {
	desktop := startDesktop(t)
	reader := startScreenReader(t, desktop)
	startWindow(t, desktop, desktop.Command(program, wallFile(t)))
	// The window joins the bus a moment after it appears, so the cursor goes to and fro until it is heard.
	xtest.Until(func() bool {
		desktop.Keys("Right", "Left")
		return len(reader.hear("Row", 100*time.Millisecond)) > 0
	})
	reader.hear("New game", 2*time.Second) // It is said a moment after the launch, unless it has been heard already.
	desktop.Keys("Right", "Down")
	reader.hear("Row 2, column 2", 10*time.Second)
	return desktop, reader
}

func TestAScreenReaderHearsOneThingAMove(t *testing.T) {
	desktop, reader := launchWithScreenReader(t)
	for _, step := range [][2]string{
		{"space", "15 cells opened."},
		{"Right", "Row 2, column 3: 1"},
		{"Right", "Row 2, column 4: covered"},
		{"f", "Flag set. 3 mines left."},
		{"h", "Pattern: "},
		{"f", "Mark removed."},
		{"space", "You lost. A provable mine."},
	} {
		desktop.Keys(step[0])
		if heard := reader.hear(step[1], 10*time.Second); len(heard) != 1 || !strings.HasPrefix(heard[0], step[1]) {
			t.Fatalf("after %s: heard %q, want only %q", step[0], heard, step[1])
		}
	}
}

func TestAScreenReaderHearsTheDialogs(t *testing.T) {
	desktop, reader := launchWithScreenReader(t)
	pressIn := func(title string, keys ...string) {
		t.Helper()
		if _, found := desktop.Await(title); !found {
			t.Fatal("no window called", title)
		}
		desktop.Keys(keys...)
	}
	expect := func(text string) {
		t.Helper()
		if heard := reader.hear(text, 10*time.Second); len(heard) == 0 || !strings.HasPrefix(heard[len(heard)-1], text) {
			t.Fatalf("heard %q, want %q", heard, text)
		}
	}
	desktop.Keys("Right", "Right", "space")
	expect("You lost")
	desktop.Keys("ctrl+t")
	pressIn("Progress", "Right")
	expect("No ranked game")
	desktop.Keys("Tab", "Tab", "Tab", "Tab", "Tab", "Tab")
	expect("Result Lost, Time 0.000 s, 3BV ")
	desktop.Keys("Escape")
	pressIn("Minesweeper", "F2")
	expect("New game")
}

// portal stands in for the desktop's settings.
type portal struct {
	scheme *atomic.Uint32
	delay  time.Duration
}

//nolint:unparam // The bus library dictates the signature.
func (p portal) ReadAll([]string) (map[string]map[string]dbus.Variant, *dbus.Error) {
	time.Sleep(p.delay)
	return map[string]map[string]dbus.Variant{"org.freedesktop.appearance": {"color-scheme": dbus.MakeVariant(p.scheme.Load())}}, nil
}

func TestTheThemeFollowsTheDesktop(t *testing.T) { followPortal(t, 0) }

func TestTheThemeFollowsADesktopThatAnswersLate(t *testing.T) { followPortal(t, 300*time.Millisecond) }

func followPortal(t *testing.T, delay time.Duration) {
	const path, settings, dark, light = "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings", 1, 2
	desktop := startDesktop(t)
	bus, p := startSessionBus(t, desktop), portal{new(atomic.Uint32), delay}
	p.scheme.Store(dark)
	if err := bus.Export(p, path, settings); err != nil {
		t.Fatal(err)
	}
	must(bus.RequestName("org.freedesktop.portal.Desktop", 0))
	startWindow(t, desktop, desktop.Command(program))
	expectBackground := func(blueGreenRed ...byte) {
		if !xtest.Until(func() bool { return bytes.Count(desktop.Pixels(0, 540, 1920, 1), blueGreenRed) > 20 }) {
			t.Fatalf("the window's background is not %x", blueGreenRed)
		}
	}
	expectBackground(0x22, 0x1B, 0x18)
	p.scheme.Store(light)
	if err := bus.Emit(path, settings+".SettingChanged", "org.freedesktop.appearance", "color-scheme", dbus.MakeVariant(uint32(light))); err != nil {
		t.Fatal(err)
	}
	expectBackground(0xFB, 0xF8, 0xF7)
}
