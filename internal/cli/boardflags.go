package cli

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"minesweeper/game"
	"minesweeper/internal/text"
)

var boardFlagNames = []string{"preset", "width", "height", "mines", "first-click", "seed", "no-guess", "grade", "guesses", "daily"}

var gradeNames = []string{"easy", "medium", "hard", "fiendish"}

// today is what --daily holds when it is given no date.
const today = "today"

// boardFlags say what to deal.
type boardFlags struct {
	command                                   *cobra.Command
	preset, firstClick, grade, guesses, start string
	day                                       string
	size                                      game.Size
	seed                                      uint64
	noGuess                                   bool
}

// deal is what the flags ask for.
type deal struct {
	game.Dealing
	// Start is the first cell, or game.Outside if no flag gives one.
	Start int
	// Seed is a random one if no flag gives it.
	Seed uint64
	// Day is the date of a daily board, as "2006-01-02", and empty for any other.
	Day string
}

func presetNames() []string {
	var names []string
	for _, preset := range game.Presets() {
		names = append(names, preset.Name)
	}
	return names
}

// addCommon adds the flags of every command that deals.
func (f *boardFlags) addCommon(command *cobra.Command) {
	f.command = command
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.preset, "preset", game.Presets()[0].Name, text.Get("board.flag.preset", "Names", text.Series(presetNames()...)))
	flags.IntVar(&f.size.Width, "width", 0, text.Get("board.flag.width"))
	flags.IntVar(&f.size.Height, "height", 0, text.Get("board.flag.height"))
	flags.IntVar(&f.size.Mines, "mines", 0, text.Get("board.flag.mines"))
	flags.StringVar(&f.firstClick, "first-click", game.FirstOpening.String(), text.Get("board.flag.first_click"))
	flags.Uint64Var(&f.seed, "seed", 0, text.Get("board.flag.seed"))
	flags.BoolVar(&f.noGuess, "no-guess", false, text.Get("board.flag.no_guess"))
	flags.StringVar(&f.grade, "grade", "", text.Get("board.flag.grade"))
	f.complete("preset", presetNames()...)
	f.complete("first-click", "opening", "safe", "anywhere")
	f.complete("grade", gradeNames...)
}

func (f *boardFlags) addGuesses() {
	f.command.Flags().StringVar(&f.guesses, "guesses", game.ByLuck.String(), text.Get("board.flag.guesses"))
	f.complete("guesses", "luck", "fair", "strict")
}

func (f *boardFlags) addDaily() {
	f.command.Flags().StringVar(&f.day, "daily", "", text.Get("board.flag.daily"))
	f.command.Flags().Lookup("daily").NoOptDefVal = today
}

// joinDailyDate lets a date follow --daily after a space, which the library allows no flag whose value is optional.
func joinDailyDate(args []string) []string {
	joined := []string{} // With nil, the library would read the process's own arguments.
	for i, arg := range args {
		if i > 0 && args[i-1] == "--daily" && arg != "" && arg[0] != '-' && strings.Trim(arg, "0123456789-/.") == "" {
			joined[len(joined)-1] += "=" + arg
		} else {
			joined = append(joined, arg)
		}
	}
	return joined
}

func (f *boardFlags) addStart(help string) { f.command.Flags().StringVar(&f.start, "start", "", help) }

func (f *boardFlags) complete(flag string, choices ...string) {
	// It fails only for a flag that does not exist.
	_ = f.command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

func (f *boardFlags) any(names ...string) bool {
	return slices.ContainsFunc(names, f.command.Flags().Changed)
}

// deal checks the flags.
func (f *boardFlags) deal() (deal, error) {
	read := f.chosenDeal
	if f.any("daily") {
		read = f.dailyDeal
	}
	d, err := read()
	if err != nil {
		return deal{}, usageError{text.Worded(err)}
	}
	return d, nil
}

func (f *boardFlags) dailyDeal() (deal, error) {
	for _, name := range slices.Concat(boardFlagNames, []string{"start", "count"}) {
		if name != "daily" && f.any(name) {
			return deal{}, text.Error("board.daily_has_its_own", "Flag", name)
		}
	}
	day := f.day
	if day == today {
		day = time.Now().Format(time.DateOnly)
	}
	date, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return deal{}, text.Error("board.bad_date", "Value", day)
	}
	daily := game.Daily(date.Date())
	return deal{Dealing: daily.Dealing, Start: daily.Start, Seed: daily.Seed, Day: day}, nil
}

