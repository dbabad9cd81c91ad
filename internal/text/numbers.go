package text

import (
	"math"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/number"
)

// Decimal writes a number with the given digits after the locale's decimal sign.
func Decimal(value float64, digits int) string {
	return localised(number.Decimal(value, number.Scale(digits), number.NoSeparator()))
}

// Number writes a number with as few digits as it needs.
func Number(value float64) string {
	return localised(number.Decimal(value, number.NoSeparator()))
}

// numberWriter is all that package number needs of a printer. Package message has one, but is large.
type numberWriter struct{ strings.Builder }

func (*numberWriter) Language() language.Tag { return inUse.Load().locale }
func (*numberWriter) Width() (int, bool)     { return 0, false }
func (*numberWriter) Precision() (int, bool) { return 0, false }
func (*numberWriter) Flag(int) bool          { return false }

func localised(n number.Formatter) string {
	var w numberWriter
	n.Format(&w, 'v')
	return w.String()
}

// Seconds writes a time such as "12.345 s".
func Seconds(d time.Duration, digits int) string {
	return Get("common.seconds", "Seconds", Decimal(d.Seconds(), digits))
}

// Share writes a part of one such as "41.2%".
func Share(share float64, digits int) string {
	return Get("common.percent", "Number", Decimal(100*share, digits))
}

// Odds is a chance in whole percent, with no sign, as a cell shows it. Only a certainty is 0 or 100.
func Odds(chance float64) string {
	whole := int(math.Round(100 * chance))
	switch {
	case whole == 0 && chance > 0:
		return "<1"
	case whole == 100 && chance < 1:
		return ">99"
	}
	return strconv.Itoa(whole)
}

// Percent words a chance, and never rounds a risk to 0% or 100%.
func Percent(chance float64) string {
	switch odds := Odds(chance); odds {
	case "<1":
		return Get("common.under_one_percent")
	case ">99":
		return Get("common.over_99_percent")
	default:
		return Get("common.percent", "Number", odds)
	}
}

// Date writes a day in the language's order.
func Date(t time.Time) string {
	return Get("common.date", "Year", t.Format("2006"), "Month", t.Format("01"), "Day", t.Format("02"))
}

// DateTime is [Date] with the hour and minute.
func DateTime(t time.Time) string { return Date(t) + " " + t.Format("15:04") }
