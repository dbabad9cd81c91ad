package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"minesweeper/game/route"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/formats"
	"minesweeper/internal/formats/replay"
	"minesweeper/internal/text"
)

// facts are what info finds out about a file. Each part is nil where the file does not allow it.
type facts struct {
	file string
	*formats.Document
	recording *formats.Recording
	review    *review.Report
	route     *route.Route
}

type infoOptions struct {
	asJSON, withRoute, manyFiles bool
}

func (p *Program) infoCommand() *cobra.Command {
	command := &cobra.Command{Use: "info FILE...", Short: text.Get("info.short"), Args: takesSome("FILE")}
	asJSON := addJSONFlag(command)
	withRoute := command.Flags().Bool("route", false, text.Get("info.flag_route"))
	command.RunE = func(command *cobra.Command, files []string) error {
		options := infoOptions{asJSON: *asJSON, withRoute: *withRoute, manyFiles: len(files) > 1}
		return p.info(command.Context(), files, options)
	}
	return command
}

// takesSome accepts one or more of the named argument.
func takesSome(name string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		return takes(name)(command, args[:min(len(args), 1)])
	}
}

// info goes on after a bad file, and fails at the end.
func (p *Program) info(ctx context.Context, files []string, options infoOptions) error {
	var failure error
	for _, file := range files {
		found, err := p.findFacts(ctx, file, options.withRoute)
		if err != nil {
			failure = errReported
			err = p.reportBadFile(file, err, options)
		} else {
			err = p.reportFacts(found, options)
		}
		if err != nil {
			return err
		}
	}
	return failure
}

func (p *Program) reportFacts(found facts, options infoOptions) error {
	if options.asJSON {
		return p.writeJSON(found.toJSON())
	}
	return p.print(found.toText(options.manyFiles))
}

// reportBadFile keeps a line of JSON for each of many files, so that a script can pair them up.
func (p *Program) reportBadFile(file string, problem error, options infoOptions) error {
	p.complain(problem)
	if options.asJSON && options.manyFiles {
		return p.writeJSON(map[string]string{"file": file, "error": problem.Error()})
	}
	return nil
}

func (p *Program) findFacts(ctx context.Context, file string, withRoute bool) (facts, error) {
	doc, err := p.read(file)
	if err != nil {
		return facts{}, err
	}
	if withRoute && doc.Layout == nil {
		return facts{}, text.Error("info.route_needs_layout", "File", file)
	}
	found := facts{file: file, Document: doc}
	var reviewErr, routeErr error
	if doc.Replay != nil {
		bar := p.newProgress(text.Get("stats.reviewing"))
		found.recording = replay.Perform(doc)
		found.review, reviewErr = review.AssessRecording(ctx, found.recording, bar.share)
		bar.erase()
	}
	if withRoute {
		bar := p.newProgress(text.Get("program.progress.solving"))
		found.route = new(route.Route)
		*found.route, routeErr = route.Fewest(ctx, doc.Layout, route.DefaultLimit, bar.share)
		bar.erase()
	}
	return found, errors.Join(reviewErr, routeErr)
}
