package background

import "context"

// Scope is the work of one mode. It ends when the mode is left, so that no stale result reaches the next one.
type Scope struct {
	runner *Runner
	ctx    context.Context
	end    context.CancelFunc
}

// NewScope returns one that has begun.
func (r *Runner) NewScope() *Scope {
	s := &Scope{runner: r}
	s.ctx, s.end = context.WithCancel(r.ctx)
	return s
}

// Drop cancels all the work that is under way. More may be started afterwards.
func (s *Scope) Drop() {
	s.end()
	*s = *s.runner.NewScope()
}

// Run is [Runner.Run] within the scope.
func (s *Scope) Run(slot *Job, patience Patience, work Work) {
	s.runner.runWithin(s.ctx, slot, patience, work)
}
