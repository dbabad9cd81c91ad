package replay

import (
	"strconv"

	"minesweeper/game"
	"minesweeper/internal/text"
)

// Reading is one counter, worded for a person.
type Reading struct {
	Name, Value, Tooltip string
}

// Readings words a game's counters, in the order of the panel.
//
// With hideLayout it gives only those that the player could work out, as a running ranked game must.
// Even the solved 3BV says too much, as it tells whether a number has a covered zero beside it,
// and the effective clicks tell whether a flag is right.
func Readings(c game.Counters, hideLayout bool) []Reading {
	readings := []Reading{
		reading("time", text.Seconds(c.Time, 3)),
		reading("clicks", clicks(c.Clicks)),
		reading("clicks_per_second", decimal(c.ClicksPerSecond())),
		reading("path", text.Decimal(c.Path, 0)),
	}
	if hideLayout {
		return readings
	}
	return append(readings,
		reading("bbbv", text.Get("counter.solved", "Done", c.BBBVDone, "Total", c.BBBV)),
		reading("bbbv_per_second", decimal(c.BBBVPerSecond())),
		reading("estimated", estimate(c.EstimatedSeconds())),
		reading("openings", strconv.Itoa(c.Openings)),
		reading("islands", strconv.Itoa(c.Islands)),
		reading("effective", clicks(c.Effective)),
		reading("efficiency", decimal(c.Efficiency())),
		reading("correctness", decimal(c.Correctness())),
		reading("throughput", decimal(c.Throughput())),
		reading("stnb", decimal(c.STNB())),
	)
}

func reading(key, value string) Reading {
	return Reading{text.Get("counter.name." + key), value, text.Get("counter.tooltip." + key)}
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
