package formats

import (
	"strings"
	"testing"

	"minesweeper/internal/formats/grid"
)

func largeTextsWithNoBoard(bytes int) map[string]string {
	texts := map[string]string{
		"log":      "2026-03-04 10:15:02 INFO [worker 3] request served in 12 ms: GET /index?x=1&y=2\n",
		"blank":    "\n",
		"numbers":  "1712,33.5,8,19\n",
		"one line": "lorem ipsum ",
		"json":     `{"id": 17, "tags": ["red", "green"], "at": [[1, 2], [3, 4]]}` + "\n",
	}
	for name, line := range texts {
		texts[name] = strings.Repeat(line, bytes/len(line))
	}
	return texts
}

func TestLargeTextsWithNoBoardAreRefused(t *testing.T) {
	for name, source := range largeTextsWithNoBoard(3 * grid.MostOtherText) {
		if got := readStream(source); len(got) != 1 || !strings.HasPrefix(got[0], "error: ") {
			t.Errorf("%s: got %.200q", name, got)
		}
	}
}

func BenchmarkRefuse63MB(b *testing.B) {
	for name, source := range largeTextsWithNoBoard(63 << 20) {
		b.Run("Read/"+name, func(b *testing.B) {
			for b.Loop() {
				readString(source, "in")
			}
		})
		b.Run("Documents/"+name, func(b *testing.B) {
			for b.Loop() {
				readStream(source)
			}
		})
	}
}

func BenchmarkReadPosition(b *testing.B) {
	for name, source := range map[string]string{
		"30x16":     "30x16x99\n" + strings.Repeat("001"+strings.Repeat("H", 27)+"\n", 16),
		"1000x1000": "1000x1000x9999\n" + strings.Repeat("001"+strings.Repeat("H", 997)+"\n", 1000),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for _, err := range Documents(strings.NewReader(source), "in") {
					if err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
