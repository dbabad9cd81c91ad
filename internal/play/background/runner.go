// Package background does slow work on other goroutines, and brings each result back to the session's thread.
package background

import (
	"context"
	"fmt"
	"math"
	"runtime/debug"
	"sync"
	"time"
)

// Patience is how long the window waits for a piece of work before it draws without it.
type Patience time.Duration

// The degrees of patience.
const (
	NoWait Patience = 0
	// BriefWait is for work that every move starts.
	BriefWait = Patience(2 * time.Millisecond)
	// FullWait is all that the runner was given.
	FullWait Patience = math.MaxInt64
)

// Work runs in the background, and must use only what it has captured. What it returns runs on the session's thread.
type Work func(context.Context) func()

// Job is a slot for one piece of background work. Its result is dropped if the slot is cancelled or reused.
type Job struct {
	ctx      context.Context
	stop     context.CancelFunc
	progress *progress
}

// IsRunning reports whether a result is still to come.
func (j *Job) IsRunning() bool { return j.ctx != nil && j.ctx.Err() == nil }

// Cancel drops the work.
func (j *Job) Cancel() {
	if j.stop != nil {
		j.stop()
	}
}

// Runner does work on other goroutines, and brings the results back to the session's thread.
type Runner struct {
	post func(func())
	wait time.Duration
	now  func() time.Time

	ctx     context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup
}

// NewRunner takes a way to reach the session's thread, how long that may be held up, and its clock.
func NewRunner(post func(func()), wait time.Duration, now func() time.Time) *Runner {
	r := &Runner{post: post, wait: wait, now: now}
	r.ctx, r.cancel = context.WithCancel(context.Background())
	return r
}

// Context ends when the session closes.
func (r *Runner) Context() context.Context { return r.ctx }

// Stop ends all work, and waits for it.
func (r *Runner) Stop() {
	r.cancel()
	r.Wait()
}

// Wait returns once all work has ended, and posted its result.
func (r *Runner) Wait() { r.workers.Wait() }

// Run starts work. Its result is dropped if the slot has been cancelled or reused by then.
func (r *Runner) Run(slot *Job, patience Patience, work Work) {
	r.runWithin(r.ctx, slot, patience, work)
}

func (r *Runner) runWithin(parent context.Context, slot *Job, patience Patience, work Work) {
	slot.Cancel()
	p := &progress{now: r.now, began: r.now()}
	ctx, stop := context.WithCancel(context.WithValue(parent, progressKey{}, p))
	*slot = Job{ctx, stop, p}
	inTime, tooLate := make(chan func()), make(chan struct{})
	r.workers.Go(func() {
		defer r.passOnPanic()
		apply := work(ctx)
		finish := func() {
			if ctx.Err() == nil {
				stop()
				apply()
			}
		}
		select {
		case inTime <- finish:
		case <-tooLate:
			r.post(finish)
		}
	})
	wait := min(r.wait, time.Duration(patience))
	if wait == 0 {
		close(tooLate)
		return
	}
	select {
	case finish := <-inTime:
		finish()
	case <-time.After(wait):
		close(tooLate)
	}
}

// RunToEnd is Run for work that no later work may displace, such as a write.
func (r *Runner) RunToEnd(work Work) { r.Run(new(Job), NoWait, work) }

// Abandonable runs work that may block for ever, as on a named pipe, and gives up on it when the context ends.
func (r *Runner) Abandonable(ctx context.Context, work Work) func() {
	result := make(chan func(), 1)
	go func() {
		defer r.passOnPanic()
		result <- work(ctx)
	}()
	select {
	case apply := <-result:
		return apply
	case <-ctx.Done():
		return nil
	}
}

// passOnPanic moves a worker's panic to the session's thread, where the game can be saved before the end.
func (r *Runner) passOnPanic() {
	if value := recover(); value != nil {
		report := fmt.Sprintf("%v\n\nin a worker:\n%s", value, debug.Stack())
		r.post(func() { panic(report) })
	}
}

// UntilEither returns a context that ends with the session, or once the work is not wanted. Call release when done.
func UntilEither(session, wanted context.Context) (either context.Context, release func()) {
	either, cancel := context.WithCancel(wanted)
	stop := context.AfterFunc(session, cancel)
	return either, func() {
		stop()
		cancel()
	}
}
