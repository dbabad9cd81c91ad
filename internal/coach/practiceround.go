package coach

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"minesweeper/game/solver"
)

const (
	// duePercent is the share of a round that goes to what is due.
	duePercent = 60
	// mostInLearning bounds the new patterns in a round, together with those that are still being missed.
	mostInLearning = 2
	// mostReliableDrills is enough to check a due pattern that is hardly ever missed.
	mostReliableDrills = 2
)

// allotment is a pattern's part in a round.
type allotment struct {
	Skill
	drills int
}

// weight grows with the share of misses. A new pattern counts as always missed.
func (a *allotment) weight() int {
	const least, perMiss = 10, 100
	if a.Seen == 0 {
		return least + perMiss
	}
	return least + perMiss*(a.Seen-a.Solved)/a.Seen
}

// Round returns the patterns of the next length drills. What is due comes first, the latest miss first of all,
// and gets most of the round. The rest goes to the easiest patterns not yet met, and to those that are resting.
func Round(skills []Skill, now time.Time, length int, seed uint64) []solver.Pattern {
	due, unmet, resting := groupSkills(skills, now)
	slices.SortStableFunc(due, byUrgency)
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(resting), func(i, j int) { resting[i], resting[j] = resting[j], resting[i] })
	others := slices.Concat(unmet[:min(len(unmet), roomForNew(due))], resting)

	left := length
	for _, a := range due {
		if left > 0 {
			a.drills++
			left--
		}
	}
	left -= allot(due, left-length*(100-duePercent)/100, wantsMore)
	always := func(*allotment) bool { return true }
	left -= allot(others, left, always)
	left -= allot(due, left, wantsMore)
	allot(due, left, always)
	return interleave(due, others)
}

func groupSkills(skills []Skill, now time.Time) (due, unmet, resting []*allotment) {
	for _, skill := range EverySkill(skills) {
		switch a := (&allotment{Skill: skill}); {
		case skill.Seen == 0:
			unmet = append(unmet, a)
		case skill.IsDue(now):
			due = append(due, a)
		default:
			resting = append(resting, a)
		}
	}
	return due, unmet, resting
}

// byUrgency puts misses first, the latest before the others, and then what is most often missed.
func byUrgency(a, b *allotment) int {
	missedAt := func(a *allotment) time.Time {
		if a.Missed {
			return a.Due
		}
		return time.Time{}
	}
	return cmp.Or(missedAt(b).Compare(missedAt(a)), b.weight()-a.weight())
}

func roomForNew(due []*allotment) int {
	room := mostInLearning
	for _, a := range due {
		if a.Missed && !isReliable(a.Seen, a.Solved) {
			room--
		}
	}
	return max(room, 0)
}

func wantsMore(a *allotment) bool {
	return a.drills < mostReliableDrills || !isReliable(a.Seen, a.Solved)
}

// allot shares out drills by weight among those that may take more, and returns how many were taken.
func allot(among []*allotment, drills int, mayTake func(*allotment) bool) (taken int) {
	for ; taken < drills; taken++ {
		var best *allotment
		for _, a := range among {
			if mayTake(a) && (best == nil || a.weight()*(2*best.drills+1) > best.weight()*(2*a.drills+1)) {
				best = a
			}
		}
		if best == nil {
			break
		}
		best.drills++
	}
	return taken
}

// interleave begins with the due patterns, in order, and repeats none twice running if it can help it.
func interleave(due, others []*allotment) (round []solver.Pattern) {
	all := slices.Concat(due, others)
	var last *allotment
	for {
		next, left := mostLeftExcept(last, all)
		if left == 0 {
			return round
		}
		isWaiting := func(a *allotment) bool { return a.drills > 0 && !slices.Contains(round, a.Pattern) }
		// One that has over half of what is left cannot wait, or it would end the round in a run.
		if waiting := slices.IndexFunc(due, isWaiting); waiting >= 0 && (last == nil || 2*next.drills <= left) {
			next = due[waiting]
		}
		round = append(round, next.Pattern)
		next.drills--
		last = next
	}
}

// mostLeftExcept returns the pattern with most drills left, avoiding last while another has any, and the total left.
func mostLeftExcept(last *allotment, all []*allotment) (fullest *allotment, left int) {
	fullest = last
	for _, a := range all {
		left += a.drills
		if a != last && a.drills > 0 && (fullest == last || a.drills > fullest.drills) {
			fullest = a
		}
	}
	return fullest, left
}
