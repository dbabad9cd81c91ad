package records

import (
	"slices"
	"testing"
	"time"

	"minesweeper/internal/records/history"
)

func TestAResultInWords(t *testing.T) {
	r := history.Result{
		Ended: time.Date(2026, 3, 1, 9, 5, 0, 0, time.Local), Assisted: true, Helped: true, NoFlags: true, Lent: 2,
		Figures: history.Figures{Time: 2500 * time.Millisecond, BBBV: 20, BBBVDone: 10, Clicks: 8},
	}
	want := []string{"2.500 s", "10/20", "4.00", "125%", "2026-03-01 09:05", "took help, no flags, luck lent 2 times"}
	var got []string
	for _, column := range ShownColumns() {
		got = append(got, ColumnText(column, r))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
