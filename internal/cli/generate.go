package cli

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"minesweeper/game"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/formats"
	"minesweeper/internal/parallel"
	"minesweeper/internal/text"
)

type generatedJSON struct {
	sizeJSON
	Seed          uint64     `json:"seed"`
	Start         cellJSON   `json:"start"`
	NoGuess       bool       `json:"no_guess"`
	Grade         string     `json:"grade,omitempty"`
	Day           string     `json:"day,omitempty"`
	BBBV          int        `json:"bbbv"`
	MinePositions []cellJSON `json:"mine_positions"`
}

type generation struct {
	*Program
	deal          deal
	count, rating int
	output, drill string
	code, rules   string
	asJSON        *bool
}

// generated is a board or a drill, in each form that the flags can ask for.
type generated struct {
	contents formats.Contents
	// format is that of standard output.
	format, title string
	// drawing takes the place of contents that no format can hold.
	drawing string
	json    any
}

func (p *Program) generateCommand() *cobra.Command {
	var board boardFlags
	g := generation{Program: p}
	command := &cobra.Command{Use: "generate", Short: text.Get("generate.short"), Long: text.Get("generate.long"), Args: takes()}
	board.addCommon(command)
	board.addDaily()
	board.addStart(text.Get("generate.flag.start"))
	command.Flags().StringVar(&g.drill, "drill", "", text.Get("drill.flag"))
	board.complete("drill", drillNames()...)
	command.Flags().IntVar(&g.rating, "rating", 0, text.Get("generate.flag.rating", "Least", puzzles.LowestRating, "Most", puzzles.HighestRating))
	command.Flags().StringVar(&g.code, "puzzle", "", text.Get("generate.flag.puzzle"))
	command.Flags().StringVar(&g.rules, "rules", "", text.Get("generate.flag.rules", "Names", strings.Join(rules.Known.Names(), ", ")))
	board.complete("rules", rules.Known.Names()...)
	book := command.Flags().Bool("book", false, text.Get("generate.flag.book"))
	command.Flags().IntVar(&g.count, "count", 1, text.Get("generate.flag.count"))
	command.Flags().StringVarP(&g.output, "output", "o", "", text.Get("generate.flag.output"))
	g.asJSON = addJSONFlag(command)
	command.RunE = func(*cobra.Command, []string) error {
		switch {
		case board.any("drill"):
			return g.runDrills(&board)
		case *book:
			return g.runKnownPuzzles(&board, "book")
		case board.any("puzzle"):
			return g.runKnownPuzzles(&board, "puzzle")
		case board.any("rating", "rules"):
			return g.runPuzzles(&board)
		}
		if err := g.prepare(&board); err != nil {
			return err
		}
		return g.writeEach(g.deal.Seed, g.dealBoard)
	}
	return command
}

// prepare checks the flags, and fills in what they leave out.
func (g *generation) prepare(board *boardFlags) error {
	var err error
	g.deal, err = board.deal()
	if err != nil {
		return err
	}
	if g.deal.Start == game.Outside {
		g.deal.Start = g.deal.Centre()
	}
	if err := g.prepareOutput(); err != nil {
		return err
	}
	if !g.canSave(formats.LayoutFile) {
		return usageError{text.Error("generate.bad_extension", "File", g.output)}
	}
	return nil
}

func (g *generation) prepareOutput() error {
	if g.count < 1 {
		return usageError{text.Error("generate.bad_count", "Value", g.count)}
	}
	if g.output == "-" {
		g.output = ""
	}
	return nil
}

func (g *generation) canSave(wanted formats.Kind) bool {
	_, kind, err := formats.FormatOf(g.output)
	return g.output == "" || err == nil && kind == wanted
}

