package xtest

import (
	"strings"

	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// The mouse's buttons. A notch of the wheel is a click of one.
const (
	Left = iota + 1
	Middle
	Right
	WheelUp
	WheelDown
)

var keysyms = map[string]xproto.Keysym{
	"space": ' ', "Tab": 0xFF09, "Return": 0xFF0D, "Escape": 0xFF1B, "BackSpace": 0xFF08, "Delete": 0xFFFF,
	"F1": 0xFFBE, "F2": 0xFFBF, "F3": 0xFFC0, "F4": 0xFFC1, "F5": 0xFFC2, "F6": 0xFFC3,
	"F7": 0xFFC4, "F8": 0xFFC5, "F9": 0xFFC6, "F10": 0xFFC7, "F11": 0xFFC8, "F12": 0xFFC9,
	"Home": 0xFF50, "Left": 0xFF51, "Up": 0xFF52, "Right": 0xFF53, "Down": 0xFF54, "PageUp": 0xFF55, "PageDown": 0xFF56, "End": 0xFF57,
	"shift": 0xFFE1, "ctrl": 0xFFE3, "alt": 0xFFE9,
}

func (d *Desktop) fake(kind, detail byte, x, y int) {
	xtest.FakeInput(d.conn, kind, detail, 0, d.root, int16(d.scaled(x)), int16(d.scaled(y)), 0)
}

// Move puts the pointer on a pixel of the screen.
func (d *Desktop) Move(x, y int) { d.fake(xproto.MotionNotify, 0, x, y) }

// MoveBy moves the pointer from where it is.
func (d *Desktop) MoveBy(dx, dy int) {
	const relative = 1
	d.fake(xproto.MotionNotify, relative, dx, dy)
}

// Down presses a button.
func (d *Desktop) Down(button byte) { d.fake(xproto.ButtonPress, button, 0, 0) }

// Up releases a button.
func (d *Desktop) Up(button byte) { d.fake(xproto.ButtonRelease, button, 0, 0) }

// Click presses and releases a button.
func (d *Desktop) Click(button byte) {
	d.Down(button)
	d.Up(button)
}

// Holding keeps a key down during an action.
func (d *Desktop) Holding(key string, action func()) {
	keysym, named := keysyms[key]
	if !named {
		keysym = xproto.Keysym(key[0])
	}
	d.fake(xproto.KeyPress, d.keycodes[keysym], 0, 0)
	action()
	d.fake(xproto.KeyRelease, d.keycodes[keysym], 0, 0)
}

// Keys types keys such as "f", "Home" and "ctrl+shift+z".
func (d *Desktop) Keys(keys ...string) {
	for _, key := range keys {
		first, rest, more := strings.Cut(key, "+")
		d.Holding(first, func() {
			if more {
				d.Keys(rest)
			}
		})
	}
}

// Type types text that needs no Shift.
func (d *Desktop) Type(text string) { d.Keys(strings.Split(text, "")...) }

// SetLayout switches to a keyboard layout such as "ru". Keys keep the names that they have on a US keyboard.
func (d *Desktop) SetLayout(layout string) error {
	// The first key after a change of device brings that device's layout with it, so get that over with.
	d.Keys("shift")
	d.Active()
	return d.Command("setxkbmap", layout).Run()
}
