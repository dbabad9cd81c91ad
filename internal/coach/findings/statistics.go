package findings

import "math"

const (
	// runs is how many runs of games each half is cut into. A test between runs is not fooled by one good evening.
	runs = 6
	// clearT is Student's t that chance passes once in 200 times, at the 7 degrees of freedom of two such halves.
	clearT = 4
	// fewestValues gives each run two.
	fewestValues = 4 * runs
)

func mean(values []float64) (sum float64) {
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}

// runMeans cuts values into runs of nearly equal length.
func runMeans(values []float64, count int) []float64 {
	means := make([]float64, count)
	for i := range means {
		means[i] = mean(values[i*len(values)/count : (i+1)*len(values)/count])
	}
	return means
}

// varianceOfMean is the square of the standard error. It goes by the steps between neighbours, so steady progress is not taken for noise.
func varianceOfMean(values []float64) (sum float64) {
	for i, value := range values[1:] {
		sum += (value - values[i]) * (value - values[i]) / 2
	}
	count := float64(len(values))
	return sum / (count - 1) / count
}

// shift returns how far the later half of the values lies above the earlier, or 0 if chance could explain that.
func shift(values []float64) float64 {
	if len(values) < fewestValues {
		return 0
	}
	earlier, later := runMeans(values[:len(values)/2], runs), runMeans(values[len(values)/2:], runs)
	difference := mean(later) - mean(earlier)
	if math.Abs(difference) < clearT*math.Sqrt(varianceOfMean(earlier)+varianceOfMean(later)) {
		return 0
	}
	return difference
}

// isClearlyAbove reports whether the values' mean is above a level, by more than chance could explain.
func isClearlyAbove(values []float64, level float64) bool {
	if len(values) < 2*runs {
		return false
	}
	means := runMeans(values, 2*runs)
	return mean(means)-level > clearT*math.Sqrt(varianceOfMean(means))
}

// chanceOfAtLeast is that of so many hits or more, in tries that each hit with a given chance.
func chanceOfAtLeast(hits, tries int, chance float64) (sum float64) {
	logFactorial := func(n int) float64 {
		value, _ := math.Lgamma(float64(n + 1))
		return value
	}
	for k := hits; k <= tries; k++ {
		logWays := logFactorial(tries) - logFactorial(k) - logFactorial(tries-k)
		sum += math.Exp(logWays + float64(k)*math.Log(chance) + float64(tries-k)*math.Log1p(-chance))
	}
	return sum
}
