package play

import (
	"context"
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/internal/formats"
	"minesweeper/internal/replay"
	"minesweeper/internal/route"
	"minesweeper/internal/text"
)

// viewer is the mode that plays back a recorded game.
type viewer struct {
	stage
	player  *replay.Player
	dealing game.Dealing
	// caption is what is said of a route, which has no moves to judge.
	caption string

	// The replay's time is from, plus the clock's reading times the speed.
	clock clock
	from  time.Duration
	speed int // an index into Speeds

	review viewerReview
}

// Speeds returns how many times as fast as life a replay can play.
func Speeds() []float64 { return []float64{0.25, 0.5, 1, 2, 4, 8} }

// Playback is the state of a replay's controls.
type Playback struct {
	At, Duration time.Duration
	Playing      bool
	// Speed is an index into [Speeds].
	Speed int
	// Moments are marked along the slider.
	Moments []Moment
	// Trail is the pointer's latest places, if they were recorded.
	Trail []game.Point
}

func newViewer(s *Session, r *formats.Recording, dealing game.Dealing) *viewer {
	s.live.assistIfMines(r.Game.Layout())
	v := &viewer{player: replay.NewPlayer(r), dealing: dealing, clock: clock{now: s.host.Now}, speed: slices.Index(Speeds(), 1)}
	v.setUp(s, v)
	return v
}

// watch shows a replay. The purpose is Review, Retry, or "" to play it.
func (s *Session) watch(r *formats.Recording, dealing game.Dealing, purpose Command) {
	v := newViewer(s, r, dealing)
	v.review.purpose = purpose
	s.visit(v)
}

// watchRoute plays the fewest clicks that clear a layout.
func (s *Session) watchRoute(layout *game.Layout) {
	s.openSoon(func(ctx context.Context) func() {
		best, err := route.Fewest(ctx, layout, route.DefaultLimit)
		if err != nil {
			return nil // It was cancelled.
		}
		recording := replay.OfRoute(layout, best.Moves)
		return func() {
			v := newViewer(s, recording, game.Dealing{Size: layout.Size(), FirstClick: game.FirstAnywhere})
			v.caption = text.Get("viewer.route_inexact", "Count", len(best.Moves))
			if best.Exact {
				v.caption = text.Get("viewer.route", "Count", len(best.Moves))
			}
			s.enter(v)
		}
	})
}

func (v *viewer) game() *game.Game            { return v.player.Game() }
func (v *viewer) Size() game.Size             { return v.game().Size() }
func (v *viewer) Tile(cell int) game.Tile     { return v.game().Tile(cell) }
func (v *viewer) position() *formats.Position { return formats.PositionOf(v.game()) }
func (v *viewer) hasOdds() bool               { return !v.game().Status().Over() }

func (v *viewer) contents(formats.Kind) (formats.Contents, error) {
	r := v.player.Recording()
	return formats.Contents{Layout: r.Game.Layout(), Start: replay.FirstOpened(r.Game), Position: v.position(), Recording: r}, nil
}

func (v *viewer) arrive() {
	if v.review.report != nil { // The player is back from a retry.
		v.showSummary()
		return
	}
	v.session.announce(text.Sentences(text.Get("viewer.opened", "Board", text.Size(v.Size())), v.caption))
	v.clock.run(v.review.purpose == "")
	if v.caption == "" {
		v.startReview()
	}
}

func (v *viewer) lookAway() { v.clock.run(false) }

func (v *viewer) reword() {
	if v.review.report != nil {
		v.review.sheet = v.newSheet()
	}
	v.showMove()
}

func (v *viewer) action(command Command) func() {
	s, over := v.session, v.game().Status().Over()
	switch command {
	case Pause:
		return v.togglePlaying
	case Back, Next:
		if v.advice.pages() > 1 {
			return v.advice.action(command)
		}
		return func() { v.step(map[Command]int{Back: -1, Next: 1}[command]) }
	case Escape:
		if v.advice.isShown() {
			return v.showMove
		}
	case Restart:
		return func() { s.restart(v.Size()) }
	case Hint:
		return when(!over, v.stopped(func() { v.advice.giveHint(v.cursor) }))
	case Why:
		return when(!over, v.stopped(v.advice.askWhy))
	case Odds:
		return v.advice.toggleOdds
	case WatchRoute:
		return func() { s.watchRoute(v.game().Layout()) }
	case Review, Retry, ShowProof, DrillPattern:
		if v.caption == "" {
			return v.reviewAction(command)
		}
	case PlayFromHere:
		return when(!over, v.stopped(func() { s.afterAskingToAbandon(v.playFromHere) }))
	}
	return v.stage.action(command)
}

// stopped returns an action that first stops the playback, which must not run on behind it.
func (v *viewer) stopped(action func()) func() {
	return func() {
		v.clock.run(false)
		action()
	}
}

// playFromHere continues the replay's game from the move on show, as an assisted one.
func (v *viewer) playFromHere() {
	s, shown := v.session, v.game()
	g := s.knownGame(v.dealing, shown.Layout(), replay.FirstOpened(v.player.Recording().Game))
	for _, move := range v.player.Recording().Game.Moves()[:v.player.Index()] {
		g.game.Apply(move)
	}
	g.inherited = v.player.Index()
	s.start(g)
	if shown.Status() == game.Playing {
		g.clock.stopAt(v.time().Truncate(time.Millisecond))
		g.clock.run(true)
		g.abandonForGood()
	}
	g.save()
	s.Tell(text.Get("viewer.playing_on"))
}

func (v *viewer) frame() Frame {
	const trail = 400 * time.Millisecond
	f, at := frameOf(v.game(), v.dealing), v.time()
	f.Clock, f.Traits = at, append(f.Traits, text.Get("game.trait.replay"))
	f.Playback = &Playback{
		At: at, Duration: v.player.Duration(), Playing: v.clock.running, Speed: v.speed, Trail: v.player.Trail(at, trail),
	}
	if v.player.Index() == v.player.Len() {
		f.Figures = figuresOf(v.player.Counters(at))
	}
	f.Message.Text = v.caption
	if v.caption == "" {
		v.describeReview(&f)
	}
	if v.session.Settings().Counters {
		f.Counters = replay.Readings(v.player.Counters(at), false)
	}
	if !v.game().Status().Over() && !v.advice.isShown() {
		f.Offers = append(f.Offers, offer(PlayFromHere, "offer.play_from_here"))
	}
	if v.clock.running {
		f.tickWithin(playbackInterval)
	}
	return f
}

// decorate shows the cursor on the latest move, where there is no pointer to follow.
func (v *viewer) decorate(look Look, cell int) Look {
	if cell == v.cursor && v.game().CanUndo() && len(v.player.Recording().Path) == 0 {
		look.Cursor = true
	}
	look.Calm = isCalm(v.game(), look.Tile)
	return look
}
