package live

import (
	"cmp"
	"time"

	"github.com/sirupsen/logrus"

	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/formats/replay"
	"minesweeper/internal/play/advice"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

// A game that is replaced stays a running one until the next game's first click. Until then, Undo brings it back.

// Start begins a game whose mines are laid at its first click.
func (m *Mode) Start(dealing game.Dealing) { m.start(undealt(dealing, history.OriginDealt, m.Seed())) }

func (m *Mode) restart() {
	if m.match.waste != nil {
		m.StartCounted()
	} else {
		m.Start(m.NextDealing())
	}
}

// StartSeeded is Start for a seed of the player's choice.
func (m *Mode) StartSeeded(dealing game.Dealing, seed uint64) {
	m.start(undealt(dealing, history.OriginSeeded, seed))
}

func undealt(dealing game.Dealing, origin history.Origin, seed uint64) history.Game {
	return history.Game{Board: history.Board{Dealing: dealing}, Origin: origin, Chosen: dealing, Start: game.Outside, Seed: seed}
}

// StartFromFile begins a game on a layout. Its first cell may be game.Outside.
func (m *Mode) StartFromFile(layout *game.Layout, start int) {
	m.start(onLayout(mode.FixedLayoutDealing(layout.Size()), history.OriginFile, layout, start))
}

// StartChapter begins the board that ends a chapter of the path.
func (m *Mode) StartChapter(chapter string, board coach.ChapterBoard) {
	record := undealt(board.Dealing, history.OriginDealt, m.Seed())
	if board.Layout != nil {
		record.Layout, record.Start = board.Layout, board.Start
	}
	record.Chapter, m.past.hasWonChapter = chapter, false
	m.start(record)
	m.Out.Tell(text.Get("path.board_begun"))
}

func (m *Mode) startAgain() {
	g := m.match
	m.start(onLayout(g.record.Dealing, history.OriginAgain, g.game.Layout(), g.record.Start))
}

func onLayout(dealing game.Dealing, origin history.Origin, layout *game.Layout, start int) history.Game {
	dealing.Guesses = game.ByLuck // Its mines stay where they are.
	return history.Game{Board: history.Board{Dealing: dealing}, Origin: origin, Layout: layout, Start: start}
}

// PlayOn continues a replay's game after some of its moves.
func (m *Mode) PlayOn(r mode.Replay, moves int, at time.Duration) {
	record := onLayout(r.Dealing, history.OriginAgain, r.Game.Layout(), replay.FirstOpened(r.Game))
	record.Moves = r.Game.Moves()[:moves]
	m.start(record)
	g := m.match
	g.inherited = moves
	if g.game.Status() == game.Playing {
		g.clock.StopAt(at.Truncate(time.Millisecond))
		g.resume()
		g.record.Paused = false
		m.abandonReplaced()
	}
	g.save()
	m.Out.Tell(text.Get("viewer.playing_on"))
}

// Resume takes over a saved game, paused.
func (m *Mode) Resume(saved *history.Game) {
	m.start(*saved)
	m.match.paused = true
	if last, ok := m.match.game.LastMove(); ok {
		m.Spotlight(last.Cell)
	}
}

// DealingAfter is what Restart should deal once a saved game has been resumed.
func DealingAfter(saved *history.Game, stored game.Dealing) game.Dealing {
	switch {
	case saved.Chosen.Size != game.Size{}:
		return saved.Chosen
	case saved.Origin == history.OriginDealt && saved.Ranked(): // It was saved in an earlier format.
		return saved.Dealing
	}
	return stored
}

// NextDealing is how Restart would deal.
func (m *Mode) NextDealing() game.Dealing {
	dealing := m.Settings().Dealing
	if m.match.record.Chapter != "" { // A learner is not to meet a guess unawares.
		return m.match.record.Chosen
	}
	if !m.match.record.Daily {
		dealing.Size = m.Size()
	}
	return dealing
}

func (m *Mode) start(record history.Game) {
	switch old := m.match; {
	case old == nil:
	case old.inProgress():
		old.pause()
		m.abandonReplaced()
		m.replaced = old
	default:
		old.forget()
	}
	m.Out.Announce(text.Get("game.new_game", "Board", text.Size(record.Size)))
	if old := m.match; old != nil && record.Origin == history.OriginDealt && record.Chosen == old.record.Chosen {
		record.Chapter = cmp.Or(record.Chapter, old.record.Chapter)
	}
	m.putOnBoard(newMatch(m.Env, record))
	logrus.WithFields(logrus.Fields{"board": record.Size, "first_click": record.FirstClick, "grade": record.Grade}).Debug("new game")
}

func (m *Mode) putOnBoard(g *match) {
	m.Work.Drop()
	m.SetBoard(g)
	m.match, m.ending, m.Cursor = g, nil, 0
	m.deal, m.easy, m.queued, m.missedAt = deal{}, easyMoves{}, nil, advice.Version{}
	m.Out.ClearNews()
	m.Out.Request(mode.GameBegun{})
}

func (m *Mode) bringBack() {
	old := m.replaced
	m.match.forget()
	m.replaced = nil
	m.putOnBoard(old)
	m.resume()
	m.Out.Tell(text.Get("game.brought_back"))
}

func (m *Mode) abandonReplaced() {
	if m.replaced != nil {
		isFirst := !m.replaced.record.Counted
		m.replaced.finish(history.Abandoned)
		if isFirst {
			m.past.noteEnd(m.replaced, history.Abandoned, nil)
		}
		m.replaced = nil
	}
}

// BeforeAbandoning asks the player if a game is in progress, and then replaces it.
func (m *Mode) BeforeAbandoning(replace func()) {
	if m.match.inProgress() {
		m.Out.Ask("question.abandon.", replace)
	} else {
		replace()
	}
}

// Close saves the game.
func (m *Mode) Close() {
	m.abandonReplaced()
	m.match.clock.Run(false)
	m.match.save()
}
