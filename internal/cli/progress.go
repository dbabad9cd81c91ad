package cli

import (
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

const (
	// progressDelay keeps the bar from flashing up in a short run.
	progressDelay = 300 * time.Millisecond
	progressPace  = 100 * time.Millisecond
	// progressSteps is the bar's own total, so that it can move within one long item.
	progressSteps = 1_000_000
)

// progress is a bar on standard error, with the count and the time left, or until those are known, the time taken.
// It appears only on a terminal, and only once the run has proved long.
type progress struct {
	// terminal is nil if nothing is to be shown.
	terminal    io.Writer
	description string
	began       time.Time
	// These are read by the goroutine that draws. leadIn is the time before the counting began, which says nothing of its pace.
	done, total, leadIn atomic.Int64

	mutex sync.Mutex
	due   time.Time
	// isErased keeps the bar from coming up by itself.
	isErased bool
	lines    *mpb.Progress
	bar      *mpb.Bar
}

func (p *Program) newProgress(description string) *progress {
	if !isTerminal(p.Stderr) {
		return &progress{}
	}
	bar := &progress{terminal: p.Stderr, description: description, began: time.Now(), due: time.Now().Add(progressDelay)}
	time.AfterFunc(progressDelay, func() { // Some work cannot say how far it has come.
		bar.mutex.Lock()
		defer bar.mutex.Unlock()
		if bar.bar == nil && !bar.isErased {
			bar.show()
		}
	})
	return bar
}

// newUpgradeProgress is for the opening of the records. It shows nothing unless they are of an earlier format.
func (p *Program) newUpgradeProgress() *progress {
	if !isTerminal(p.Stderr) || !records.NeedUpgrade(p.dataDir) {
		return &progress{}
	}
	return p.newProgress(text.Get("program.progress.upgrading"))
}

// count says how many items are done.
func (p *progress) count(done, total int) { p.set(float64(done)/float64(max(total, 1)), total) }

// share says how much of a single item is done.
func (p *progress) share(share float64) { p.set(share, 1) }

// set says what share of so many items is done. Several goroutines may call it at once.
func (p *progress) set(share float64, total int) {
	if p.terminal == nil {
		return
	}
	if share == 0 {
		p.leadIn.Store(int64(time.Since(p.began)))
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if time.Now().Before(p.due) {
		return
	}
	p.due = time.Now().Add(progressPace)
	p.done.Store(int64(share*float64(total) + 1e-6)) // Rounding must not lose an item.
	p.total.Store(int64(total))
	if p.bar == nil {
		p.show()
	}
	p.bar.SetCurrent(int64(share * progressSteps))
}

func (p *progress) show() {
	taken := decor.NewElapsed(decor.ET_STYLE_MMSS, p.began)
	count := decor.Any(func(s decor.Statistics) string {
		if s.Current == 0 {
			return ""
		}
		if p.total.Load() == 1 {
			return " " + text.Share(float64(s.Current)/progressSteps, 0)
		}
		return " " + text.Get("program.progress.count", "Done", int(p.done.Load()), "Total", int(p.total.Load()))
	})
	clock := decor.Any(func(s decor.Statistics) string {
		if s.Current == 0 {
			reading, _ := taken.Decor(s)
			return reading
		}
		reading, _ := decor.NewAverageETA(decor.ET_STYLE_MMSS, p.began.Add(time.Duration(p.leadIn.Load())), nil).Decor(s)
		return text.Get("program.progress.left", "Time", reading)
	})
	p.lines = mpb.New(mpb.WithOutput(p.terminal), mpb.WithRefreshRate(progressPace), mpb.WithAutoRefresh())
	p.bar = p.lines.AddBar(progressSteps, mpb.BarRemoveOnComplete(), mpb.PrependDecorators(decor.Name(p.description), count), mpb.AppendDecorators(clock))
}

// erase frees the terminal for other output. The bar comes back if the run goes on and stays quiet.
func (p *progress) erase() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.bar != nil {
		p.bar.Abort(true)
		p.lines.Wait()
	}
	p.bar, p.isErased, p.due = nil, true, time.Now().Add(progressDelay)
}
