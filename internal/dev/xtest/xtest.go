// Package xtest gives tests and benchmarks a desktop of their own, and sends it real X11 input.
package xtest

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// ErrMissing means that this machine cannot run a desktop.
var ErrMissing = errors.New("a test desktop needs Linux, Xvfb and openbox; run make test")

// Desktop is a virtual X server with a window manager.
type Desktop struct {
	// Env is the variables that put a program on this desktop, and on no other.
	Env []string

	// scale is the screen's pixels to one of Qt's. All places and sizes here are in Qt's.
	scale float64

	conn      *xgb.Conn
	root      xproto.Window
	keycodes  map[xproto.Keysym]byte
	home      string
	processes []*exec.Cmd
}

// With its own bindings, Openbox grabs clicks and keys that are meant for the window.
const openboxConfig = `<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard><keybind key="W-F12"/></keyboard>
<mouse><context name="Titlebar"><mousebind button="Left" action="Drag"><action name="Move"/></mousebind></context></mouse>
<theme><animateIconify>no</animateIconify></theme></openbox_config>`

// Start starts a desktop with a screen of the given size. The variables TEST_SCALE and TEST_FONT, if set, are its scale factor and its default font.
func Start(width, height int) (*Desktop, error) {
	for _, program := range []string{"Xvfb", "openbox"} {
		if _, err := exec.LookPath(program); err != nil || runtime.GOOS != "linux" {
			return nil, ErrMissing
		}
	}
	scale, err := strconv.ParseFloat(cmp.Or(os.Getenv("TEST_SCALE"), "1"), 64)
	if err != nil {
		return nil, err
	}
	home, err := os.MkdirTemp("", "desktop")
	if err != nil {
		return nil, err
	}
	d := &Desktop{home: home, scale: scale}
	if err := d.start(d.scaled(width), d.scaled(height)); err != nil {
		d.Stop()
		return nil, err
	}
	return d, nil
}

func (d *Desktop) scaled(pixels int) int { return int(math.Round(float64(pixels) * d.scale)) }

func (d *Desktop) start(width, height int) error {
	number, err := d.Serve("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	if err != nil {
		return err
	}
	d.Env = []string{
		"DISPLAY=:" + number, "WAYLAND_DISPLAY=", "QT_QPA_PLATFORM=xcb", fmt.Sprint("QT_SCALE_FACTOR=", d.scale), "LANGUAGE=", "LC_ALL=C.UTF-8",
		"XDG_RUNTIME_DIR=" + d.home, "XDG_CONFIG_HOME=" + d.home, "XDG_DATA_HOME=" + d.home, "DBUS_SESSION_BUS_ADDRESS=disabled:",
	}
	if font := os.Getenv("TEST_FONT"); font != "" {
		if err := d.setFont(font); err != nil {
			return err
		}
	}
	config := filepath.Join(d.home, "rc.xml")
	if err := os.WriteFile(config, []byte(openboxConfig), 0o600); err != nil {
		return err
	}
	if _, err := d.Serve("openbox", "--config-file", config, "--startup", "echo ready"); err != nil {
		return err
	}
	xgb.Logger.SetOutput(io.Discard)
	if d.conn, err = xgb.NewConnDisplay(":" + number); err != nil {
		return err
	}
	setup := xproto.Setup(d.conn)
	d.root = setup.DefaultScreen(d.conn).Root
	keys, err := xproto.GetKeyboardMapping(d.conn, setup.MinKeycode, byte(setup.MaxKeycode-setup.MinKeycode+1)).Reply()
	if err != nil {
		return err
	}
	d.keycodes = make(map[xproto.Keysym]byte)
	for i := len(keys.Keysyms) - int(keys.KeysymsPerKeycode); i >= 0; i -= int(keys.KeysymsPerKeycode) {
		d.keycodes[keys.Keysyms[i]] = byte(setup.MinKeycode) + byte(i/int(keys.KeysymsPerKeycode))
	}
	return xtest.Init(d.conn)
}

func (d *Desktop) setFont(family string) error {
	const config = `<fontconfig><alias binding="strong"><family>sans-serif</family><prefer><family>%s</family></prefer></alias></fontconfig>`
	folder := filepath.Join(d.home, "fontconfig")
	if err := errors.Join(os.Mkdir(folder, 0o700), os.WriteFile(filepath.Join(folder, "fonts.conf"), fmt.Appendf(nil, config, family), 0o600)); err != nil {
		return err
	}
	if found, err := d.Command("fc-match", "--format", "%{family}", "sans-serif").Output(); err != nil || string(found) != family {
		return errors.Join(fmt.Errorf("the font %s is not installed", family), err)
	}
	return nil
}

// Command prepares a program to run on the desktop.
func (d *Desktop) Command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), d.Env...)
	return command
}

// Serve starts a program that runs until the desktop stops, and returns the first line that it prints.
func (d *Desktop) Serve(program string, args ...string) (string, error) {
	command := d.Command(program, args...)
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return "", err
	}
	d.processes = append(d.processes, command)
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		return "", fmt.Errorf("%s did not start: %w", program, err)
	}
	return strings.TrimSpace(line), nil
}

// Stop ends the desktop and all that serves it. Nothing can be done about a failure here.
func (d *Desktop) Stop() {
	if d.conn != nil {
		d.conn.Close()
	}
	for _, command := range slices.Backward(d.processes) {
		_ = command.Process.Signal(os.Interrupt)
		_ = command.Wait()
	}
	_ = os.RemoveAll(d.home)
}

// Until reports whether something came true within a generous time.
func Until(holds func() bool) bool {
	for deadline := time.Now().Add(20 * time.Second); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}
