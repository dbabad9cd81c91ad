package cli

import (
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"minesweeper/game"
	"minesweeper/game/autoplay"
	"minesweeper/internal/text"
)

type autoplayJSON struct {
	sizeJSON
	FirstClick  string     `json:"first_click"`
	Grade       string     `json:"grade"`
	Guesses     string     `json:"guesses"`
	Start       cellJSON   `json:"start"`
	Seed        uint64     `json:"seed"`
	Games       int        `json:"games"`
	Wins        int        `json:"wins"`
	WinRate     float64    `json:"win_rate"`
	Interval95  [2]float64 `json:"interval95"`
	Seconds     float64    `json:"seconds"`
	Interrupted bool       `json:"interrupted"`
}

func (p *Program) autoplayCommand() *cobra.Command {
	const mostJobs = 1024
	var board boardFlags
	command := &cobra.Command{Use: "autoplay", Short: text.Get("autoplay.short"), Long: text.Get("autoplay.long"), Args: takes()}
	board.addCommon(command)
	board.addGuesses()
	board.addStart(text.Get("autoplay.flag.start"))
	games := command.Flags().Int("games", 1000, text.Get("autoplay.flag.games"))
	jobs := command.Flags().Int("jobs", 0, text.Get("autoplay.flag.jobs"))
	asJSON := addJSONFlag(command)
	command.RunE = func(*cobra.Command, []string) error {
		deal, err := board.deal()
		if !board.any("jobs") {
			*jobs = min(runtime.GOMAXPROCS(0), mostJobs)
		}
		switch {
		case err != nil:
			return err
		case *games < 1:
			return usageError{text.Error("autoplay.bad_games", "Value", *games)}
		case *jobs < 1 || *jobs > mostJobs:
			return usageError{text.Error("autoplay.bad_jobs", "Most", mostJobs, "Value", *jobs)}
		case deal.Start == game.Outside:
			deal.Start = autoplay.BestStart(deal.Size, deal.FirstClick)
		}
		report, err := p.autoplay(deal, *games, *jobs)
		if err != nil {
			return text.Worded(err)
		}
		if *asJSON {
			return p.writeJSON(report)
		}
		return p.print(report.toText(deal))
	}
	return command
}

func (p *Program) autoplay(deal deal, games, jobs int) (autoplayJSON, error) {
	ctx, stop := untilInterrupted()
	defer stop()
	bar := p.newProgress(text.Get("autoplay.progress"))
	defer bar.erase()
	began := time.Now()
	tally, err := autoplay.Run(ctx, deal.Dealing, deal.Start, deal.Seed, games, jobs, func(share float64) { bar.set(share, games) })
	low, high := tally.Interval95()
	return autoplayJSON{
		sizeJSON: sizeJSON(deal.Size), FirstClick: deal.FirstClick.String(), Grade: deal.Grade.String(), Guesses: deal.Guesses.String(),
		Start: toCellJSON(deal.Size, deal.Start), Seed: deal.Seed,
		Games: tally.Games, Wins: tally.Wins, WinRate: tally.Rate(), Interval95: [2]float64{low, high},
		Seconds: time.Since(began).Seconds(), Interrupted: tally.Games < games,
	}, err
}

func (r autoplayJSON) toText(deal deal) string {
	board := text.Series(append([]string{text.Size(deal.Size)}, text.Traits(deal.Dealing)...)...)
	lines := []string{text.Get("autoplay.board", "Board", board, "Rule", r.FirstClick, "Start", text.Place(deal.Size, deal.Start), "Seed", r.Seed)}
	if r.Interrupted {
		lines = append(lines, text.Get("autoplay.interrupted"))
	}
	low, high := text.Share(r.Interval95[0], 2), text.Share(r.Interval95[1], 2)
	speed := float64(r.Games) / max(r.Seconds, 1e-9)
	lines = append(lines,
		text.Get("autoplay.won", "Wins", r.Wins, "Count", r.Games, "Rate", text.Share(r.WinRate, 2), "Low", low, "High", high),
		text.Get("autoplay.speed", "Seconds", text.Decimal(r.Seconds, 1), "Speed", text.Decimal(speed, 0)))
	return strings.Join(lines, "\n") + "\n"
}
