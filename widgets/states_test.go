//go:build cgo

package widgets

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/dev/storetest"
	"minesweeper/internal/dev/xtest"
	"minesweeper/internal/play"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

var (
	shotsDir      = flag.String("shots", "", "the folder to save a screenshot of every state in")
	shotsSkin     = flag.String("skin", "light", "the skin of the screenshots")
	shotsLanguage = flag.String("lang", "en", "their language")
	shotsSize     = flag.String("size", "default", `their window: "default", "maximised" or WIDTHxHEIGHT`)
)

// TestScreenshots is the development command behind "make screenshots".
func TestScreenshots(t *testing.T) {
	if *shotsDir == "" {
		t.Skip("it needs -shots")
	}
	if err := os.MkdirAll(*shotsDir, 0o755); err != nil {
		t.Fatal(err)
	}
	tour(t, *shotsSkin, *shotsLanguage, *shotsSize, func(p *player, state string) {
		picture := p.front().Grab()
		defer picture.Delete()
		if !picture.Save(filepath.Join(*shotsDir, state+".png")) {
			t.Errorf("%s could not be saved", state)
		}
	})
}

func TestNoLabelIsClippedInAnyState(t *testing.T) {
	for i, language := range text.Languages() {
		skin, size := style.Skins[i%len(style.Skins)].Name, []string{"1008x556", "default"}[i%2]
		t.Run(language, func(t *testing.T) {
			tour(t, skin, language, size, func(p *player, state string) {
				for _, fault := range clipped(p.front()) {
					t.Errorf("%s, %s, %s: %s", skin, size, state, fault)
				}
			})
		})
	}
}

// clipped describes the labels that have less room than their words need, or that stick out of the side of their parent.
func clipped(under *qt.QWidget) (faults []string) {
	for _, child := range under.Children() {
		if !child.IsVisible() {
			continue
		}
		faults = append(faults, clipped(child)...)
		if !under.Inherits("QDialog") && child.Inherits("QDialog") {
			continue
		}
		if label := child.AsLabel(); label != nil && strings.TrimSpace(label.Text()) != "" {
			need := label.TextRect(label.AccessibleName(), label.Width())
			if need.Width > label.Width()+1 || label.HeightForWidth(label.Width()) > label.Height()+1 { // A scale of 1.5 rounds by a pixel.
				faults = append(faults, fmt.Sprintf("%q has %dx%d", label.AccessibleName(), label.Width(), label.Height()))
			}
		}
		if child.X()+child.Width() > under.Width()+1 && child.Texts() != "" {
			faults = append(faults, fmt.Sprintf("%q sticks out", child.Texts()))
		}
	}
	return faults
}

// guide leads a window through its states.
type guide struct {
	*player
	visit func(p *player, state string)
	count int
	// lastWords are those of the last state that was visited.
	lastWords string
	// now is the session's clock, which only the guide's moves advance.
	now    time.Time
	random *rand.Rand
}

// tour calls visit, on Qt's thread, in every state of the window.
func tour(t *testing.T, skin, language, size string, visit func(p *player, state string)) {
	defer text.Use(text.English)
	options := onBoard(16, 16, 50)
	options.DataDir, options.Seed = t.TempDir(), nil
	g := &guide{visit: visit, now: time.Date(2027, 3, 6, 21, 14, 0, 0, time.Local), random: rand.New(rand.NewPCG(7, 7))}
	g.player = openWindow(t, options, func(host *play.Host) {
		host.Seed, host.Now = rand.New(rand.NewPCG(3, 3)).Uint64, func() time.Time { return g.now }
	})
	g.change(func(s *mode.Settings) { s.Theme, s.Language, s.NoMotion = skin, language, true })
	g.resize(size)
	g.look("first-launch")
	if err := storetest.Fill(options.DataDir, 300); err != nil {
		t.Fatal(err)
	}
	g.tourGame()
	g.tourReview()
	g.tourSpeed()
	g.tourLearning()
	g.tourPuzzles()
	g.tourStudy()
	g.tourDialogs()
	g.act(func() { g.session.Do(mode.Play{Dealing: game.Dealing{Size: game.Presets()[4].Size}, Keep: true}) })
	g.resize(size)
	g.open(255)
	g.do(frame.GiveHint)
	g.look("expert")
	g.do(frame.TogglePanel)
	g.look("no-panel")
}

func (g *guide) resize(size string) {
	var width, height int
	if _, err := fmt.Sscanf(size, "%dx%d", &width, &height); err == nil {
		ui(func() { g.Resize(width, height) })
	} else if size == "maximised" {
		ui(g.ShowMaximized)
		g.expect("a maximised window", func() bool { return g.Width() == 1920 })
	}
}

