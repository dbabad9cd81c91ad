package records

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"minesweeper/game/solver"
	"minesweeper/internal/coach"
)

// The files were written by the sessions of the released versions, which also gave the figures that are wanted here.
const released = "store/testdata/"

func openEmpty(t *testing.T) *Records { return openIn(t, t.TempDir()) }

func openIn(t *testing.T, dir string) *Records {
	r := Open(dir, nil)
	t.Cleanup(func() { _ = r.Close() })
	return r
}

func upgraded(t *testing.T, name string) *Records {
	dir := t.TempDir()
	must(0, os.WriteFile(FileIn(dir), must(os.ReadFile(released+name)), 0o600))
	return openIn(t, dir)
}

func merged(t *testing.T, r *Records, names ...string) *Records {
	for _, name := range names {
		if report := must(r.Import(t.Context(), []string{released + name}, nil)); report.Backups != 1 {
			t.Fatalf("%s: %+v", name, report)
		}
	}
	return r
}

func skillLines(r *Records) (lines []string) {
	for _, s := range r.Learning.Skills() {
		lines = append(lines, fmt.Sprintln(s.Pattern, s.Seen, s.Solved, s.Time, s.Strength, s.Missed, s.Due.UnixMilli()))
	}
	return slices.Sorted(slices.Values(lines))
}

func TestFormat3KeepsItsRatingStreakStrengthsAndPath(t *testing.T) {
	zone := time.Local
	time.Local = time.UTC // The player's, at the upgrade.
	defer func() { time.Local = zone }()
	const file, itsBackup = "played-in-format-3.db", "early-backup-of-format-3.db"
	now := time.Date(2026, 12, 31, 21, 0, 0, 0, time.UTC)
	for way, r := range map[string]*Records{
		"upgraded": upgraded(t, file), "with its backup": merged(t, upgraded(t, file), itsBackup),
		"merged": merged(t, openEmpty(t), file, file), "over its backup": merged(t, upgraded(t, itsBackup), file),
	} {
		p := r.Learning.Progress()
		_, course := p.Puzzles.Rating()
		month := must(r.Month(now, "2026-12-31"))
		got := fmt.Sprintf("%.3f %.3f %d %d %q %q", course, p.Rating.Deviation, month.Streak, p.BestRush, p.Puzzles.Due(now), slices.Sorted(slices.Values(p.Done)))
		want := `[1266.869 1158.181 1312.367 1256.203] 176.869 4 3 ["MSP1-2H5DY1R60G3K5B36HA96298" "MSP1-3TE2R1R604Z092MPJS8M0EG"] ` +
			`["1-1" "1-1/board" "1-2-1/board" "first" "reduction/board" "single" "single/board"]`
		if got != want || p.NextChapter() != 2 {
			t.Errorf("%s: got %s", way, got)
		}
		for i, want := range []DayGrade{Unaided, Finished, Unaided, Finished} {
			if got := month.Days[fmt.Sprint("2026-12-", 28+i)].Grade(); got != want {
				t.Errorf("%s: day %d is %d", way, 28+i, got)
			}
		}
		if got := skillLines(r); !slices.Equal(got, []string{
			"1-1 9 7 8s 0 true 1798748229040\n", "1-2 1 1 0s 1 false 1798643406280\n", "1-2-1 2 2 0s 2 false 1798906448320\n",
			"reduction 10 8 8s 0 true 1798661648320\n", "single 109 97 4s 0 true 1798748229040\n",
		}) {
			t.Errorf("%s: the skills are %q", way, got)
		}
		if waiting := p.Puzzles.Waiting(); len(waiting) != 1 || waiting[0].Marks != "cm" || !slices.Equal(waiting[0].Opened, []int{4}) || !waiting[0].OnShow {
			t.Errorf("%s: %+v are waiting", way, waiting)
		}
		if g := r.Games.Resume(); g == nil || !g.Ranked() || g.Mines != 40 || !r.Games.DailyTried("2026-12-30") {
			t.Errorf("%s: the running game is %+v", way, g)
		}
	}
}

func TestFilesOfAllReleasesAddUpInAnyOrder(t *testing.T) {
	names := []string{"played-in-format-1.db", "played-in-format-2.db", "lessons-in-format-2.db", "played-in-format-3.db"}
	games, singles := 0, 0
	singlesIn := func(r *Records) int {
		return coach.EverySkill(r.Learning.Skills())[slices.Index(solver.Patterns(), solver.Single)].Seen
	}
	gamesIn := func(r *Records) (count int) {
		for _, totals := range must(r.db.Totals()) {
			count += totals.Games()
		}
		return count
	}
	for _, name := range names {
		r := upgraded(t, name)
		games, singles = games+gamesIn(r), singles+singlesIn(r)
	}
	forwards := merged(t, openEmpty(t), names...)
	slices.Reverse(names)
	backwards := merged(t, upgraded(t, names[0]), names...)
	if gamesIn(forwards) != games || singlesIn(forwards) != singles || singles != 14+24+109 || !slices.Contains(forwards.Learning.Progress().Done, "1-2") {
		t.Errorf("%d of %d games, and %d of %d single numbers", gamesIn(forwards), games, singlesIn(forwards), singles)
	}
	if !slices.Equal(skillLines(forwards), skillLines(backwards)) || !slices.Equal(must(forwards.db.Totals()), must(backwards.db.Totals())) {
		t.Errorf("%q in one order, and %q in the other", skillLines(forwards), skillLines(backwards))
	}
}
