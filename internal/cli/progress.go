package cli

import (
	"time"

	"github.com/schollz/progressbar/v3"
)

// progress is a bar on standard error. It appears only on a terminal, and only once a run has proved long.
type progress struct {
	bar      *progressbar.ProgressBar
	showFrom time.Time
}

func (p *Program) newProgress(total int64, description string, counted bool) *progress {
	if !isTerminal(p.Stderr) {
		return &progress{}
	}
	options := []progressbar.Option{
		progressbar.OptionSetWriter(p.Stderr), progressbar.OptionSetDescription(description),
		progressbar.OptionThrottle(100 * time.Millisecond), progressbar.OptionClearOnFinish(),
	}
	if counted {
		options = append(options, progressbar.OptionShowCount())
	}
	return &progress{progressbar.NewOptions64(total, options...), time.Now().Add(300 * time.Millisecond)}
}

// A bar that cannot be drawn is no reason to stop, so set and erase drop their errors.
func (b *progress) set(done int64) {
	if b.bar != nil && time.Now().After(b.showFrom) {
		_ = b.bar.Set64(done)
	}
}

func (b *progress) erase() {
	if b.bar != nil {
		_ = b.bar.Clear()
	}
}
