package proptest

import (
	"slices"
	"testing"
)

// Shares are the reports of how far some work has come.
type Shares []float64

// Hear is the function to give to the work.
func (s *Shares) Hear(share float64) { *s = append(*s, share) }

// Check fails unless they rise from 0 or more to 1, through at least so many different values.
func (s *Shares) Check(t testing.TB, fewest int) {
	t.Helper()
	if heard := slices.Compact(slices.Clone(*s)); len(heard) < fewest || !slices.IsSorted(heard) || !(heard[0] >= 0) || heard[len(heard)-1] != 1 {
		t.Errorf("the progress was %v; want at least %d steps up to 1", heard, fewest)
	}
}
