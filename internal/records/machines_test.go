package records

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/dev/proptest"
	"minesweeper/internal/records/history"
	"minesweeper/internal/records/store"
)

func init() { proptest.Seed(8) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// window is one process, with the game and the puzzle that it has open.
type window struct {
	*Records
	game   *history.Game
	puzzle *PuzzleTry
}

type machine struct {
	dir     string
	zone    *time.Location
	windows [2]*window
}

// deed is something that a player did to a game, at a true time.
type deed struct {
	what    string
	game    int64
	day     string
	at      time.Time
	date    string
	outcome history.Outcome
}

// world is a player with some machines, and a diary of all that they did, which is the oracle.
type world struct {
	*rapid.T
	root     string
	now      time.Time
	machines []*machine
	backups  []string

	deeds []deed
	// decisions are the puzzles' tries as each was decided, in order.
	decisions []PuzzleTry
	// openedOnDay and finished are by a puzzle's code.
	openedOnDay, finished map[string]bool
	kept, steps           map[string]bool
	skill                 coach.Skill
	bestRush              int
}

func (w *world) number(below int) int { return rapid.IntRange(0, below-1).Draw(w.T, "number") }
func (w *world) folder() string       { return must(os.MkdirTemp(w.root, "")) }

func (w *world) open(m *machine) *window {
	r := Open(m.dir, func(e history.Event) { panic(e.Message) })
	r.SetClock(func() time.Time { return w.now.In(m.zone) })
	return &window{Records: r}
}

func (w *world) note(what string, g *history.Game, m *machine, outcome history.Outcome) {
	w.deeds = append(w.deeds, deed{what, g.ID, g.Day, w.now, w.now.In(m.zone).Format(time.DateOnly), outcome})
}

func (w *world) play(m *machine, win *window, today string) {
	g := win.game
	if g == nil {
		if w.number(2) == 0 {
			if win.game = win.Games.Resume(); win.game != nil {
				return
			}
		}
		g = &history.Game{ID: int64(len(w.deeds) + 1), Moves: []game.Move{{Cell: 0}}}
		g.Size = game.Size{Width: 30, Height: 30, Mines: 1}
		mine := 400 + int(g.ID)
		if w.number(3) > 0 {
			g.Daily, g.Day, g.Origin, g.Assisted = true, today, history.OriginDaily, win.Games.DailyTried(today)
			mine = must(time.Parse(time.DateOnly, today)).YearDay()
		}
		g.Layout, win.game = must(game.NewLayout(30, 30, []int{mine})), g
		w.note("begun", g, m, "")
		win.Games.Save(*g)
		return
	}
	g.Moves, g.Time = append(g.Moves, game.Move{Action: game.Flag, Cell: len(g.Moves), At: g.Time}), g.Time+time.Second
	switch w.number(8) {
	case 0:
		g.Helped, g.Assisted = g.Ranked() || g.Helped, true
		w.note("helped", g, m, "")
		win.Games.Save(*g)
	case 1:
		w.note("shown", g, m, "")
		win.Games.MinesShown(g.Layout)
	case 2:
		win.Games.Save(*g)
	default:
		outcome := []history.Outcome{history.Won, history.Won, history.Lost}[w.number(3)]
		begun := w.deeds[slices.IndexFunc(w.deeds, func(d deed) bool { return d.game == g.ID })]
		if outcome == history.Won && g.Daily && (begun.date == g.Day || today == g.Day) {
			w.kept[g.Day] = true
		}
		w.note("ended", g, m, outcome)
		win.Games.Finish(*g, outcome, history.Figures{Time: g.Time}, nil)
		win.game = nil
	}
}

func (w *world) solve(win *window, now time.Time, today string) {
	try := win.puzzle
	if try == nil {
		n := w.number(3)
		asked := []PuzzleTry{
			{Code: fmt.Sprint("rated ", n), Rating: 900 + 200*n, Rated: true}, {Code: fmt.Sprint("rated ", n), Rating: 900 + 200*n},
			{Code: today, Day: today}, {Code: today},
		}[w.number(4)]
		try = win.Learning.BeginPuzzle(asked, win.Learning.Puzzles(), now)
		w.openedOnDay[try.Code] = w.openedOnDay[try.Code] || try.Day != ""
		win.puzzle = try
	}
	wasDecided := try.DecidedAt != 0
	switch w.number(6) {
	case 0:
		try.Flags = []int{w.number(9)}
	case 1:
		try.Mark([]rune{MissMark, HelpedMark}[w.number(2)], now)
	default:
		try.Mark(CleanMark, now)
		if try.Opened = append(try.Opened, 1); len(try.Opened) == 2 {
			try.Finish(now)
			w.finished[try.Code], win.puzzle = true, nil
		}
	}
	if !wasDecided && try.DecidedAt != 0 {
		w.decisions = append(w.decisions, *try)
	}
	win.Learning.SavePuzzle(try)
}

func (w *world) backUp(r *Records) string {
	path := filepath.Join(w.folder(), "backup.db")
	must(0, r.BackUp(w.Context(), path, func(float64) {}))
	return path
}

func (w *world) merge(into *Records, paths ...string) {
	for _, path := range paths {
		if report := must(into.Import(w.Context(), []string{path}, nil)); report.Backups != 1 {
			w.Fatalf("got %+v", report)
		}
	}
}

// kill ends both windows with no chance to fold the log into the file.
func (w *world) kill(m *machine) {
	left := w.folder()
	for _, name := range []string{store.FileName, store.FileName + "-wal"} {
		must(0, os.WriteFile(filepath.Join(left, name), must(os.ReadFile(filepath.Join(m.dir, name))), 0o600))
	}
	m.dir = left
	for i, win := range m.windows {
		must(0, win.Close())
		m.windows[i] = w.open(m)
	}
}

func (w *world) step() {
	m, side := w.machines[w.number(len(w.machines))], w.number(2)
	win := m.windows[side]
	w.now = w.now.Add([]time.Duration{time.Second, time.Minute, time.Minute, 5 * time.Hour}[w.number(4)])
	now := w.now.In(m.zone)
	today := now.Format(time.DateOnly)
	switch choice := w.number(24); {
	case choice < 8:
		w.play(m, win, today)
	case choice < 14:
		w.solve(win, now, today)
	case choice == 14:
		for range 1 + 30*w.number(3) { // Enough to be cached.
			solved := min(len(w.deeds)%4, 1)
			w.now = w.now.Add(time.Millisecond)
			w.skill.Note(1, solved, time.Second, w.now)
			win.Learning.NoteDrill(solver.OneOne, solved == 1, time.Second, w.now)
		}
		win.Learning.Skills()
	case choice == 15:
		rush, chapter := &Rush{Score: w.number(30)}, fmt.Sprint(w.number(3))
		w.bestRush, w.steps[chapter] = max(w.bestRush, rush.Score), true
		win.Learning.SaveRush(rush)
		win.Learning.FinishStep(chapter, coach.LessonStep)
	case choice == 16:
		m.zone = time.FixedZone("", 3600*(w.number(24)-11))
	case choice == 17:
		w.kill(m)
	case choice < 20:
		must(0, win.Close())
		m.windows[side] = w.open(m)
	case choice < 22:
		w.backups = append(w.backups, w.backUp(w.machines[w.number(len(w.machines))].windows[0].Records))
		w.merge(win.Records, w.backups[len(w.backups)-1])
	case len(w.backups) > 0:
		w.merge(win.Records, w.backups[w.number(len(w.backups))])
	}
	must(0, m.windows[side].db.Flush())
}

// wantedGames gives each game's first ending, and its rank by all that was done before that on any machine.
func (w *world) wantedGames() (results []string, unfinished []int64) {
	for i, begun := range w.deeds {
		if begun.what != "begun" {
			continue
		}
		spoils := func(d deed) bool {
			isSameDay := d.day != "" && d.day == begun.day
			return d.game == begun.game && (d.what == "helped" || d.what == "shown") || d.game != begun.game && isSameDay
		}
		end := slices.IndexFunc(w.deeds, func(d deed) bool { return d.what == "ended" && d.game == begun.game })
		if end < 0 {
			unfinished = append(unfinished, begun.game)
			continue
		}
		isAssisted := slices.ContainsFunc(w.deeds[:end], spoils)
		isHelped := isAssisted && !slices.ContainsFunc(w.deeds[:i], spoils)
		results = append(results, fmt.Sprintln(w.deeds[end].at.UnixMilli(), begun.game, w.deeds[end].outcome, isAssisted, isHelped))
	}
	slices.Sort(results)
	return results, unfinished
}

// check compares records that have had everything merged into them with the diary, and returns the rest of what they show.
func (w *world) check(r *Records) string {
	var results []string
	must(0, r.db.EachGame(history.Filter{}, func(result history.Result, replay *history.Game) error {
		results = append(results, fmt.Sprintln(result.Ended.UnixMilli(), replay.ID, result.Outcome, result.Assisted, result.Helped))
		return nil
	}))
	if want, _ := w.wantedGames(); !slices.Equal(results, want) {
		w.Fatalf("the games are\n%v, want\n%v", results, want)
	}
	rating, isDecided := puzzles.FirstRating, make(map[string]bool)
	for _, try := range w.decisions {
		if fault := strings.TrimLeft(try.Marks, "c"); !isDecided[try.Code] && try.Rated && fault != "h" {
			rating = rating.After(try.Rating, fault == "")
		}
		isDecided[try.Code] = true
	}
	p := r.Learning.Progress()
	if p.Rating != rating || p.BestRush != w.bestRush || !slices.Equal(slices.Sorted(slices.Values(p.Done)), slices.Sorted(maps.Keys(w.steps))) {
		w.Fatalf("got %+v, want a rating of %v", p, rating)
	}
	w.skill.Drilled = w.skill.Seen
	if w.skill.Seen > 0 && fmt.Sprint(p.Skills) != fmt.Sprint([]coach.Skill{w.skill}) {
		w.Fatalf("the skills are %+v, want %+v", p.Skills, w.skill)
	}
	shown := fmt.Sprint(must(r.db.Totals()), p.Puzzles.Due(w.now))
	for _, try := range p.Puzzles.Waiting() {
		shown += fmt.Sprint(try.Code, try.Marks, try.Flags)
	}
	for name, day := range must(r.Month(w.now, "")).Days {
		if isKept := w.kept[name] || w.openedOnDay[name] && w.finished[name]; isKept != (day.Grade() >= Finished) {
			w.Fatalf("%s is %+v", name, day)
		}
	}
	for date := range 31 {
		name := time.Date(2027, 3, 1+date, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		shown += fmt.Sprint(p.Streak(name), p.Puzzles.OfDay(name).Marks())
	}
	return shown
}

// unfinishedIn resumes every game that waits.
func unfinishedIn(r *Records) (ids []int64, state string) {
	var games []*history.Game
	for g := r.Games.Resume(); g != nil; g = r.Games.Resume() {
		games = append(games, g)
	}
	slices.SortFunc(games, func(a, b *history.Game) int { return cmp.Compare(a.ID, b.ID) })
	for _, g := range games {
		ids, state = append(ids, g.ID), state+fmt.Sprint(g.Moves, g.Assisted, g.Helped)
	}
	return ids, state
}

func TestMachinesAndWindowsAgreeWithWhatThePlayerDid(t *testing.T) {
	root := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		w := &world{
			T: t, root: root, now: time.Date(2027, 3, 2, 20, 0, 0, 0, time.UTC), skill: coach.Skill{Pattern: solver.OneOne},
			openedOnDay: map[string]bool{}, finished: map[string]bool{}, kept: map[string]bool{}, steps: map[string]bool{},
		}
		for range 3 - w.number(3) {
			m := &machine{dir: w.folder(), zone: time.UTC}
			m.windows = [2]*window{w.open(m), w.open(m)}
			w.machines = append(w.machines, m)
		}
		for range 70 {
			w.step()
		}
		all := w.backups[:min(len(w.backups), 2)]
		for _, m := range w.machines {
			all = append(all, w.backUp(m.windows[0].Records))
			must(0, cmp.Or(m.windows[0].Close(), m.windows[1].Close()))
		}
		w.now = w.now.Add(time.Hour)
		var shown []string
		for _, m := range append(w.machines, &machine{dir: w.folder()}) {
			m.zone = time.FixedZone("", 3600*(w.number(24)-11))
			r := w.open(m).Records
			w.merge(r, rapid.Permutation(all).Draw(t, "order")...)
			before := w.check(r)
			w.merge(r, all[w.number(len(all))])
			ids, games := unfinishedIn(r)
			if _, want := w.wantedGames(); w.check(r) != before || !slices.Equal(ids, want) {
				t.Fatalf("a repeat changed the records, or the unfinished games are %v and not %v", ids, want)
			}
			shown = append(shown, before+games)
			must(0, r.Close())
		}
		if len(slices.Compact(shown)) != 1 {
			t.Fatalf("the machines differ:\n%s", strings.Join(shown, "\n"))
		}
	})
}