func (g *guide) settle() {
	g.awaitQueries()
	g.expect("no work under way", func() bool { return !g.session.Frame().Status.Busy })
}

func (g *guide) act(action func()) {
	ui(func() { g.run(action) })
	g.settle()
}

func (g *guide) do(commands ...frame.Command) {
	for _, command := range commands {
		ui(func() { g.menus.run(command) })
		g.settle()
	}
}

func (g *guide) open(cells ...int) {
	for _, cell := range cells {
		g.act(func() {
			g.session.Controls.Press(input.Left, cell, input.Modifiers{})
			g.session.Controls.Release(input.Left, cell)
		})
	}
}

// look waits until the words stand still. Qt lays new labels out in several turns, so it gives clipped ones a while to come right.
func (g *guide) look(state string) {
	const layoutTime = 3 * time.Second
	g.count++
	g.lastWords = ""
	began := time.Now()
	xtest.Until(func() bool {
		g.awaitQueries()
		return read(func() bool {
			before := g.lastWords
			g.lastWords = g.message()
			isSettled := g.lastWords == before && (len(clipped(g.front())) == 0 || time.Since(began) > layoutTime)
			if isSettled {
				g.visit(g.player, fmt.Sprintf("%02d-%s", g.count, state))
			}
			return isSettled
		})
	})
}

// playOn opens proved cells and flags proved mines. It stops, and reports true, at a position of some level in the middle of the game.
func (g *guide) playOn(level int) bool {
	defer g.settle()
	for played := read(g.session.Game); read(played.Status) == game.Playing; {
		hint, err := solver.FindHint(g.Context(), read(played.Position), nil, 0, solver.DefaultLimit)
		if score := read(played.Score); err != nil || hint.Level == level && score > 60 && score < 190 {
			return true
		}
		ui(func() {
			g.now = g.now.Add(time.Duration(hint.Level*hint.Level*(200+g.random.IntN(600))) * time.Millisecond)
			for _, step := range hint.Steps {
				for _, mine := range step.Mines {
					if played.Tile(mine) == game.Covered {
						g.session.Controls.Press(input.Right, mine, input.Modifiers{})
						g.session.Controls.Release(input.Right, mine)
					}
				}
			}
			g.session.Controls.Press(input.Left, hint.Cell, input.Modifiers{})
			g.run(func() { g.session.Controls.Release(input.Left, hint.Cell) })
		})
	}
	return false
}

// reach plays games until one has a position of some level.
func (g *guide) reach(level int) {
	for !g.playOn(level) {
		g.do(frame.Restart)
		g.open(136)
	}
}

func (g *guide) tourGame() {
	g.act(func() {
		g.session.Do(mode.Play{Dealing: game.Dealing{Size: game.Presets()[3].Size, Grade: game.Hard}, Keep: true})
	})
	g.open(136)
	g.playOn(0)
	g.do(frame.Restart)
	g.look("today")
	g.open(136)
	g.playOn(0)
	g.look("win")
	g.tourSitting()
	g.reach(2)
	g.look("playing")
	g.do(frame.Pause)
	g.look("paused")
	g.do(frame.Pause, frame.Nudge)
	g.look("nudge")
	g.do(frame.GiveHint)
	g.look("hint")
	g.do(frame.Escape, frame.ShowOdds, frame.Counters)
	g.look("odds-and-counters")
	g.do(frame.ShowOdds, frame.Counters)
	g.reach(3)
	g.do(frame.GiveHint, frame.Next)
	g.look("chain")
	g.do(frame.Escape, frame.Why)
	g.look("why")
	g.do(frame.Escape)
	g.open(read(func() []int { return g.session.Game().Layout().Mines() })...)
	g.look("loss")
}

// tourSitting ends on a game under way.
func (g *guide) tourSitting() {
	g.do(frame.Restart)
	g.open(136)
	g.playOn(0)
	g.look("new-record")
	g.reach(2)
	g.open(read(func() []int { return g.session.Game().Layout().Mines() })...)
	g.do(frame.Restart)
	g.look("sitting")
	g.open(136)
}

func (g *guide) tourReview() {
	g.do(frame.ReviewGame)
	g.look("review")
	g.do(frame.Retry)
	g.look("retry")
	g.do(frame.Return)
}

func (g *guide) tourLearning() {
	g.do(frame.ShowLearn)
	g.look("path")
	g.act(func() { g.session.Frame().Panel.(*frame.Path).Chapters[0].Do() })
	g.look("lesson")
	g.do(frame.Practise)
	g.look("drill")
	g.do(frame.GiveHint, frame.GiveHint)
	g.look("drill-solved")
	g.do(frame.Return)
}

