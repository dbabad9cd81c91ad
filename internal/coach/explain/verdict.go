package explain

import (
	"context"
	"errors"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/text"
)

// NoProof is the advice on a position with no cell proved safe. The guess is nil if only mines are left.
func NoProof(size game.Size, guess *solver.Guess, exact bool) Words {
	if guess == nil {
		return Plain(text.Get("hint.guess.nothing_left"))
	}
	return Plain(NoSafeCell(exact)).Then(Guess(size, *guess, exact))
}

// NoSafeCell says that there is no hint, and gives no guess away.
func NoSafeCell(exact bool) string {
	if exact {
		return text.Get("hint.guess.no_safe_move")
	}
	return text.Get("hint.guess.gave_up")
}

// Guess says which cell to try, at what risk, and why. The board has to mark the cell.
func Guess(size game.Size, guess solver.Guess, exact bool) Words {
	reason := text.Get("hint.guess.safest")
	switch {
	case guess.Reason == solver.CoinToss:
		reason = text.Get("hint.guess.coin_toss")
	case guess.Reason == solver.Endgame:
		reason = text.Get("hint.guess.endgame", "Chance", text.Percent(guess.WinChance))
	case guess.Reason == solver.Foresight:
		reason = text.Get("hint.guess.foresight")
	case !exact:
		reason = text.Get("hint.guess.estimated")
	}
	risk, place := text.Percent(guess.Risk), text.Place(size, guess.Cell)
	best := Words{text.Get("hint.guess.best_shown", "Risk", risk), text.Get("hint.guess.best", "Place", place, "Risk", risk)}
	return best.Then(Plain(reason))
}

// Verdict says what a move risked, and whether it had to. The board has to mark the evidence.
func Verdict(size game.Size, v game.Verdict) Words {
	risk := text.Percent(v.Risk)
	switch v.Kind {
	case game.Proved:
		return Plain(text.Get("verdict.proved"))
	case game.BlindStart:
		if v.Risk == 1 {
			return Plain(text.Get("verdict.blind_mine"))
		}
		return Plain(text.Get("verdict.blind_start", "Risk", risk))
	case game.ForcedGuess:
		if v.IsEarly {
			return earlyGuess(size, v)
		}
		return forcedGuess(size, v)
	case game.Avoidable:
		return Words{text.Get("verdict.avoidable_shown", "Risk", risk), text.Get("verdict.avoidable", "Place", text.Place(size, v.Evidence), "Risk", risk)}
	case game.KnownMine:
		if len(v.Clues) == 0 {
			return Plain(text.Get("verdict.known_mine"))
		}
		return Words{text.Get("verdict.shown_mine_shown", "Count", len(v.Clues)), text.Get("verdict.shown_mine", "Count", len(v.Clues), "Place", text.Place(size, v.Clues[0]))}
	case game.WrongChord:
		return Words{text.Get("verdict.wrong_chord_shown"), text.Get("verdict.wrong_chord", "Place", text.Place(size, v.Evidence))}
	}
	return Plain(text.Get("verdict.too_hard"))
}

func earlyGuess(size game.Size, v game.Verdict) Words {
	early := Plain(text.Get("verdict.early", "Risk", text.Percent(v.LaterRisk)))
	if v.Good {
		return early.Then(Plain(text.Get("verdict.good")))
	}
	lowest, place := text.Percent(v.LowestRisk), text.Place(size, v.Evidence)
	return early.Then(Words{text.Get("verdict.safer_shown", "Risk", lowest), text.Get("verdict.safer", "Place", place, "Risk", lowest)})
}

func forcedGuess(size game.Size, v game.Verdict) Words {
	risk, lowest := text.Percent(v.Risk), text.Percent(v.LowestRisk)
	opening, rating := text.Get("verdict.forced", "Risk", risk, "Lowest", lowest), "verdict.good_for_later"
	if v.IsCoinToss() {
		opening = text.Get("verdict.coin_toss")
	}
	switch {
	case v.IsSpared:
		return Plain(text.Get("verdict.spared"))
	case !v.Good && !v.IsCoinToss():
		return Plain(opening).Then(betterGuess(size, v))
	case lowest == risk:
		rating = "verdict.good"
	case v.IsCoinToss():
		rating = "verdict.good_whenever"
	case v.Best.Reason == solver.Endgame:
		rating = "verdict.good_to_win"
	case v.Best.Reason == solver.Safest || game.IsNearlyAsSafe(v.Risk, v.LowestRisk):
		rating = "verdict.good_and_close"
	}
	return Plain(text.Sentences(opening, text.Get(rating)))
}

// betterGuess names the best guess, and says why it was better unless its risk shows that.
func betterGuess(size game.Size, v game.Verdict) Words {
	best, place := text.Percent(v.Best.Risk), text.Place(size, v.Evidence)
	words := Words{text.Get("verdict.best_was_shown", "Risk", best), text.Get("verdict.best_was", "Place", place, "Risk", best)}
	switch {
	case best != text.Percent(v.Risk) && v.Best.Risk < v.Risk:
		return words
	case v.Best.Reason == solver.Endgame:
		return words.Then(Plain(text.Get("verdict.best_wins_more")))
	}
	return words.Then(Plain(text.Get("verdict.best_tells_more")))
}

// Loss returns the proof behind a verdict, from the flags that the player had: why the cell was a mine,
// why another was safe, or why a flag was wrong. It is nil if the verdict rests on no proof.
func Loss(ctx context.Context, trial game.Trial, v game.Verdict) (*Explanation, error) {
	var cells []int
	switch v.Kind {
	case game.KnownMine:
		cells = []int{v.Cell}
	case game.Avoidable:
		cells = []int{v.Evidence}
	case game.WrongChord:
		cells = []int{v.Evidence, v.Cell}
	}
	for _, cell := range cells {
		hint, err := solver.FindReason(ctx, trial.Position(), trial.Flags(), cell, solver.DefaultLimit)
		if err == nil {
			return Answer(ctx, classic(trial.Position()), trial.Flags(), hint)
		}
		if !errors.Is(err, solver.ErrUncertain) {
			return nil, err
		}
	}
	return nil, nil
}