func (g *generation) writeEach(firstSeed uint64, generate func(seed uint64, report func(float64)) (generated, error)) error {
	bar := g.newProgress(text.Get("generate.progress"))
	defer bar.erase()
	sharesTerminal := (g.output == "" || *g.asJSON) && isTerminal(g.Stdout)
	var report func(float64)
	if g.count == 1 { // One big board moves the bar by itself.
		report = bar.share
	}
	written := 0
	for board, err := range parallel.InOrder(g.count, func(i int) (generated, error) { return generate(firstSeed+uint64(i), report) }) {
		if err != nil {
			return text.Worded(err)
		}
		bar.count(written+1, g.count)
		if sharesTerminal {
			bar.erase()
		}
		if err := g.write(board, written); err != nil {
			return err
		}
		written++
	}
	return nil
}

func (g *generation) write(board generated, index int) error {
	if g.output != "" {
		if err := formats.WriteFile(g.fileName(index), board.contents); err != nil {
			return err
		}
	}
	if *g.asJSON {
		return g.writeJSON(board.json)
	}
	title := board.title + "\n"
	if g.output != "" {
		return g.print(g.fileName(index) + ": " + title)
	}
	if index > 0 {
		title = "\n" + title
	}
	if board.drawing != "" {
		return g.print(title + board.drawing)
	}
	rows, err := formats.Encode(board.format, board.contents)
	if err != nil {
		return err
	}
	return g.print(title + startLine(title, board.contents) + string(rows))
}

// startLine names the first cell in the readers' own words, which never follow the language. It is empty if the title has them.
func startLine(title string, contents formats.Contents) string {
	if contents.Layout == nil || contents.Layout.IsMine(contents.Start) {
		return ""
	}
	row, column := contents.Layout.Size().RowColumn(contents.Start)
	words := fmt.Sprintf("first click at row %d, column %d", row+1, column+1)
	if strings.Contains(title, words) {
		return ""
	}
	return "(" + words + ")\n"
}

func (g *generation) dealBoard(seed uint64, report func(float64)) (generated, error) {
	layout, err := g.deal.Layout(context.Background(), g.deal.Start, seed, report)
	if err != nil {
		return generated{}, err
	}
	board := generated{contents: formats.Contents{Layout: layout, Start: g.deal.Start}, format: "txt"}
	if *g.asJSON {
		board.json = g.toJSON(layout, seed)
	} else {
		board.title = g.title(layout, seed)
	}
	return board, nil
}

func (g *generation) toJSON(layout *game.Layout, seed uint64) generatedJSON {
	size := g.deal.Size
	board := generatedJSON{
		sizeJSON: sizeJSON(size), Seed: seed, Start: toCellJSON(size, g.deal.Start), NoGuess: g.deal.NoGuess(),
		Day: g.deal.Day, BBBV: layout.BBBV(), MinePositions: toCellsJSON(size, layout.Mines()),
	}
	if g.deal.Grade > game.AnyGrade {
		board.Grade = g.deal.Grade.String()
	}
	return board
}

// title is a line that the readers skip, so the output can be piped or pasted back.
func (g *generation) title(layout *game.Layout, seed uint64) string {
	size, start, bbbv := text.Size(g.deal.Size), text.Place(g.deal.Size, g.deal.Start), layout.BBBV()
	switch {
	case g.deal.Day != "":
		return text.Get("generate.daily_title", "Day", g.deal.Day, "Size", size, "Start", start, "Grade", text.Grade(g.deal.Grade), "BBBV", bbbv)
	case layout.IsMine(g.deal.Start):
		return text.Get("generate.title_without_start", "Size", size, "Seed", seed, "BBBV", bbbv)
	}
	return text.Get("generate.title."+g.deal.Grade.String(), "Size", size, "Start", start, "Seed", seed, "BBBV", bbbv)
}

func (g *generation) fileName(index int) string {
	if g.count == 1 {
		return g.output
	}
	extension := filepath.Ext(g.output)
	return fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(g.output, extension), len(strconv.Itoa(g.count)), index+1, extension)
}

func (g *generation) preparePositions(board *boardFlags, own string, allowed ...string) error {
	if err := cmp.Or(board.refuseOtherBoardFlags(own, allowed...), g.prepareOutput()); err != nil {
		return err
	}
	if !g.canSave(formats.PositionFile) {
		return usageError{text.Error("drill.bad_extension", "File", g.output)}
	}
	return nil
}
