package cli

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/rivo/uniseg"

	"minesweeper/internal/text"
)

// progress is a line on standard error that says how far a run has got.
// It appears only on a terminal, and only once the run has proved long. A failure to draw it is no reason to stop.
type progress struct {
	// terminal is nil if nothing is to be shown.
	terminal    io.Writer
	description string

	mutex      sync.Mutex
	due        time.Time
	shownWidth int
}

func (p *Program) newProgress(description string) *progress {
	if !isTerminal(p.Stderr) {
		return &progress{}
	}
	return &progress{terminal: p.Stderr, description: description, due: time.Now().Add(300 * time.Millisecond)}
}

// set takes a share from 0 to 1. Several goroutines may call it at once.
func (p *progress) set(done float64) {
	if p.terminal == nil {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if time.Now().Before(p.due) {
		return
	}
	line := p.description + " " + text.Share(done, 1)
	_, _ = fmt.Fprint(p.terminal, "\r", line)
	p.due, p.shownWidth = time.Now().Add(100*time.Millisecond), uniseg.StringWidth(line)
}

func (p *progress) erase() {
	if p.shownWidth > 0 {
		_, _ = fmt.Fprint(p.terminal, "\r", strings.Repeat(" ", p.shownWidth), "\r")
		p.shownWidth = 0
	}
}
