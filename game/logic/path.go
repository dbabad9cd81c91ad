package logic

import "slices"

// A path is the teams' proofs that a hint takes, in order. The rounds knew more than
// a path does, so each of its steps is worked out again from just those before it.

// appendPremises adds the cells of some clues that were settled before a round.
func (r *Reasoner) appendPremises(cells, clues []int, round int) []int {
	for _, index := range clues {
		for _, i := range r.clues[index].cells {
			if settled := r.cells[i].round; settled != 0 && settled < round {
				cells = append(cells, i)
			}
		}
	}
	return cells
}

// pathTo returns a short path that ends with a proof, and settles the target.
func (r *Reasoner) pathTo(last, target int) []int {
	p := &r.proofs[last]
	return r.trim(append(r.gather(r.appendPremises(nil, p.clues(), p.round)), last), target)
}

// gather returns a path that settles the wanted cells, and whatever its own proofs rest on.
func (r *Reasoner) gather(wanted []int) (path []int) {
	const mostCompared = 32
	r.gatherCalls++
	for i := 0; i < len(wanted); i++ {
		if r.cells[wanted[i]].gatheredBy == r.gatherCalls {
			continue
		}
		proof := r.mostUsefulProof(wanted[i:min(len(wanted), i+mostCompared)])
		p := &r.proofs[proof]
		for _, f := range p.facts {
			r.cells[f.cell].gatheredBy = r.gatherCalls
		}
		path, wanted = append(path, proof), r.appendPremises(wanted, p.clues(), p.round)
	}
	slices.Sort(path)
	return path
}

// mostUsefulProof returns, of the proofs of the first wanted cell, the one that settles most of them.
func (r *Reasoner) mostUsefulProof(wanted []int) (best int) {
	most := -1
	for link := r.cells[wanted[0]].firstLink; link != 0; link = r.proofLists[link-1].next {
		proof, uses := r.proofLists[link-1].proof, 0
		for _, f := range r.proofs[proof].facts {
			uses += int(bit(r.cells[f.cell].gatheredBy != r.gatherCalls && slices.Contains(wanted, f.cell)))
		}
		if uses > most {
			best, most = proof, uses
		}
	}
	return best
}

// trim drops each proof without which the path still settles the wanted cells.
func (r *Reasoner) trim(path []int, wanted ...int) []int {
	const longestTrimmed = 60
	for skip := len(path) - 1; skip >= 0 && len(path) <= longestTrimmed; skip-- {
		r.takeBack(r.start)
		for i, proof := range path {
			if i != skip {
				r.assignAll(r.provedBy(r.proofs[proof].clues()))
			}
		}
		if !slices.ContainsFunc(wanted, func(cell int) bool { return r.cells[cell].state == unknown }) {
			path = slices.Delete(path, skip, skip+1)
		}
	}
	return path
}

func (r *Reasoner) assignAll(facts []fact) {
	for _, f := range facts {
		r.assign(f)
	}
}

// stepsOf turns a path into steps, which end once the target is settled.
func (r *Reasoner) stepsOf(path []int, target int) (steps []Step) {
	r.takeBack(r.start)
	for _, proof := range path {
		for r.cells[target].state == unknown {
			clues, facts := r.leastOf(r.proofs[proof].clues())
			if facts == nil {
				break
			}
			steps = append(steps, r.stepOf(clues, facts...))
			r.assignAll(facts)
		}
	}
	return steps
}

// leastOf returns what a team proves, and the clues that this takes. Earlier steps
// may have made one of them superfluous, or decisive alone, which then goes first.
func (r *Reasoner) leastOf(team []int) (clues []int, facts []fact) {
	if alone := slices.IndexFunc(team, func(index int) bool { return r.clues[index].isDecisive() }); alone >= 0 {
		team = team[alone : alone+1]
	}
	facts = r.provedBy(team)
	if facts == nil || len(team) == 1 {
		return team, facts
	}
	return r.shrink(team, func(fewer []int) bool { return len(r.provedBy(fewer)) == len(facts) }), facts
}

// stepsEndingWith returns the steps that a long proof rests on, and then its own.
func (r *Reasoner) stepsEndingWith(proof longProof) []Step {
	var path []int
	if proof.usesTotal {
		path = r.gather(slices.Clone(r.trail[r.start:]))
	} else if premises := r.appendPremises(nil, proof.clues, r.rounds+1); premises != nil && !r.holdsAlone(proof) {
		path = r.trim(r.gather(slices.Clone(premises)), premises...)
	}
	return append(r.stepsOf(path, proof.cell), r.longStep(proof))
}

// holdsAlone reports whether a chain does without the cells that the rounds happened to settle beside it. It takes those back.
func (r *Reasoner) holdsAlone(proof longProof) bool {
	r.takeBack(r.start)
	return r.rulesOut(proof.fact, false)(proof.clues)
}
