package game

import (
	"context"
	"errors"
)

// nearestGrades lists the others for each grade, the nearest first. Of two as near, the easier comes first.
var nearestGrades = [...][3]Grade{
	Easy:     {Medium, Hard, Fiendish},
	Medium:   {Easy, Hard, Fiendish},
	Hard:     {Medium, Fiendish, Easy},
	Fiendish: {Hard, Medium, Easy},
}

// dealGraded fails as [DealNoGuess] does, or with a [*GradeError].
func dealGraded(ctx context.Context, size Size, grade Grade, start int, seed uint64, progress func(float64)) (*Layout, error) {
	layout, err := searchFor(ctx, size, grade, start, seed, progress)
	if !errors.Is(err, errNotFound) {
		return layout, err
	}
	if _, err := DealNoGuess(ctx, size, start, seed, nil); err != nil {
		return nil, err
	}
	for _, nearest := range nearestGrades[grade] {
		_, err := searchFor(ctx, size, nearest, start, seed, nil)
		if err == nil {
			return nil, &GradeError{size, grade, nearest}
		}
		if !errors.Is(err, errNotFound) {
			return nil, err
		}
	}
	return nil, &GradeError{size, grade, AnyGrade}
}

var errNotFound = errors.New("found no board of the grade")

func searchFor(ctx context.Context, size Size, grade Grade, start int, seed uint64, progress func(float64)) (*Layout, error) {
	p, err := newProver(ctx, size, start, seed, progress)
	if err != nil {
		return nil, err
	}
	defer trackers.Put(p.tracker)
	s := newSearch(p, grade)
	run := s.run
	if grade == Fiendish {
		run = (&fiendishSearch{search: s}).run
	}
	found := (p.isWorthSearching() || p.hasFewLayouts()) && !p.isHopeless() && run()
	switch {
	case ctx.Err() != nil: // What was found by now may not be the seed's board.
		return nil, ctx.Err()
	case !found:
		return nil, errNotFound
	}
	return p.layout, nil
}