func (f *boardFlags) chosenDeal() (deal, error) {
	dealing, err := f.dealing()
	if err != nil {
		return deal{}, err
	}
	if dealing.NoGuess() && dealing.FirstClick != game.FirstOpening {
		return deal{}, text.Error("board.needs_opening", "Value", dealing.FirstClick.String())
	}
	start, err := f.firstCell(dealing.Size)
	return deal{Dealing: dealing, Start: start, Seed: f.seedOrRandom()}, err
}

func (f *boardFlags) dealing() (game.Dealing, error) {
	size, sizeErr := f.chosenSize()
	firstClick, firstClickErr := game.ParseFirstClick(strings.ToLower(f.firstClick))
	grade, gradeErr := f.chosenGrade()
	guesses, guessesErr := f.chosenGuesses()
	dealing := game.Dealing{Size: size, FirstClick: firstClick, Grade: grade, Guesses: guesses}
	return dealing, cmp.Or(sizeErr, firstClickErr, gradeErr, guessesErr, dealing.Validate())
}

// chosenSize completes from the preset a size that the flags give only in part.
func (f *boardFlags) chosenSize() (game.Size, error) {
	size := game.PresetSize(strings.ToLower(f.preset))
	if size.Cells() == 0 {
		return game.Size{}, text.Error("board.bad_preset", "Names", text.Series(presetNames()...), "Value", f.preset)
	}
	if f.any("width") {
		size.Width = f.size.Width
	}
	if f.any("height") {
		size.Height = f.size.Height
	}
	if f.any("mines") {
		size.Mines = f.size.Mines
	}
	return size, nil
}

func (f *boardFlags) chosenGrade() (game.Grade, error) {
	name := strings.ToLower(f.grade)
	switch {
	case f.any("grade") && f.any("no-guess") && !f.noGuess:
		return 0, text.Error("program.grade_is_no_guess")
	case slices.Contains(gradeNames, name):
		return game.ParseGrade(name)
	case f.any("grade"):
		return 0, &game.ChoiceError{Of: "grade", Name: f.grade}
	case f.noGuess:
		return game.AnyGrade, nil
	}
	return game.Random, nil
}

func (f *boardFlags) chosenGuesses() (game.Guesses, error) {
	if !f.any("guesses") {
		return game.ByLuck, nil
	}
	return game.ParseGuesses(strings.ToLower(f.guesses))
}

func (f *boardFlags) firstCell(size game.Size) (int, error) {
	if !f.any("start") {
		return game.Outside, nil
	}
	rowText, columnText, _ := strings.Cut(f.start, ",")
	row, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	column, columnErr := strconv.Atoi(strings.TrimSpace(columnText))
	cell := size.Cell(row-1, column-1)
	if rowErr != nil || columnErr != nil || cell == game.Outside {
		return 0, text.Error("board.bad_start", "Rows", size.Height, "Columns", size.Width, "Value", f.start)
	}
	return cell, nil
}

// seedOrRandom keeps a random seed well below 2^53, so that any reader of JSON gets it and its successors exactly.
func (f *boardFlags) seedOrRandom() uint64 {
	if f.any("seed") {
		return f.seed
	}
	return rand.Uint64N(1 << 48)
}

// refuseOtherBoardFlags rejects the flags that describe a board, beside one that brings its own.
func (f *boardFlags) refuseOtherBoardFlags(own string, allowed ...string) error {
	for _, name := range slices.Concat(boardFlagNames, []string{"start", "drill", "rating", "rules", "puzzle", "book"}) {
		if name != own && !slices.Contains(allowed, name) && f.any(name) {
			return usageError{text.Error("generate.has_its_own", "Flag", name, "Own", own)}
		}
	}
	return nil
}
