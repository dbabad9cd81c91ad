package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/formats"
	"minesweeper/internal/records/archive"
	"minesweeper/internal/text"
)

func (p *Program) windowCommand() *cobra.Command {
	var board boardFlags
	var showsVersion bool
	command := &cobra.Command{
		Use: "minesweeper [FILE]", Short: text.Get("program.short"), Long: text.Get("program.long"),
		SuggestionsMinimumDistance: 2,
		Args: func(command *cobra.Command, args []string) error {
			if len(args) > 1 && !showsVersion {
				return usageError{withSuggestion(text.Error("program.unexpected", "Argument", args[1]), command, args[0])}
			}
			return nil
		},
	}
	board.addCommon(command)
	board.addGuesses()
	board.addDaily()
	questionMarks := command.Flags().Bool("question-marks", false, text.Get("program.flag.question_marks"))
	puzzle := command.Flags().String("puzzle", "", text.Get("generate.flag.puzzle"))
	ruleNames := command.Flags().String("rules", "", text.Get("program.flag.rules", "Names", strings.Join(rules.Known.Names(), ", ")))
	command.Flags().BoolVarP(&showsVersion, "version", "v", false, text.Get("program.flag.version"))
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		if showsVersion {
			return p.print("minesweeper " + p.Version + "\n")
		}
		options := launch.Options{DataDir: p.dataDir, Language: p.language}
		if len(args) == 1 && archive.IsCollection(args[0]) { // It is imported beside whatever the flags ask for.
			options.Import, args = args[0], nil
		}
		options.Resume = len(args) == 0 && !board.any(boardFlagNames...)
		if board.any("question-marks") {
			options.QuestionMarks = questionMarks
		}
		switch {
		case len(args) == 1:
			options.File, err = p.windowFile(command, args[0], &board)
			options.FileName = filepath.Base(args[0])
		case board.any("puzzle"):
			_, err = puzzles.Parse(command.Context(), *puzzle)
			options.Puzzle, err = *puzzle, cmp.Or(board.refuseOtherBoardFlags("puzzle"), err)
		case board.any("rules"):
			options.Rules, err = windowRules(*ruleNames, &board)
		default:
			err = board.addToOptions(&options)
		}
		if err != nil {
			return err
		}
		ctx, stop := untilInterrupted()
		defer stop()
		return p.Window(ctx, options)
	}
	return command
}

func windowRules(names string, board *boardFlags) (*rules.Set, error) {
	set, err := rules.Parse(names)
	if err != nil {
		return nil, usageError{err}
	}
	return &set, board.refuseOtherBoardFlags("rules")
}

// withSuggestion adds the command that a word may be a slip for.
func withSuggestion(err error, root *cobra.Command, word string) error {
	if similar := root.SuggestionsFor(word); len(similar) > 0 {
		return text.Error("program.suggestion", "Cause", err, "Command", similar[0])
	}
	return err
}

func (f *boardFlags) addToOptions(options *launch.Options) error {
	deal, err := f.deal()
	switch {
	case err != nil:
		return err
	case deal.Day != "":
		options.Day = deal.Day
		return nil
	case f.any("seed"):
		options.Seed = &f.seed
	}
	options.Dealing = func(stored game.Dealing) game.Dealing { return f.override(stored, deal.Dealing) }
	return nil
}

// override puts the flags in place of the stored dealing. A seed must mean the
// same board for everyone, so with one nothing that is stored has a say.
func (f *boardFlags) override(dealing, given game.Dealing) game.Dealing {
	if f.any("seed", "preset", "width", "height", "mines") {
		dealing.Size = given.Size
	}
	if f.any("seed", "first-click", "no-guess", "grade", "guesses") {
		dealing.Grade, dealing.Guesses = given.Grade, given.Guesses
	}
	if f.any("seed", "first-click") || dealing.NoGuess() {
		dealing.FirstClick = given.FirstClick
	}
	return dealing
}

func (p *Program) windowFile(command *cobra.Command, path string, board *boardFlags) (*formats.Document, error) {
	for _, name := range []string{"preset", "width", "height", "seed", "no-guess", "grade", "guesses", "daily", "puzzle", "rules"} {
		if board.any(name) {
			return nil, usageError{text.Error("program.flag_with_file", "Flag", name)}
		}
	}
	doc, err := p.read(path)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(path, `./\`) {
		return nil, withSuggestion(err, command, path)
	}
	if err == nil && board.any("mines") {
		err = setMines(doc, path, board.size.Mines)
	}
	return doc, err
}
