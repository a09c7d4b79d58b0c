package solve

import (
	"math/bits"
	"sync"
	"sync/atomic"
)

// DefaultHashMB is the table's size unless the user chooses another.
const DefaultHashMB = 64

// A Table is the transposition table. It holds bounds on the values of graphs.
//
// Proof that any searches, on any boards, may share one at once. A value depends
// on nothing but its graph: not on the score, the goal or the way there. An entry
// holds only what a finished search has proved of that value, and is read whole
// or not at all. So losing one, or writing a wider one over it, costs only time.
type Table struct {
	megabytes int
	allocate  sync.Once
	buckets   buckets
	searched  atomic.Uint64 // nodes, by which entries age
}

type buckets []bucket

// A bucket is one cache line. It fills from the front. Misses cost little: a
// second table that fits the cache, or a filter for absent keys, hardly helps.
type bucket [4]entry

const bucketBytes = 64

// An entry is written without a lock. Its check is the key XOR the data, so
// halves from two racing writers match neither key.
type entry struct{ check, data word }

// A payload is an entry's data. Zero claims nothing.
//
//	bits 0-15: lo + infinity    16-31: infinity - hi    32-39: work    40-47: generation    48-55: best port
type payload uint64

// infinity is beyond any value.
const infinity = 256

func newPayload(lo, hi int, work, generation, best uint8) payload {
	return payload(lo+infinity) | payload(infinity-hi)<<16 | payload(work)<<32 | payload(generation)<<40 | payload(best)<<48
}

func (p payload) lo() int           { return int(uint16(p)) - infinity }
func (p payload) hi() int           { return infinity - int(uint16(p>>16)) }
func (p payload) work() uint8       { return uint8(p >> 32) }
func (p payload) generation() uint8 { return uint8(p >> 40) }
func (p payload) best() uint8       { return uint8(p >> 48) }

// within returns the bounds for a graph of so many boxes.
func (p payload) within(boxes int) (lo, hi int) { return max(p.lo(), -boxes), min(p.hi(), boxes) }

// priority rates an entry by the work that it saves for the time that it has held
// its place, both as logarithms. The last term clears out even the dearest of
// an earlier game, but too slowly to rob a long proof of its first results.
func (p payload) priority(generation uint8) int {
	age := generation - p.generation()
	return int(p.work()) - bits.Len8(age) - int(age/16)
}

// NewTable returns a table that takes its memory when it is first used.
func NewTable(megabytes int) *Table { return &Table{megabytes: max(megabytes, 1)} }

// Clear forgets everything. No search may be running.
func (t *Table) Clear() {
	t.ready()
	clear(t.buckets)
	t.searched.Store(0)
}

// forget is a slower Clear that other searches may run beside.
func (t *Table) forget() {
	t.ready()
	for i := range t.buckets {
		for j := range t.buckets[i] {
			t.buckets[i][j].data.Store(0)
		}
	}
}

func (t *Table) ready() {
	t.allocate.Do(func() {
		t.buckets = make([]bucket, t.megabytes*(1<<20/bucketBytes))
		preferHugePages(t.buckets)
	})
}

// age counts nodes searched and returns the generation, which passes each time they
// could have filled the table.
func (t *Table) age(nodes uint64) uint8 {
	return uint8(t.searched.Add(nodes) / t.entries())
}

func (t *Table) entries() uint64 { return uint64(len(t.buckets) * len(bucket{})) }

// Outgrown reports whether searches have filled the table several times over.
// A single proof that does so spends most of its time on what it has forgotten.
func (t *Table) Outgrown() bool {
	nodes := t.searched.Load()
	return nodes > 0 && nodes > 4*t.entries() // with no nodes there may be no buckets yet
}

func (all buckets) of(key uint64) *bucket {
	i, _ := bits.Mul64(key, uint64(len(all)))
	return &all[i]
}

// prefetch starts a bucket on its way into the cache.
func (b *bucket) prefetch() { b[0].data.Load() }

func (t *Table) probe(key uint64) payload { return t.buckets.of(key).probe(key) }

func (b *bucket) probe(key uint64) payload {
	for i := range b {
		if data := b[i].data.Load(); data == 0 || b[i].check.Load()^data == key {
			return payload(data)
		}
	}
	return 0
}

// store takes the key's own entry, or an empty one, or else the one least worth keeping.
func (t *Table) store(key uint64, p payload) {
	b := t.buckets.of(key)
	victim, least := 0, infinity
	for i := range b {
		data := b[i].data.Load()
		if data == 0 || b[i].check.Load()^data == key {
			victim = i
			break
		}
		if value := payload(data).priority(p.generation()); value < least {
			victim, least = i, value
		}
	}
	b[victim].data.Store(uint64(p))
	b[victim].check.Store(key ^ uint64(p))
}
