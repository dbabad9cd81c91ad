// Package proptest makes the property tests repeatable, and checks reports of progress.
package proptest

import (
	"flag"
	"strconv"

	_ "pgregory.net/rapid" // It defines the flags.
)

// Seed fixes the cases that each property of a package is given, and their number.
// Call it from init, so that -rapid.seed and -rapid.checks can still try others.
func Seed(checks int) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": strconv.Itoa(checks), "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}
