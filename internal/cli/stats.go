package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"minesweeper/game/solver"
	"minesweeper/internal/coach/findings"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

func (p *Program) statsCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "stats",
		Short: text.Get("stats.short"),
		Long:  text.Get("stats.long") + "\n\n" + records.CountingRules(),
		Args:  takes(),
	}
	asJSON := addJSONFlag(command)
	asCSV := command.Flags().Bool("csv", false, text.Get("stats.flag_csv"))
	command.RunE = func(command *cobra.Command, _ []string) error {
		switch {
		case *asJSON && *asCSV:
			return usageError{text.Error("stats.json_and_csv")}
		case *asCSV:
			if err := p.print(records.CSVHeadings()); err != nil {
				return err
			}
			return p.readRecords(func(stored *records.Records) error {
				bar := new(progress) // Rows on a terminal show their own progress.
				if !isTerminal(p.Stdout) {
					bar = p.newProgress(text.Get("stats.writing"))
				}
				defer bar.erase()
				return stored.Games.WriteCSVRows(command.Context(), p.Stdout, history.Filter{}, bar.count)
			})
		}
		var boards []records.OfBoard
		err := p.readRecords(func(stored *records.Records) (err error) {
			bar := p.newProgress(text.Get("stats.reviewing"))
			defer bar.erase()
			boards, err = stored.Games.ByBoard(command.Context(), bar.count)
			return err
		})
		if err != nil {
			return err
		}
		if !*asJSON {
			return p.print(recordsText(boards))
		}
		for _, board := range boards {
			if err := p.writeJSON(toBoardJSON(board)); err != nil {
				return err
			}
		}
		return nil
	}
	return command
}

func (p *Program) openToRead() (*records.Records, error) {
	defer p.newUpgradeProgress().erase()
	return records.OpenToRead(p.dataDir)
}

// readRecords calls read, unless nothing is stored.
func (p *Program) readRecords(read func(*records.Records) error) error {
	path := records.FileIn(p.dataDir)
	stored, err := p.openToRead()
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		err = errors.Join(read(stored), stored.Close())
	}
	if err != nil {
		return text.Error("stats.failed", "File", path, "Cause", err)
	}
	if stored.IsPartial() {
		fmt.Fprintln(p.Stderr, text.Get("stats.partial", "File", path))
	}
	return nil
}

func recordsText(boards []records.OfBoard) string {
	if len(boards) == 0 {
		return text.Get("stats.no_games") + "\n"
	}
	var out strings.Builder
	for _, board := range boards {
		fmt.Fprintln(&out, records.BoardName(board.Board))
		summary := strings.TrimSpace(records.TotalsText(board.Totals) + "\n" + records.AveragesText(board.Averages))
		for _, measure := range []history.Measure{history.Speed, history.Efficiency, history.WinsInHundred} { // The time and the streak are told elsewhere.
			if record := board.Records[measure]; record > 0 {
				summary += "\n" + records.RecordText(measure, record)
			}
		}
		for _, finding := range board.Findings {
			summary += "\n" + finding.Words()
		}
		fmt.Fprintf(&out, "  %s\n\n", strings.ReplaceAll(summary, "\n", "\n  "))
		if len(board.Best) == 0 {
			continue
		}
		rows := [][]string{{text.Get("stats.column_best")}}
		for rank := range board.Best {
			rows = append(rows, []string{strconv.Itoa(rank + 1)})
		}
		for _, column := range records.ShownColumns() {
			rows[0] = append(rows[0], records.ColumnHeading(column))
			for i, result := range board.Best {
				rows[i+1] = append(rows[i+1], records.ColumnText(column, result))
			}
		}
		out.WriteString(aligned(rows, toRight) + "\n")
	}
	return out.String() + records.CountingRules() + "\n"
}

