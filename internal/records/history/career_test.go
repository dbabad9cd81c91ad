package history

import (
	"slices"
	"testing"
	"time"
)

func TestAWinBreaksOnlyRecordsWorthAWord(t *testing.T) {
	var c Career
	win := func(seconds time.Duration, bbbv, clicks int, want ...Measure) {
		t.Helper()
		if got := c.Win(Figures{Time: seconds * time.Second, BBBV: bbbv, BBBVDone: bbbv, Clicks: clicks}); !slices.Equal(got, want) {
			t.Errorf("it broke %v, want %v", got, want)
		}
	}
	win(50, 100, 200)
	win(50, 100, 200)
	win(60, 150, 400, Speed, WinsInARow)
	for range 97 {
		c.Count(false)
	}
	win(40, 50, 50, Time, Efficiency) // The first win has just left the hundred.
	win(90, 50, 200)
	win(90, 50, 200)
	win(90, 50, 200, WinsInHundred, WinsInARow)
}
