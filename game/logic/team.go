package logic

import (
	"math"
	"math/bits"
)

// mostInTeam is the most clues that a step below the top level uses.
const mostInTeam = TopLevel - 1

// team is the clues that are being looked at together.
type team struct {
	members []int
	// sizes counts the cells of each region. A region's index has a bit for each member that it lies in.
	sizes [1 << mostInTeam]int
	// candidates are the first member, and every clue that is linked to a member.
	candidates []int
}

func (r *Reasoner) join(index int) {
	r.toggleMember(index, len(r.team.members))
	r.team.members = append(r.team.members, index)
}

func (r *Reasoner) leave() {
	last := len(r.team.members) - 1
	r.toggleMember(r.team.members[last], last)
	r.team.members = r.team.members[:last]
}

func (r *Reasoner) toggleMember(index, place int) {
	for _, i := range r.clues[index].cells {
		if c := &r.cells[i]; c.state == unknown {
			r.team.sizes[c.region]--
			c.region ^= 1 << place
			r.team.sizes[c.region]++
		}
	}
}

// eachTeam visits the teams of a size that include a clue, and no other with a mark to skip, until visit returns false or the work is spent.
func (r *Reasoner) eachTeam(first, size int, skip marks, visit func() bool) (finished bool) {
	if r.clues[first].isMet() {
		return true
	}
	r.team.candidates = append(r.team.candidates[:0], first)
	r.clues[first].marks |= isCandidate
	finished = r.recruit(0, size, skip, visit)
	r.clues[first].marks &^= isCandidate
	return finished
}

// recruit adds a candidate to the team. Only later candidates may join it, so no team comes twice.
func (r *Reasoner) recruit(candidate, size int, skip marks, visit func() bool) (finished bool) {
	const memberWork = 10
	t := &r.team
	r.join(t.candidates[candidate])
	defer r.leave()
	if len(t.members) == size {
		return visit() && r.spend(memberWork*size)
	}
	before := len(t.candidates)
	t.candidates = r.appendLinked(t.candidates, t.candidates[candidate], isCandidate, skip)
	finished = true
	for next := candidate + 1; next < len(t.candidates) && finished; next++ {
		finished = r.recruit(next, size, skip, visit)
	}
	r.clearMark(t.candidates[before:], isCandidate)
	t.candidates = t.candidates[:before]
	return finished
}

// sharedNeed is what a member asks of the cells that it shares, as its own cells may take any mines.
func (r *Reasoner) sharedNeed(place int) need {
	n, own := r.clues[r.team.members[place]].need, r.team.sizes[1<<place]
	return need{n.fewest - own, n.most, n.room - own}
}

// hasIdleMember reports whether one is decisive alone, or asks nothing of the shared cells. Smaller teams then prove as much.
func (r *Reasoner) hasIdleMember() bool {
	for place, index := range r.team.members {
		if r.clues[index].isDecisive() || r.sharedNeed(place).isMet() {
			return true
		}
	}
	return false
}

// appendProved adds all that the team's clues prove together.
func (r *Reasoner) appendProved(facts []fact) []fact {
	t := &r.team
	f := filler{team: t, budget: &r.budget}
	for place := range t.members {
		f.needs[place] = r.sharedNeed(place)
	}
	for region := 1; region < 1<<len(t.members); region++ {
		if t.sizes[region] > 0 {
			f.alwaysFull |= 1 << region
		}
	}
	f.alwaysEmpty = f.alwaysFull
	const ownRegions = 1<<1 | 1<<2 | 1<<4 | 1<<8
	f.fill(f.alwaysFull&^ownRegions, 0, 0)
	if f.alwaysFull == f.alwaysEmpty || r.GaveUp() {
		return facts
	}
	for place, index := range t.members {
		for _, i := range r.clues[index].cells {
			region := r.cells[i].region
			if bits.TrailingZeros8(region) == place && (f.alwaysFull|f.alwaysEmpty)>>region&1 != 0 {
				facts = append(facts, fact{i, stateOf(f.alwaysFull>>region&1 != 0)})
			}
		}
	}
	return facts
}

// filler tries every way to put mines in a team's shared regions. Its sets of regions have a bit for each.
type filler struct {
	*team
	*budget
	needs [mostInTeam]need
	// alwaysFull and alwaysEmpty are the regions that were so in every way yet found.
	alwaysFull, alwaysEmpty uint16
}

// fill goes on with the regions that are left, given which of the others are full and which empty.
func (f *filler) fill(left, full, empty uint16) {
	if left == 0 {
		for place, n := range f.needs[:len(f.members)] {
			full |= bit(n.fewest == 0) << (1 << place)
			empty |= bit(n.most == 0) << (1 << place)
		}
		f.alwaysFull &= full
		f.alwaysEmpty &= empty
		return
	}
	region := uint8(bits.TrailingZeros16(left))
	size := f.sizes[region]
	fewest, most := 0, size
	for members := region; members != 0; members &= members - 1 {
		n := &f.needs[bits.TrailingZeros8(members)]
		fewest, most = max(fewest, n.fewest-n.room+size), min(most, n.most)
	}
	for mines := fewest; mines <= most && f.alwaysFull|f.alwaysEmpty != 0 && f.spend(1); mines++ {
		f.take(region, mines, size)
		f.fill(left&(left-1), full|bit(mines == size)<<region, empty|bit(mines == 0)<<region)
		f.take(region, -mines, -size)
	}
}

func (f *filler) take(region uint8, mines, cells int) {
	for ; region != 0; region &= region - 1 {
		n := &f.needs[bits.TrailingZeros8(region)]
		*n = need{n.fewest - mines, n.most - mines, n.room - cells}
	}
}

func bit(isSet bool) uint16 {
	if isSet {
		return 1
	}
	return 0
}

// provedBy returns what up to four clues prove together, linked or not.
func (r *Reasoner) provedBy(clues []int) []fact {
	// The work is not counted, as steps that were found must still be told once the limit is reached.
	counted := r.budget.left
	r.budget.left = math.MaxInt
	for _, index := range clues {
		r.join(index)
	}
	facts := r.appendProved(nil)
	for range clues {
		r.leave()
	}
	r.budget.left = counted
	return facts
}