type totalsJSON struct {
	sizeJSON
	FirstClick     string     `json:"first_click"`
	NoGuess        bool       `json:"no_guess"`
	Played         int        `json:"played"`
	Won            int        `json:"won"`
	Lost           int        `json:"lost"`
	Abandoned      int        `json:"abandoned"`
	WinRate        *float64   `json:"win_rate"`
	Streak         int        `json:"streak"`
	BestStreak     int        `json:"best_streak"`
	AssistedPlayed int        `json:"assisted_played"`
	AssistedWon    int        `json:"assisted_won"`
	BestTimes      []bestJSON `json:"best_times"`

	Grade    string        `json:"grade"`
	Guesses  string        `json:"guesses"`
	Daily    bool          `json:"daily"`
	Helped   int           `json:"helped"`
	Imported int           `json:"imported"`
	Averages []averageJSON `json:"averages"`
	Findings []findingJSON `json:"findings"`

	BestSpeed      *float64 `json:"best_bbbv_per_second"`
	BestEfficiency *float64 `json:"best_efficiency"`
	BestInHundred  int      `json:"most_wins_in_100"`
}

type findingJSON struct {
	Kind    findings.Kind  `json:"kind"`
	Text    string         `json:"text"`
	Pattern solver.Pattern `json:"pattern,omitempty"`
	Amount  float64        `json:"amount,omitempty"`
	Count   int            `json:"count,omitempty"`
	Of      int            `json:"of,omitempty"`
	Change  float64        `json:"change,omitempty"`
	Since   time.Time      `json:"since,omitzero"`
}

type averageJSON struct {
	Wins          int     `json:"wins"`
	TimeSeconds   float64 `json:"time_seconds"`
	BBBVPerSecond float64 `json:"bbbv_per_second"`
	Efficiency    float64 `json:"efficiency"`
}

type bestJSON struct {
	TimeSeconds   float64  `json:"time_seconds"`
	BBBV          int      `json:"bbbv"`
	BBBVPerSecond *float64 `json:"bbbv_per_second"`
	Efficiency    float64  `json:"efficiency"`
	Paused        bool     `json:"paused"`
	Ended         string   `json:"ended"`
	Imported      bool     `json:"imported"`
	NoFlags       bool     `json:"no_flags"`
}

func optional(value float64, exists bool) *float64 {
	if !exists {
		return nil
	}
	return &value
}

func toBoardJSON(b records.OfBoard) totalsJSON {
	out := totalsJSON{
		sizeJSON: sizeJSON(b.Size), FirstClick: b.FirstClick.String(), NoGuess: b.NoGuess(),
		Played: b.Played, Won: b.Won, Lost: b.Lost, Abandoned: b.Abandoned, WinRate: optional(b.WinRate()),
		Streak: b.Streak, BestStreak: b.BestStreak, AssistedPlayed: b.AssistedPlayed, AssistedWon: b.AssistedWon,
		Grade: b.Grade.String(), Guesses: b.Guesses.String(), Daily: b.Daily, Helped: b.Helped, Imported: b.Imported,
		BestTimes: []bestJSON{}, Averages: []averageJSON{}, Findings: []findingJSON{}, BestInHundred: b.BestInHundred,
	}
	speed, efficiency := b.Records[history.Speed], b.Records[history.Efficiency]
	out.BestSpeed, out.BestEfficiency = optional(speed, speed > 0), optional(efficiency, efficiency > 0)
	for _, f := range b.Findings {
		out.Findings = append(out.Findings, findingJSON{f.Kind, f.Words(), f.Pattern, f.Amount, f.Count, f.Of, f.Change, f.Since.UTC().Truncate(time.Second)})
	}
	for _, r := range b.Best {
		ended := r.Ended.UTC().Format(time.RFC3339)
		out.BestTimes = append(out.BestTimes,
			bestJSON{seconds(r.Time), r.BBBV, optional(r.Speed()), r.Efficiency(), r.Paused, ended, r.Imported, r.NoFlags})
	}
	for _, a := range b.Averages {
		out.Averages = append(out.Averages, averageJSON{a.Wins, seconds(a.Time), a.Speed, a.Efficiency})
	}
	return out
}
