package archive

import (
	"slices"

	"minesweeper/game"
	"minesweeper/internal/formats"
	"minesweeper/internal/formats/replay"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

var outcomes = map[game.Status]history.Outcome{game.Won: history.Won, game.Lost: history.Lost, game.Playing: history.Abandoned}

// entry is a replay, and its game or why it has none.
type entry struct {
	file, player          string
	isReplay, isStrangers bool
	finished              history.Finished
	err                   error
}

func readEntry(s source, players []string) entry {
	doc, err := readReplay(s)
	if err != nil {
		return entry{file: s.name, err: err}
	}
	e := entry{file: s.name, player: doc.Replay.Player, isReplay: true}
	if e.isStrangers = len(players) > 0 && !slices.Contains(players, e.player); !e.isStrangers {
		e.finished, e.err = gameOf(doc, s)
	}
	return e
}

func readReplay(s source) (*formats.Document, error) {
	file, err := s.open()
	if err != nil {
		return nil, withoutName(err)
	}
	defer func() { _ = file.Close() }() // It was only read.
	doc, err := formats.Read(file, s.name)
	if err != nil {
		return nil, withoutName(err)
	}
	if doc.Replay == nil {
		return nil, text.Error("import.not_a_replay")
	}
	return doc, nil
}

func gameOf(doc *formats.Document, s source) (history.Finished, error) {
	r := replay.Perform(doc)
	if r.Game.Status() == game.Ready {
		return history.Finished{}, text.Error("import.not_started")
	}
	if r.Ended.IsZero() { // The nearest thing to its date is when it was saved.
		r.Ended = s.modified
	}
	if s.isInSet {
		// Metasweeper marks only wins as fair and official. The losses of a sitting belong on the same board, and count as much.
		r.Official = true
		if r.Game.Status() != game.Won && r.Aids == formats.AidsUnknown {
			r.Aids = formats.AidsNone
		}
	}
	finished := finishedOf(r)
	finished.IsFromSet = s.isInSet
	return finished, nil
}

// withoutName takes off the path that the reader puts before its errors.
func withoutName(err error) error {
	if named, ok := err.(interface{ Unwrap() []error }); ok && len(named.Unwrap()) > 0 {
		return named.Unwrap()[0]
	}
	return err
}

func finishedOf(r *formats.Recording) history.Finished {
	g := r.Game
	start := replay.FirstOpened(g)
	done, total := g.BBBV()
	return history.Finished{
		Game: history.Game{
			Board: history.Board{Dealing: dealingOf(r, start)}, Start: start, Layout: g.Layout(),
			Moves: g.Moves(), Path: r.Path, Time: r.Time, Assisted: !r.Fair(), Paused: r.Paused,
		},
		Outcome: outcomes[g.Status()],
		Figures: history.Figures{Time: r.Time, BBBV: total, BBBVDone: done, Clicks: g.Clicks().Total()},
		Ended:   r.Ended,
	}
}

// dealingOf chooses the board that a game is ranked on. Only our own files name their rule for the first click.
// The ranking programs make that click safe and no more; for the rest, it is the kindest rule that fits.
func dealingOf(r *formats.Recording, start int) game.Dealing {
	if dealing, isKnown := history.ParseDealing(r.Game.Size(), r.Dealt); isKnown && dealing.Validate() == nil {
		return dealing
	}
	dealing := game.Dealing{Size: r.Game.Size(), Guesses: r.Guesses}
	switch {
	case r.NoGuess:
		dealing.Grade = game.AnyGrade
	case start == game.Outside:
		dealing.FirstClick = game.FirstAnywhere
	case r.Official || r.Game.Layout().Number(start) > 0:
		dealing.FirstClick = game.FirstSafe
	}
	return dealing
}
