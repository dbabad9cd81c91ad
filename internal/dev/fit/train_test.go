package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"minesweeper/game/solver/prospect"
)

func TestCollectedChoicesTrainWeightsThatPlay(t *testing.T) {
	t.Chdir(t.TempDir())
	mustFit(t, "collect choices --preset ranking --games 1000")
	log := mustFit(t, "train new.json choices --epochs 20")
	var before, after float64
	_, blank, _ := strings.Cut(log, "no weights:")
	_, errBefore := fmt.Sscan(blank, &before)
	_, errAfter := fmt.Sscan(log[strings.LastIndex(log, " "):], &after)
	if errBefore != nil || errAfter != nil || after > 0.9*before {
		t.Errorf("the held-out error did not fall:\n%s", log)
	}
	mustFit(t, "play old --preset beginner --games 1000")
	mustFit(t, "play new --preset beginner --games 1000 --weights new.json")
	if got := mustFit(t, "compare old new"); strings.Contains(got, " 0 differ") {
		t.Errorf("the weights changed nothing: %s", got)
	}
	for line, want := range map[string]string{
		"play old --preset beginner --weights new.json": "holds another run",
		"play bad --weights old/header.gob":             "not readable",
		"train bad.json old":                            "not a run of collect",
		"compare old choices":                           "not a run of play",
	} {
		if _, err := fit(t, line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestTheSolversNetworkIsTheTrainedModel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var m model
	var s scaling
	for u := range m {
		for i := range m[u] {
			m[u][i] = float32(random.NormFloat64())
		}
	}
	r := rival{outcomes: []prospect.Outcome{{Share: 1}}}
	for i := range prospect.Features {
		s.mean[i], s.factor[i] = 1000*random.Float32(), random.Float32()/1000
		if i < cellSize {
			r.cell[i] = prospect.Round(random.Float64())
		} else {
			r.outcomes[0].Features[i-cellSize] = prospect.Round(random.Float64())
		}
	}
	var p pass
	m.forward(&r, &s, &p)
	primed := m.network(&s).Prime(&r.cell)
	if got := primed.Value(&r.outcomes[0].Features); p.value == 0 || math.Abs(got-float64(p.value)) > 1e-4 {
		t.Errorf("got %v, want %v", got, p.value)
	}
	var again pass
	unfolded := modelOf(m.network(&s), &s)
	if unfolded.forward(&r, &s, &again); math.Abs(float64(again.value-p.value)) > 1e-4 {
		t.Errorf("back from the network, got %v, want %v", again.value, p.value)
	}
}
