package cli

import (
	"strings"
	"testing"
	"time"
)

func TestProgressShowsTheCountAndTheTimeLeft(t *testing.T) {
	var terminal strings.Builder
	bar := &progress{terminal: &terminal, description: "playing", began: time.Now()}
	bar.count(3, 12)
	bar.erase()
	if got := terminal.String(); !strings.HasPrefix(got, "playing 3 of 12 [===") || !strings.Contains(got, "] 00:0") || !strings.Contains(got, " left") {
		t.Errorf("drew %q", got)
	}
}

func TestProgressShowsOnlyOnATerminal(t *testing.T) {
	var file strings.Builder
	bar := (&Program{Stderr: &file}).newProgress("playing")
	bar.due = time.Time{}
	bar.count(3, 12)
	bar.erase()
	if file.Len() > 0 {
		t.Errorf("drew %q", file.String())
	}
}

func TestProgressOfASingleItemIsAShare(t *testing.T) {
	var terminal strings.Builder
	bar := &progress{terminal: &terminal, description: "writing", began: time.Now()}
	bar.share(0.25)
	bar.erase()
	if got := terminal.String(); !strings.HasPrefix(got, "writing 25% [===") {
		t.Errorf("drew %q", got)
	}
}
