package coach

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"minesweeper/game/solver"
)

var firstEvening = time.Date(2026, 3, 1, 20, 0, 0, 0, time.UTC)

func evening(day int) time.Time { return firstEvening.AddDate(0, 0, day) }

func skillAfterGame(pattern solver.Pattern, seen, solved int, now time.Time) Skill {
	skill := Skill{Pattern: pattern}
	skill.Note(seen, solved, time.Duration(solved)*time.Second, now)
	return skill
}

func timesIn(round []solver.Pattern) map[solver.Pattern]int {
	times := map[solver.Pattern]int{}
	for _, pattern := range round {
		times[pattern]++
	}
	return times
}

func TestAMissComesBackAtOnceAndThenAtGrowingIntervals(t *testing.T) {
	skill := skillAfterGame(solver.OneTwo, 3, 2, evening(0))
	var days []int
	for day := range 160 {
		now := evening(day).Add(time.Duration(day%2) * -time.Hour)
		if skill.IsDue(now) {
			days = append(days, day)
			noteDrill(&skill, true, time.Second, now)
		}
	}
	if want := []int{0, 1, 4, 11, 32, 92, 152}; !slices.Equal(days, want) || skill.Strength != MaxStrength {
		t.Errorf("due on days %v, want %v; %+v", days, want, skill)
	}
	noteDrill(&skill, false, time.Minute, evening(160))
	want := Skill{Pattern: solver.OneTwo, Seen: 11, Solved: 9, Time: 9 * time.Second, Missed: true, Due: evening(160)}
	if skill != want || skill.Average() != time.Second || !skill.IsDue(evening(160)) {
		t.Errorf("after a miss: %+v", skill)
	}
}

func TestOneSittingCannotMasterAPattern(t *testing.T) {
	skill := Skill{Pattern: solver.Chain}
	for i := range 100 {
		noteDrill(&skill, i%10 != 3, time.Second, evening(0).Add(time.Duration(i)*time.Minute))
	}
	if skill.Strength != 1 || skill.IsDue(evening(0).Add(2*time.Hour)) {
		t.Errorf("%+v", skill)
	}
}

func TestASlipAmongHundredsIsCheckedButDoesNotDominate(t *testing.T) {
	skill := Skill{Pattern: solver.Single, Seen: 900, Solved: 900, Strength: 4, Due: evening(9)}
	skill.Note(200, 199, time.Minute, evening(0))
	skill.Note(200, 199, time.Minute, evening(0))
	if skill.Strength != 3 || !skill.IsDue(evening(0)) {
		t.Errorf("after slips: %+v", skill)
	}
	round := Round([]Skill{skill}, evening(0), 10, 1)
	if round[0] != solver.Single || timesIn(round)[solver.Single] > 2 {
		t.Errorf("%q", round)
	}
	noteDrill(&skill, true, time.Second, evening(0))
	if skill.Strength != 4 || skill.IsDue(evening(0)) {
		t.Errorf("after a right answer: %+v", skill)
	}
}

func TestAGameWithoutThePatternChangesNothing(t *testing.T) {
	if skill := skillAfterGame(solver.Chain, 0, 0, evening(0)); skill != (Skill{Pattern: "chain"}) {
		t.Errorf("%+v", skill)
	}
}

func TestEverySkillListsEveryPatternAndNoOther(t *testing.T) {
	var want []Skill
	for _, pattern := range solver.Patterns() {
		want = append(want, Skill{Pattern: pattern})
	}
	if got := EverySkill([]Skill{{Pattern: "triangle", Seen: 4}}); !slices.Equal(got, want) {
		t.Errorf("%+v", got)
	}
}

func TestRoundsIntroduceTheEasiestUnmetPatterns(t *testing.T) {
	want := []solver.Pattern{solver.Single, solver.OneOne, solver.Single, solver.OneOne}
	if got := Round(nil, evening(0), 4, 1); !slices.Equal(got, want) {
		t.Errorf("a new player gets %q", got)
	}
	var skills []Skill
	for _, pattern := range solver.Patterns()[:3] {
		skills = append(skills, skillAfterGame(pattern, 30, 30, evening(0)))
	}
	times := timesIn(Round(skills, evening(0), 10, 1))
	if times[solver.OneTwoOne] < 3 || times[solver.OneTwoTwoOne] < 3 || times[solver.Reduction] > 0 {
		t.Errorf("a player who knows the first three gets %v", times)
	}
	skills = []Skill{skillAfterGame(solver.Single, 4, 1, evening(0)), skillAfterGame(solver.OneOne, 4, 1, evening(0))}
	if times := timesIn(Round(skills, evening(0), 10, 1)); len(times) != 2 {
		t.Errorf("a player who struggles with two gets %v", times)
	}
}

func TestWhatIsMostMissedComesFirstAndMostOften(t *testing.T) {
	skills := []Skill{
		skillAfterGame(solver.Single, 90, 90, evening(0)),
		skillAfterGame(solver.OneOne, 10, 8, evening(0)),
		skillAfterGame(solver.Reduction, 4, 1, evening(0)),
	}
	round := Round(skills, evening(0), 10, 1)
	times := timesIn(round)
	if round[0] != solver.Reduction || times[solver.Reduction] <= times[solver.OneOne] || times[solver.Reduction]+times[solver.OneOne] < 6 {
		t.Errorf("%q", round)
	}
}

func randomSkills(random *rand.Rand) (skills []Skill) {
	for _, pattern := range solver.Patterns() {
		skill := Skill{Pattern: pattern}
		for day := range random.IntN(4) {
			seen := 1 + random.IntN(40)
			skill.Note(seen, seen-random.IntN(2), time.Second, evening(day))
		}
		skills = append(skills, skill)
	}
	return skills
}

func TestAnyRoundIsFullInterleavedAndBeginsWithTheLatestMiss(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(2000) {
		skills, now, length := randomSkills(random), evening(3+random.IntN(3)), random.IntN(13)
		if round := Round(skills, now, length, seed); len(round) != length {
			t.Fatalf("%+v: %d drills are %q", skills, length, round)
		}
		missed, seen := &skills[random.IntN(len(skills))], 1+random.IntN(300)
		missed.Note(seen, seen-1, time.Second, now)
		round := Round(skills, now.Add(time.Minute), 10, seed)
		if len(round) != 10 || round[0] != missed.Pattern || len(slices.Compact(slices.Clone(round))) < 8 {
			t.Fatalf("%+v, after a miss of %s: %q", skills, missed.Pattern, round)
		}
	}
}

func noteDrill(skill *Skill, isSolved bool, took time.Duration, now time.Time) {
	if isSolved {
		skill.Note(1, 1, took, now)
	} else {
		skill.Note(1, 0, took, now)
	}
}
