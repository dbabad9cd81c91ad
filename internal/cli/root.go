// Package cli is the command line: it opens the window, or runs a command that needs none.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"minesweeper/internal/cli/launch"
	"minesweeper/internal/text"
	"minesweeper/utils"
)

// Exit statuses.
const (
	statusDone    = 0
	statusFailure = 1
	statusUsage   = 2
)

// Program is what the commands need from outside.
type Program struct {
	Version string
	// Window shows the game until it is closed or the context ends.
	Window func(context.Context, launch.Options) error

	Stdin          io.Reader
	Stdout, Stderr io.Writer

	dataDir, logLevel, language string
}

// usageError is a command line that is wrong in itself, whatever the files hold.
type usageError struct{ error }

// errReported ends a command whose failures are already in its output.
var errReported = errors.New("reported")

// Run runs a command line, and returns the exit status.
func (p *Program) Run(args []string) int {
	cobra.MousetrapHelpText = "" // A double click in Explorer is to start the game, not to be told off.
	var err error
	if p.language, err = chooseLanguage(args); err != nil {
		p.complain(err)
		return statusUsage
	}
	root, args := p.rootCommand(), joinDailyDate(args)
	// Loading the commands' words would slow a plain launch of the window, which has no use for them.
	if root.ParseFlags(args) != nil || root.Flags().NArg() > 0 || root.Flags().Changed("help") {
		p.addCommands(root)
	}
	root.SetArgs(args)
	command, err := root.ExecuteC()
	if err == nil {
		return statusDone
	}
	if _, isUsage := errors.AsType[usageError](err); isUsage {
		p.complain(text.Error("program.see_help", "Cause", err, "Command", command.CommandPath()))
		return statusUsage
	}
	if !errors.Is(err, errReported) {
		p.complain(err)
	}
	return statusFailure
}

func (p *Program) complain(err error) {
	fmt.Fprintln(p.Stderr, "minesweeper:", printable(strings.ReplaceAll(text.Of(err), "\n", "; ")))
	alert(text.Of(err))
}

// untilInterrupted returns a context that Ctrl+C ends. A second Ctrl+C ends the program.
func untilInterrupted() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func (p *Program) rootCommand() *cobra.Command {
	root := p.windowCommand()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetIn(p.Stdin)
	root.SetOut(p.Stdout)
	root.SetErr(p.Stderr)
	root.SetFlagErrorFunc(flagError)
	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		if p.dataDir == "" {
			p.dataDir = utils.DataDir()
		}
		if err := utils.SetUpLog(p.Stderr, p.logLevel); err != nil {
			return usageError{text.Error("program.bad_log_level", "Value", p.logLevel)}
		}
		return nil
	}
	flags := root.PersistentFlags()
	flags.StringVar(&p.dataDir, "data-dir", "", text.Get("program.flag.data_dir"))
	flags.StringVar(&p.logLevel, "log-level", "warn", text.Get("program.flag.log_level"))
	flags.String("lang", "", text.Get("program.flag.lang", "Codes", text.Series(text.Languages()...)))
	flags.BoolP("help", "h", false, text.Get("program.flag.help"))
	return root
}

func (p *Program) addCommands(root *cobra.Command) {
	root.AddCommand(p.analyzeCommand(), p.generateCommand(), p.autoplayCommand(),
		p.infoCommand(), p.convertCommand(), p.statsCommand(), p.importCommand(), p.backupCommand())
	translateHelp(root)
}

// takes accepts exactly the named arguments.
func takes(names ...string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		switch {
		case len(args) < len(names):
			return usageError{text.Error("program.needs", "Command", command.Name(), "Arguments", text.List(names[len(args):]...))}
		case len(args) > len(names):
			return usageError{text.Error("program.unexpected", "Argument", args[len(names)])}
		}
		return nil
	}
}

// flagError says what a flag takes, where the library would quote Go's parser.
func flagError(_ *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		written := "--" + unknown.GetSpecifiedName()
		if unknown.GetSpecifiedShortnames() != "" {
			written = "-" + unknown.GetSpecifiedName()
		}
		return usageError{text.Error("program.unknown_flag", "Flag", written)}
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return usageError{text.Error("program.needs_value", "Flag", missing.GetFlag().Name)}
	}
	invalid, isInvalid := errors.AsType[*pflag.InvalidValueError](err)
	number, isNumber := errors.AsType[*strconv.NumError](err)
	if !isInvalid || !isNumber {
		return usageError{err}
	}
	id := map[string]string{"ParseBool": "program.takes_bool", "ParseInt": "program.takes_number", "ParseUint": "program.takes_natural"}[number.Func]
	if errors.Is(err, strconv.ErrRange) {
		id = "program.takes_smaller"
	}
	return usageError{text.Error(id, "Flag", invalid.GetFlag().Name, "Value", invalid.GetValue())}
}
