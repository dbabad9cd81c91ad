package coach

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/text"
	"minesweeper/internal/text/flattoml"
)

// The lessons that are about no pattern. Each of the others has its pattern's name.
const (
	FirstLesson    = "first"
	GuessingLesson = "guessing"
	SpeedLesson    = "speed"
)

// lessonFiles are taught in the order of their names. Each is a [Lesson].
//
//go:embed lessons/*.toml
var lessonFiles embed.FS

// Lesson is a few tasks that teach one thing.
type Lesson struct {
	Name string
	// Picture is a few cells that show the idea: a row a word, of digits, H for covered and F for a flag.
	Picture string
	Parts   []part
}

type part struct {
	// Say is the key of the prompt in the catalogue's "lesson" topic.
	Say string
	// Goal is read, open, flag, chord, guess, or clear to win the board.
	Goal Goal
	// Help is optional: nudge, hint or odds.
	Help Help
	// Tools shows those of the notes.
	Tools bool
	// Board is read by parseBoard. A part that has none is a new drill of the lesson's pattern.
	Board string
}

// Lessons returns every lesson, in the order in which to take them.
var Lessons = sync.OnceValue(func() []Lesson {
	paths, _ := fs.Glob(lessonFiles, "lessons/*.toml") // The pattern is well formed.
	lessons := make([]Lesson, len(paths))
	for i, path := range paths {
		for key, value := range flattoml.Pairs(lessonFiles, path) {
			lessons[i].set(key, value)
		}
	}
	return lessons
})

func (l *Lesson) set(key, value string) {
	switch last := len(l.Parts) - 1; key {
	case "name":
		l.Name = value
	case "picture":
		l.Picture = value
	case "part":
		l.Parts = append(l.Parts, part{})
	case "part.say":
		l.Parts[last].Say = value
	case "part.goal":
		l.Parts[last].Goal = Goal(value)
	case "part.help":
		l.Parts[last].Help = Help(value)
	case "part.tools":
		l.Parts[last].Tools = value == "true"
	case "part.board":
		l.Parts[last].Board = value
	default:
		panic("coach: a lesson has no key " + key)
	}
}

// LessonIndex returns a lesson's place in [Lessons], or -1.
func LessonIndex(name string) int {
	return slices.IndexFunc(Lessons(), func(l Lesson) bool { return l.Name == name })
}

// Pattern returns the pattern that the lesson teaches, or "".
func (l Lesson) Pattern() solver.Pattern {
	if slices.Contains(solver.Patterns(), solver.Pattern(l.Name)) {
		return solver.Pattern(l.Name)
	}
	return ""
}

// Title is the lesson's name, as a label.
func (l Lesson) Title() string {
	if l.Pattern() != "" {
		return explain.PatternName(l.Pattern())
	}
	return text.Get("lesson.title." + l.Name)
}

// Tasks returns the lesson's parts, ready to be set. The seed chooses its drills.
func (l Lesson) Tasks(ctx context.Context, seed uint64) ([]Task, error) {
	var tasks []Task
	for i, part := range l.Parts {
		task, err := l.taskOf(ctx, part, seed+uint64(i))
		if err != nil {
			return nil, fmt.Errorf("lesson %s, part %d: %w", l.Name, i+1, err)
		}
		task.Goal, task.Help, task.Prompt = part.Goal, part.Help, "lesson."+part.Say
		task.AnyLowRisk, task.ShowsTools = true, part.Tools
		tasks = append(tasks, task)
	}
	return tasks, nil
}

func (l Lesson) taskOf(ctx context.Context, p part, seed uint64) (Task, error) {
	if p.Board != "" {
		return parseBoard(p.Board)
	}
	return drillTask(ctx, l.Pattern(), seed)
}
