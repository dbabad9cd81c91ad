package solver

// rule says that need of its cells are mines. It is a number, or a supposition.
type rule struct {
	at         int32
	cells      [8]int32
	size, need int8
}

func (r *rule) add(at int32) {
	r.cells[r.size&7] = at
	r.size++
}

// maxDegree is the most rules on one cell: eight numbers and two suppositions.
const maxDegree = 10

// group is cells that are in exactly the same rules, and so are interchangeable.
type group struct {
	cells        [8]int32
	rules        [maxDegree]int32
	size, degree int8

	mayBeMine, mayBeSafe bool
	// odds is the chance of a mine in any one of the cells.
	odds float64
}

// members lists the groups that make up a rule.
type members struct {
	groups [8]int32
	count  int8
}

// part is rules that are connected through shared cells. Only the mine total ties it to other parts.
type part struct {
	rules   []rule
	members []members
	groups  []group
	cells   int
	// order is the sequence in which the sweep takes the groups.
	order []int32

	graph
}

// engine counts the layouts that fit a set of rules. It keeps its memory
// between uses: the best guess calls it hundreds of times a position.
type engine struct {
	budget

	// pool is a stack of parts, of which the first inUse are taken.
	pool  []*part
	inUse int

	classOf []int32 // by site
	classes []class
	touched []int32
	leaders []int32
	partOf  []*part // by rule
	localID []int32 // by rule

	planner      planner
	sweeper      sweeper
	weighBuffers weighBuffers
}

// class is a node in a trie of rule lists. Cells that end in one node form a group.
type class struct {
	parent, rule     int32
	child, childRule int32
	group            int32 // index+1 in its part, once it has one
}

func (e *engine) prepare(g *grid) {
	e.inUse = 0
	if len(e.classOf) < len(g.sites) {
		e.classOf = make([]int32, len(g.sites))
	}
}

func (e *engine) newPart() *part {
	if e.inUse == len(e.pool) {
		e.pool = append(e.pool, new(part))
	}
	p := e.pool[e.inUse]
	e.inUse++
	p.rules, p.members, p.groups, p.cells = p.rules[:0], p.members[:0], p.groups[:0], 0
	return p
}

// split groups the rules' cells and appends the connected parts to parts.
func (e *engine) split(parts []*part, rules []rule) []*part {
	e.classify(rules)
	e.partOf = resized(e.partOf, len(rules))
	e.localID = resized(e.localID, len(rules))
	for i := range rules {
		leader := e.leader(int32(i))
		if e.partOf[leader] == nil {
			e.partOf[leader] = e.newPart()
			parts = append(parts, e.partOf[leader])
		}
		p := e.partOf[leader]
		e.partOf[i], e.localID[i] = p, int32(len(p.rules))
		p.rules = append(p.rules, rules[i])
		p.members = append(p.members, members{})
	}
	for _, at := range e.touched {
		c := &e.classes[e.classOf[at]]
		e.classOf[at] = 0
		p := e.partOf[c.rule]
		if c.group == 0 {
			e.addGroup(p, c)
		}
		g := &p.groups[c.group-1]
		g.cells[g.size&7] = at
		g.size++
		p.cells++
	}
	return parts
}

// classify walks each cell down the trie, and joins the rules that it meets on the way.
func (e *engine) classify(rules []rule) {
	e.classes = append(e.classes[:0], class{childRule: -1})
	e.touched, e.leaders = e.touched[:0], e.leaders[:0]
	for i := range rules {
		id := int32(i)
		e.leaders = append(e.leaders, id)
		for _, at := range rules[i].cells[:rules[i].size] {
			from := e.classOf[at]
			if from == 0 {
				e.touched = append(e.touched, at)
			}
			if c := &e.classes[from]; c.childRule != id {
				if from != 0 {
					e.leaders[e.leader(c.rule)] = id
				}
				c.child, c.childRule = int32(len(e.classes)), id
				e.classes = append(e.classes, class{parent: from, rule: id, childRule: -1})
			}
			e.classOf[at] = e.classes[from].child
		}
	}
}

func (e *engine) leader(id int32) int32 {
	for e.leaders[id] != id {
		e.leaders[id] = e.leaders[e.leaders[id]]
		id = e.leaders[id]
	}
	return id
}

func (e *engine) addGroup(p *part, c *class) {
	id := int32(len(p.groups))
	p.groups = append(p.groups, group{})
	c.group = id + 1
	g := &p.groups[id]
	for ; c != &e.classes[0]; c = &e.classes[c.parent] {
		local := e.localID[c.rule]
		g.rules[g.degree] = local
		g.degree++
		m := &p.members[local]
		m.groups[m.count&7] = id
		m.count++
	}
}
