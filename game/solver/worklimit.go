package solver

import "context"

// DefaultLimit is the work limit that answers any position met in play, and
// gives up on a contrived one within about two seconds and 500 MB. A unit of
// work is about one byte of the solver's tables, so it bounds memory as well as time.
const DefaultLimit = 400_000_000

// What things cost, in units of work.
const (
	edgeWork        = 32
	coefficientWork = 8
	ruleWork        = 200

	workBetweenContextChecks = 1 << 20
)

// budget counts work down, and runs out early if its context ends.
type budget struct {
	ctx       context.Context
	left      int
	unchecked int
}

// spend reports whether the budget could pay for the work.
func (b *budget) spend(work int) bool {
	b.left -= work
	b.unchecked += work
	if b.unchecked >= workBetweenContextChecks {
		b.unchecked = 0
		if b.ctx.Err() != nil {
			b.left = -1
		}
	}
	return b.left >= 0
}

func (b *budget) exhausted() bool { return b.left < 0 }

// within runs task on no more than the given share of the budget.
func (b *budget) within(share int, task func()) {
	reserve := max(b.left-share, 0)
	b.left -= reserve
	task()
	if reserve > 0 && (b.left >= 0 || b.ctx.Err() == nil) {
		b.left = max(b.left, 0) + reserve
	}
}

// resized returns a zeroed slice of length n, in s's memory if that is enough.
func resized[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n, n+min(n/2, 1024))
	}
	s = s[:n]
	clear(s)
	return s
}

// copied returns a copy of from, in memory if that is enough.
func copied[T any](memory, from []T) []T { return append(memory[:0], from...) }
