package solver

import (
	"slices"
)

// A path is the teamProofs that a hint takes, in order. The rounds knew more than a path does,
// so telling it works each step out again from just the steps before it.

// roundOf returns the round that settled a site, or 0.
func (t *stepFinder) roundOf(at int32) int32 {
	if t.notes[at].credit == 0 {
		return 0
	}
	return t.teamProofs[t.credits[t.notes[at].credit-1].teamProof].round
}

// appendPremises adds the sites beside the clues that were settled before a round.
func (t *stepFinder) appendPremises(sites, clues []int32, round int32) []int32 {
	for _, clue := range clues {
		for _, step := range t.around {
			if settled := t.roundOf(clue + step); settled != 0 && settled < round {
				sites = append(sites, clue+step)
			}
		}
	}
	return sites
}

// pathTo returns a short path that ends with a teamProof, and settles the target.
func (t *stepFinder) pathTo(last, target int32) []int32 {
	l := &t.teamProofs[last]
	path := append(t.gather(t.appendPremises(nil, l.clues[:l.size], l.round)), last)
	return t.trim(path, []int32{target})
}

// gather returns a path that settles the wanted sites, and whatever its own teamProofs rest on.
func (t *stepFinder) gather(wanted []int32) (path []int32) {
	const mostCompared = 32
	t.telling++
	for i := 0; i < len(wanted); i++ {
		if t.isTold(wanted[i]) {
			continue
		}
		index := t.mostUsefulTeamProof(wanted[i], wanted[i:min(len(wanted), i+mostCompared)])
		l := &t.teamProofs[index]
		t.markTold(l.clues, l.finding)
		path = append(path, index)
		wanted = t.appendPremises(wanted, l.clues[:l.size], l.round)
	}
	slices.Sort(path)
	return path
}

// mostUsefulTeamProof returns, of the teamProofs that settled a site, the one that settles most of the wanted ones.
func (t *stepFinder) mostUsefulTeamProof(at int32, wanted []int32) (best int32) {
	most := -1
	for c := t.notes[at].credit; c != 0; c = t.credits[c-1].next {
		index, uses := t.credits[c-1].teamProof, 0
		l := &t.teamProofs[index]
		t.eachAround(l.clues, l.cells(), func(at int32) {
			uses += int(bit(!t.isTold(at) && slices.Contains(wanted, at)))
		})
		if uses > most {
			best, most = index, uses
		}
	}
	return best
}

// trim drops each teamProof without which the path still settles the wanted sites.
func (t *stepFinder) trim(path, wanted []int32) []int32 {
	const longestTrimmed = 60
	if len(path) > longestTrimmed {
		return path
	}
	for skip := len(path) - 1; skip >= 0; skip-- {
		t.telling++
		for i, index := range path {
			if i != skip {
				team := t.teamAsTold(index)
				t.markTold(team.sites(), team.prove())
			}
		}
		if !slices.ContainsFunc(wanted, func(at int32) bool { return !t.isTold(at) }) {
			path = slices.Delete(path, skip, skip+1)
		}
	}
	return path
}

func (t *stepFinder) isTold(at int32) bool { return t.notes[at].told == t.telling }

func (t *stepFinder) markTold(clues [mostInTeam]int32, found finding) {
	t.eachAround(clues, found.mines, func(at int32) { t.notes[at].told, t.notes[at].toldMine = t.telling, true })
	t.eachAround(clues, found.safes, func(at int32) { t.notes[at].told = t.telling })
}

// asTold returns a number as it stands after the steps told so far. Any other site has no unknowns and no need.
func (t *stepFinder) asTold(at int32) member {
	s := t.sites[at]
	m := member{at: at, row: at / int32(t.stride), column: at % int32(t.stride)}
	if s.state != open {
		return m
	}
	m.unknowns, m.need = s.unknowns, s.need
	for direction, step := range t.around {
		beside := at + step
		switch told, settled := t.isTold(beside), t.notes[beside].credit != 0; {
		case settled && !told:
			m.unknowns |= 1 << direction
			m.need += int8(bit(t.sites[beside].state == mine))
		case told && !settled:
			m.unknowns &^= 1 << direction
			m.need -= int8(bit(t.notes[beside].toldMine))
		}
	}
	return m
}

func (t *stepFinder) teamAsTold(index int32) (told team) {
	l := &t.teamProofs[index]
	for _, at := range l.clues[:l.size] {
		if m := t.asTold(at); m.unknowns != 0 {
			told.add(m)
		}
	}
	return told
}

// tell turns a path into steps.
func (t *stepFinder) tell(path []int32, target int32) (steps []Deduction) {
	t.telling++
	for _, index := range path {
		for !t.isTold(target) {
			team := t.teamAsTold(index)
			// An earlier step of the same round may have left one of the numbers able to speak alone.
			if alone := slices.IndexFunc(team.members[:team.size], member.isDecisive); alone >= 0 {
				team.members[0], team.size = team.members[alone], 1
			}
			found := team.prove()
			if found.isEmpty() {
				break
			}
			steps = append(steps, t.stepOf(&team, found))
			t.markTold(team.sites(), found)
		}
	}
	return steps
}

func (t *stepFinder) stepOf(team *team, found finding) Deduction {
	clues := team.sites()
	step := Deduction{Clues: t.cells(clues[:team.size])}
	t.eachAround(clues, found.mines, func(at int32) { step.Mines = append(step.Mines, t.cell(at)) })
	t.eachAround(clues, found.safes, func(at int32) { step.Safe = append(step.Safe, t.cell(at)) })
	slices.Sort(step.Mines)
	slices.Sort(step.Safe)
	t.nameStep(&step, team)
	return step
}
