//go:build cgo && linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/dev/xtest"
)

// program is the real executable, built once for all the tests.
var program string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "minesweeper")
	if err != nil {
		panic(err)
	}
	program = filepath.Join(dir, "minesweeper")
	if output, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		panic(string(output))
	}
	status := m.Run()
	_ = os.RemoveAll(dir)
	os.Exit(status)
}

func startDesktop(t testing.TB) *xtest.Desktop {
	desktop, err := xtest.Start(1920, 1080)
	if err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(desktop.Stop)
	return desktop
}

// startWindow starts a program, and returns once its window has the keyboard.
func startWindow(t testing.TB, desktop *xtest.Desktop, command *exec.Cmd) (window xtest.Window) {
	t.Helper()
	desktop.AwaitNone()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { kill(command) })
	if !xtest.Until(func() (ok bool) { window, ok = desktop.Active(); return ok }) {
		t.Fatal("no window appeared for", command.Path)
	}
	return window
}

func kill(command *exec.Cmd) {
	_ = command.Process.Kill()
	_ = command.Wait()
}

func wallFile(t testing.TB) string {
	path := filepath.Join(t.TempDir(), "wall.txt")
	if err := os.WriteFile(path, []byte("......\n...*..\n......\n...*.*\n...*..\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestNoDisplayIsOneClearLine(t *testing.T) {
	for _, env := range [][]string{{"DISPLAY="}, {"DISPLAY=:4093"}, {"QT_QPA_PLATFORM=nonesuch"}} {
		command := exec.Command(program, "--data-dir", t.TempDir())
		command.Env = append([]string{"LANG=C.UTF-8"}, env...)
		output, _ := command.CombinedOutput()
		if command.ProcessState.ExitCode() != 1 || strings.Count(string(output), "\n") != 1 || !strings.Contains(string(output), "open a window") {
			t.Errorf("%v: %v, %q", env, command.ProcessState, output)
		}
	}
}

func TestNoRuleIsSetUpAtTheStart(t *testing.T) {
	command := exec.Command(program, "--version")
	command.Env = []string{"GODEBUG=inittrace=1"}
	trace := string(must(command.CombinedOutput()))
	if !strings.Contains(trace, "init minesweeper/") || strings.Contains(trace, "/puzzles/rules ") {
		t.Errorf("the rules must be plain data, which the start does not touch:\n%s", trace)
	}
}

func TestClosingAndCtrlCExitCleanlyAndQuietly(t *testing.T) {
	desktop := startDesktop(t)
	for name, end := range map[string]func(*exec.Cmd, xtest.Window){
		"close":  func(_ *exec.Cmd, window xtest.Window) { window.Close() },
		"Ctrl+C": func(command *exec.Cmd, _ xtest.Window) { _ = command.Process.Signal(os.Interrupt) },
	} {
		var output strings.Builder
		command := desktop.Command(program)
		command.Stdout, command.Stderr = &output, &output
		end(command, startWindow(t, desktop, command))
		defer time.AfterFunc(time.Minute, func() { _ = command.Process.Kill() }).Stop()
		if err := command.Wait(); err != nil || output.Len() > 0 {
			t.Errorf("%s: %v, %q", name, err, output.String())
		}
	}
}

func TestTheDebugLogTracesMovesAndDeductions(t *testing.T) {
	desktop := startDesktop(t)
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	command := desktop.Command(program, "--log-level", "debug", wallFile(t))
	command.Stderr = log
	startWindow(t, desktop, command)
	if !xtest.Until(func() bool {
		desktop.Keys("ctrl+r", "space", "h")
		text, _ := os.ReadFile(log.Name())
		return strings.Contains(string(text), "open row 1, column 1") && strings.Contains(string(text), "deduction: The 2 at row")
	}) {
		t.Error("the log lacks the move or the deduction")
	}
}
