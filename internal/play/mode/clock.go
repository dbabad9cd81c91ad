package mode

import "time"

// Clock is a stopwatch that reads in whole milliseconds, as games are stored.
type Clock struct {
	now     func() time.Time
	before  time.Duration
	since   time.Time
	running bool
}

// NewClock returns a clock that stands at 0.
func (e *Env) NewClock() Clock { return Clock{now: e.Now} }

// Read returns the time that it has run.
func (c *Clock) Read() time.Duration {
	if !c.running {
		return c.before
	}
	return (c.before + c.now().Sub(c.since)).Truncate(time.Millisecond)
}

// IsRunning reports whether it runs.
func (c *Clock) IsRunning() bool { return c.running }

// Run starts or stops it.
func (c *Clock) Run(running bool) {
	if running != c.running {
		c.before, c.since, c.running = c.Read(), c.now(), running
	}
}

// StopAt stops it, and sets it.
func (c *Clock) StopAt(reading time.Duration) {
	c.before, c.running = reading, false
}
