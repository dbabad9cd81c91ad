package xtest

import (
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// A failed request here means that the window has gone, which each caller's own checks will show.

// Window is one that the window manager manages.
type Window struct {
	desktop *Desktop
	id      xproto.Window
}

func (d *Desktop) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(d.conn, false, uint16(len(name)), name).Reply()
	if err != nil {
		return xproto.AtomNone
	}
	return reply.Atom
}

func (d *Desktop) property(window xproto.Window, name string) []byte {
	reply, err := xproto.GetProperty(d.conn, false, window, d.atom(name), xproto.GetPropertyTypeAny, 0, 1024).Reply()
	if err != nil {
		return nil
	}
	return reply.Value
}

// Active returns the window that has the keyboard, and false if none has.
func (d *Desktop) Active() (Window, bool) {
	value := d.property(d.root, "_NET_ACTIVE_WINDOW")
	if len(value) < 4 {
		return Window{desktop: d}, false
	}
	window := Window{d, xproto.Window(xgb.Get32(value))}
	attributes, err := xproto.GetWindowAttributes(d.conn, window.id).Reply()
	return window, err == nil && attributes.MapState == xproto.MapStateViewable
}

// Await waits for a window with the given title to have the keyboard. If none does, it returns the one that has, and false.
func (d *Desktop) Await(title string) (window Window, found bool) {
	found = Until(func() (ok bool) { window, ok = d.Active(); return ok && window.Title() == title })
	return window, found
}

// AwaitNone waits until no window has the keyboard.
func (d *Desktop) AwaitNone() {
	Until(func() bool { _, found := d.Active(); return !found })
}

// Title is the text of the title bar.
func (w Window) Title() string { return string(w.desktop.property(w.id, "_NET_WM_NAME")) }

// Close asks the window to close, as its close button does.
func (w Window) Close() { w.ask("_NET_CLOSE_WINDOW", 0, 2) }

// Minimise puts the window away.
func (w Window) Minimise() { w.ask("WM_CHANGE_STATE", 3) }

// Activate brings the window back.
func (w Window) Activate() { w.ask("_NET_ACTIVE_WINDOW", 2) }

// Resize does what dragging a corner does.
func (w Window) Resize(width, height int) {
	size := []uint32{uint32(w.desktop.scaled(width)), uint32(w.desktop.scaled(height))}
	xproto.ConfigureWindow(w.desktop.conn, w.id, xproto.ConfigWindowWidth|xproto.ConfigWindowHeight, size)
}

func (w Window) ask(message string, data ...uint32) {
	d := w.desktop
	event := xproto.ClientMessageEvent{
		Format: 32, Window: w.id, Type: d.atom(message), Data: xproto.ClientMessageDataUnionData32New(append(data, make([]uint32, 5-len(data))...)),
	}
	xproto.SendEvent(d.conn, false, d.root, xproto.EventMaskSubstructureRedirect|xproto.EventMaskSubstructureNotify, string(event.Bytes()))
}

// Pixels returns a rectangle of the screen, four bytes a pixel.
func (d *Desktop) Pixels(x, y, width, height int) []byte {
	reply, err := xproto.GetImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(d.root),
		int16(d.scaled(x)), int16(d.scaled(y)), uint16(d.scaled(width)), uint16(d.scaled(height)), 0xFFFFFF).Reply()
	if err != nil {
		return nil
	}
	return reply.Data
}
