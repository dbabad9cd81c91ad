package cli

import (
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
)

type infoJSON struct {
	File   string `json:"file"`
	Format string `json:"format"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	// Mines is null for a position that does not give its total.
	Mines    *int     `json:"mines"`
	Position []string `json:"position,omitempty"`
	// Doubtful is there for every picture, even if it is empty.
	Doubtful []cellJSON `json:"doubtful,omitzero"`
	Cut      []string   `json:"cut,omitempty"`
	Notes    []string   `json:"notes"`
	*layoutJSON
	*replayJSON
	*routeJSON
}

type layoutJSON struct {
	BBBV          int        `json:"bbbv"`
	MinePositions []cellJSON `json:"mine_positions"`
	Start         *cellJSON  `json:"start,omitempty"`
}

type replayJSON struct {
	Result string     `json:"result"`
	Ended  *time.Time `json:"ended"`
	Fair   bool       `json:"fair"`
	countersJSON
	reviewJSON
}

// countersJSON has null for a ratio that is not defined.
type countersJSON struct {
	TimeSeconds      float64  `json:"time_seconds"`
	LeftClicks       int      `json:"left_clicks"`
	RightClicks      int      `json:"right_clicks"`
	DoubleClicks     int      `json:"double_clicks"`
	NoFlags          bool     `json:"no_flags"`
	BBBVDone         int      `json:"bbbv_done"`
	BBBVPerSecond    *float64 `json:"bbbv_per_second"`
	ClicksPerSecond  *float64 `json:"clicks_per_second"`
	EstimatedSeconds *float64 `json:"estimated_seconds"`
	Openings         int      `json:"openings"`
	Islands          int      `json:"islands"`
	EffectiveLeft    int      `json:"effective_left"`
	EffectiveRight   int      `json:"effective_right"`
	EffectiveDouble  int      `json:"effective_double"`
	Efficiency       *float64 `json:"efficiency"`
	Correctness      *float64 `json:"correctness"`
	Throughput       *float64 `json:"throughput"`
	Path             float64  `json:"path"`
	STNB             *float64 `json:"stnb"`
}

type routeJSON struct {
	FewestClicks int  `json:"fewest_clicks"`
	RouteExact   bool `json:"route_exact"`
	// Each click is an action, a row and a column.
	Route [][3]any `json:"route"`
}

var (
	resultNames      = map[game.Status]string{game.Ready: "unfinished", game.Playing: "unfinished", game.Won: "won", game.Lost: "lost"}
	routeActionNames = map[game.Action]string{game.Open: "open", game.Flag: "flag", game.Chord: "chord"}
)

func (f facts) toJSON() infoJSON {
	size := f.Size
	info := infoJSON{File: f.file, Format: f.Format, Width: size.Width, Height: size.Height, Notes: append([]string{}, f.AllNotes()...)}
	if size.Mines != solver.UnknownMines {
		info.Mines = &size.Mines
	}
	if f.Position != nil {
		info.Position, info.Cut = f.Position.Rows(), f.Cut.Names()
	}
	if f.Picture != nil {
		info.Doubtful = toCellsJSON(size, f.DoubtfulCells())
	}
	if f.Layout != nil {
		info.layoutJSON = &layoutJSON{f.Layout.BBBV(), toCellsJSON(size, f.Layout.Mines()), optionalCellJSON(size, f.Start)}
	}
	if f.recording != nil {
		info.replayJSON = f.replayJSON()
	}
	if f.route != nil {
		info.routeJSON = &routeJSON{FewestClicks: len(f.route.Moves), RouteExact: f.route.Exact}
		for _, move := range f.route.Moves {
			row, column := size.RowColumn(move.Cell)
			info.Route = append(info.Route, [3]any{routeActionNames[move.Action], row, column})
		}
	}
	return info
}

func (f facts) replayJSON() *replayJSON {
	r := f.recording
	replay := &replayJSON{
		Result: resultNames[r.Game.Status()], Fair: r.Fair(), countersJSON: toCountersJSON(r.Counters()),
		reviewJSON: toReviewJSON(f.Size, f.review),
	}
	if !r.Ended.IsZero() {
		replay.Ended = new(r.Ended.UTC())
	}
	return replay
}

func toCountersJSON(c game.Counters) countersJSON {
	return countersJSON{
		TimeSeconds: seconds(c.Time), NoFlags: c.NoFlags(), Path: c.Path,
		LeftClicks: c.Clicks.Left, RightClicks: c.Clicks.Right, DoubleClicks: c.Clicks.Double,
		EffectiveLeft: c.Effective.Left, EffectiveRight: c.Effective.Right, EffectiveDouble: c.Effective.Double,
		BBBVDone: c.BBBVDone, Openings: c.Openings, Islands: c.Islands,
		BBBVPerSecond: optional(c.BBBVPerSecond()), ClicksPerSecond: optional(c.ClicksPerSecond()),
		EstimatedSeconds: optional(c.EstimatedSeconds()), STNB: optional(c.STNB()),
		Efficiency: optional(c.Efficiency()), Correctness: optional(c.Correctness()), Throughput: optional(c.Throughput()),
	}
}
