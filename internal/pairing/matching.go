package pairing

import "slices"

// cheapestMatching returns each vertex's mate in a perfect matching of least
// cost. The costs are those of a complete graph on an even number of vertices:
// symmetric, and none below zero.
//
// This is Edmonds' primal-dual blossom algorithm. Every vertex and blossom has a
// dual, and an edge's slack is its cost less the duals of those that it leaves.
// No slack is ever negative and matched edges have none, which proves the
// matching cheapest once it is perfect.
func cheapestMatching(costs [][]cost) []int {
	n := len(costs)
	m := matcher{
		costs:     costs,
		mate:      slices.Repeat([]int{none}, n),
		top:       make([]*blossom, n),
		potential: make([]cost, n),
		nearest:   make([]int, n),
		gap:       make([]cost, n),
	}
	for v := range n {
		m.top[v] = &blossom{vertices: []int{v}, base: v}
		m.potential[v] = cheapestEdge(costs, v)
	}
	for v := range n {
		if m.mate[v] == none {
			m.match(v)
		}
	}
	return m.mate
}

// cheapestEdge makes a good first dual: it saves many steps, and as costs count
// double it leaves no slack negative.
func cheapestEdge(costs [][]cost, v int) cost {
	least := costs[v][(v+1)%len(costs)]
	for u, c := range costs[v] {
		if u != v && c.less(least) {
			least = c
		}
	}
	return least
}

const none = -1

type matcher struct {
	costs     [][]cost
	mate      []int
	top       []*blossom // the outermost blossom around each vertex
	potential []cost     // the sum of the duals of a vertex and its blossoms
	nearest   []int      // the outer vertex in another blossom with least slack
	gap       []cost     // that slack
}

// slack is that of an edge between two outermost blossoms. Costs count double,
// which keeps slacks within the tree even, and so duals whole.
func (m *matcher) slack(u, v int) cost {
	c := m.costs[u][v]
	return c.plus(c).minus(m.potential[u]).minus(m.potential[v])
}

// match grows an alternating tree from root until it reaches another unmatched
// vertex, and matches both.
func (m *matcher) match(root int) {
	for v, b := range m.top {
		b.label, m.nearest[v] = free, none
	}
	m.attach(m.top[root], outer, edge{root, none})
	for {
		v, step := m.nextEvent()
		m.moveDuals(step)
		b, e := m.top[v], edge{v, m.nearest[v]}
		switch {
		case b.label == inner:
			m.expand(b)
		case b.label == outer:
			m.shrink(e)
		case m.mate[b.base] == none:
			m.augment(e)
			return
		default:
			mate := m.mate[b.base]
			m.attach(b, inner, e)
			m.attach(m.top[mate], outer, edge{mate, b.base})
		}
	}
}

// nextEvent finds how far the duals can move, and the vertex that stops them:
// its edge to the tree runs out of slack, or its inner blossom out of dual.
func (m *matcher) nextEvent() (at int, step cost) {
	at = none
	for v, b := range m.top {
		var room cost
		switch {
		case b.label == free:
			room = m.gap[v]
		case b.label == outer && m.nearest[v] != none:
			room = m.gap[v].half() // both ends move
		case b.label == inner && b.children != nil:
			room = b.dual
		default:
			continue
		}
		// Ties are common, and an unmatched vertex ends the search.
		if at == none || room.less(step) || room == step && b.label == free && m.mate[v] == none {
			at, step = v, room
		}
	}
	return at, step
}

// moveDuals raises the duals of outer blossoms and lowers those of inner ones.
func (m *matcher) moveDuals(step cost) {
	for v, b := range m.top {
		var change cost
		switch b.label {
		case outer:
			change = step
		case inner:
			change = change.minus(step)
		}
		m.potential[v] = m.potential[v].plus(change)
		m.gap[v] = m.gap[v].minus(step).minus(change)
		if v == b.base {
			b.dual = b.dual.plus(change)
		}
	}
}

// attach hangs b in the tree by the edge up.
func (m *matcher) attach(b *blossom, l label, up edge) {
	b.label, b.up = l, up
	if l == outer {
		m.reachFrom(b.vertices)
	}
}

// reachFrom takes note of the edges of vertices that have become outer.
func (m *matcher) reachFrom(vertices []int) {
	for _, u := range vertices {
		for v, b := range m.top {
			if b != m.top[u] {
				m.offer(v, u, m.slack(u, v))
			}
		}
	}
}

func (m *matcher) offer(v, u int, slack cost) {
	if m.nearest[v] == none || slack.less(m.gap[v]) {
		m.nearest[v], m.gap[v] = u, slack
	}
}

// augment flips the path from an unmatched blossom, over e, to the root.
func (m *matcher) augment(e edge) {
	for {
		m.join(m.top[e.from], m.top[e.to], e)
		up := m.top[e.to].up
		if up.to == none {
			return
		}
		e = m.top[up.to].up
	}
}
