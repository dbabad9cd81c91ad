package background

import (
	"context"
	"sync/atomic"
	"time"

	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

const (
	// ProgressDelay keeps the progress of short work from flashing up.
	ProgressDelay = 300 * time.Millisecond
	// ProgressPace is how often it is drawn.
	ProgressPace = 100 * time.Millisecond
)

// progress is how far a job has come. Its context carries it to the work.
type progress struct {
	now     func() time.Time
	began   time.Time
	name    atomic.Pointer[string]
	percent atomic.Int32
}

type progressKey struct{}

// Reporter returns the way for work to say what share of it is done. It takes the context that the work was given.
func Reporter(ctx context.Context) func(share float64) {
	p, isJob := ctx.Value(progressKey{}).(*progress)
	return func(share float64) {
		if isJob {
			p.percent.Store(int32(100 * share))
		}
	}
}

// Name lets a job's work say what it is doing, by a message's ID.
func Name(ctx context.Context, id string) { ctx.Value(progressKey{}).(*progress).name.Store(&id) }

// Describe marks a frame as busy while the job runs, and shows how far it has come once it has proved slow.
func (j *Job) Describe(f *frame.Frame, stop func()) {
	if !j.IsRunning() {
		return
	}
	f.Status.Busy = true
	f.TickWithin(ProgressPace)
	p := j.progress
	taken := p.now().Sub(p.began)
	if taken < ProgressDelay {
		return
	}
	work := &frame.Work{Name: text.Get("window.working"), Figure: text.Seconds(taken, 1), Percent: int(p.percent.Load()), Stop: stop}
	if id := p.name.Load(); id != nil {
		work.Name = text.Get(*id)
	}
	if work.Percent > 0 {
		work.Figure = text.Share(float64(work.Percent)/100, 0)
	}
	f.Status.Work = work
}
