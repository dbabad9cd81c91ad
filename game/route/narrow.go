package route

import "slices"

// narrow withdraws candidates that some best route does without, and returns the rest.
func narrow(candidates []*spot) []*spot {
	for _, c := range candidates {
		c.queued = true
	}
	for queue := slices.Clone(candidates); len(queue) > 0; queue = queue[1:] {
		c := queue[0]
		if hasStandIn(c) || neverPays(c) {
			queue = queueAround(queue, c)
			c.withdraw()
		}
		c.queued = false
	}
	return slices.DeleteFunc(candidates, func(c *spot) bool { return !c.isCandidate() })
}

// queueAround queues the candidates that may be needless once c is gone.
func queueAround(queue []*spot, c *spot) []*spot {
	for _, t := range c.touches {
		for _, other := range t.touchedBy {
			if !other.queued {
				other.queued = true
				queue = append(queue, other)
			}
		}
	}
	return queue
}

// hasStandIn reports whether another candidate can always be chorded instead of c.
func hasStandIn(c *spot) bool {
	for _, t := range c.touches {
		if t.kind != mine {
			continue
		}
		for _, other := range t.touchedBy {
			if other != c && standsIn(other, c) {
				return true
			}
		}
	}
	return false
}

// standsIn reports whether other needs no flag that c does not, and leads to all that c is wanted for.
func standsIn(other, c *spot) bool {
	for _, t := range other.touches {
		if t.kind == mine && !slices.Contains(c.touches, t) {
			return false
		}
	}
	for _, t := range c.touches {
		wanted := t.kind.isUnit() || t != c && t.isCandidate()
		if wanted && !other.leadsTo(t) {
			return false
		}
	}
	return true
}

// neverPays reports whether left clicks can always do a chord's job as cheaply.
func neverPays(c *spot) bool {
	// The price is the chord, the seed of its chain, and the flags that serve no other chord.
	price := 2
	// These sets have a bit for each index of c.touches.
	var units, others set
	for i, t := range c.touches {
		if t.kind == mine && t.touchers == 1 {
			price++
		}
		if t.kind.isUnit() {
			units |= 1 << i
		}
		if t != c && t.isCandidate() {
			others |= 1 << i
		}
	}
	return leftClicksSuffice(price, c.touches, units, others)
}

// leftClicksSuffice reports whether so many left clicks can open some units
// and seed the chains of some candidates, whichever of those are chorded.
func leftClicksSuffice(clicks int, spots []*spot, units, candidates set) bool {
	if units.count() > clicks {
		return false
	}
	for ; candidates != 0; candidates = candidates.rest() {
		var served set
		for left := units | candidates; left != 0; left = left.rest() {
			if spots[candidates.first()].leadsTo(spots[left.first()]) {
				served |= 1 << left.first()
			}
		}
		if !leftClicksSuffice(clicks-1, spots, units&^served, candidates&^served) {
			return false
		}
	}
	return true
}
