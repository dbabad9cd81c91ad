package coach

import (
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/review"
)

// ChapterStep is one part of a chapter of the path. A chapter is a [Lesson] and the steps that follow it.
type ChapterStep string

// The steps, in their order.
const (
	LessonStep ChapterStep = "lesson"
	DrillsStep ChapterStep = "drills"
	PuzzleStep ChapterStep = "puzzle"
	BoardStep  ChapterStep = "board"
)

// Steps returns the steps of the lesson's chapter. Single numbers make no puzzle, as a puzzle plays them itself.
func (l Lesson) Steps() []ChapterStep {
	switch l.Pattern() {
	case "":
		return []ChapterStep{LessonStep, BoardStep}
	case solver.Single:
		return []ChapterStep{LessonStep, DrillsStep, BoardStep}
	}
	return []ChapterStep{LessonStep, DrillsStep, PuzzleStep, BoardStep}
}

// StepName is what is stored once a step of a chapter is done.
func StepName(chapter string, step ChapterStep) string {
	if step == LessonStep {
		return chapter
	}
	return chapter + "/" + string(step)
}

// Learner is how far a player has come.
type Learner struct {
	Skills []Skill
	// Archive is what some of their imported games show, which the schedule of practice never hears of.
	Archive map[solver.Pattern]review.Tally
	// Done has the [StepName] of each step that was taken.
	Done []string
	// Rating is the player's at puzzles.
	Rating puzzles.Rating
}

// Knows reports whether a player's games and drills have shown that a chapter has nothing to teach.
func (l Learner) Knows(chapter Lesson) bool {
	const enoughSingles, enough, mostPercentMissed = 60, 15, 15
	pattern, wanted := chapter.Pattern(), enough
	if chapter.Name == FirstLesson || pattern == solver.Single {
		pattern, wanted = solver.Single, enoughSingles
	}
	shows := func(seen, solved int) bool { return solved >= wanted && 100*(seen-solved) <= mostPercentMissed*seen }
	skill, imported := skillAt(l.Skills, pattern), l.Archive[pattern]
	return shows(skill.Seen, skill.Solved) || shows(skill.Seen+imported.Seen, skill.Solved+imported.Solved)
}

// HasDone reports whether a step was taken, or is made up for by what the player did elsewhere.
func (l Learner) HasDone(chapter Lesson, step ChapterStep) bool {
	const asGoodAsDrills = 8
	isDrilled := step == DrillsStep && chapter.Pattern() != solver.Single && skillAt(l.Skills, chapter.Pattern()).Solved >= asGoodAsDrills
	return isDrilled || l.Knows(chapter) || slices.Contains(l.Done, StepName(chapter.Name, step))
}

// NextStep returns the first step of a chapter that is still to do.
func (l Learner) NextStep(chapter Lesson) (ChapterStep, bool) {
	for _, step := range chapter.Steps() {
		if !l.HasDone(chapter, step) {
			return step, true
		}
	}
	return LessonStep, false
}

// isBeyond reports whether the player's rating, less its uncertainty, takes puzzles that are well past a chapter.
func (l Learner) isBeyond(chapter Lesson) bool {
	rating := l.Rating.Value - l.Rating.Deviation
	switch pattern := chapter.Pattern(); {
	case chapter.Name == FirstLesson, pattern == solver.Single:
		return rating >= 1100
	case pattern == "":
		return false // No puzzle asks for a guess, or for speed.
	case pattern == solver.LongChain, pattern == solver.Counting:
		return rating >= 2100
	case pattern == solver.Chain:
		return rating >= 1800
	}
	return rating >= 1400
}

// NextChapter returns the index of the chapter to go on with, or -1 at the path's end. That is the first with a step to do,
// but a chapter whose lesson is done gives way once a later lesson has been taken. Chapters that the rating is beyond are passed over.
func (l Learner) NextChapter() int {
	lessons, first := Lessons(), -1
	isTaken := func(lesson Lesson) bool { return slices.Contains(l.Done, lesson.Name) }
	for i, chapter := range lessons {
		step, hasStep := l.NextStep(chapter)
		hasStep = hasStep && !l.isBeyond(chapter)
		if hasStep && (step == LessonStep || !slices.ContainsFunc(lessons[i+1:], isTaken)) {
			return i
		}
		if hasStep && first < 0 {
			first = i
		}
	}
	return first
}

// ReadyFor returns the hardest kind of board for which the player has learnt all that it needs.
func (l Learner) ReadyFor() (ready game.Dealing, isReady bool) {
	opens := map[string]game.Dealing{
		string(solver.Single):    {Size: game.PresetSize("intermediate"), Grade: game.Easy},
		string(solver.Reduction): {Size: game.PresetSize("intermediate"), Grade: game.Medium},
		string(solver.Chain):     {Size: game.PresetSize("intermediate"), Grade: game.Hard},
		string(solver.Counting):  {Size: game.PresetSize("intermediate"), Grade: game.Fiendish},
		GuessingLesson:           {Size: game.PresetSize("expert")},
	}
	for _, chapter := range Lessons() {
		if !l.HasDone(chapter, LessonStep) {
			break
		}
		if dealing, opensOne := opens[chapter.Name]; opensOne {
			ready, isReady = dealing, true
		}
	}
	return ready, isReady
}
