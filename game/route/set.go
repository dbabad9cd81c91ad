package route

import "math/bits"

// set is some spots, a bit for each.
type set uint64

const setSize = 64

func (s set) count() int { return bits.OnesCount64(uint64(s)) }

// first is the index of the lowest member, and rest is all the others.
func (s set) first() int { return bits.TrailingZeros64(uint64(s)) }
func (s set) rest() set  { return s & (s - 1) }
