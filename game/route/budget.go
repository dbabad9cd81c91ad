package route

import (
	"context"
	"errors"
)

// A unit of work is one comparison of two plans. All that takes memory is charged before
// it is made, so a limit on work is a limit on memory too.
const (
	workPerNumber = 8000
	workPerChain  = 8
	workPerPlan   = 200
)

// errTooHard stops a sweep that has run out of work, or of room on its frontier. It never leaves the package.
var errTooHard = errors.New("route: too hard")

// budget is the work that a search may still do.
type budget struct {
	ctx  context.Context
	left int
	// spent hears the share of the limit that has gone, at each hundredth.
	spent       func(share float64)
	limit, told int
}

func newBudget(ctx context.Context, limit int, spent func(share float64)) *budget {
	return &budget{ctx: ctx, left: limit, spent: spent, limit: limit, told: limit}
}

// owe charges for a little work at once, and leaves the checks to the next spend.
func (b *budget) owe(work int) { b.left -= work }

// spend fails if the context has ended, or if there is not that much work left.
func (b *budget) spend(work int) error {
	if err := b.ctx.Err(); err != nil {
		return err
	}
	if work > b.left {
		return errTooHard
	}
	if b.left -= work; b.told-b.left > b.limit/100 {
		b.told = b.left
		b.spent(1 - float64(b.left)/float64(b.limit))
	}
	return nil
}