// answer opens a safe cell of a puzzle, and lets the easy moves play.
func (g *guide) answer() {
	cell := g.safeOnShow()[0]
	ui(func() {
		g.session.Controls.Press(input.Left, cell, input.Modifiers{})
		g.run(func() { g.session.Controls.Release(input.Left, cell) })
	})
	g.awaitEasyMoves()
}

func (g *guide) awaitEasyMoves() {
	g.expect("the easy moves", func() bool {
		g.now = g.now.Add(time.Second)
		g.run(g.session.Tick)
		return !g.session.Frame().Status.Busy
	})
}

func (g *guide) tourPuzzles() {
	g.do(frame.Puzzles)
	g.look("puzzle")
	g.open(g.unprovedOnShow())
	g.look("puzzle-missed")
	g.do(frame.Escape)
	for read(func() bool { return g.session.Can(frame.GiveHint) }) {
		g.answer()
	}
	g.look("puzzle-done")
	g.act(func() { g.session.Frame().Panel.(*frame.Task).Ideas[0].Show() })
	g.look("puzzle-idea")
	g.tourRules()
	g.do(frame.Rush)
	g.look("rush")
	g.answer()
	g.open(g.unprovedOnShow())
	g.act(func() {
		g.now = g.now.Add(time.Hour)
		g.session.Tick()
	})
	g.look("rush-over")
	g.do(frame.Return)
}

func (g *guide) tourRules() {
	g.do(frame.DailyPuzzle)
	g.look("rules-unmet")
	book := puzzles.Book()
	g.act(func() { g.session.Do(mode.OpenPuzzle{Code: book[5].Codes[0]}) })
	g.look("book-first")
	for read(func() bool { return g.session.Can(frame.GiveHint) }) {
		g.do(frame.GiveHint)
		ui(func() { g.menus.run(frame.GiveHint) })
		g.awaitEasyMoves()
	}
	g.look("book-done")
	for _, set := range book[7:] {
		g.act(func() { g.session.Do(mode.OpenPuzzle{Code: set.Codes[8]}) })
		g.do(frame.GiveHint)
		g.look("rules-" + strings.ReplaceAll(set.Rules.String(), ",", "-"))
	}
	g.do(frame.Escape, frame.GroupTool)
	g.open(g.coveredOnShow()[0])
	g.look("notes-group")
	g.do(frame.SupposeTool, frame.CountDown)
	g.open(g.coveredOnShow()...)
	g.look("notes-suppose")
	g.do(frame.Escape, frame.CountDown, frame.ShowBook)
	g.look("book")
}

func (g *guide) coveredOnShow() (cells []int) {
	for cell := range read(g.session.Size).Cells() {
		if read(func() game.Tile { return g.session.Look(cell).Tile }) == game.Covered && len(cells) < 8 {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (g *guide) tourStudy() {
	g.do(frame.Undo, frame.StudyBoard)
	g.look("study")
	g.tourDialog(frame.EditShape)
	for _, shown := range [][2]string{
		{"study-assumed", "HH200002H\nHH200002H\n221000011\n000000000\n111011100\n1H101H100\n111011100\n122100011\n1HH10001H"},
		{"study-part", "2F101HH\n211012H\n100001H\n211112H\nHHHHHHH"},
	} {
		before := read(g.session.Size)
		g.act(func() { g.session.Files.OpenPasted([]byte(shown[1])) })
		g.expect("the position", func() bool { return g.session.Size() != before && !g.session.Frame().Status.Busy })
		g.look(shown[0])
	}
	g.act(func() { g.session.Files.OpenPasted(blankPicture()) })
	g.expect("a picture to frame", func() bool { return g.session.Can(frame.FrameBoard) })
	g.do(frame.FrameBoard)
	g.expectWindow(text.Get("frame.title"))
	g.look("frame-board")
	ui(func() { g.front().Close() })
	g.do(frame.Return)
}

func (g *guide) tourDialogs() {
	for _, command := range []frame.Command{frame.NewGame, frame.ShowCalendar, "preferences", "how_to_play", "about"} {
		g.tourDialog(command)
	}
	g.do(frame.ShowProgress)
	g.press(text.Get("career.record.speed"))
	g.expectMessage(text.Get("career.key"))
	g.look("progress-record")
	ui(func() { g.front().Close() })
	g.do(frame.ShowProgress)
	for _, page := range []string{"overview", "games", "patterns"} {
		g.look("progress-" + page)
		g.expectWindow(text.Get("progress.title"))
		desktop.Keys("Right")
		g.expect("the next page", func() bool { return page == "patterns" || !strings.Contains(g.message(), g.lastWords) })
	}
	ui(func() { g.front().Close() })
}

func (g *guide) tourDialog(command frame.Command) {
	g.do(command)
	g.look(strings.ReplaceAll(string(command), "_", "-"))
	ui(func() { g.front().Close() })
}
