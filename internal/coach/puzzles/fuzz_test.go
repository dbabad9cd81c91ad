package puzzles

import "testing"

// FuzzCode tries any text, and any contents under a true checksum, which would stop nearly every changed text.
func FuzzCode(f *testing.F) {
	const code = "MSP1-9YRJW1R6PY8NP0NMDVRS6"
	data, _ := codeLetters.DecodeString(code[len(classicPrefix):])
	f.Add([]byte("Try " + code + "."))
	f.Add(data[checkBytes:])
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, code := range []string{string(data), FindCode(data), classicPrefix + lettersOf(data), rulesPrefix + lettersOf(data)} {
			p, err := Parse(t.Context(), code)
			if err != nil {
				continue
			}
			if again, err := Parse(t.Context(), p.Code()); err != nil || again.Code() != p.Code() {
				t.Fatalf("%q gave %s, which does not come back: %v", code, p.Code(), err)
			}
		}
	})
}
