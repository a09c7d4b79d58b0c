package pairing

import "slices"

type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

// A label is a blossom's place in the alternating tree.
type label int

const (
	free  label = iota // not in it
	outer              // an even number of edges from the root
	inner              // an odd number
)

// A blossom is a single vertex, or an odd cycle of blossoms that acts as one.
// All its vertices but the base are matched within it.
type blossom struct {
	vertices []int
	base     int
	children []*blossom // the cycle, from the one that holds the base
	links    []edge     // from each child to the next; the odd ones are matched
	dual     cost
	label    label
	up       edge // to its parent in the tree
}

func (b *blossom) childWith(v int) int {
	return slices.IndexFunc(b.children, func(c *blossom) bool { return slices.Contains(c.vertices, v) })
}

// join matches e, which leads from a to b.
func (m *matcher) join(a, b *blossom, e edge) {
	m.rebase(a, e.from)
	m.rebase(b, e.to)
	m.mate[e.from], m.mate[e.to] = e.to, e.from
}

// rebase rematches the inside of b so as to leave v over.
func (m *matcher) rebase(b *blossom, v int) {
	if b.base == v {
		return
	}
	first := b.childWith(v)
	b.base = v
	b.children = slices.Concat(b.children[first:], b.children[:first])
	b.links = slices.Concat(b.links[first:], b.links[:first])
	m.rebase(b.children[0], v)
	for i := 1; i < len(b.children); i += 2 {
		m.join(b.children[i], b.children[i+1], b.links[i])
	}
}

// lineage returns the blossoms from the root of the tree down to v's.
func (m *matcher) lineage(v int) []*blossom {
	var path []*blossom
	for ; v != none; v = m.top[v].up.to {
		path = append(path, m.top[v])
	}
	slices.Reverse(path)
	return path
}

// shrink makes a blossom of the odd cycle that e closes in the tree.
func (m *matcher) shrink(e edge) {
	down, back := m.lineage(e.from), m.lineage(e.to)
	var fork *blossom
	for len(down) > 0 && len(back) > 0 && down[0] == back[0] {
		fork, down, back = down[0], down[1:], back[1:]
	}
	slices.Reverse(back)
	b := &blossom{base: fork.base, children: slices.Concat([]*blossom{fork}, down, back), label: outer, up: fork.up}
	for _, c := range down {
		b.links = append(b.links, c.up.reversed())
	}
	b.links = append(b.links, e)
	for _, c := range back {
		b.links = append(b.links, c.up)
	}
	for _, c := range b.children {
		b.vertices = append(b.vertices, c.vertices...)
	}
	m.raise(b)
	for _, c := range b.children {
		if c.label == inner {
			m.reachFrom(c.vertices)
		}
	}
	for _, v := range b.vertices {
		if u := m.nearest[v]; u != none && m.top[u] == b {
			m.findNearest(v)
		}
	}
}

// findNearest looks again for a vertex whose nearest has joined its blossom.
func (m *matcher) findNearest(v int) {
	m.nearest[v] = none
	for u, b := range m.top {
		if b.label == outer && b != m.top[v] {
			m.offer(v, u, m.slack(v, u))
		}
	}
}

// expand undoes an inner blossom. The way round it of even length, from where
// the tree enters to the base, stays in the tree.
func (m *matcher) expand(b *blossom) {
	for _, c := range b.children {
		c.label = free
		m.raise(c)
	}
	i := b.childWith(b.up.from)
	m.attach(b.children[i], inner, b.up)
	path := slices.Clone(b.links[:i]) // each edge from child to parent
	slices.Reverse(path)
	if i%2 == 1 {
		path = nil
		for _, e := range b.links[i:] {
			path = append(path, e.reversed())
		}
	}
	for j := 0; j < len(path); j += 2 {
		m.attach(m.top[path[j].from], outer, path[j])
		m.attach(m.top[path[j+1].from], inner, path[j+1])
	}
}

// raise makes b outermost.
func (m *matcher) raise(b *blossom) {
	for _, v := range b.vertices {
		m.top[v] = b
	}
}
