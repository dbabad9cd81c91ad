package replay

import (
	"slices"
	"strconv"

	"minesweeper/game"
	"minesweeper/internal/text"
)

// Reading is one counter, worded for a person.
type Reading struct {
	Name, Value, Tooltip string
}

// Hidden is what the counters must keep quiet about.
type Hidden struct {
	// Layout leaves only what the player could work out, as a running ranked game must. Even the solved 3BV says too much,
	// as it tells whether a number has a covered zero beside it, and the effective clicks tell whether a flag is right.
	Layout bool
	// Clock leaves out the time, and all that runs with it.
	Clock bool
}

var timed = []string{"time", "clicks_per_second", "bbbv_per_second", "estimated", "stnb"}

// Readings words a game's counters, in the order of the panel.
func Readings(c game.Counters, hidden Hidden) (readings []Reading) {
	add := func(key, value string) {
		if !hidden.Clock || !slices.Contains(timed, key) {
			readings = append(readings, Reading{text.Get("counter.name." + key), value, text.Get("counter.tooltip." + key)})
		}
	}
	add("time", text.Seconds(c.Time, 3))
	add("clicks", clicks(c.Clicks))
	add("clicks_per_second", decimal(c.ClicksPerSecond()))
	add("path", text.Decimal(c.Path, 0))
	if hidden.Layout {
		return readings
	}
	add("bbbv", text.Get("counter.solved", "Done", c.BBBVDone, "Total", c.BBBV))
	add("bbbv_per_second", decimal(c.BBBVPerSecond()))
	add("estimated", estimate(c.EstimatedSeconds()))
	add("openings", strconv.Itoa(c.Openings))
	add("islands", strconv.Itoa(c.Islands))
	add("effective", clicks(c.Effective))
	add("efficiency", decimal(c.Efficiency()))
	add("correctness", decimal(c.Correctness()))
	add("throughput", decimal(c.Throughput()))
	add("stnb", decimal(c.STNB()))
	return readings
}

func clicks(c game.Clicks) string {
	return text.Get("counter.clicks", "Total", c.Total(), "Left", c.Left, "Right", c.Right, "Double", c.Double)
}

func decimal(value float64, defined bool) string {
	if !defined {
		return text.Get("counter.undefined")
	}
	return text.Decimal(value, 3)
}

func estimate(seconds float64, defined bool) string {
	if !defined {
		return text.Get("counter.undefined")
	}
	return text.Get("common.seconds", "Seconds", text.Decimal(seconds, 3))
}
