// Package cputime reads the clocks that a busy machine does not disturb, for benchmarks.
package cputime

import (
	"time"

	"golang.org/x/sys/unix"
)

// OfProcess returns the CPU time that work takes, on all threads.
func OfProcess(work func()) time.Duration { return on(unix.CLOCK_PROCESS_CPUTIME_ID, work) }

// OfThread is OfProcess for the caller's thread, to which its goroutine must be locked.
func OfThread(work func()) time.Duration { return on(unix.CLOCK_THREAD_CPUTIME_ID, work) }

func on(clock int32, work func()) time.Duration {
	var before, after unix.Timespec
	_ = unix.ClockGettime(clock, &before) // Linux has both clocks.
	work()
	_ = unix.ClockGettime(clock, &after)
	return time.Duration(after.Nano() - before.Nano())
}
