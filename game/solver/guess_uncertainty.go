package solver

// uncertainty is the doubt in cells beside numbers, as the variance of each, summed.
type uncertainty struct {
	// enclosed is the part in cells with no free neighbour, and uninformative that in cells with nothing to tell.
	doubt, enclosed, uninformative float64
	// twins is about the share of layouts that are lost to 50/50s.
	twins float64
}

func (b *uncertainty) add(other uncertainty) {
	*b = uncertainty{b.doubt + other.doubt, b.enclosed + other.enclosed, b.uninformative + other.uninformative, b.twins + other.twins}
}

// uncertaintyOf counts each pair of twins at the first of its cells.
func (g *guesser) uncertaintyOf(s *oddsMap, at int32, v forecast, group *group) uncertainty {
	doubt := s.odds[at] * (1 - s.odds[at])
	b := uncertainty{doubt: doubt, enclosed: doubt * float64(bit(v.free == 0)), uninformative: doubt * float64(bit(!v.tells))}
	stride := int32(g.stride)
	for _, other := range group.cells[:group.size] {
		step, side := other-at, stride
		if step == stride {
			side = 1
		} else if step != 1 {
			continue
		}
		oneMine := doubt * float64(group.size) / float64(group.size-1)
		b.twins += oneMine * g.allMines(s, at-step, side) * g.allMines(s, other+step, side)
	}
	return b
}

// allMines is about the chance that none of three sites in a line can ever be opened.
func (g *guesser) allMines(s *oddsMap, middle, side int32) float64 {
	chance := 1.0
	for at := middle - side; at <= middle+side; at += side {
		switch {
		case g.sites[at].state == open:
			return 0
		case s.odds[at] == isFree:
			chance *= s.free.odds
		case g.sites[at].state == unknown:
			chance *= s.odds[at]
		}
	}
	return chance
}
