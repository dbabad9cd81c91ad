package solver

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"testing"
)

// Players' records are kept by level and pattern, so a change to the search must not rename what they meet.
func TestLevelsAndPatternsStayAsReleased(t *testing.T) {
	var levels, patterns uint32
	met := map[Pattern]int{}
	for seed := range uint64(400) {
		stuck(rand.New(rand.NewPCG(seed, 3)), 16, 16, 56, seed%3 == 0, func(p Position) bool {
			certain, _ := FindCertain(t.Context(), p, DefaultLimit)
			flags := make([]bool, len(p.Cells))
			for _, cell := range certain.Mines {
				flags[cell] = seed%2 == 0 && cell%3 > 0
			}
			if h, err := FindHint(t.Context(), p, flags, int(seed), DefaultLimit); err == nil {
				levels = crc32.Update(levels, crc32.IEEETable, fmt.Append(nil, h.Level))
				patterns = crc32.Update(patterns, crc32.IEEETable, []byte(h.Pattern))
				met[h.Pattern]++
			}
			return true
		})
	}
	if levels != 0xf53cb4ba || patterns != 0x662df0e3 || len(met) != len(Patterns()) {
		t.Errorf("the sums are %#x and %#x, of %v", levels, patterns, met)
	}
}
